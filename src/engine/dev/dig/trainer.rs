//! Learns the digger's weights from nothing, by fitted value iteration.
//!
//! At each turn of an endless race it plays a few short branches, and searches on from the end of each with the same
//! pieces. The weights are fitted so that the branches' values differ as the results of those searches did.

use super::least_squares::LeastSquares;
use super::race::{Race, FULL_GARBAGE};
use super::weights_text::weights_text;
use crate::bot::dig::terms::DIG_ENTRIES;
use crate::bot::dig::{describe, DigWeights};
use crate::bot::position::Position;
use crate::bot::search::{Limits, Search};
use crate::bot::shape::Placement;
use crate::bot::weights::{Rewards, Weights};
use crate::rules::piece::Piece;
use crate::rules::randomizer::Dice;

const BRANCHES: usize = 5;
const LONGEST_BRANCH: u32 = 3;
/// Ranks the moves of one piece by their value alone.
const RANKING: Limits = Limits {
    width: 24,
    depth: 1,
    guesses: 0,
};
const LOOK_AHEAD: Limits = Limits {
    width: 8,
    depth: 4,
    guesses: 0,
};
/// On one turn in this many, the race follows a random branch instead of the best, so that messy stacks are learnt too.
const TURNS_PER_DETOUR: u32 = 6;
/// A race starts again once a branch is higher than this.
const MOST_HEIGHT: u32 = 17;
/// The weight that earlier samples keep from one round to the next.
const DECAY_PER_ROUND: f64 = 0.6;

/// Learns the dig weights in rounds, each of which improves on the last.
pub struct DigTrainer {
    dice: Dice,
    race: Race,
    weights: Vec<f64>,
    fit: LeastSquares,
    ranking: Search,
    look_ahead: Search,
}

/// A few moves from the race's position, and what came of them.
struct Branch {
    moves: Vec<Placement>,
    /// The amount of each entry in the stack that they leave.
    amounts: Vec<f64>,
    /// The score of the search from there.
    score: i32,
    /// The rewards for the moves themselves.
    earned: i32,
}

impl DigTrainer {
    /// Creates a trainer with every weight at zero.
    pub fn new(seed: u64) -> DigTrainer {
        let mut dice = Dice::new(seed);
        let weights = Weights::digging(DigWeights([0; DIG_ENTRIES]));
        DigTrainer {
            race: endless_race(&mut dice),
            dice,
            weights: vec![0.0; DIG_ENTRIES],
            fit: LeastSquares::new(DIG_ENTRIES),
            ranking: Search::new(weights.clone(), RANKING),
            look_ahead: Search::new(weights, LOOK_AHEAD),
        }
    }

    /// Plays `turns`, and then fits the weights again.
    pub fn round(&mut self, turns: u32) {
        self.fit.fade(DECAY_PER_ROUND);
        for _ in 0..turns {
            if self.turn().is_none() {
                self.race = endless_race(&mut self.dice);
            }
        }
        self.fit.solve(&mut self.weights);
        let weights = Weights::digging(self.rounded_weights());
        self.ranking.set_weights(&weights);
        self.look_ahead.set_weights(&weights);
    }

    /// The weights so far, as the text of `dig.weights`.
    pub fn weights_text(&self) -> String {
        weights_text(&self.rounded_weights())
    }

    fn rounded_weights(&self) -> DigWeights {
        DigWeights(std::array::from_fn(|entry| {
            self.weights[entry].round() as i16
        }))
    }

    /// Plays and learns from one turn. Returns `None` once the stack is too high to learn from.
    fn turn(&mut self) -> Option<()> {
        let length = 1 + self.dice.roll(LONGEST_BRANCH) as usize;
        self.race.top_up(FULL_GARBAGE);
        self.race.deal(length + LOOK_AHEAD.depth);
        let mut branches = Vec::new();
        for _ in 0..BRANCHES {
            branches.push(self.branch(length)?);
        }
        self.learn_from(&branches);

        let followed = if self.dice.roll(TURNS_PER_DETOUR) == 0 {
            branches.first()
        } else {
            branches
                .iter()
                .max_by_key(|branch| branch.earned + branch.score)
        };
        for &placement in &followed?.moves {
            self.race.play(placement);
        }
        Some(())
    }

    fn branch(&mut self, length: usize) -> Option<Branch> {
        let mut position = self.race.position.clone();
        let mut moves = Vec::new();
        for _ in 0..length {
            let placement = self.likely_move(&position, moves.is_empty())?;
            position.play(placement)?;
            moves.push(placement);
        }
        if position.stack.columns.used_rows() >> MOST_HEIGHT != 0 {
            return None;
        }

        let mut amounts = vec![0.0; DIG_ENTRIES];
        describe(&position.stack, position.hold, |entry, amount| {
            amounts[entry] += f64::from(amount);
        });
        self.look_ahead.start(&position, None);
        self.look_ahead.think_until(u32::MAX);
        let rows_dug = self.race.position.stack.to_dig - position.stack.to_dig;
        Some(Branch {
            moves,
            amounts,
            score: self.look_ahead.best_line()?.score,
            earned: Rewards::DIG.dug * i32::from(rows_dug),
        })
    }

    /// Picks a random move of the kind that a beam search would keep. Better moves are likelier, and much more so after
    /// a branch's first move.
    fn likely_move(&mut self, position: &Position, is_first: bool) -> Option<Placement> {
        self.ranking.start(position, None);
        self.ranking.think_until(u32::MAX);
        let moves = self.ranking.first_moves();
        let choices = if is_first {
            moves.len()
        } else {
            moves.len() / 6
        };
        let worst_rank = self.dice.roll(choices as u32);
        let rank = self.dice.roll(worst_rank + 1);
        moves.get(rank as usize).copied()
    }

    /// Only the differences are fitted, since the luck of the pieces and holes is common to all the branches.
    fn learn_from(&mut self, branches: &[Branch]) {
        let count = branches.len() as f64;
        let mut mean_amounts = vec![0.0; DIG_ENTRIES];
        let mut mean_score = 0.0;
        for branch in branches {
            for (mean, amount) in mean_amounts.iter_mut().zip(&branch.amounts) {
                *mean += amount / count;
            }
            mean_score += f64::from(branch.score) / count;
        }
        for branch in branches {
            let mut differences = branch.amounts.clone();
            for (difference, mean) in differences.iter_mut().zip(&mean_amounts) {
                *difference -= mean;
            }
            self.fit
                .add(&differences, f64::from(branch.score) - mean_score);
        }
    }
}

/// A race that never runs out of garbage. Hold starts full, so that every branch uses up the same pieces.
fn endless_race(dice: &mut Dice) -> Race {
    let mut race = Race::new(u32::MAX, dice.roll(u32::MAX).into());
    race.position.hold = Some(Piece::T);
    race
}
