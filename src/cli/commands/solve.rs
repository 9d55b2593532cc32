//! `stackwell solve`, which finds a perfect clear, and `stackwell odds`, which counts the queues that allow one.

use super::progress::ProgressBar;
use super::{print, read_board, CommandError};
use engine::bot::columns::Columns;
use engine::bot::position::Position;
use engine::bot::shape::Placement;
use engine::bot::solver::{Odds, Pattern, Solver, MOST_LINES, MOST_LINES_UNASKED};
use engine::formats::text::shortened;
use engine::rules::notation::NotationError;
use engine::rules::piece::Piece;
use serde_json::{json, Value};
use std::ops::RangeInclusive;

/// A larger memo is slower, since it doesn't stay in the CPU's cache.
const MEMO_BYTES: usize = 512 << 10;
/// The nodes that are searched between two updates of the progress bar.
const SLICE: u32 = 500_000;

pub(in crate::cli) fn solve(
    queue: &str,
    rows: &str,
    lines: Option<&str>,
    has_hold: bool,
) -> Result<(), CommandError> {
    let queue = Piece::from_letters(queue).map_err(CommandError::Queue)?;
    if queue.is_empty() {
        return Err(CommandError::EmptyQueue);
    }
    let board = read_board(rows)?;
    let mut position = Position::new(&queue);
    position.stack.columns = Columns::of(&board);
    position.has_hold = has_hold;
    let heights = heights(lines, board.height())?;

    let mut solver = Solver::new(MEMO_BYTES);
    solver.start_within(&position, heights);
    let progress = ProgressBar::after_a_wait();
    while solver.think(SLICE) {
        let (done, total) = solver.progress();
        progress.show(done, total);
    }
    progress.erase();

    let placements = solver.solution().unwrap_or_default();
    let moves: Vec<Value> = placements.iter().map(move_to_json).collect();
    print(json!({"solvable": solver.solution().is_some(), "moves": moves}))
}

pub(in crate::cli) fn odds(
    pattern: &str,
    rows: &str,
    lines: Option<&str>,
) -> Result<(), CommandError> {
    let pattern = Pattern::parse(pattern)?;
    let board = read_board(rows)?;
    let mut position = Position::new(&[]);
    position.stack.columns = Columns::of(&board);
    let mut odds = Odds::of_pattern(&position, &pattern, heights(lines, board.height())?);
    let progress = ProgressBar::after_a_wait();
    while odds.think(SLICE) {
        progress.show(odds.tried() as usize, odds.queues() as usize);
    }
    progress.erase();
    print(json!({"solved": odds.solved(), "queues": odds.queues()}))
}

/// The heights to try. If none is asked for, a board too tall to search is refused, since `false` could be untrue.
fn heights(
    lines: Option<&str>,
    board_height: usize,
) -> Result<RangeInclusive<usize>, CommandError> {
    if let Some(lines) = lines.map(read_lines).transpose()? {
        Ok(lines..=lines)
    } else if board_height <= MOST_LINES_UNASKED {
        Ok(1..=MOST_LINES_UNASKED)
    } else if board_height <= MOST_LINES {
        Ok(board_height..=MOST_LINES)
    } else {
        Err(CommandError::Board(NotationError::TooManyRows {
            rows: board_height,
            limit: MOST_LINES,
        }))
    }
}

fn read_lines(text: &str) -> Result<usize, CommandError> {
    match text.trim().parse() {
        Ok(lines @ 1..=MOST_LINES) => Ok(lines),
        _ => Err(CommandError::Lines(shortened(text))),
    }
}

fn move_to_json(placement: &Placement) -> Value {
    json!({"piece": placement.piece.letter(), "cells": placement.location().sorted_cells()})
}
