//! Garbage on its way to a well. Times are only compared here, never read from a clock.

use super::board::{Board, WIDTH};
use super::randomizer::Dice;
use std::collections::VecDeque;

pub(crate) const MOST_ROWS_A_LOCK: u32 = 8;
/// Keeps the holes' stream apart from the pieces', so that garbage never changes what is dealt.
const HOLE_STREAM: u64 = 0x686f_6c65_7300_0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Attack {
    arrives_at: u64,
    cancellable_at: u64,
    ready_at: u64,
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
            attacks: VecDeque::with_capacity(32),
            holes: Dice::new(seed ^ HOLE_STREAM),
            last_dig_hole: None,
        }
    }

    pub fn add(
        &mut self,
        [arrives_at, cancellable_at, ready_at]: [u64; 3],
        rows: u32,
        hole: Option<u8>,
    ) {
        let hole = hole.unwrap_or_else(|| self.holes.roll(WIDTH as u32) as u8);
        let place = self
            .attacks
            .partition_point(|attack| attack.arrives_at <= arrives_at);
        self.attacks.insert(
            place,
            Attack {
                arrives_at,
                cancellable_at,
                ready_at,
                rows,
                hole,
            },
        );
    }

    /// The attacks that have arrived, oldest first: their rows, and when they are ready to rise.
    pub fn pending(&self, now: u64) -> impl Iterator<Item = (u32, u64)> + '_ {
        self.attacks
            .iter()
            .take_while(move |attack| attack.arrives_at <= now)
            .map(|a| (a.rows, a.ready_at))
    }

    /// Spends an attack on pending garbage, and returns what is left to send.
    pub fn cancel(&mut self, mut attack: u32, now: u64) -> u32 {
        while attack > 0
            && self
                .take_row(|oldest| oldest.cancellable_at <= now)
                .is_some()
        {
            attack -= 1;
        }
        attack
    }

    /// Raises the ready rows. Returns how many rose, and whether a block went over the top.
    pub fn rise(&mut self, board: &mut Board, now: u64) -> (u32, bool) {
        let holes =
            (0..MOST_ROWS_A_LOCK).map_while(|_| self.take_row(|oldest| oldest.ready_at <= now));
        holes.fold((0, false), |(rows, over), hole| {
            (rows + 1, board.raise(hole, false) | over)
        })
    }

    /// Raises one of Dig's rows, with its hole apart from the last one's. Returns whether a block went over the top.
    pub fn raise_dig_row(&mut self, board: &mut Board) -> bool {
        let hole = match self.last_dig_hole {
            Some(last) => (last + 1 + self.holes.roll(WIDTH as u32 - 1) as u8) % WIDTH as u8,
            None => self.holes.roll(WIDTH as u32) as u8,
        };
        self.last_dig_hole = Some(hole);
        board.raise(hole, true)
    }

    fn take_row(&mut self, is_due: impl Fn(&Attack) -> bool) -> Option<u8> {
        let oldest = self.attacks.front_mut().filter(|oldest| is_due(oldest))?;
        let hole = oldest.hole;
        oldest.rows -= 1;
        if oldest.rows == 0 {
            self.attacks.pop_front();
        }
        Some(hole)
    }
}
