//! Checks whether a doubtful move was part of a plan that paid off. If so, its hole or its height isn't a fault.
//!
//! It tracks the move's blocks and holes through the player's later moves. It is used only on moves that the search has
//! faulted, so it can improve a grade but never worsen one.

use super::move_log::LoggedMove;
use super::surface::Surface;
use crate::bot::columns::Columns;
use crate::bot::shape::Placement;
use crate::rules::board::{rows_in, RowSet, WIDTH};
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;

/// How many moves ahead to look for the payoff. A bag brings any piece within 13 moves, and hold can delay it by one.
const MOVES_WITH_A_BAG: usize = 14;
/// If pieces don't come in bags, look only as far ahead as the player could see.
const MOVES_IN_SIGHT: usize = 6;
/// After one payoff, a plan may take this many more moves for another, as a DT cannon's triple follows its double.
const MOVES_AFTER_A_PAYOFF: usize = 10;
/// A combo doesn't depend on particular pieces, so its setup may take as long as it takes to fill a well.
const MOVES_TO_BUILD_A_COMBO: usize = 32;
/// A combo counts as a payoff once it reaches this count, which is its fifth clear.
const LONG_COMBO: u32 = 4;
/// A T's way into its slot, and the roof over it, lie within this many rows above the slot.
const ROWS_ABOVE_A_SLOT: u8 = 2;
/// Less garbage than this is no reason to give up a T-spin.
const LEAST_ROWS_TO_SPOIL: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payoff {
    /// A T-spin that cleared this many lines, from 1 to 3.
    TSpin(u8),
    /// A spin of any other piece that cleared lines.
    OtherSpin,
    PerfectClear,
    Combo,
    /// The move put a roof on a T-slot, but garbage came before the T did.
    SpoiltSpin,
}

/// Whether the first of `moves` roofed a T-slot, and garbage that wasn't yet in sight rose while the slot waited.
pub(super) fn is_spoilt_roof(moves: &[LoggedMove], before: Columns) -> bool {
    let first = &moves[0];
    let surface = Surface::of(before);
    if !surface
        .after(first.player_move)
        .has_spin_roof_since(&surface)
    {
        return false;
    }
    let mut trace = MoveTrace::of(first.player_move, before);
    let mut rows_risen = 0;
    let in_round = moves
        .iter()
        .take_while(|logged| logged.round == first.round);
    for logged in in_round.take(MOVES_IN_SIGHT + 1) {
        trace.follow(logged, None);
        if !trace.has_holes() {
            return false;
        }
        rows_risen += u32::from(logged.garbage_after);
        if rows_risen >= u32::from(first.knowledge.pending_rows()) + LEAST_ROWS_TO_SPOIL {
            return true;
        }
    }
    false
}

/// Whether a hole that the first of `moves` made is still there after the last of them.
pub(super) fn holes_last(moves: &[LoggedMove], before: Columns) -> bool {
    let mut trace = MoveTrace::of(moves[0].player_move, before);
    for logged in moves {
        trace.follow(logged, None);
    }
    trace.has_holes()
}

/// The payoff, if any, that the first of `moves` led to. `before` is the stack that it was played on.
pub(super) fn payoff_of(moves: &[LoggedMove], before: Columns) -> Option<Payoff> {
    let first = moves.first()?;
    let has_bag = first.knowledge.has_bag();
    let mut deadline = if has_bag {
        MOVES_WITH_A_BAG
    } else {
        MOVES_IN_SIGHT
    };
    let mut trace = MoveTrace::of(first.player_move, before);
    let mut has_cleared = false;
    let mut paid = None;

    for (index, logged) in moves
        .iter()
        .enumerate()
        .take_while(|(_, logged)| logged.round == first.round)
    {
        let payoff = payoff_at(&moves[index..]);
        let may_be_for_a_combo = !has_cleared && index <= MOVES_TO_BUILD_A_COMBO;
        if index > deadline && payoff != Some(Payoff::Combo) && !may_be_for_a_combo {
            return None;
        }
        let is_in_time = index <= deadline || payoff == Some(Payoff::Combo);
        let payoff = if is_in_time { payoff } else { None };
        has_cleared |= logged.clear.lines > 0;

        let effect = trace.follow(logged, payoff);
        match payoff {
            Some(payoff) => {
                if effect.used_blocks || effect.opened_holes {
                    paid = Some(payoff);
                }
                if has_bag && index <= MOVES_WITH_A_BAG {
                    deadline = deadline.max(index + MOVES_AFTER_A_PAYOFF);
                }
            }
            // The hole was dug out by an ordinary move, so it wasn't part of a plan.
            None if effect.opened_holes && index > 0 => return None,
            None => {}
        }
        if paid.is_some() && !trace.has_holes() {
            return paid;
        }
    }
    None
}

/// The payoff, if any, that the first of `moves` is itself. Every clear of a long combo counts, including its first.
fn payoff_at(moves: &[LoggedMove]) -> Option<Payoff> {
    let clear = moves[0].clear;
    let streak = moves.iter().take_while(|logged| logged.clear.lines > 0);
    let mut streak = streak.take(LONG_COMBO as usize + 1);
    if clear.perfect {
        Some(Payoff::PerfectClear)
    } else if clear.spin == Spin::Full && clear.lines > 0 {
        Some(Payoff::TSpin(clear.lines))
    } else if clear.spin != Spin::None && clear.lines > 0 && moves[0].player_move.piece != Piece::T
    {
        Some(Payoff::OtherSpin)
    } else if streak.clone().any(|logged| logged.clear.perfect) {
        Some(Payoff::PerfectClear)
    } else if streak.any(|logged| logged.clear.combo >= LONG_COMBO) {
        Some(Payoff::Combo)
    } else {
        None
    }
}

/// For each column, a set of its rows.
type Cells = [RowSet; WIDTH];

/// The blocks and holes that one move made, tracked as later clears and garbage shift them.
struct MoveTrace {
    /// The stack, without the blocks of any garbage that has risen since the move.
    stack: Cells,
    blocks: Cells,
    /// The holes that the move made, and that are still empty, covered and unused.
    holes: Cells,
}

/// Whether one later move used the tracked blocks or opened the tracked holes.
struct TraceEffect {
    used_blocks: bool,
    opened_holes: bool,
}

impl MoveTrace {
    fn of(placement: Placement, before: Columns) -> MoveTrace {
        let blocks = cells_of(placement);
        let holes = std::array::from_fn(|x| {
            let with_piece = before.0[x] | blocks[x];
            covered(with_piece) & !covered(before.0[x])
        });
        MoveTrace {
            stack: before.0,
            blocks,
            holes,
        }
    }

    fn has_holes(&self) -> bool {
        self.holes != [0; WIDTH]
    }

    fn follow(&mut self, logged: &LoggedMove, payoff: Option<Payoff>) -> TraceEffect {
        let placed = cells_of(logged.player_move);
        let slot = match payoff {
            Some(Payoff::TSpin(_) | Payoff::OtherSpin) => around_slot(logged.player_move),
            _ => [0; WIDTH],
        };
        let cleared = logged.cleared_rows();
        let mut effect = TraceEffect {
            used_blocks: false,
            opened_holes: false,
        };
        for x in 0..WIDTH {
            self.stack[x] = without_rows(self.stack[x] | placed[x], cleared);
            effect.used_blocks |= self.blocks[x] & (cleared | slot[x]) != 0;
            effect.opened_holes |= self.holes[x] & slot[x] != 0;
            let unfilled = without_rows(self.holes[x] & !placed[x] & !slot[x], cleared);
            self.holes[x] = unfilled & covered(self.stack[x]);
            effect.opened_holes |= self.holes[x] != unfilled;
            self.blocks[x] = without_rows(self.blocks[x], cleared);
        }
        self.lift(logged);
        effect
    }

    /// Shifts everything up by the garbage that rose after a move.
    fn lift(&mut self, logged: &LoggedMove) {
        let rows = logged.garbage_after;
        for x in 0..WIDTH {
            self.blocks[x] <<= rows;
            self.holes[x] <<= rows;
            self.stack[x] <<= rows;
        }
    }
}

fn cells_of(placement: Placement) -> Cells {
    let mut cells = [0; WIDTH];
    for (x, y) in placement.location().cells() {
        cells[x as usize] |= 1 << y;
    }
    cells
}

/// The area around a T-slot: the T's columns and their neighbours, from its lowest row up through the rows that it
/// enters by.
fn around_slot(placement: Placement) -> Cells {
    let cells = cells_of(placement);
    let rows = cells.iter().fold(0, |rows, column| rows | column);
    let with_way_in = (0..=ROWS_ABOVE_A_SLOT).fold(0, |all, lift| all | (rows << lift));
    std::array::from_fn(|x| {
        let neighbours = &cells[x.saturating_sub(1)..WIDTH.min(x + 2)];
        if neighbours.iter().any(|&column| column != 0) {
            with_way_in
        } else {
            0
        }
    })
}

/// A column's empty cells that have a block somewhere above.
fn covered(column: RowSet) -> RowSet {
    match column.checked_ilog2() {
        Some(top) => ((1 << top) - 1) & !column,
        None => 0,
    }
}

/// Takes rows out of a column, and lowers those above.
fn without_rows(mut column: RowSet, rows: RowSet) -> RowSet {
    for y in rows_in(rows).rev() {
        let below: RowSet = (1 << y) - 1;
        column = (column & below) | ((column >> 1) & !below);
    }
    column
}
