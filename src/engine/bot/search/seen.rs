//! A transposition table, which detects when two lines of play lead to the same position.

use super::layer::{NodeState, SearchNode};
use crate::bot::evaluation::reserve_kind;

/// A slot has this many bits for a score, and as many for a part of the hash.
const FIELD_BITS: u32 = 24;
const FIELD_MASK: u64 = (1 << FIELD_BITS) - 1;
/// Added to a score, so that it is stored without a sign.
const SCORE_OFFSET: i32 = 1 << (FIELD_BITS - 1);

/// A lossy hash table, in which a new position overwrites whatever was in its slot.
pub(super) struct SeenPositions {
    /// From the high bits down, each slot holds an epoch, part of a position's hash, and that position's best score.
    slots: Vec<u64>,
    /// A number that changes with each search, so that old slots are ignored without being cleared.
    epoch: u16,
}

impl SeenPositions {
    pub fn new(most_nodes: usize) -> SeenPositions {
        SeenPositions {
            slots: vec![0; most_nodes.next_power_of_two()],
            epoch: 0,
        }
    }

    pub fn forget_all(&mut self) {
        if self.epoch == u16::MAX {
            self.slots.fill(0);
            self.epoch = 0;
        }
        self.epoch += 1;
    }

    /// Returns false if the layer already has this position with a score at least as good.
    pub fn insert(&mut self, layer: usize, node: &SearchNode) -> bool {
        // The high bits of the hash are the best mixed. The top 20 choose the slot, and the next 24 are stored.
        let hash = hash(layer, &node.state);
        let index = (hash >> 44) as usize & (self.slots.len() - 1);
        let fingerprint = (hash >> 20) & FIELD_MASK;
        let key = (u64::from(self.epoch) << FIELD_BITS) | fingerprint;
        let score = (node.score.clamp(-SCORE_OFFSET, SCORE_OFFSET - 1) + SCORE_OFFSET) as u64;

        let slot = &mut self.slots[index];
        let seen_key = *slot >> FIELD_BITS;
        let seen_score = *slot & FIELD_MASK;
        if seen_key == key && seen_score >= score {
            return false;
        }
        *slot = (key << FIELD_BITS) | score;
        true
    }
}

/// Hashes a position. The hash is our own because collisions affect the search, which must give the same answers on
/// every platform.
fn hash(layer: usize, state: &NodeState) -> u64 {
    let stack = &state.stack;
    let small_fields = u64::from_le_bytes([
        layer as u8,
        reserve_kind(state.reserve) as u8,
        stack.combo,
        stack.difficult_streak,
        stack.pending,
        0,
        0,
        0,
    ]);
    let mut hash = mix(0, small_fields);
    for &column in &stack.columns.0 {
        hash = mix(hash, column);
    }
    mix(hash, 0)
}

#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    /// 2^64 divided by the golden ratio.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    (hash.rotate_left(29) ^ word).wrapping_mul(MULTIPLIER)
}
