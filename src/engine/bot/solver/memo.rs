//! A fixed-size cache of what the solver has proved so far. A new fact overwrites an old one in its slot.

use super::row_order::RowOrder;
use super::space::Space;
use super::supply::Supply;

/// 2^64 divided by the golden ratio, which spreads similar keys far apart.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

/// What is known about filling a space with a supply of pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Fact {
    /// The pieces don't fit, in whatever order they come, if the rows must clear in this order.
    NoTiling(RowOrder),
    /// The pieces fit even if the rows must clear in this order, though it isn't known whether they can be played.
    Tiling(RowOrder),
    /// The pieces can't be played into the space in any order that the queue and hold allow.
    #[default]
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

/// The two entries that share a hash. Facts about large spaces take the most work to prove, so the many facts about
/// small ones mustn't push them out.
#[derive(Clone, Copy, Default)]
struct Slot {
    largest: MemoEntry,
    latest: MemoEntry,
}

pub(super) struct Memo {
    slots: Vec<Slot>,
    /// Only entries of this generation count, so the cache can be emptied without touching them.
    generation: u32,
}

impl Memo {
    pub fn new(bytes: usize) -> Memo {
        let length = (bytes / size_of::<Slot>()).max(1);
        Memo {
            slots: vec![Slot::default(); length],
            generation: 1,
        }
    }

    pub fn forget_all(&mut self) {
        if self.generation == u32::MAX {
            self.slots.fill(Slot::default());
            self.generation = 0;
        }
        self.generation += 1;
    }

    #[inline(always)]
    pub fn get(&self, space: Space, supply: Supply) -> Option<Fact> {
        let slot = &self.slots[slot_of(space, supply, self.slots.len())];
        for entry in [&slot.largest, &slot.latest] {
            let is_same_key = entry.space == space && entry.supply == supply;
            if is_same_key && entry.generation == self.generation {
                return Some(entry.fact);
            }
        }
        None
    }

    #[inline(always)]
    pub fn set(&mut self, space: Space, supply: Supply, fact: Fact) {
        let index = slot_of(space, supply, self.slots.len());
        let slot = &mut self.slots[index];
        let keeps_largest = slot.largest.generation == self.generation
            && slot.largest.space.cell_count() > space.cell_count();
        let entry = if keeps_largest {
            &mut slot.latest
        } else {
            &mut slot.largest
        };
        *entry = MemoEntry {
            space,
            supply,
            generation: self.generation,
            fact,
        };
    }
}

/// Hashes a position to a slot in a table of `length` entries.
pub(super) fn slot_of(space: Space, supply: Supply, length: usize) -> usize {
    let mut hash: u64 = 0;
    for word in [supply.0, (space.0 >> 64) as u64, space.0 as u64] {
        hash = (hash.rotate_left(32) ^ word).wrapping_mul(SPREAD);
    }
    // Scales the hash's top half to the table's length, without dividing.
    (((hash >> 32) * length as u64) >> 32) as usize
}
