//! A match: one well, or two that attack each other over several rounds, on one clock.

use super::button::{Button, Held, Input};
use super::event::Event;
use super::handling::Handling;
use super::ruleset::{Micros, MS};
use super::setup::Setup;
use super::{Game, Outcome};
use std::rc::Rc;

/// The match clock runs on between rounds, so that a whole match is one timeline.
pub(crate) const ROUND_BREAK_MS: u32 = 3500;

/// Hears each event, with the index of the well and that well as it stands afterwards.
pub(crate) type Listener<'a> = &'a mut dyn FnMut(usize, &Game, Event);

/// One player's figures over the rounds before the current one, or over all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub wins: u32,
    pub attack: u32,
    pub pieces: u32,
    pub time_ms: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Match {
    setup: Rc<Setup>,
    games: Vec<Game>,
    now_ms: u32,
    round: u32,
    round_started_ms: u32,
    earlier_rounds: [Totals; 2],
    /// Kept here as well as in each game, because a round's break and end ignore presses.
    held: [Held; 2],
    left_was_last: [bool; 2],
}

impl Match {
    pub fn new(setup: &Setup) -> Match {
        let first = Game::from_setup(setup);
        let second = setup.opponent.map(|opponent| {
            Game::from_setup(&Setup {
                handling: opponent.handling,
                ..setup.clone()
            })
        });
        Match {
            setup: Rc::new(setup.clone()),
            games: [Some(first), second].into_iter().flatten().collect(),
            now_ms: 0,
            round: 0,
            round_started_ms: 0,
            earlier_rounds: Default::default(),
            held: Default::default(),
            left_was_last: [false; 2],
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The current round's wells. Their clocks start at `round_started_ms`.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The first player's well.
    pub fn game(&self) -> &Game {
        &self.games[0]
    }

    /// The match clock. It runs on after the end; `end_ms` doesn't.
    pub fn now_ms(&self) -> u32 {
        self.now_ms
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn round_started_ms(&self) -> u32 {
        self.round_started_ms
    }

    pub fn held(&self, player: usize) -> Held {
        self.held[player]
    }

    /// When the current round ended on the match clock, rounded up.
    pub fn round_ended_ms(&self) -> Option<u32> {
        self.round_ended_at()
            .map(|at| self.round_started_ms + at.div_ceil(MS) as u32)
    }

    /// The last one standing in the current round. A draw has none.
    pub fn round_winner(&self) -> Option<usize> {
        let standing = |player: usize| {
            self.games
                .get(player)
                .map(|game| game.outcome() != Outcome::ToppedOut)
        };
        (0..2).find(|&player| standing(player) == Some(true) && standing(1 - player) == Some(false))
    }

    pub fn totals(&self, player: usize) -> Totals {
        let (earlier, game) = (self.earlier_rounds[player], &self.games[player]);
        Totals {
            wins: earlier.wins + u32::from(self.round_winner() == Some(player)),
            attack: earlier.attack + game.stats().attack,
            pieces: earlier.pieces + game.pieces(),
            time_ms: earlier.time_ms + game.time_ms(),
        }
    }

    pub fn winner(&self) -> Option<usize> {
        let first_to = self.setup.opponent?.first_to;
        (0..2).find(|&player| self.totals(player).wins >= first_to)
    }

    /// When the whole match ended, rounded up.
    pub fn end_ms(&self) -> Option<u32> {
        self.round_ended_ms()
            .filter(|_| self.games.len() == 1 || self.winner().is_some())
    }

    /// As the first player sees it.
    pub fn outcome(&self) -> Outcome {
        match (self.games.len(), self.winner()) {
            (1, _) => self.game().outcome(),
            (_, None) => Outcome::Playing,
            (_, Some(0)) => Outcome::Finished,
            (_, Some(_)) => Outcome::ToppedOut,
        }
    }

    /// A copy of a well. The winner's, which only stands still, has finished once the match has.
    pub fn final_game(&self, player: usize) -> Game {
        let mut game = self.games[player].clone();
        if self.winner() == Some(player) {
            game.end(Outcome::Finished);
        }
        game
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.games[0].set_handling(handling);
    }

    pub fn apply(&mut self, input: Input, listener: Listener) {
        self.advance_to(input.ms, listener);
        let player = usize::from(input.player);
        if self.held[player].set(input.button, input.pressed)
            && input.pressed
            && matches!(input.button, Button::Left | Button::Right)
        {
            self.left_was_last[player] = input.button == Button::Left;
        }
        // A press at the very instant of the other's top-out still counts: it may make a draw.
        if self
            .round_ended_at()
            .is_none_or(|at| at == self.round_time(self.now_ms))
        {
            self.games[player].input(
                self.now_ms - self.round_started_ms,
                input.button,
                input.pressed,
            );
            self.pass_on_events(player, listener);
        }
    }

    pub fn advance_to(&mut self, ms: u32, listener: Listener) {
        self.now_ms = self.now_ms.max(ms);
        loop {
            self.run_round(listener);
            let next_round = self
                .round_ended_ms()
                .filter(|_| self.end_ms().is_none())
                .map(|ms| ms + ROUND_BREAK_MS);
            match next_round.filter(|&ms| ms <= self.now_ms) {
                Some(ms) => self.start_round(ms, listener),
                None => return,
            }
        }
    }

    fn round_time(&self, ms: u32) -> Micros {
        Micros::from(ms - self.round_started_ms) * MS
    }

    fn round_ended_at(&self) -> Option<Micros> {
        self.games
            .iter()
            .find(|game| game.outcome() != Outcome::Playing)
            .map(Game::now)
    }

    /// Two wells step together from timer to timer, so that neither gets ahead of an attack.
    fn run_round(&mut self, listener: Listener) {
        let target = self.round_time(self.now_ms);
        while self.round_ended_at().is_none() && self.game().now() < target {
            let next_due = self
                .games
                .iter()
                .filter(|_| self.games.len() > 1)
                .filter_map(Game::next_due)
                .min();
            let step = next_due.map_or(target, |due| due.min(target));
            for player in 0..self.games.len() {
                self.games[player].advance_to_micros(step);
                self.pass_on_events(player, listener);
            }
        }
    }

    fn pass_on_events(&mut self, player: usize, listener: Listener) {
        for index in 0..self.games[player].events().len() {
            let event = self.games[player].events()[index];
            if let (Event::Locked(lock), Some(other)) = (event, self.games.get_mut(1 - player)) {
                if lock.sent > 0 {
                    other.receive(lock.sent, lock.at);
                }
            }
            listener(player, &self.games[player], event);
        }
    }

    fn start_round(&mut self, ms: u32, listener: Listener) {
        self.earlier_rounds = [0, 1].map(|player| self.totals(player));
        self.round += 1;
        self.round_started_ms = ms;
        let seed = self.setup.seed.wrapping_add(u64::from(self.round) << 53);
        for player in 0..2 {
            let handling = *self.games[player].handling();
            self.games[player] = Game::from_setup(&Setup {
                seed,
                handling,
                ..(*self.setup).clone()
            });
        }
        for player in 0..2 {
            self.pass_on_events(player, listener);
            let held = self.held[player];
            let in_order = if self.left_was_last[player] {
                [Button::Right, Button::Left]
            } else {
                [Button::Left, Button::Right]
            };
            for direction in in_order.into_iter().filter(|&button| held.has(button)) {
                self.games[player].press(0, direction);
                self.pass_on_events(player, listener);
            }
        }
    }
}
