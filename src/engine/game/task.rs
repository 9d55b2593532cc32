//! The tasks that puzzles and lessons set.

use super::event::Lock;
use crate::rules::board::{rows_in, Board, GARBAGE, VISIBLE_ROWS, WIDTH};
use crate::rules::piece::Piece;
use crate::rules::scoring::{Clear, Spin};

/// A task is done once the thing that `kind` names has happened `count` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub kind: TaskKind,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    Lines,
    Quads,
    /// T-spin minis that clear a line.
    SpinMinis,
    SpinDoubles,
    SpinTriples,
    BackToBacks,
    PerfectClears,
    /// Consecutive pieces that each clear a line.
    ClearsInARow,
    /// Cleared rows that held a garbage block.
    GarbageRows,
    /// Rows of pending garbage that an attack has cancelled.
    CancelledRows,
    /// Locks after which no empty cell has a block above it.
    CleanPieces,
    /// Rows of attack that were left after cancelling.
    SentRows,
    /// Locks after which the well has room for the stack and all the pending garbage.
    SafeLocks,
    /// T-spin doubles after which no empty cell has a block above it.
    CleanSpinDoubles,
    /// Spins of a piece other than T that clear two rows or more. Only League has them.
    OtherSpins,
}

/// The facts about one lock that tasks count.
#[derive(Clone, Copy, Default)]
pub struct LockFacts {
    pub clear: Clear,
    pub garbage_rows: u32,
    pub cancelled_rows: u32,
    pub sent_rows: u32,
    pub is_clean: bool,
    pub is_by_t: bool,
    /// The stack's height if all the pending garbage rose.
    pub threatened_height: usize,
}

impl LockFacts {
    /// `with_full_rows` is the board just before the lock's rows cleared.
    pub fn of(lock: &Lock, with_full_rows: &Board, after: &Board, pending_rows: u32) -> LockFacts {
        let holds_garbage =
            |&y: &usize| (0..WIDTH).any(|x| with_full_rows.kind_at(x, y) == Some(GARBAGE));
        let rows = after.rows();
        LockFacts {
            clear: lock.clear,
            garbage_rows: rows_in(lock.rows).filter(holds_garbage).count() as u32,
            cancelled_rows: lock.attack - lock.sent,
            sent_rows: lock.sent,
            is_by_t: lock.location.piece == Piece::T,
            threatened_height: after.height() + pending_rows as usize,
            is_clean: rows.windows(2).all(|pair| pair[1] & !pair[0] == 0),
        }
    }
}

impl TaskKind {
    /// The count after a lock, given the count before it.
    pub fn counted(self, before: u32, facts: LockFacts) -> u32 {
        let clear = facts.clear;
        let is_full_spin = clear.spin == Spin::Full;
        let gain = match self {
            TaskKind::ClearsInARow if clear.lines == 0 => return 0,
            TaskKind::ClearsInARow => 1,
            TaskKind::Lines => clear.lines.into(),
            TaskKind::Quads => (clear.lines == 4).into(),
            TaskKind::SpinMinis => (clear.spin == Spin::Mini && clear.lines > 0).into(),
            TaskKind::SpinDoubles => (is_full_spin && clear.lines == 2).into(),
            TaskKind::SpinTriples => (is_full_spin && clear.lines == 3).into(),
            TaskKind::BackToBacks => clear.back_to_back.into(),
            TaskKind::PerfectClears => clear.perfect.into(),
            TaskKind::GarbageRows => facts.garbage_rows,
            TaskKind::CancelledRows => facts.cancelled_rows,
            TaskKind::CleanPieces => facts.is_clean.into(),
            TaskKind::SentRows => facts.sent_rows,
            TaskKind::SafeLocks => (facts.threatened_height <= VISIBLE_ROWS).into(),
            TaskKind::CleanSpinDoubles => {
                (is_full_spin && clear.lines == 2 && facts.is_clean).into()
            }
            TaskKind::OtherSpins => {
                (clear.spin != Spin::None && clear.lines >= 2 && !facts.is_by_t).into()
            }
        };
        before + gain
    }
}
