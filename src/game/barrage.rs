//! Survival's attacks, which come by the clock. Replays depend on every draw here.

use super::ruleset::{micros, Micros};
use crate::rules::randomizer::Dice;
use std::ops::RangeInclusive;

/// Keeps these draws apart from the pieces' and the holes'.
const BARRAGE_STREAM: u64 = 0x6261_7272_6167_6500;
const LARGEST_ATTACK: u32 = 4;
const MS_A_MINUTE: u32 = 60_000;

/// In rows a minute.
pub(crate) const RATES: RangeInclusive<u32> = 5..=200;

#[derive(Clone, Debug)]
pub(super) struct Barrage {
    rows_a_minute: u32,
    dice: Dice,
    next_rows: u32,
    pub next_at: Micros,
}

impl Barrage {
    pub fn new(rows_a_minute: u32, seed: u64) -> Barrage {
        let mut barrage = Barrage {
            rows_a_minute,
            dice: Dice::new(seed ^ BARRAGE_STREAM),
            next_rows: 0,
            next_at: 0,
        };
        barrage.take();
        barrage
    }

    /// The rows of the attack that is due. A larger one takes longer to come, which keeps the rate even.
    pub fn take(&mut self) -> u32 {
        let rows = self.next_rows;
        self.next_rows = 1 + self.dice.roll(LARGEST_ATTACK);
        self.next_at += micros(self.next_rows * MS_A_MINUTE / self.rows_a_minute);
        rows
    }
}
