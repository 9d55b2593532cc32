//! A match in a room: rounds, until someone has won enough of them. It is not a `Match`, whose wells share one clock.

use super::message::{Profile, RoomOptions};
use super::round::Round;
use super::wire::Seat;
use crate::rules::randomizer::Dice;

/// The time from everyone being ready, and from the end of a round, to the next round's start.
const COUNTDOWN_MS: u64 = 2500;
const ROUND_BREAK_MS: u64 = 4500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Seat),
    /// A bot that the host runs. Bots are numbered apart from seats.
    Bot(u32),
}

impl Player {
    /// In a message, people have the even numbers and bots the odd ones.
    pub(super) fn number(self) -> u32 {
        match self {
            Player::Person(seat) => seat.wrapping_mul(2),
            Player::Bot(number) => number.wrapping_mul(2) + 1,
        }
    }

    pub(super) fn from_number(number: u32) -> Player {
        if number.is_multiple_of(2) {
            Player::Person(number / 2)
        } else {
            Player::Bot(number / 2)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contestant {
    pub player: Player,
    pub profile: Profile,
    pub bot_level: Option<u8>,
    /// The share of each attack that they take, in percent.
    pub handicap: u32,
    pub wins: u32,
    pub has_left: bool,
}

#[derive(Clone, Debug)]
pub struct Contest {
    pub options: RoomOptions,
    pub contestants: Vec<Contestant>,
    /// The round that is on or is about to start. Once the match is over, its last one.
    pub round: Round,
    /// The round before that one, which is still shown in the break.
    pub previous_round: Option<Round>,
    pub is_over: bool,
    /// It is `None` until the end, and if everyone has left.
    pub winner: Option<Player>,
    seeds: Dice,
}

impl Contest {
    /// `serial` is the first round's number in the room.
    pub(super) fn new(
        options: RoomOptions,
        contestants: Vec<Contestant>,
        serial: u32,
        relay_ms: u64,
    ) -> Contest {
        // Nobody can choose the millisecond at which the last player is ready.
        let mut seeds = Dice::new(relay_ms);
        let starts_at_ms = relay_ms + COUNTDOWN_MS;
        let seed = next_seed(&mut seeds);
        Contest {
            round: Round::new(
                (serial, 1),
                starts_at_ms,
                seed,
                options.rules,
                contestants.clone(),
            ),
            options,
            contestants,
            previous_round: None,
            is_over: false,
            winner: None,
            seeds,
        }
    }

    pub fn contestant(&self, player: Player) -> Option<&Contestant> {
        self.contestants.iter().find(|each| each.player == player)
    }

    /// Someone who leaves forfeits this round, and has no well in later ones.
    pub(super) fn withdraw(&mut self, player: Player) {
        for contestant in &mut self.contestants {
            contestant.has_left |= contestant.player == player;
        }
        if let Some(well) = self.round.well_of(player) {
            self.round.wells[well].forfeit();
        }
    }

    /// If the round has just been decided, scores it, starts the next one, and returns the one that ended.
    pub(super) fn go_on(&mut self, relay_ms: u64) -> Option<Round> {
        self.round.decide(relay_ms);
        self.round.ended_at_ms?;
        let ended = self.round.clone();
        let round_winner = ended.winner.map(|well| ended.players[well].player);
        let mut staying = Vec::new();
        for contestant in &mut self.contestants {
            contestant.wins += u32::from(Some(contestant.player) == round_winner);
            if contestant.wins >= self.options.first_to {
                self.winner = Some(contestant.player);
            }
            if !contestant.has_left {
                staying.push(contestant.clone());
            }
        }
        if let [last] = &staying[..] {
            self.winner.get_or_insert(last.player);
        }
        self.is_over = self.winner.is_some() || staying.is_empty();
        if !self.is_over {
            let numbers = (ended.serial + 1, ended.number + 1);
            let seed = next_seed(&mut self.seeds);
            self.round = Round::new(
                numbers,
                relay_ms + ROUND_BREAK_MS,
                seed,
                self.options.rules,
                staying,
            );
            self.previous_round = Some(ended.clone());
        }
        Some(ended)
    }
}

/// A seed has 48 bits, so that a program which reads JSON numbers as floats keeps all of it.
fn next_seed(dice: &mut Dice) -> u64 {
    let high = u64::from(dice.roll(1 << 24));
    let low = u64::from(dice.roll(1 << 24));
    (high << 24) | low
}
