//! Rules out a position by counting: its pieces have too few cells, or can't attack enough, to do the task.

use super::well::Well;
use crate::game::task::{Task, TaskKind};
use crate::rules::board::{HEIGHT, VISIBLE_ROWS, WIDTH};
use crate::rules::piece::Piece;
use crate::rules::scoring::Clear;

const CELLS_PER_PIECE: usize = 4;
const PERFECT_CLEAR_ATTACK: u32 = 10;

/// Returns false only if `pieces` certainly can't finish the task in any order.
pub(super) fn may_be_done(well: &Well, task: Task, pieces: &[Piece]) -> bool {
    let still_needed = task.count - well.count;
    let rows = || most_rows_cleared(well, pieces.len());
    match task.kind {
        _ if pieces.is_empty() || well.stack.is_blocked() => false,
        TaskKind::Quads => pieces.contains(&Piece::I) && rows() >= 4,
        TaskKind::SpinDoubles | TaskKind::CleanSpinDoubles => {
            pieces.contains(&Piece::T) && rows() >= 2
        }
        TaskKind::SpinTriples => pieces.contains(&Piece::T) && rows() >= 3,
        TaskKind::OtherSpins => rows() >= 2,
        TaskKind::PerfectClears => rows() >= well.height(),
        TaskKind::ClearsInARow => pieces.len() >= still_needed as usize,
        TaskKind::GarbageRows => most_rows_dug(well, pieces.len()) >= still_needed,
        TaskKind::SentRows => most_attack(well, rows(), pieces) >= still_needed,
        TaskKind::CancelledRows => {
            well.pending_rows >= still_needed && most_attack(well, rows(), pieces) >= still_needed
        }
        TaskKind::SafeLocks => {
            let cancelled = most_attack(well, rows(), pieces).min(well.pending_rows);
            well.height() + (well.pending_rows - cancelled) as usize <= VISIBLE_ROWS + rows()
        }
        _ => true,
    }
}

/// How many rows the cells of this many pieces could fill, starting with the fullest.
fn most_rows_cleared(well: &Well, pieces: usize) -> usize {
    let mut gaps = [WIDTH as u8; HEIGHT];
    for (y, gap) in gaps.iter_mut().enumerate().take(well.height()) {
        *gap = empty_cells(well, y).count_ones() as u8;
    }
    gaps[..well.height().min(HEIGHT)].sort_unstable();
    let mut cells = CELLS_PER_PIECE * pieces;
    for (rows, gap) in gaps.into_iter().enumerate() {
        match cells.checked_sub(gap.into()) {
            Some(left) => cells = left,
            None => return rows,
        }
    }
    HEIGHT
}

/// A piece can dig only the top run of garbage rows that share a hole, since that run seals off the rest.
pub(super) fn most_rows_dug(well: &Well, pieces: usize) -> u32 {
    let mut rows = 0;
    let mut runs = 0;
    let mut hole_above = 0;
    for y in (0..well.stack.garbage_rows.into()).rev() {
        let hole = empty_cells(well, y);
        if hole != hole_above {
            runs += 1;
        }
        if runs > pieces {
            break;
        }
        rows += 1;
        hole_above = hole;
    }
    rows
}

/// The empty cells of a row, as a bit for each column.
fn empty_cells(well: &Well, y: usize) -> u16 {
    let mut cells = 0;
    for (x, column) in well.stack.columns.0.iter().enumerate() {
        cells |= ((!column >> y & 1) as u16) << x;
    }
    cells
}

/// An upper bound on Standard's attack. A row sends at most one, or two in a T-spin, and the bonuses come on top.
fn most_attack(well: &Well, rows: usize, pieces: &[Piece]) -> u32 {
    let count_of = |wanted| pieces.iter().filter(|&&piece| piece == wanted).count();
    let spin_rows = rows.min(3 * count_of(Piece::T));
    let difficult_clears = count_of(Piece::T) + count_of(Piece::I).min(rows / 4);
    let back_to_backs = difficult_clears.saturating_sub((!well.stack.back_to_back()).into());
    let combo_bonus = |clears_before: usize| {
        let single = Clear {
            combo: u32::from(well.stack.combo) + clears_before as u32,
            ..Clear::plain(1)
        };
        single.attack()
    };
    let combos: u32 = (0..rows.min(pieces.len())).map(combo_bonus).sum();
    let perfect_clear = PERFECT_CLEAR_ATTACK * u32::from(rows >= well.height());
    (rows + spin_rows + back_to_backs) as u32 + combos + perfect_clear
}
