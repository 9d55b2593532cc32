//! What ends a game well.

use super::ruleset::{Micros, SECOND};
use super::task::Task;

/// The game is finished as soon as any part that is set has been reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    pub lines: Option<u32>,
    /// The game deals this many one-hole rows, and all must be cleared.
    pub rows_to_dig: Option<u32>,
    pub seconds: Option<u32>,
    pub task: Option<Task>,
    /// The links that a colour lesson asks for. Nothing in it falls or locks by itself.
    pub chain: Option<u32>,
}

impl Goal {
    /// Play goes on until the stack reaches the top.
    pub const NONE: Goal = Goal {
        lines: None,
        rows_to_dig: None,
        seconds: None,
        task: None,
        chain: None,
    };

    pub const fn lines(lines: u32) -> Goal {
        Goal {
            lines: Some(lines),
            ..Goal::NONE
        }
    }

    pub const fn rows_to_dig(rows: u32) -> Goal {
        Goal {
            rows_to_dig: Some(rows),
            ..Goal::NONE
        }
    }

    pub const fn seconds(seconds: u32) -> Goal {
        Goal {
            seconds: Some(seconds),
            ..Goal::NONE
        }
    }

    /// Whether it is a lesson's or a puzzle's.
    pub fn is_exercise(&self) -> bool {
        self.task.is_some() || self.chain.is_some()
    }

    /// In lines, or in rows to dig.
    pub fn length(&self) -> Option<u32> {
        self.rows_to_dig.or(self.lines)
    }

    pub fn time_limit(&self) -> Option<Micros> {
        self.seconds.map(|seconds| Micros::from(seconds) * SECOND)
    }
}
