//! The player's puzzle rating, on Elo's scale: the strength that best explains their first tries.
//!
//! It is worked out afresh from the tries, so two copies of them merge into one rating. That also settles in far fewer
//! tries than a fixed step for each would.

use serde::{Deserialize, Serialize};

pub(crate) const FIRST_RATING: u32 = 600;
const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 3000.0;
/// A new player counts as having this much of a win, and of a loss, against the first rating.
const FIRST_GUESS_WEIGHT: f64 = 0.5;
/// Each try counts this much less with every later one, so that the rating follows a player who improves.
const FADING: f64 = 0.98;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct FirstTry {
    /// How many came before it. A clock could be wrong.
    pub order: u32,
    pub solved: bool,
    /// The puzzle's, when it was tried.
    pub rating: u32,
}

/// The chance that a player of `strength` solves a puzzle at the first try.
pub(crate) fn chance(strength: f64, puzzle_rating: u32) -> f64 {
    1.0 / (1.0 + 10f64.powf((f64::from(puzzle_rating) - strength) / 400.0))
}

pub(crate) fn rating(mut tries: Vec<FirstTry>) -> u32 {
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

/// How many more were solved than a player of this strength would solve.
fn surplus(strength: f64, tries: &[FirstTry]) -> f64 {
    let mut sum = FIRST_GUESS_WEIGHT * (1.0 - 2.0 * chance(strength, FIRST_RATING));
    for tried in tries {
        sum = FADING * sum + f64::from(tried.solved) - chance(strength, tried.rating);
    }
    sum
}
