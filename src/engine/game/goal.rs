//! The goal that a player must reach to finish a game.

use super::ruleset::{Micros, SECOND};
use super::task::Task;

/// The game is finished as soon as any one of the fields that are set is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub lines: Option<u32>,
    /// The game deals this many one-hole rows, and all must be cleared.
    pub rows_to_dig: Option<u32>,
    pub seconds: Option<u32>,
    pub task: Option<Task>,
    /// The length of chain that a colour lesson asks for. With this set, pieces don't fall or lock by themselves.
    pub chain: Option<u32>,
}

impl Goal {
    /// No goal: play goes on until the stack reaches the top.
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

    /// Whether this is the goal of a lesson or a puzzle.
    pub fn is_exercise(&self) -> bool {
        self.task.is_some() || self.chain.is_some()
    }

    /// The number of rows to dig, or else the number of lines to clear.
    pub fn length(&self) -> Option<u32> {
        self.rows_to_dig.or(self.lines)
    }

    pub fn time_limit(&self) -> Option<Micros> {
        self.seconds.map(|seconds| Micros::from(seconds) * SECOND)
    }
}
