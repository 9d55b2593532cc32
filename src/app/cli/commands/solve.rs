//! `stackwell solve`: searches for a perfect clear and prints it.

use super::progress::ProgressBar;
use super::{print, read_board, CommandError};
use crate::bot::columns::Columns;
use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::bot::solver::{Solver, MOST_LINES};
use crate::formats::text::shortened;
use crate::rules::piece::Piece;
use serde_json::{json, Value};

/// A larger memo is slower, since it doesn't stay in the CPU's cache.
const MEMO_BYTES: usize = 512 << 10;
/// The nodes that are searched between two updates of the progress bar.
const SLICE: u32 = 500_000;

pub(in crate::app::cli) fn solve(
    queue: &str,
    rows: &str,
    lines: Option<&str>,
    has_hold: bool,
) -> Result<(), CommandError> {
    let queue = Piece::from_letters(queue).map_err(CommandError::Queue)?;
    if queue.is_empty() {
        return Err(CommandError::EmptyQueue);
    }
    let mut position = Position::new(&queue);
    position.stack.columns = Columns::of(&read_board(rows)?);
    position.has_hold = has_hold;
    let lines = lines.map(read_lines).transpose()?;

    let mut solver = Solver::new(MEMO_BYTES);
    solver.start(&position, lines);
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

fn read_lines(text: &str) -> Result<usize, CommandError> {
    match text.trim().parse() {
        Ok(lines @ 1..=MOST_LINES) => Ok(lines),
        _ => Err(CommandError::Lines(shortened(text))),
    }
}

fn move_to_json(placement: &Placement) -> Value {
    json!({"piece": placement.piece.letter(), "cells": placement.location().sorted_cells()})
}
