//! Running totals over a game's locks.

use super::event::Lock;
use crate::rules::scoring::Spin;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub pieces: u32,
    pub lines: u32,
    pub presses: u32,
    pub attack: u32,
    pub sent: u32,
    /// The number of cleared rows that had garbage in them.
    pub garbage_cleared: u32,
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
}
