//! One player's figures over the rounds of a match.

use crate::game::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub wins: u32,
    pub attack: u32,
    pub pieces: u32,
    pub time_ms: u32,
    /// These three count rows of garbage.
    pub received: u32,
    pub cancelled: u32,
    pub dug: u32,
    pub biggest_spike: u32,
}

impl Totals {
    /// The figures of one round.
    pub fn of_round(game: &Game, is_won: bool) -> Totals {
        let stats = game.stats();
        Totals {
            wins: is_won.into(),
            attack: stats.attack,
            pieces: stats.pieces,
            time_ms: game.time_ms(),
            received: game.garbage_received(),
            cancelled: stats.garbage_cancelled,
            dug: stats.garbage_cleared,
            biggest_spike: stats.biggest_spike,
        }
    }

    /// Adds the figures of other rounds.
    pub fn add(&mut self, other: Totals) {
        self.wins += other.wins;
        self.attack += other.attack;
        self.pieces += other.pieces;
        self.time_ms += other.time_ms;
        self.received += other.received;
        self.cancelled += other.cancelled;
        self.dug += other.dug;
        self.biggest_spike = self.biggest_spike.max(other.biggest_spike);
    }

    /// The VS score is the rows of attack and of garbage dug in 100 seconds. This returns it in tenths.
    pub fn vs_score_in_tenths(&self) -> u64 {
        let rows = u64::from(self.attack) + u64::from(self.dug);
        let time_ms = u64::from(self.time_ms);
        (rows * 1_000_000 + time_ms / 2)
            .checked_div(time_ms)
            .unwrap_or(0)
    }
}
