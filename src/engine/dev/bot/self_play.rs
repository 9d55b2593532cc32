//! Makes the examples that tuning learns from.
//!
//! At each turn of a game under random garbage it picks a few moves, good and bad, and searches on from each with the
//! same pieces.

use super::fit::{Siblings, ValuedStack};
use crate::bot::bag::FULL_BAG;
use crate::bot::evaluation::{describe, wait_for, StackContext};
use crate::bot::position::Position;
use crate::bot::search::{Limits, Search, LOST};
use crate::bot::weights::{Rewards, Weights};
use crate::game::ruleset::Ruleset;
use crate::rules::board::WIDTH;
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::randomizer::{Dice, Queue, Randomizer};

/// The limits of the search that ranks all the moves of one turn.
const RANKING: Limits = Limits {
    width: 128,
    depth: 1,
    guesses: 0,
};
/// The limits of the search from each picked move. They are small, because many rough values teach more than a few good
/// ones in the same time.
const LOOK_AHEAD: Limits = Limits {
    width: 7,
    depth: 5,
    guesses: 0,
};
/// For each number here, one move is picked at random from that many of the best remaining moves.
const DRAWN_FROM_THE_BEST: [usize; 4] = [1, 3, 8, 30];
/// On about one turn in this many, the game continues from a random picked move instead of the best.
const TURNS_PER_DETOUR: usize = 12;
/// How much less than an ordinary stack topping out is worth. It loses the game, so it costs more than
/// all the attack that was still to come, which is about 3000.
const TOP_OUT: f32 = 4500.0;
/// The value of an ordinary stack is a running mean over about this many look-aheads.
const ORDINARY_SPAN: f32 = 8192.0;
/// The sizes of incoming attacks, each as likely as the next.
const ATTACKS: [u8; 9] = [1, 1, 2, 2, 4, 5, 5, 5, 7];
/// The percentage chance of an attack for each piece of a look-ahead.
const LOOK_AHEAD_PRESSURE: u32 = 10;
/// This can't be more than a look-ahead's depth, which is all that the queue holds after a move.
const MOST_PREVIEWS: u32 = 5;
const TURNS_PER_GAME: u32 = 120;

struct GarbageRows {
    rows: u8,
    hole: usize,
}

/// The position after a move, and what that move earned.
struct Successor {
    position: Position,
    reward: i32,
}

pub(super) struct SelfPlay {
    rules: Ruleset,
    queue: Queue,
    position: Position,
    turns_left: u32,
    /// This game's percentage chance of an attack on each turn.
    pressure: u32,
    rewards: Rewards,
    ranking: Search,
    look_ahead: Search,
    /// The running mean of what look-aheads find when they survive.
    ordinary_value: f32,
}

impl SelfPlay {
    pub fn new(seed: u64, weights: &Weights, rules: Ruleset) -> SelfPlay {
        SelfPlay {
            rules,
            queue: Queue::new(Randomizer::Bag, false, seed, &[]),
            position: Position::new(&[]),
            turns_left: 0,
            pressure: 0,
            rewards: weights.rewards,
            ranking: Search::new(weights.clone(), RANKING),
            look_ahead: Search::new(weights.clone(), LOOK_AHEAD),
            ordinary_value: 0.0,
        }
    }

    pub fn set_weights(&mut self, weights: &Weights) {
        self.rewards = weights.rewards;
        self.ranking.set_weights(weights);
        self.look_ahead.set_weights(weights);
    }

    /// Plays one piece. Returns the stacks that it compared and their mirror images, or nothing if it had no move.
    pub fn turn(&mut self, dice: &mut Dice) -> Vec<Siblings> {
        if self.turns_left == 0 || self.position.stack.is_blocked() {
            self.new_game(dice);
        }
        self.turns_left -= 1;
        while self.position.queue.len() <= LOOK_AHEAD.depth {
            self.position.queue.push(self.queue.take());
        }
        let garbage = roll_garbage(dice, LOOK_AHEAD_PRESSURE, LOOK_AHEAD.depth);
        let previews = dice.roll(MOST_PREVIEWS + 1) as usize;

        let mut plain = Siblings::new();
        let mut mirrored = Siblings::new();
        let mut outcomes = Vec::new();
        for Successor { position, reward } in self.successors(dice) {
            let value = self.value_by_search(&position, &garbage);
            plain.push(ValuedStack {
                entries: self.entries(&position, previews),
                value,
            });
            mirrored.push(ValuedStack {
                entries: self.entries(&mirror_stack_and_hold(&position), previews),
                value,
            });
            outcomes.push((position, value as i32 + reward));
        }

        // Sometimes continue from a worse move, so that training also sees the stacks that a search must reject.
        let detour = dice.roll((TURNS_PER_DETOUR * DRAWN_FROM_THE_BEST.len()) as u32) as usize;
        let best = outcomes.iter().max_by_key(|(_, worth)| *worth);
        let Some((next, _)) = outcomes.get(detour).or(best) else {
            self.turns_left = 0;
            return Vec::new();
        };
        self.position = next.clone();
        raise(&mut self.position, &roll_garbage(dice, self.pressure, 1));
        vec![plain, mirrored]
    }

    fn new_game(&mut self, dice: &mut Dice) {
        self.position = Position::new(&[]).under(&self.rules);
        self.position.hold = Some(self.queue.take());
        self.turns_left = TURNS_PER_GAME;
        // The chance is up to 21%, and about one game in five has no garbage at all.
        self.pressure = dice.roll(26).saturating_sub(4);
    }

    /// The move that looks best and a few others, mostly plausible. Those that top out are left out.
    fn successors(&mut self, dice: &mut Dice) -> Vec<Successor> {
        self.ranking.start(&self.position, None);
        self.ranking.think(u32::MAX);
        let mut moves = self.ranking.first_moves();
        let mut successors = Vec::new();
        for among in DRAWN_FROM_THE_BEST {
            if moves.is_empty() {
                break;
            }
            let index = dice.roll(among.min(moves.len()) as u32) as usize;
            let placement = moves.remove(index);
            let mut position = self.position.clone();
            let clear = position.play(placement).unwrap_or_default();
            let before = &self.position.stack;
            let reward = self
                .rewards
                .for_placement(before, placement, clear, &position.stack);
            if !position.stack.is_blocked() {
                successors.push(Successor { position, reward });
            }
        }
        successors
    }

    /// The value that a search finds for a position after `garbage` has risen under it.
    fn value_by_search(&mut self, position: &Position, garbage: &[GarbageRows]) -> f32 {
        let mut position = position.clone();
        raise(&mut position, garbage);
        position.bag = Some(self.queue.left_in_bag(0));
        let lost = self.ordinary_value - TOP_OUT;
        let Some(score) = self.score_if_it_survives(&position) else {
            return lost;
        };

        // The search compounds early rewards. Dividing by the growth over its full depth turns that into a discount on
        // late rewards.
        let growth = 1.0 + self.rewards.haste as f32 / Rewards::HASTE_SCALE as f32;
        let mut value = score as f32;
        for _ in 0..LOOK_AHEAD.depth {
            value /= growth;
        }
        value = value.max(lost);
        self.ordinary_value += (value - self.ordinary_value) / ORDINARY_SPAN;
        value
    }

    fn score_if_it_survives(&mut self, position: &Position) -> Option<i32> {
        if position.stack.is_blocked() {
            return None;
        }
        self.look_ahead.start(position, None);
        self.look_ahead.think(u32::MAX);
        let line = self.look_ahead.best_line()?;
        let survives = line.placements.len() == LOOK_AHEAD.depth && line.score > LOST / 2;
        survives.then_some(line.score)
    }

    /// The table entries of a position, as a search that knew `previews` more pieces would see it.
    fn entries(&self, position: &Position, previews: usize) -> Vec<u16> {
        let (known, unseen) = position.queue.split_at(previews);
        let bag = self.bag_before(unseen);
        let context = StackContext {
            reserve: position.hold,
            back_to_back: position.stack.back_to_back(),
            surge_streak: position.stack.surge_streak(),
            combo: position.stack.combo,
            t_wait: wait_for(Piece::T, known, bag),
            i_wait: wait_for(Piece::I, known, bag),
        };
        let mut entries = Vec::new();
        describe(&position.stack.columns, context, true, |entry| {
            entries.push(entry as u16);
        });
        entries
    }

    /// What was in the bag before `unseen`, the latest pieces dealt, were drawn.
    fn bag_before(&self, unseen: &[Piece]) -> u8 {
        let left_now = self.queue.left_in_bag(0).count_ones() as usize;
        let left_then = (unseen.len() + left_now) % TETROMINOES.len();
        if left_then == 0 {
            return FULL_BAG;
        }
        let coming = unseen.iter().copied().chain(self.queue.peek(left_then));
        let mut bag = 0;
        for piece in coming.take(left_then) {
            bag |= 1 << piece.kind();
        }
        bag
    }
}

/// Random attacks over `pieces` pieces, with a `chance` percent chance for each piece.
fn roll_garbage(dice: &mut Dice, chance: u32, pieces: usize) -> Vec<GarbageRows> {
    let mut attacks = Vec::new();
    for _ in 0..pieces {
        let rows = ATTACKS[dice.roll(ATTACKS.len() as u32) as usize];
        let hole = dice.roll(WIDTH as u32) as usize;
        if dice.roll(100) < chance {
            attacks.push(GarbageRows { rows, hole });
        }
    }
    attacks
}

fn raise(position: &mut Position, garbage: &[GarbageRows]) {
    for attack in garbage {
        position.stack.raise(attack.rows, attack.hole);
    }
}

/// Mirrors a position. The queue is left alone, because the tables only look at its T and I, which are symmetric.
fn mirror_stack_and_hold(position: &Position) -> Position {
    let mut mirrored = position.clone();
    mirrored.stack.columns.0.reverse();
    mirrored.hold = position.hold.map(Piece::mirrored);
    mirrored
}
