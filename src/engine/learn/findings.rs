//! What a game's review found in its mode's own terms: the time lost in a race, or why each round was lost.

use crate::game::mode::Mode;
use crate::game::mode_columns::{Aim, Ranking};
use crate::review::race::TimeLost;
use crate::review::story::Cause;
use crate::review::Review;
use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Findings {
    Race(TimeLost),
    /// How many rounds were lost to each cause, in the order of `Cause::ALL`.
    Rounds([u32; Cause::ALL.len()]),
}

impl Findings {
    /// Whether a review of this mode has any.
    pub fn are_kept_for(mode: Mode) -> bool {
        mode.row().ranking == Ranking::Time || mode.row().aim == Aim::Attack
    }

    pub(super) fn of(review: &Review) -> Option<Findings> {
        if review.aim() != Aim::Attack {
            return Some(Findings::Race(review.race_time()?.lost));
        }
        let mut rounds = [0; Cause::ALL.len()];
        for story in review.stories() {
            rounds[story.cause() as usize] += 1;
        }
        Some(Findings::Rounds(rounds))
    }

    /// Reads the two halves of what `Display` writes, such as `lost=900,4100,1300,0`.
    pub(super) fn from_text(name: &str, values: &str) -> Option<Findings> {
        let numbers: Result<Vec<u32>, _> = values.split(',').map(str::parse).collect();
        let numbers = numbers.ok()?;
        match name {
            "lost" => Some(Findings::Race(TimeLost(numbers.try_into().ok()?))),
            "causes" => Some(Findings::Rounds(numbers.try_into().ok()?)),
            _ => None,
        }
    }
}

impl Display for Findings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (name, numbers) = match self {
            Findings::Race(lost) => ("lost", &lost.0[..]),
            Findings::Rounds(rounds) => ("causes", &rounds[..]),
        };
        let numbers: Vec<String> = numbers.iter().map(u32::to_string).collect();
        write!(out, "{name}={}", numbers.join(","))
    }
}
