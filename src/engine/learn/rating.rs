//! The player's puzzle rating on the Elo scale, which is the strength that best explains their first tries.
//!
//! It is computed afresh from the list of tries, so merging two copies of that list gives one rating. It also settles
//! in far fewer tries than Elo's usual fixed step would.

use serde::{Deserialize, Serialize};

pub const FIRST_RATING: u32 = 600;
const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 3000.0;
/// A new player starts with this fraction of a win, and the same of a loss, against a puzzle of `FIRST_RATING`.
const FIRST_GUESS_WEIGHT: f64 = 0.5;
/// Each new try multiplies the weight of all earlier ones by this, so that the rating follows a player who improves.
const DECAY_PER_TRY: f64 = 0.98;

/// The first try at one puzzle. A merge keeps the copy that compares less, so the order of the fields matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FirstTry {
    /// How many first tries came before this one. It is used instead of a date, because a clock could be wrong.
    pub order: u32,
    /// Whether a piece was dropped but no result followed. That counts as a miss, until a result replaces it.
    #[serde(
        rename = "unfinished",
        default,
        skip_serializing_if = "std::ops::Not::not"
    )]
    pub is_unfinished: bool,
    pub solved: bool,
    /// The puzzle's rating at the time of the try.
    pub rating: u32,
}

impl FirstTry {
    /// Merges in another copy of the first try at the same puzzle.
    pub fn merge(&mut self, other: &FirstTry) {
        *self = *other.min(self);
    }
}

/// The chance that a player of `strength` solves a puzzle at the first try.
pub fn chance(strength: f64, puzzle_rating: u32) -> f64 {
    1.0 / (1.0 + 10f64.powf((f64::from(puzzle_rating) - strength) / 400.0))
}

pub fn rating(mut tries: Vec<FirstTry>) -> u32 {
    tries.sort_unstable();
    let mut low = LOWEST;
    let mut high = HIGHEST;
    while high - low > 0.25 {
        let middle = (low + high) / 2.0;
        if surplus(middle, &tries) > 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    high.round() as u32
}

/// How many more puzzles were solved than a player of this strength would be expected to solve.
fn surplus(strength: f64, tries: &[FirstTry]) -> f64 {
    let mut sum = FIRST_GUESS_WEIGHT * (1.0 - 2.0 * chance(strength, FIRST_RATING));
    for tried in tries {
        sum = DECAY_PER_TRY * sum + f64::from(tried.solved) - chance(strength, tried.rating);
    }
    sum
}
