//! The eight levels. A weak one is slow and short-sighted, and never random.

use super::search::{Limits, Search};
use super::weights::{Rewards, Terms, Weights};

#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    /// From a piece's appearing to the first press.
    pub think_ms: u32,
    /// The least that gravity can cut that to. A press then takes a third of it.
    pub rushed_ms: u32,
    /// From one press to the next.
    pub step_ms: u32,
    /// The most nodes for one piece.
    pub nodes: u32,
    /// Whether it uses hold, and builds for quads and T-spins.
    pub skilled: bool,
    limits: Limits,
}

const fn level(
    [think_ms, rushed_ms, step_ms]: [u32; 3],
    skilled: bool,
    depth: usize,
    width: usize,
    nodes: u32,
) -> Level {
    let guesses = if depth >= 6 { 3 } else { 0 };
    Level { think_ms, rushed_ms, step_ms, nodes, skilled, limits: Limits { width, depth, guesses } }
}

const LEVELS: [Level; 8] = [
    level([1300, 1300, 300], false, 1, 1, 100),
    level([850, 850, 220], false, 2, 4, 500),
    level([850, 700, 200], true, 1, 1, 100),
    level([650, 550, 150], true, 2, 4, 500),
    level([480, 400, 110], true, 3, 8, 1_000),
    level([350, 300, 80], true, 4, 16, 2_500),
    level([260, 260, 50], true, 5, 48, 8_000),
    level([170, 170, 24], true, 6, 1024, 100_000),
];

/// A beginner sees a hole, but not what it means to bury one or to build too high.
const BEGINNER: Terms = Terms { holed_row: -30, cover: 0, pit: 0, danger: 0, ..Terms::TIDY };

impl Level {
    /// A number outside 1-8 counts as the nearest level.
    pub fn numbered(number: u8) -> Level {
        LEVELS[usize::from(number).clamp(1, LEVELS.len()) - 1]
    }

    pub fn search(self) -> Search {
        Search::new(if self.skilled { Weights::versus() } else { Weights::new(Rewards::VERSUS, BEGINNER) }, self.limits)
    }
}
