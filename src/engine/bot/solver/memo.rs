//! A fixed-size cache of what the solver has proved so far. A new fact overwrites whatever was in its slot.

use super::space::Space;
use super::supply::Supply;

/// 2^64 divided by the golden ratio, which spreads similar keys far apart.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

/// What is known about filling a space with a supply of pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Fact {
    /// The pieces don't fit in any order.
    #[default]
    NoTiling,
    /// The pieces fit, though it isn't known whether they can be played.
    Tiling,
    /// The pieces can't be played into the space in any order that the queue and hold allow.
    Unplayable,
}

/// An entry stores its whole key, so that a hash collision can never give a wrong answer.
#[derive(Clone, Copy, Default)]
struct MemoEntry {
    space: Space,
    supply: Supply,
    generation: u32,
    fact: Fact,
}

pub(super) struct Memo {
    entries: Vec<MemoEntry>,
    /// Only entries of this generation count, so the cache can be emptied without touching them.
    generation: u32,
}

impl Memo {
    pub fn new(bytes: usize) -> Memo {
        let length = (bytes / size_of::<MemoEntry>()).max(1);
        Memo {
            entries: vec![MemoEntry::default(); length],
            generation: 1,
        }
    }

    pub fn forget_all(&mut self) {
        if self.generation == u32::MAX {
            self.entries.fill(MemoEntry::default());
            self.generation = 0;
        }
        self.generation += 1;
    }

    pub fn get(&self, space: Space, supply: Supply) -> Option<Fact> {
        let entry = &self.entries[self.slot(space, supply)];
        let is_same_key = entry.space == space && entry.supply == supply;
        (is_same_key && entry.generation == self.generation).then_some(entry.fact)
    }

    pub fn set(&mut self, space: Space, supply: Supply, fact: Fact) {
        let slot = self.slot(space, supply);
        self.entries[slot] = MemoEntry {
            space,
            supply,
            generation: self.generation,
            fact,
        };
    }

    fn slot(&self, space: Space, supply: Supply) -> usize {
        let mut hash: u64 = 0;
        for word in [supply.0, (space.0 >> 64) as u64, space.0 as u64] {
            hash = (hash.rotate_left(32) ^ word).wrapping_mul(SPREAD);
        }
        // Scales the hash's top half to the table's length, without dividing.
        (((hash >> 32) * self.entries.len() as u64) >> 32) as usize
    }
}
