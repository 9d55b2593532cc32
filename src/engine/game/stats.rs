//! Running totals over a game's locks.

use super::event::Lock;
use super::ruleset::{Micros, MS};
use crate::rules::scoring::Spin;

/// An attack within this time of the last one adds to its spike.
const LONGEST_GAP_IN_A_SPIKE: Micros = 1000 * MS;

/// The sum of attacks that follow one another too quickly for an opponent to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spike {
    pub rows: u32,
    /// The times of its first and its latest attack.
    pub began_at: Micros,
    pub grew_at: Micros,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub pieces: u32,
    pub lines: u32,
    pub presses: u32,
    pub attack: u32,
    pub sent: u32,
    /// The number of cleared rows that had garbage in them.
    pub garbage_cleared: u32,
    /// The rows of incoming garbage that have risen, and those that the player's attacks have cancelled.
    pub garbage_risen: u32,
    pub garbage_cancelled: u32,
    pub latest_spike: Spike,
    pub biggest_spike: u32,
    /// The number of pieces locked, indexed by `Piece::kind`.
    pub by_piece: [u32; 8],
    /// Singles, doubles, triples, quads and five-line clears, without spins.
    pub plain_clears: [u32; 5],
    /// The number of spins that cleared lines, including minis.
    pub spin_clears: u32,
    pub perfect_clears: u32,
    pub best_combo: u32,
    pub best_chain: u32,
}

impl Stats {
    pub fn count(&mut self, lock: &Lock) {
        self.pieces += 1;
        self.lines += lock.lines;
        self.attack += lock.attack;
        self.sent += lock.sent;
        self.garbage_cleared += lock.garbage_cleared;
        self.garbage_cancelled += lock.cancelled;
        if lock.attack > 0 {
            self.add_to_spike(lock);
        }
        self.by_piece[lock.location.piece.kind()] += 1;
        if lock.clear.lines > 0 {
            if lock.clear.spin == Spin::None {
                let lines = usize::from(lock.clear.lines).min(self.plain_clears.len());
                self.plain_clears[lines - 1] += 1;
            } else {
                self.spin_clears += 1;
            }
        }
        if lock.clear.perfect {
            self.perfect_clears += 1;
        }
        self.best_combo = self.best_combo.max(lock.clear.combo);
        self.best_chain = self.best_chain.max(lock.chain);
    }

    fn add_to_spike(&mut self, lock: &Lock) {
        let spike = &mut self.latest_spike;
        if spike.rows == 0 || lock.at - spike.grew_at >= LONGEST_GAP_IN_A_SPIKE {
            spike.rows = 0;
            spike.began_at = lock.at;
        }
        spike.rows += lock.attack;
        spike.grew_at = lock.at;
        self.biggest_spike = self.biggest_spike.max(spike.rows);
    }
}
