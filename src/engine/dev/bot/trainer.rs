//! Learns the weights from self-play, by fitted value iteration.
//!
//! The weights are fitted to predict what searches find, and the searches use those weights.

use super::fit::{Siblings, WeightFit};
use super::self_play::SelfPlay;
use super::weights_file::WeightsFile;
use crate::bot::weights::Weights;
use crate::game::rule_book::RuleBook;
use crate::game::ruleset::Ruleset;
use crate::rules::randomizer::Dice;
use std::collections::VecDeque;

const TURNS_PER_ROUND: usize = 64;
const STEPS_PER_ROUND: usize = 4;
const BATCH_SIZE: usize = 512;
/// The least and the most examples to keep.
const LEAST_EXAMPLES: usize = 2_000;
const MOST_EXAMPLES: usize = 240_000;
/// How many more examples are kept after each round. A round makes up to 128, so this keeps the last quarter of the
/// run.
const KEPT_PER_ROUND: usize = 32;
/// The learning rate at the end of a run, and how much higher it is at the start.
const LAST_RATE: f32 = 0.03;
const EXTRA_RATE: f32 = 0.5;

/// A seeded run of tuning. One seed and number of rounds always give the same weights.
pub struct Trainer {
    dice: Dice,
    weights: Weights,
    self_play: SelfPlay,
    fit: WeightFit,
    /// The training examples, oldest first.
    examples: VecDeque<Siblings>,
    rounds: usize,
}

impl Trainer {
    /// Creates a trainer that continues from the weights in `start`.
    pub fn new(seed: u64, start: WeightsFile, rule_book: RuleBook) -> Trainer {
        let WeightsFile(weights) = start;
        Trainer {
            // Invert the seed, because the pieces are dealt from `seed` itself.
            dice: Dice::new(!seed),
            self_play: SelfPlay::new(seed, &weights, rule_book.applied_to(Ruleset::STANDARD)),
            fit: WeightFit::new(&weights.entries),
            weights,
            examples: VecDeque::new(),
            rounds: 0,
        }
    }

    /// Plays 64 turns and learns from them. `progress` goes from 0 to 1 over the run, and lowers the learning rate.
    /// Returns the mean square error between siblings on those turns, measured before learning from them.
    pub fn round(&mut self, progress: f32) -> f32 {
        let mut fresh = Vec::new();
        for _ in 0..TURNS_PER_ROUND {
            fresh.extend(self.self_play.turn(&mut self.dice));
        }
        let error = self.mean_square_error(&fresh);
        self.rounds += 1;
        self.remember(fresh);
        self.learn(LAST_RATE + EXTRA_RATE * (1.0 - progress));
        error
    }

    /// The weights learned so far.
    pub fn weights(&self) -> WeightsFile {
        WeightsFile(self.weights.clone())
    }

    fn mean_square_error(&self, examples: &[Siblings]) -> f32 {
        let mut errors = Vec::new();
        for siblings in examples {
            errors.extend(self.fit.residuals(siblings).each);
        }
        let squares: f32 = errors.iter().map(|error| error * error).sum();
        squares / errors.len().max(1) as f32
    }

    /// Adds new examples and drops the oldest, whose values came from worse weights.
    fn remember(&mut self, fresh: Vec<Siblings>) {
        self.examples.extend(fresh);
        let kept = (LEAST_EXAMPLES + self.rounds * KEPT_PER_ROUND).min(MOST_EXAMPLES);
        let forgotten = self.examples.len().saturating_sub(kept);
        self.examples.drain(..forgotten);
    }

    fn learn(&mut self, rate: f32) {
        let count = self.examples.len();
        for _ in 0..STEPS_PER_ROUND {
            let mut batch = Vec::new();
            for _ in 0..BATCH_SIZE {
                let index = self.dice.roll(count as u32) as usize;
                if let Some(siblings) = self.examples.get(index) {
                    batch.push(siblings);
                }
            }
            self.fit.step(&batch, count.max(1), rate);
        }
        for (weight, fitted) in self.weights.entries.iter_mut().zip(&self.fit.weights) {
            *weight = fitted.round() as i16;
        }
        self.self_play.set_weights(&self.weights);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tuned(seed: u64) -> WeightsFile {
        let mut trainer = Trainer::new(seed, WeightsFile::untuned(), RuleBook::Standard);
        trainer.round(0.0);
        trainer.weights()
    }

    #[test]
    fn a_seed_fixes_what_is_learned() {
        let first = tuned(1);
        assert_eq!(first, tuned(1));
        assert_ne!(first, tuned(2));
    }
}
