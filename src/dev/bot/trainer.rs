//! Learns the weight table from self-play, by fitted value iteration.
//!
//! At each turn of a game under random garbage it picks a few moves, good and bad, and searches on from each with the
//! same pieces. The table is fitted to say at a glance what those searches found, and the searches use the table.

use super::fit::{Fit, Siblings};
use super::trial::{read_weights, write_weights};
use crate::bot::evaluation::{describe, Outlook};
use crate::bot::plies::wait_for;
use crate::bot::position::{Position, FULL_BAG};
use crate::bot::search::{Limits, Search, LOST};
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;
use crate::rules::randomizer::{Dice, Queue, Randomizer};
use std::collections::VecDeque;

const LOOK_AHEAD: Limits = Limits {
    width: 12,
    depth: 7,
    guesses: 0,
};
const SIBLINGS: usize = 4;
/// How much less than an ordinary stack topping out is worth.
const TOP_OUT: f32 = 2500.0;
/// The sizes of incoming attacks, each as likely as the next.
const ATTACKS: [u8; 9] = [1, 1, 2, 2, 4, 5, 5, 5, 7];
/// The chance in 100 of an attack for each piece of a look-ahead.
const PRESSURE: u32 = 10;
const TURNS_A_GAME: u32 = 120;
const TURNS_A_ROUND: usize = 64;
const MOST_REMEMBERED: usize = 120_000;

/// A seeded run of tuning. One seed and number of rounds always give the same weights.
pub struct Trainer {
    dice: Dice,
    queue: Queue,
    position: Position,
    turns_left: u32,
    /// This game's chance in 100 of an attack at each turn.
    pressure: u32,
    lister: Search,
    searcher: Search,
    fit: Fit,
    /// The running mean of what look-aheads find when they survive.
    ordinary: f32,
    memory: VecDeque<Siblings>,
    rounds: usize,
}

impl Trainer {
    /// Starts from the text of a weights file, or else from a few written terms.
    pub fn new(seed: u64, weights: Option<&str>) -> Result<Trainer, String> {
        let weights = read_weights(weights)?;
        Ok(Trainer {
            dice: Dice::new(!seed),
            queue: Queue::new(Randomizer::Bag, false, seed, &[]),
            position: Position::new(&[]),
            turns_left: 0,
            pressure: 0,
            fit: Fit::new(&weights.table),
            lister: Search::new(
                weights.clone(),
                Limits {
                    width: 128,
                    depth: 1,
                    guesses: 0,
                },
            ),
            searcher: Search::new(weights, LOOK_AHEAD),
            ordinary: 0.0,
            memory: VecDeque::new(),
            rounds: 0,
        })
    }

    /// Plays 64 turns and learns from them. `progress` runs from 0 to 1 over the run, and slows the learning down.
    /// Returns the mean square error between siblings, on those turns and before learning from them.
    pub fn round(&mut self, progress: f32) -> f32 {
        let fresh: Vec<_> = (0..TURNS_A_ROUND)
            .filter_map(|_| self.turn())
            .flatten()
            .collect();
        let errors: Vec<_> = fresh
            .iter()
            .flat_map(|siblings| self.fit.errors(siblings).0)
            .collect();
        self.memory.extend(fresh);
        self.rounds += 1;
        // Old values came from worse weights, so keep only the latest part of the run.
        let keep = (self.rounds * TURNS_A_ROUND + 2_000).min(2 * MOST_REMEMBERED);
        self.memory.drain(..self.memory.len().saturating_sub(keep));
        for _ in 0..4 {
            let count = self.memory.len();
            let batch: Vec<_> = (0..512)
                .filter_map(|_| self.memory.get(self.dice.roll(count as u32) as usize))
                .collect();
            self.fit
                .step(&batch, count.max(1), 0.03 + 0.5 * (1.0 - progress));
        }
        for (weight, fitted) in self
            .searcher
            .weights
            .table
            .iter_mut()
            .zip(&self.fit.weights)
        {
            *weight = fitted.round() as i16;
        }
        self.lister.weights.clone_from(&self.searcher.weights);
        errors.iter().map(|error| error * error).sum::<f32>() / errors.len().max(1) as f32
    }

    /// The text of the weights file.
    pub fn weights(&self) -> String {
        write_weights(&self.searcher.weights)
    }

    /// Plays one piece, and returns what it learned as seen plainly and in a mirror.
    fn turn(&mut self) -> Option<[Siblings; 2]> {
        if self.turns_left == 0 || self.position.stack.is_blocked() {
            self.position = Position {
                hold: Some(self.queue.take()),
                ..Position::new(&[])
            };
            (self.turns_left, self.pressure) = (TURNS_A_GAME, self.dice.roll(26).saturating_sub(4));
        }
        self.turns_left -= 1;
        while self.position.queue.len() <= LOOK_AHEAD.depth {
            self.position.queue.push(self.queue.take());
        }
        let garbage = self.garbage(PRESSURE, LOOK_AHEAD.depth);
        let previews = self.dice.roll(6) as usize;
        let mut seen = [Siblings(Vec::new()), Siblings(Vec::new())];
        let mut outcomes = Vec::new();
        for (child, reward) in self.children() {
            let value = self.look_ahead(&child, &garbage);
            for (siblings, mirrored) in seen.iter_mut().zip([false, true]) {
                siblings
                    .0
                    .push((self.entries(&child, previews, mirrored), value));
            }
            outcomes.push((child, value as i32 + reward));
        }
        // Now and then it goes on from a worse move, to meet the stacks that a search has to turn down.
        let stray = self.dice.roll(12 * SIBLINGS as u32) as usize;
        let best = outcomes.iter().max_by_key(|(_, worth)| *worth);
        let Some((next, _)) = outcomes.get(stray).or(best) else {
            self.turns_left = 0;
            return None;
        };
        self.position = next.clone();
        for (rows, hole) in self.garbage(self.pressure, 1) {
            self.position.stack.columns.raise(rows, hole);
        }
        Some(seen)
    }

    /// The positions after the move that looks best and a few others, mostly plausible, each with its reward.
    fn children(&mut self) -> Vec<(Position, i32)> {
        self.lister.start(&self.position, None);
        self.lister.think(u32::MAX);
        let mut moves: Vec<_> = self.lister.first_moves().collect();
        let mut children = Vec::new();
        for among in [1, 3, 8, 30].into_iter().take(moves.len().min(SIBLINGS)) {
            let placement = moves.remove(self.dice.roll(among.min(moves.len()) as u32) as usize);
            let mut child = self.position.clone();
            let clear = child.play(placement).unwrap_or_default();
            let reward = self.lister.weights.rewards.of(
                &self.position.stack,
                placement,
                clear,
                &child.stack,
            );
            if !child.stack.is_blocked() {
                children.push((child, reward));
            }
        }
        children
    }

    /// The attacks that arrive during `pieces` pieces, each with its hole.
    fn garbage(&mut self, chance: u32, pieces: usize) -> Vec<(u8, usize)> {
        let dice = &mut self.dice;
        let attack = |_| {
            let (rows, hole) = (
                ATTACKS[dice.roll(ATTACKS.len() as u32) as usize],
                dice.roll(WIDTH as u32) as usize,
            );
            (dice.roll(100) < chance).then_some((rows, hole))
        };
        (0..pieces).filter_map(attack).collect()
    }

    /// What a search makes of a position once `garbage` has risen under it.
    fn look_ahead(&mut self, position: &Position, garbage: &[(u8, usize)]) -> f32 {
        let mut position = position.clone();
        garbage
            .iter()
            .for_each(|&(rows, hole)| position.stack.columns.raise(rows, hole));
        position.bag = Some(self.queue.left_in_bag(0));
        self.searcher.start(&position, None);
        self.searcher.think(u32::MAX);
        let line = self
            .searcher
            .best_line()
            .filter(|line| line.placements.len() == LOOK_AHEAD.depth);
        let line = line.filter(|line| line.score > LOST / 2 && !position.stack.is_blocked());
        let growth = 1.0 + self.searcher.weights.rewards.haste as f32 / 256.0;
        let discounted =
            |score: i32| (0..LOOK_AHEAD.depth).fold(score as f32, |value, _| value / growth);
        let lost = self.ordinary - TOP_OUT;
        let Some(value) = line.map(|line| discounted(line.score).max(lost)) else {
            return lost;
        };
        self.ordinary += (value - self.ordinary) / 8192.0;
        value
    }

    /// The table entries of a position, as a search that knew `previews` more pieces would see it.
    fn entries(&self, position: &Position, previews: usize, mirrored: bool) -> Vec<u16> {
        let (known, unseen) = position.queue.split_at(previews);
        // The rest of the bag that the first unseen piece belongs to.
        let left = (unseen.len() + self.queue.left_in_bag(0).count_ones() as usize - 1) % 7 + 1;
        let bag = unseen
            .iter()
            .copied()
            .chain(self.queue.peek(6))
            .take(left)
            .fold(0, |bag, piece| bag | 1 << piece.kind());
        let bag = if left == 7 { FULL_BAG } else { bag };
        let (mut columns, mut entries) = (position.stack.columns, Vec::new());
        if mirrored {
            columns.0.reverse();
        }
        let outlook = Outlook {
            reserve: position
                .hold
                .map(|piece| if mirrored { mirror(piece) } else { piece }),
            back_to_back: position.stack.back_to_back,
            combo: position.stack.combo,
            t_wait: wait_for(Piece::T, known, bag),
            i_wait: wait_for(Piece::I, known, bag),
        };
        describe(&columns, outlook, true, |entry| entries.push(entry as u16));
        entries
    }
}

fn mirror(piece: Piece) -> Piece {
    match piece {
        Piece::S => Piece::Z,
        Piece::Z => Piece::S,
        Piece::J => Piece::L,
        Piece::L => Piece::J,
        symmetric => symmetric,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_fixes_what_is_learned() {
        let tuned = |seed| {
            let mut trainer = Trainer::new(seed, None).unwrap();
            trainer.round(0.0);
            trainer.weights()
        };
        let first = tuned(1);
        assert!(first == tuned(1) && first != tuned(2));
    }
}
