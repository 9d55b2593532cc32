//! What is dealt next. Replays depend on every draw here, in this order.

use super::piece::{Piece, PENTOMINO_COUNT, TETROMINOES};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::collections::VecDeque;

pub(crate) const MAX_PREVIEWS: usize = 6;

/// A seeded stream of numbers. Ranges and shuffles are our own, since those in `rand` may change between versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 to `sides - 1`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(sides)) >> 32) as u32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(choices.len() as u32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(last as u32 + 1) as usize);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Randomizer {
    /// All seven in a random order, again and again.
    Bag,
    /// The 1989 console rule, which makes a repeat rare.
    Classic,
    /// Each piece with equal chance.
    Uniform,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Queue {
    randomizer: Randomizer,
    pentominoes: bool,
    dice: Dice,
    upcoming: VecDeque<Piece>,
    /// How many pieces were given before the randomizer's first.
    scripted: usize,
    taken: usize,
    last_rolled: Option<Piece>,
}

impl Queue {
    pub fn new(randomizer: Randomizer, pentominoes: bool, seed: u64, first: &[Piece]) -> Queue {
        let mut upcoming = VecDeque::with_capacity(first.len() + 16);
        upcoming.extend(first);
        let (dice, scripted) = (Dice::new(seed), first.len());
        let mut queue = Queue {
            randomizer,
            pentominoes,
            dice,
            upcoming,
            scripted,
            taken: 0,
            last_rolled: None,
        };
        queue.top_up();
        queue
    }

    pub fn take(&mut self) -> Piece {
        let piece = self.upcoming.pop_front().unwrap_or(Piece::I);
        self.taken += 1;
        self.top_up();
        piece
    }

    pub fn peek(&self, count: usize) -> impl Iterator<Item = Piece> + '_ {
        self.upcoming.iter().copied().take(count)
    }

    /// What a player who counts can know: the tetrominoes still in the bag after `seen` previews, as bits by kind.
    /// All seven at the start of a bag, and wherever the order gives no clue.
    pub fn left_in_bag(&self, seen: usize) -> u8 {
        let from_bags = (self.taken + seen).saturating_sub(self.scripted);
        if self.randomizer != Randomizer::Bag || self.pentominoes || from_bags.is_multiple_of(7) {
            return 0x7f;
        }
        self.upcoming
            .iter()
            .skip(seen)
            .take(7 - from_bags % 7)
            .fold(0, |bits, piece| bits | 1 << piece.kind())
    }

    fn top_up(&mut self) {
        while self.upcoming.len() < MAX_PREVIEWS {
            match self.randomizer {
                Randomizer::Bag => self.add_bag(),
                Randomizer::Classic | Randomizer::Uniform => self.add_rolled(),
            }
        }
    }

    fn add_bag(&mut self) {
        let mut bag = [Piece::I; 9];
        bag[..7].copy_from_slice(&TETROMINOES);
        if self.pentominoes {
            let count = u32::from(PENTOMINO_COUNT);
            let first = self.dice.roll(count);
            let second = first + 1 + self.dice.roll(count - 1);
            bag[7..].copy_from_slice(&[first, second].map(|number| Piece::pentomino(number as u8)));
        }
        let bag = &mut bag[..if self.pentominoes { 9 } else { 7 }];
        self.dice.shuffle(bag);
        self.upcoming.extend(&*bag);
    }

    fn add_rolled(&mut self) {
        // Two in nine, as in a bag.
        let piece = if self.pentominoes && self.dice.roll(9) < 2 {
            Piece::pentomino(self.dice.roll(PENTOMINO_COUNT.into()) as u8)
        } else {
            let first_roll =
                (self.randomizer == Randomizer::Classic).then(|| self.dice.roll(8) as usize);
            let fresh = first_roll
                .and_then(|roll| TETROMINOES.get(roll).copied())
                .filter(|&p| Some(p) != self.last_rolled);
            fresh.unwrap_or_else(|| self.dice.pick(&TETROMINOES))
        };
        self.last_rolled = Some(piece);
        self.upcoming.push_back(piece);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dealt(randomizer: Randomizer, pentominoes: bool, seed: u64, count: usize) -> String {
        let mut queue = Queue::new(randomizer, pentominoes, seed, &[]);
        (0..count).map(|_| queue.take().letter()).collect()
    }

    #[test]
    fn every_bag_holds_all_seven() {
        for (seed, (pentominoes, sorted)) in
            (0..100).zip([(false, "IJLOSTZ"), (true, "IJLOPPSTZ")].iter().cycle())
        {
            for bag in dealt(Randomizer::Bag, *pentominoes, seed, sorted.len() * 20)
                .into_bytes()
                .chunks_mut(sorted.len())
            {
                bag.sort_unstable();
                assert_eq!(bag, sorted.as_bytes());
            }
        }
    }

    /// Saved replays depend on these.
    #[test]
    fn the_dealt_sequence_never_changes() {
        let kinds = [
            (Randomizer::Bag, false),
            (Randomizer::Bag, true),
            (Randomizer::Classic, false),
            (Randomizer::Uniform, true),
        ];
        assert_eq!(
            kinds.map(|(randomizer, pentominoes)| dealt(randomizer, pentominoes, 42, 21)),
            [
                "ILSTZOJLTZJOSIOSJLTIZ",
                "LOZTISPJPPJZPOSTILLPO",
                "LTZLZOZOSLJISZOIZSOLJ",
                "TZZPPJISPSPSILLPOJTJO"
            ]
        );
    }

    #[test]
    fn classic_repeats_one_piece_in_28() {
        let repeats = dealt(Randomizer::Classic, false, 1, 56_000)
            .as_bytes()
            .windows(2)
            .filter(|w| w[0] == w[1])
            .count();
        assert!((1850..2150).contains(&repeats), "{repeats}");
    }

    #[test]
    fn the_bag_hint_holds_the_next_unseen_piece() {
        let mut queue = Queue::new(Randomizer::Bag, false, 3, &[Piece::T, Piece::T]);
        for taken in 0..50 {
            let left = queue.left_in_bag(5);
            assert_eq!(left.count_ones(), 7 - (taken + 3) % 7);
            assert_eq!(left >> queue.peek(6).last().unwrap().kind() & 1, 1);
            queue.take();
        }
    }
}
