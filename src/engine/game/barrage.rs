//! Garbage attacks that arrive on a timer, as in Survival. Saved replays depend on the exact order of the random draws
//! here.

use super::ruleset::{micros, Micros};
use crate::rules::randomizer::Dice;
use std::ops::RangeInclusive;

/// Mixed into the seed, so that attack sizes have a random sequence apart from those of the pieces and the holes.
const BARRAGE_STREAM: u64 = 0x6261_7272_6167_6500;
const LARGEST_ATTACK: u32 = 4;
const MS_PER_MINUTE: u32 = 60_000;

/// The rates that a player can choose, in rows per minute.
pub const RATES: RangeInclusive<u32> = 5..=200;

#[derive(Clone, Debug)]
pub(super) struct Barrage {
    rows_per_minute: u32,
    dice: Dice,
    next_rows: u32,
    pub next_at: Micros,
}

impl Barrage {
    pub fn new(rows_per_minute: u32, seed: u64) -> Barrage {
        let mut barrage = Barrage {
            rows_per_minute,
            dice: Dice::new(seed ^ BARRAGE_STREAM),
            next_rows: 0,
            next_at: 0,
        };
        barrage.take();
        barrage
    }

    /// Returns the rows of the attack that is due, and schedules the next. A larger attack takes longer to arrive,
    /// which keeps the average rate steady.
    pub fn take(&mut self) -> u32 {
        let rows = self.next_rows;
        self.next_rows = 1 + self.dice.roll(LARGEST_ATTACK);
        self.next_at += micros(self.next_rows * MS_PER_MINUTE / self.rows_per_minute);
        rows
    }
}
