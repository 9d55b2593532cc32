//! The player's puzzle rating on the Elo scale, with a measure of how sure it is.
//!
//! Like Glicko, it keeps a belief about the player's strength, and each first try narrows that belief. Glicko
//! approximates it with a bell curve. Here every strength is weighed directly, which settles sooner for a player who is
//! far from the first guess. It is computed afresh from the list of tries, so merging two copies gives one rating.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::sync::LazyLock;

pub const FIRST_RATING: u32 = 800;
/// The strengths that are weighed run from 0 to this, in steps of `STEP`.
const HIGHEST: usize = 3200;
const STEP: usize = 10;
const STRENGTHS: usize = HIGHEST / STEP + 1;
/// Before any try, a strength this far from `FIRST_RATING` is half as likely. The belief falls off slowly beyond it, so
/// one try moves a newcomer only so far, and yet an expert isn't held back.
const FIRST_SPREAD: f64 = 300.0;
/// Each new try multiplies the weight of all earlier ones by this, so that the rating follows a player who improves.
const DECAY_PER_TRY: f64 = 0.995;
/// Older tries than these have next to no weight.
const TRIES_WEIGHED: usize = 1000;
const PROVISIONAL_DEVIATION: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: u32,
    /// The player's strength is within this many points of `value` two times in three.
    pub deviation: u32,
}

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

impl Rating {
    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }
}

/// A provisional rating is written with a question mark after it.
impl Display for Rating {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mark = if self.is_provisional() { "?" } else { "" };
        write!(out, "{}{mark}", self.value)
    }
}

pub fn rating(mut tries: Vec<FirstTry>) -> Rating {
    if tries.is_empty() {
        return Rating {
            value: FIRST_RATING,
            deviation: FIRST_SPREAD as u32,
        };
    }
    tries.sort_unstable();
    let belief = belief_after(&tries[tries.len().saturating_sub(TRIES_WEIGHED)..]);
    let [low, middle, high] = [0.16, 0.5, 0.84].map(|share| strength_below(&belief, share));
    Rating {
        value: middle.round() as u32,
        deviation: ((high - low) / 2.0).round() as u32,
    }
}

/// The logarithm of the chance of a solve, by how many steps the player is above the puzzle, plus `STRENGTHS`.
static LOG_CHANCE: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let level_with_the_puzzle = (STRENGTHS * STEP) as u32;
    let log_chance = |place: usize| chance((place * STEP) as f64, level_with_the_puzzle).ln();
    (0..=2 * STRENGTHS).map(log_chance).collect()
});

/// How likely each strength is, as weights that need not add up to 1.
fn belief_after(tries: &[FirstTry]) -> Vec<f64> {
    let log_chance: &[f64] = &LOG_CHANCE;
    let mut evidence = [0.0; STRENGTHS];
    for tried in tries {
        let puzzle = (tried.rating as usize / STEP).min(STRENGTHS);
        for (strength, sum) in evidence.iter_mut().enumerate() {
            // A miss is as likely as a solve would be if the player and the puzzle changed places.
            let place = if tried.solved {
                STRENGTHS + strength - puzzle
            } else {
                STRENGTHS + puzzle - strength
            };
            *sum = DECAY_PER_TRY * *sum + log_chance[place];
        }
    }
    let best = evidence.into_iter().fold(f64::MIN, f64::max);
    let weight = |(strength, sum): (usize, f64)| {
        let spreads_away = ((strength * STEP) as f64 - f64::from(FIRST_RATING)) / FIRST_SPREAD;
        (sum - best).exp() / (1.0 + spreads_away.powi(2))
    };
    evidence.into_iter().enumerate().map(weight).collect()
}

/// The strength below which this share of the belief lies.
fn strength_below(belief: &[f64], share: f64) -> f64 {
    let mut left = share * belief.iter().sum::<f64>();
    for (strength, &weight) in belief.iter().enumerate() {
        if left < weight {
            let steps = strength as f64 - 0.5 + left / weight;
            return steps.max(0.0) * STEP as f64;
        }
        left -= weight;
    }
    HIGHEST as f64
}
