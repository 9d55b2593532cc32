//! TETR.IO's random numbers, and the pieces that they deal.

use crate::rules::piece::Piece::{self, I, J, L, O, S, T, Z};

const MODULUS: u64 = 2_147_483_647;
const MULTIPLIER: u64 = 16_807;

pub(super) struct Dice {
    state: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Dice {
        let state = match seed % MODULUS {
            0 => MODULUS - 1,
            state => state,
        };
        Dice { state }
    }

    /// A number from 0 to `sides - 1`.
    pub fn roll(&mut self, sides: usize) -> usize {
        self.state = self.state * MULTIPLIER % MODULUS;
        ((self.state - 1) * sides as u64 / (MODULUS - 1)) as usize
    }
}

/// With `avoids_bad_start`, the first piece is never S, Z or O.
pub(crate) fn deal(seed: u64, bags: usize, avoids_bad_start: bool) -> Vec<Piece> {
    let mut dice = Dice::new(seed);
    let mut queue = Vec::new();
    for _ in 0..bags {
        let mut bag = [Z, L, O, S, I, J, T];
        for place in (1..bag.len()).rev() {
            bag.swap(place, dice.roll(place + 1));
        }
        while avoids_bad_start && queue.is_empty() && matches!(bag[0], S | Z | O) {
            bag.rotate_left(1);
        }
        queue.extend(bag);
    }
    queue
}
