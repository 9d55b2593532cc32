//! The score of a match: who has won each round, and when it ended.

use super::{Match, Totals};
use crate::game::ruleset::{Micros, MS};
use crate::game::{Game, Outcome};

impl Match {
    /// When the current round ended on its wells' clock.
    pub(super) fn round_ended_at(&self) -> Option<Micros> {
        let ended = self
            .games
            .iter()
            .find(|game| game.outcome() != Outcome::Playing)?;
        Some(ended.now())
    }

    /// When the current round ended on the match clock, rounded up.
    pub fn round_ended_ms(&self) -> Option<u32> {
        let length_ms = self.round_ended_at()?.div_ceil(MS) as u32;
        Some(self.round_started_ms + length_ms)
    }

    /// The winner of the current round. It is `None` while the round goes on, and after a draw.
    pub fn round_winner(&self) -> Option<usize> {
        let [first, second] = &self.games[..] else {
            return None;
        };
        match (first.outcome(), second.outcome()) {
            (Outcome::ToppedOut, Outcome::ToppedOut) => None,
            (_, Outcome::ToppedOut) => Some(0),
            (Outcome::ToppedOut, _) => Some(1),
            _ => None,
        }
    }

    pub fn totals(&self, player: usize) -> Totals {
        let game = &self.games[player];
        let mut totals = self.players[player].earlier_rounds;
        totals.add(Totals::of_round(game, self.round_winner() == Some(player)));
        totals
    }

    pub fn winner(&self) -> Option<usize> {
        let first_to = self.setup.opponent?.first_to;
        (0..2).find(|&player| self.totals(player).wins >= first_to)
    }

    /// When the whole match ended, rounded up.
    pub fn end_ms(&self) -> Option<u32> {
        // An imported match is one round, even if it is drawn.
        if self.has_two_wells() && self.winner().is_none() && self.setup.script.is_none() {
            return None;
        }
        self.round_ended_ms()
    }

    /// The outcome of the match for the first player.
    pub fn outcome(&self) -> Outcome {
        if !self.has_two_wells() {
            return self.game().outcome();
        }
        match self.winner() {
            None => Outcome::Playing,
            Some(0) => Outcome::Finished,
            Some(_) => Outcome::ToppedOut,
        }
    }

    /// A copy of a player's game. The winner's game never ends by itself, so the copy is marked as finished.
    pub fn final_game(&self, player: usize) -> Game {
        let mut game = self.games[player].clone();
        if self.winner() == Some(player) {
            game.end(Outcome::Finished);
        }
        game
    }
}
