//! The randomizers and the queue of upcoming pieces. Saved replays depend on the exact order of the random draws here.

use super::piece::{Piece, PENTOMINO_COUNT, TETROMINOES};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::collections::VecDeque;
use std::sync::Arc;

pub const MAX_PREVIEWS: usize = 6;
/// When pentominoes are on, each bag holds this many of them as well as the seven tetrominoes.
const PENTOMINOES_PER_BAG: usize = 2;
const LARGEST_BAG: usize = TETROMINOES.len() + PENTOMINOES_PER_BAG;
/// A bit set of all seven tetrominoes, indexed by `Piece::kind`.
const ALL_TETROMINOES: u8 = 0x7f;

/// A seeded random number generator. It has its own ranges and shuffle, because those in `rand` may change between
/// versions and break saved replays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 to `sides - 1`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        // Treat the top 32 bits as a fraction between 0 and 1, and scale it to the range.
        let fraction = self.0.next_u64() >> 32;
        ((fraction * u64::from(sides)) >> 32) as u32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(choices.len() as u32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let other = self.roll(last as u32 + 1) as usize;
            items.swap(last, other);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Randomizer {
    /// Deals all seven tetrominoes in a random order, then starts a new bag.
    Bag,
    /// The 1989 console's randomizer, which rarely deals the same piece twice in a row.
    Classic,
    /// Every piece is equally likely on every draw.
    Uniform,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    randomizer: Randomizer,
    pentominoes: bool,
    dice: Dice,
    upcoming: VecDeque<Piece>,
    /// The fixed pieces that are dealt before the randomizer starts. Copies share the list, because it may be long and
    /// the replay viewer keeps thousands of copies of a game.
    script: Arc<[Piece]>,
    /// Whether `script` is whole bags, which a player can count.
    is_script_in_bags: bool,
    taken: usize,
    last_rolled: Option<Piece>,
}

impl Queue {
    pub fn new(randomizer: Randomizer, pentominoes: bool, seed: u64, first: &[Piece]) -> Queue {
        // Reserve enough space that nothing is allocated during play.
        let upcoming = VecDeque::with_capacity(MAX_PREVIEWS + LARGEST_BAG);
        let mut queue = Queue {
            randomizer,
            pentominoes,
            dice: Dice::new(seed),
            upcoming,
            script: first.into(),
            is_script_in_bags: false,
            taken: 0,
            last_rolled: None,
        };
        queue.top_up();
        queue
    }

    /// Deals `bags` first. They are whole bags of seven, as the ones after them will be.
    pub fn after_bags(seed: u64, bags: &[Piece]) -> Queue {
        Queue {
            is_script_in_bags: true,
            ..Queue::new(Randomizer::Bag, false, seed, bags)
        }
    }

    pub fn take(&mut self) -> Piece {
        let piece = self
            .upcoming
            .pop_front()
            .expect("the queue is always topped up");
        self.taken += 1;
        self.top_up();
        piece
    }

    pub fn peek(&self, count: usize) -> impl Iterator<Item = Piece> + '_ {
        self.upcoming.iter().copied().take(count)
    }

    pub fn given_pieces_left(&self) -> usize {
        self.script.len().saturating_sub(self.taken)
    }

    /// The upcoming pieces that a player may know: the rest of the fixed pieces or the previews, whichever is longer.
    pub fn known(&self, previews: usize) -> Vec<Piece> {
        match self.script.get(self.taken..) {
            Some(scripted) if scripted.len() > previews => scripted.to_vec(),
            _ => self.peek(previews).collect(),
        }
    }

    /// The tetrominoes still in the bag after `seen` previews, as a bit set indexed by `Piece::kind`. This is what a
    /// player could work out by counting. It holds all seven at the start of a bag, and under any other randomizer.
    pub fn left_in_bag(&self, seen: usize) -> u8 {
        let next = self.taken + seen;
        if self.is_script_in_bags && next < self.script.len() {
            let unseen = TETROMINOES.len() - next % TETROMINOES.len();
            let rest_of_bag = self.script[next..].iter().take(unseen);
            return rest_of_bag.fold(0, |bits, piece| bits | 1 << piece.kind());
        }
        let has_plain_bags = self.randomizer == Randomizer::Bag && !self.pentominoes;
        let seen_from_bags = (self.taken + seen).saturating_sub(self.script.len());
        let seen_from_this_bag = seen_from_bags % TETROMINOES.len();
        if !has_plain_bags || seen_from_this_bag == 0 {
            return ALL_TETROMINOES;
        }
        let unseen = TETROMINOES.len() - seen_from_this_bag;
        let mut bits = 0;
        for piece in self.upcoming.iter().skip(seen).take(unseen) {
            bits |= 1 << piece.kind();
        }
        bits
    }

    fn top_up(&mut self) {
        while self.upcoming.len() < MAX_PREVIEWS {
            if let Some(&scripted) = self.script.get(self.taken + self.upcoming.len()) {
                self.upcoming.push_back(scripted);
                continue;
            }
            match self.randomizer {
                Randomizer::Bag => self.add_bag(),
                Randomizer::Classic | Randomizer::Uniform => self.add_rolled(),
            }
        }
    }

    fn add_bag(&mut self) {
        let mut slots = [Piece::I; LARGEST_BAG];
        let (tetrominoes, pentominoes) = slots.split_at_mut(TETROMINOES.len());
        tetrominoes.copy_from_slice(&TETROMINOES);
        let bag = if self.pentominoes {
            pentominoes.copy_from_slice(&self.roll_different_pentominoes());
            &mut slots
        } else {
            tetrominoes
        };
        self.dice.shuffle(bag);
        self.upcoming.extend(bag.iter());
    }

    fn roll_different_pentominoes(&mut self) -> [Piece; PENTOMINOES_PER_BAG] {
        let count = u32::from(PENTOMINO_COUNT);
        let first = self.dice.roll(count) as u8;
        let step = 1 + self.dice.roll(count - 1) as u8;
        [Piece::pentomino(first), Piece::pentomino(first + step)]
    }

    fn add_rolled(&mut self) {
        let piece = self.roll_piece();
        self.last_rolled = Some(piece);
        self.upcoming.push_back(piece);
    }

    fn roll_piece(&mut self) -> Piece {
        // Pentominoes are as frequent here as they are in a bag.
        if self.pentominoes && self.dice.roll(LARGEST_BAG as u32) < PENTOMINOES_PER_BAG as u32 {
            let number = self.dice.roll(PENTOMINO_COUNT.into());
            return Piece::pentomino(number as u8);
        }
        if self.randomizer == Randomizer::Classic {
            // The console rolls an eight-sided die. If that gives the eighth side or the previous piece, it picks again
            // from all seven.
            let roll = self.dice.roll(8) as usize;
            if let Some(&piece) = TETROMINOES.get(roll) {
                if Some(piece) != self.last_rolled {
                    return piece;
                }
            }
        }
        self.dice.pick(&TETROMINOES)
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
        for (pentominoes, sorted) in [(false, "IJLOSTZ"), (true, "IJLOPPSTZ")] {
            for seed in 0..100 {
                let letters = dealt(Randomizer::Bag, pentominoes, seed, sorted.len() * 20);
                for bag in letters.into_bytes().chunks_mut(sorted.len()) {
                    bag.sort_unstable();
                    assert_eq!(bag, sorted.as_bytes());
                }
            }
        }
    }

    /// Saved replays depend on these sequences.
    #[test]
    fn the_dealt_sequence_never_changes() {
        let first_21 = |randomizer, pentominoes| dealt(randomizer, pentominoes, 42, 21);
        assert_eq!(first_21(Randomizer::Bag, false), "ILSTZOJLTZJOSIOSJLTIZ");
        assert_eq!(first_21(Randomizer::Bag, true), "LOZTISPJPPJZPOSTILLPO");
        assert_eq!(
            first_21(Randomizer::Classic, false),
            "LTZLZOZOSLJISZOIZSOLJ"
        );
        assert_eq!(first_21(Randomizer::Uniform, true), "TZZPPJISPSPSILLPOJTJO");
    }

    #[test]
    fn the_seed_goes_on_from_its_start_after_any_script() {
        for length in [1, MAX_PREVIEWS, 20] {
            let mut queue = Queue::new(Randomizer::Bag, false, 42, &vec![Piece::O; length]);
            let letters: String = (0..length + 7).map(|_| queue.take().letter()).collect();
            assert_eq!(letters, "O".repeat(length) + "ILSTZOJ");
        }
    }

    #[test]
    fn classic_repeats_one_piece_in_28() {
        let letters = dealt(Randomizer::Classic, false, 1, 56_000).into_bytes();
        let repeats = letters.windows(2).filter(|pair| pair[0] == pair[1]).count();
        assert!((1850..2150).contains(&repeats), "{repeats}");
    }

    #[test]
    fn the_bag_hint_holds_the_next_unseen_piece() {
        let mut queue = Queue::new(Randomizer::Bag, false, 3, &[Piece::T, Piece::T]);
        for taken in 0..50 {
            // Two of the five previews are scripted at first, so three come from the bag.
            let left = queue.left_in_bag(5);
            assert_eq!(left.count_ones(), 7 - (taken + 3) % 7);
            let first_unseen = queue.peek(6).last().unwrap();
            assert_ne!(left & 1 << first_unseen.kind(), 0);
            queue.take();
        }
    }
}
