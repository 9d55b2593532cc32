//! The eight levels. A weak one is slow and short-sighted, and never random.

use super::search::{Limits, Search};
use super::weights::{Rewards, Terms, Weights};

#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    /// From a piece's appearing to the first press.
    pub think_ms: u32,
    /// From one press to the next.
    pub step_ms: u32,
    /// The most nodes for one piece.
    pub nodes: u32,
    /// Whether it uses hold, and builds for quads and T-spins.
    pub skilled: bool,
    limits: Limits,
}

const fn level(think_ms: u32, step_ms: u32, skilled: bool, depth: usize, width: usize, nodes: u32) -> Level {
    let guesses = if depth >= 6 { 1 } else { 0 };
    Level { think_ms, step_ms, nodes, skilled, limits: Limits { width, depth, guesses } }
}

const LEVELS: [Level; 8] = [
    level(800, 200, false, 2, 4, 1_000),
    level(900, 200, true, 1, 4, 1_000),
    level(750, 170, true, 2, 4, 1_000),
    level(560, 130, true, 3, 8, 2_000),
    level(400, 100, true, 4, 16, 5_000),
    level(290, 70, true, 5, 48, 15_000),
    level(210, 45, true, 6, 192, 60_000),
    level(170, 24, true, 6, 1024, 300_000),
];

impl Level {
    /// A number outside 1-8 counts as the nearest level.
    pub fn numbered(number: u8) -> Level {
        LEVELS[usize::from(number).clamp(1, LEVELS.len()) - 1]
    }

    pub fn search(self) -> Search {
        let weights = if self.skilled { Weights::versus() } else { Weights::new(Rewards::VERSUS, Terms::TIDY) };
        Search::new(weights, self.limits)
    }
}
