//! Reading and writing a replay's `start` key, for either kind of well.

use super::error::ReplayFileError;
use super::schema::SavedStart;
use crate::colour::grid::Grid;
use crate::colour::notation;
use crate::colour::set::Set;
use crate::colour::well::ColourStart;
use crate::game::setup::{Setup, Start};
use crate::rules::board::Board;
use crate::rules::notation::NotationError;
use crate::rules::piece::Piece;

/// This is far more than anyone writes. There is a limit because each new game, and so each undo, builds the queue
/// again.
const MAX_QUEUE: usize = 100_000;
/// The limit is lower for colour games, because their copies don't share a queue.
const MAX_COLOUR_QUEUE: usize = 1000;

pub(super) fn read(saved: &SavedStart, setup: &mut Setup) -> Result<(), ReplayFileError> {
    let rows: Vec<&str> = saved.board.iter().map(|row| row.trim()).collect();
    match setup.ruleset().colour {
        Some(set) => setup.colour_start = colour_start(set, &rows, saved)?,
        None => setup.start = standard_start(&rows, saved)?,
    }
    Ok(())
}

fn wrong(key: &'static str) -> impl Fn(NotationError) -> ReplayFileError {
    move |cause| ReplayFileError::WrongNotation { key, cause }
}

fn standard_start(rows: &[&str], saved: &SavedStart) -> Result<Start, ReplayFileError> {
    let board = Board::from_text(rows).map_err(wrong("start.board"))?;
    let queue = pieces("start.queue", &saved.queue)?;
    let held = pieces("start.hold", &saved.hold)?;
    if held.len() > 1 {
        let letters = saved.hold.clone();
        return Err(ReplayFileError::SeveralHeld { letters });
    }
    let hold = held.first().copied();
    Ok(Start { board, queue, hold })
}

fn pieces(key: &'static str, letters: &str) -> Result<Vec<Piece>, ReplayFileError> {
    let pieces = Piece::from_letters(letters).map_err(wrong(key))?;
    if pieces.len() > MAX_QUEUE {
        let limit = MAX_QUEUE;
        return Err(ReplayFileError::TooManyPieces { key, limit });
    }
    Ok(pieces)
}

/// Reads a colour position. Returns `None` if both the board and the queue are empty.
fn colour_start(
    set: &'static Set,
    rows: &[&str],
    saved: &SavedStart,
) -> Result<Option<Box<ColourStart>>, ReplayFileError> {
    let grid = Grid::from_text(set, rows).map_err(wrong("start.board"))?;
    let key = "start.queue";
    let queue = notation::read_queue(set, &saved.queue).map_err(wrong(key))?;
    if queue.len() > MAX_COLOUR_QUEUE * set.blocks_a_piece() {
        let limit = MAX_COLOUR_QUEUE;
        return Err(ReplayFileError::TooManyPieces { key, limit });
    }
    if !saved.hold.trim().is_empty() {
        return Err(ReplayFileError::NoHold);
    }
    let gives_anything = grid.height() > 0 || !queue.is_empty();
    Ok(gives_anything.then(|| Box::new(ColourStart { grid, queue })))
}

pub(super) fn write(setup: &Setup) -> Option<SavedStart> {
    if let Some(start) = &setup.colour_start {
        return Some(SavedStart {
            board: start.grid.to_text(),
            queue: notation::digits(&start.queue),
            hold: String::new(),
        });
    }
    let start = &setup.start;
    (*start != Start::default()).then(|| SavedStart {
        board: start.board.to_text(),
        queue: letters(&start.queue),
        hold: letters(start.hold.as_slice()),
    })
}

fn letters(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.letter()).collect()
}
