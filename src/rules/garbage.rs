//! Garbage on its way to a well. Times are only compared here, never read from a clock.

use super::board::{Board, WIDTH};
use super::randomizer::Dice;
use std::collections::VecDeque;

pub(crate) const MOST_ROWS_A_LOCK: u32 = 8;
/// Keeps the holes' stream apart from the pieces', so that garbage never changes what is dealt.
const HOLE_STREAM: u64 = 0x686f_6c65_7300_0000;

/// The default is an attack that has arrived and is ready from the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct AttackTimes {
    pub arrives_at: u64,
    pub cancellable_at: u64,
    pub ready_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Attack {
    times: AttackTimes,
    rows: u32,
    hole: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Incoming {
    /// Oldest first.
    attacks: VecDeque<Attack>,
    holes: Dice,
    last_dig_hole: Option<u8>,
}

impl Incoming {
    pub fn new(seed: u64) -> Incoming {
        Incoming {
            // Room enough that play never allocates.
            attacks: VecDeque::with_capacity(32),
            holes: Dice::new(seed ^ HOLE_STREAM),
            last_dig_hole: None,
        }
    }

    /// Without a `hole`, it is rolled now.
    pub fn schedule(&mut self, times: AttackTimes, rows: u32, hole: Option<u8>) {
        let hole = hole.unwrap_or_else(|| self.roll_hole());
        let place = self
            .attacks
            .partition_point(|attack| attack.times.arrives_at <= times.arrives_at);
        self.attacks.insert(place, Attack { times, rows, hole });
    }

    /// The attacks that have arrived, oldest first: their rows, and when they are ready to rise.
    pub fn pending(&self, now: u64) -> impl Iterator<Item = (u32, u64)> + '_ {
        self.attacks
            .iter()
            .take_while(move |attack| attack.times.arrives_at <= now)
            .map(|attack| (attack.rows, attack.times.ready_at))
    }

    /// Spends an attack on pending garbage, and returns what is left to send.
    pub fn cancel(&mut self, attack: u32, now: u64) -> u32 {
        let mut left = attack;
        while left > 0 {
            match self.attacks.front() {
                Some(oldest) if oldest.times.cancellable_at <= now => self.remove_oldest_row(),
                _ => break,
            }
            left -= 1;
        }
        left
    }

    /// Raises the ready rows. Returns how many rose, and whether a block went over the top.
    pub fn rise(&mut self, board: &mut Board, now: u64) -> (u32, bool) {
        let mut rows = 0;
        let mut overflowed = false;
        while rows < MOST_ROWS_A_LOCK {
            let hole = match self.attacks.front() {
                Some(oldest) if oldest.times.ready_at <= now => oldest.hole,
                _ => break,
            };
            self.remove_oldest_row();
            overflowed |= board.raise(hole, false);
            rows += 1;
        }
        (rows, overflowed)
    }

    /// Raises one of Dig's rows, with its hole apart from the last one's. Returns whether a block went over the top.
    pub fn raise_dig_row(&mut self, board: &mut Board) -> bool {
        let hole = match self.last_dig_hole {
            Some(last) => {
                let step = 1 + self.holes.roll(WIDTH as u32 - 1) as u8;
                (last + step) % WIDTH as u8
            }
            None => self.roll_hole(),
        };
        self.last_dig_hole = Some(hole);
        board.raise(hole, true)
    }

    fn roll_hole(&mut self) -> u8 {
        self.holes.roll(WIDTH as u32) as u8
    }

    fn remove_oldest_row(&mut self) {
        if let Some(oldest) = self.attacks.front_mut() {
            oldest.rows -= 1;
            if oldest.rows == 0 {
                self.attacks.pop_front();
            }
        }
    }
}
