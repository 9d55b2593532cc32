//! Rush: as many puzzles as the player can solve in three minutes or before three misses, each harder than the last.

use super::puzzles::Puzzle;
use crate::rules::randomizer::Dice;

/// The best run is saved as the best streak of a drill with this id.
pub const RUSH_ID: &str = "rush";
const LENGTH_MS: u32 = 180_000;
pub const MOST_MISSES: u32 = 3;
const FIRST_RATING: u32 = 450;
const RATING_PER_SOLVE: u32 = 60;
/// Each puzzle is drawn from this many that are nearest to the rating that is due, so that no two runs are alike.
const CANDIDATES: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rush {
    pub solved: u32,
    pub misses: u32,
    pub left_ms: u32,
    /// The indices of the puzzles dealt so far. The last is the present one.
    dealt: Vec<usize>,
    dice: Dice,
}

impl Rush {
    pub fn new(puzzles: &[Puzzle], seed: u64) -> Rush {
        let mut rush = Rush {
            solved: 0,
            misses: 0,
            left_ms: LENGTH_MS,
            dealt: Vec::new(),
            dice: Dice::new(seed),
        };
        rush.deal(puzzles);
        rush
    }

    pub fn puzzle(&self) -> usize {
        self.dealt[self.dealt.len() - 1]
    }

    pub fn is_over(&self) -> bool {
        self.left_ms == 0 || self.misses >= MOST_MISSES
    }

    pub fn note_try(&mut self, solved: bool) {
        if solved {
            self.solved += 1;
        } else if self.left_ms > 0 {
            self.misses += 1;
        }
    }

    pub fn deal(&mut self, puzzles: &[Puzzle]) {
        let rating = FIRST_RATING + RATING_PER_SOLVE * self.solved;
        let mut unseen: Vec<usize> = (0..puzzles.len())
            .filter(|index| !puzzles[*index].is_retired && !self.dealt.contains(index))
            .collect();
        unseen.sort_by_key(|&index| puzzles[index].rating.abs_diff(rating));
        unseen.truncate(CANDIDATES);
        self.dealt.push(self.dice.pick(&unseen));
    }
}
