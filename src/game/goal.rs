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
}

impl Goal {
    /// Play goes on until the stack reaches the top.
    pub const NONE: Goal = Goal {
        lines: None,
        rows_to_dig: None,
        seconds: None,
        task: None,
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

    pub fn time_limit(&self) -> Option<Micros> {
        self.seconds.map(|seconds| Micros::from(seconds) * SECOND)
    }
}
