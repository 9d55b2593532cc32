//! The queue of garbage attacks waiting to enter a well. The caller passes in the current time.

use super::board::{Board, WIDTH};
use super::randomizer::Dice;
use std::sync::Arc;

pub const MOST_ROWS_PER_LOCK: u32 = 8;
/// At this messiness, no row to dig has its hole over the last one's.
pub const FULL_MESSINESS: u32 = 100;
/// Mixed into the seed, so that holes have their own random sequence and garbage never changes the order of pieces.
const HOLE_STREAM: u64 = 0x686f_6c65_7300_0000;

/// When an attack arrives, can be cancelled and can rise. By default all three are at time 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttackTimes {
    pub arrives_at: u64,
    pub cancellable_at: u64,
    pub ready_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub times: AttackTimes,
    pub rows: u32,
    pub hole: u8,
}

/// The attacks that still have rows to deliver, oldest first.
///
/// A replay may list thousands of attacks, and the replay viewer keeps thousands of copies of a game. The copies
/// therefore share one list, and each only records how much of it has been used up.
#[derive(Clone, Debug, PartialEq, Eq)]
struct AttackList {
    shared: Arc<Vec<Attack>>,
    spent_attacks: usize,
    /// How many rows of the oldest remaining attack have been used up.
    spent_rows: u32,
}

impl AttackList {
    fn new() -> AttackList {
        AttackList {
            // Reserve enough space that nothing is allocated during play.
            shared: Arc::new(Vec::with_capacity(32)),
            spent_attacks: 0,
            spent_rows: 0,
        }
    }

    fn insert(&mut self, new: Attack) {
        let attacks = Arc::make_mut(&mut self.shared);
        attacks.drain(..self.spent_attacks);
        if let Some(oldest) = attacks.first_mut() {
            oldest.rows -= self.spent_rows;
        }
        self.spent_attacks = 0;
        self.spent_rows = 0;

        let place =
            attacks.partition_point(|attack| attack.times.arrives_at <= new.times.arrives_at);
        attacks.insert(place, new);
    }

    fn oldest(&self) -> Option<Attack> {
        let mut oldest = *self.shared.get(self.spent_attacks)?;
        oldest.rows -= self.spent_rows;
        Some(oldest)
    }

    fn iter(&self) -> impl Iterator<Item = Attack> + '_ {
        let later = self.shared.iter().skip(self.spent_attacks + 1);
        self.oldest().into_iter().chain(later.copied())
    }

    fn remove_oldest_row(&mut self) {
        let Some(oldest) = self.oldest() else {
            return;
        };
        if oldest.rows > 1 {
            self.spent_rows += 1;
        } else {
            self.spent_attacks += 1;
            self.spent_rows = 0;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incoming {
    attacks: AttackList,
    holes: Dice,
    last_dig_hole: Option<u8>,
}

impl Incoming {
    pub fn new(seed: u64) -> Incoming {
        Incoming {
            attacks: AttackList::new(),
            holes: Dice::new(seed ^ HOLE_STREAM),
            last_dig_hole: None,
        }
    }

    /// Queues an attack. If `hole` is `None`, a random column is chosen now.
    pub fn schedule(&mut self, times: AttackTimes, rows: u32, hole: Option<u8>) {
        let hole = hole.unwrap_or_else(|| self.roll_hole());
        self.attacks.insert(Attack { times, rows, hole });
    }

    /// What is left of the attacks that have arrived, oldest first.
    pub fn arrived(&self, now: u64) -> impl Iterator<Item = Attack> + '_ {
        self.attacks
            .iter()
            .take_while(move |attack| attack.times.arrives_at <= now)
    }

    /// Like `arrived`, but gives only each attack's rows and the time at which it can rise.
    pub fn pending(&self, now: u64) -> impl Iterator<Item = (u32, u64)> + '_ {
        self.arrived(now)
            .map(|attack| (attack.rows, attack.times.ready_at))
    }

    /// Cancels pending garbage with the player's own attack. Returns the rows of that attack that are left to send.
    pub fn cancel(&mut self, attack: u32, now: u64) -> u32 {
        let mut left = attack;
        while left > 0 {
            match self.attacks.oldest() {
                Some(oldest) if oldest.times.cancellable_at <= now => {
                    self.attacks.remove_oldest_row()
                }
                _ => break,
            }
            left -= 1;
        }
        left
    }

    pub fn pending_rows(&self, now: u64) -> u32 {
        self.pending(now).map(|(rows, _)| rows).sum()
    }

    /// Raises the ready rows. Returns how many rose, and whether a block went over the top.
    pub fn rise(&mut self, board: &mut Board, now: u64) -> (u32, bool) {
        let mut rows = 0;
        let mut overflowed = false;
        while rows < MOST_ROWS_PER_LOCK {
            let hole = match self.attacks.oldest() {
                Some(oldest) if oldest.times.ready_at <= now => oldest.hole,
                _ => break,
            };
            self.attacks.remove_oldest_row();
            overflowed |= board.raise(hole, false);
            rows += 1;
        }
        (rows, overflowed)
    }

    /// Removes up to `most` units of ready garbage, and returns how many it removed. Colour wells use this, and count
    /// garbage in blocks.
    pub fn take_ready(&mut self, most: u32, now: u64) -> u32 {
        let mut taken = 0;
        while taken < most
            && self
                .attacks
                .oldest()
                .is_some_and(|oldest| oldest.times.ready_at <= now)
        {
            self.attacks.remove_oldest_row();
            taken += 1;
        }
        taken
    }

    /// Raises a row to dig. `messiness` is the chance in percent that its hole is in another column than the previous
    /// row's. Returns whether a block went over the top.
    pub fn raise_dig_row(&mut self, board: &mut Board, messiness: u32) -> bool {
        // Full messiness draws no number for this, and saved replays depend on that.
        let keeps_hole = messiness < FULL_MESSINESS && self.holes.roll(FULL_MESSINESS) >= messiness;
        let hole = match self.last_dig_hole {
            Some(last) if keeps_hole => last,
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
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pending_rows(incoming: &Incoming) -> Vec<u32> {
        incoming.pending(0).map(|(rows, _)| rows).collect()
    }

    #[test]
    fn copies_share_their_attacks_but_spend_them_apart() {
        let mut original = Incoming::new(1);
        for rows in [2, 3, 4] {
            original.schedule(AttackTimes::default(), rows, None);
        }
        let mut copy = original.clone();
        copy.cancel(3, 0);
        assert_eq!(pending_rows(&copy), [2, 4]);
        assert!(Arc::ptr_eq(&copy.attacks.shared, &original.attacks.shared));

        copy.schedule(AttackTimes::default(), 5, None);
        copy.cancel(1, 0);
        assert_eq!(pending_rows(&copy), [1, 4, 5]);
        assert_eq!(pending_rows(&original), [2, 3, 4]);
    }
}
