//! The cells that a verdict's reason refers to, so that the app can highlight them.

use super::moment::Moment;
use super::reason::Reason;
use crate::rules::board::{Board, WIDTH};

/// A gap one column wide and this deep is a well, or a pit that only an I fills.
const SHAFT_DEPTH: usize = 3;

/// A column and a row, on the board before any rows clear.
pub type Cell = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpotKind {
    Hole,
    Well,
    Gap,
    /// The cells of the better move. Showing them reveals that move.
    Slot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub kind: SpotKind,
    /// The cells to highlight, of which there is at least one.
    pub cells: Vec<Cell>,
}

impl Spot {
    /// Returns `None` if the verdict's reason doesn't refer to any particular cells.
    pub fn of(moment: &Moment) -> Option<Spot> {
        let before = &moment.board;
        let played = moment.player_step.location;
        let mut after = before.clone();
        after.place(played);
        let is_under_piece = |&(x, y): &Cell| played.cells().any(|cell| cell.0 == x && cell.1 > y);

        let (kind, cells) = match moment.verdict.reason? {
            Reason::CoversHole | Reason::LeavesWorseHole => {
                (SpotKind::Hole, without(holes(&after), &holes(before)))
            }
            Reason::BuriesHole => {
                let mut buried = holes(&after);
                buried.retain(is_under_piece);
                let top_row = buried.iter().map(|&(_, y)| y).max()?;
                buried.retain(|&(_, y)| y == top_row);
                (SpotKind::Hole, buried)
            }
            Reason::BlocksWell => {
                let mut well = shafts(before);
                well.retain(|&(x, _)| played.cells().any(|cell| cell.0 == x));
                (SpotKind::Well, well)
            }
            Reason::NeedsAnI => {
                let old = shafts(before);
                let mut gap = shafts(&after);
                gap.retain(|&(x, _)| old.iter().all(|cell| cell.0 != x));
                (SpotKind::Gap, gap)
            }
            Reason::MissesTSpin(_)
            | Reason::MissesQuad
            | Reason::MissesPerfectClear
            | Reason::MissesDig => {
                let better = moment.better_line.first()?;
                (SpotKind::Slot, better.location.cells().collect())
            }
            _ => return None,
        };
        if cells.is_empty() {
            return None;
        }
        Some(Spot { kind, cells })
    }
}

fn without(mut cells: Vec<Cell>, others: &[Cell]) -> Vec<Cell> {
    cells.retain(|cell| !others.contains(cell));
    cells
}

/// The empty cells with a block above them. A full row is about to clear, so it doesn't count as covering anything.
fn holes(board: &Board) -> Vec<Cell> {
    let full_rows = board.full_rows();
    let mut holes = Vec::new();
    for x in 0..WIDTH as i8 {
        let mut is_covered = false;
        for y in (0..board.height() as i8).rev() {
            if board.is_solid(x, y) {
                is_covered |= full_rows & (1 << y) == 0;
            } else if is_covered {
                holes.push((x, y));
            }
        }
    }
    holes
}

/// The cells of each deep gap that is one column wide and open at the top.
fn shafts(board: &Board) -> Vec<Cell> {
    let mut shafts = Vec::new();
    for x in 0..WIDTH as i8 {
        let open_rows = (0..board.height() as i8)
            .rev()
            .take_while(|&y| !board.is_solid(x, y));
        let walled: Vec<Cell> = open_rows
            .filter(|&y| board.is_solid(x - 1, y) && board.is_solid(x + 1, y))
            .map(|y| (x, y))
            .collect();
        if walled.len() >= SHAFT_DEPTH {
            shafts.extend(walled);
        }
    }
    shafts
}
