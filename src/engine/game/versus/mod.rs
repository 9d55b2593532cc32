//! A match runs one well, or two wells that attack each other over several rounds, on a single clock.

mod standings;
mod totals;

pub use totals::Totals;

use super::button::{Button, Held, Input};
use super::event::Event;
use super::handling::Handling;
use super::ruleset::{micros, Micros};
use super::setup::Setup;
use super::Game;
use std::rc::Rc;

/// The pause between rounds. The match clock keeps running through it, so that a whole match is one timeline.
pub const ROUND_BREAK_MS: u32 = 3500;
/// Each round adds this to the seed, so that it deals new pieces. Replays depend on the value.
const ROUND_SEED_STEP: u64 = 1 << 53;

/// A callback for each event. It gets the index of the well, that well's game afterwards, and the event.
pub type Listener<'a> = &'a mut dyn FnMut(usize, &Game, Event);

/// What a player carries from one round to the next.
#[derive(Clone, Copy, Debug, Default)]
struct MatchPlayer {
    earlier_rounds: Totals,
    /// The buttons that are down. The match tracks them too, because a game ignores presses once its round has ended.
    held: Held,
    pressed_left_last: bool,
}

impl MatchPlayer {
    fn note(&mut self, input: Input) {
        let is_new_press = input.pressed && !self.held.has(input.button);
        if is_new_press && matches!(input.button, Button::Left | Button::Right) {
            self.pressed_left_last = input.button == Button::Left;
        }
        self.held.set(input.button, input.pressed);
    }

    fn directions_in_press_order(&self) -> [Button; 2] {
        if self.pressed_left_last {
            [Button::Right, Button::Left]
        } else {
            [Button::Left, Button::Right]
        }
    }
}

#[derive(Clone, Debug)]
pub struct Match {
    setup: Rc<Setup>,
    games: Vec<Game>,
    now_ms: u32,
    round: u32,
    round_started_ms: u32,
    players: [MatchPlayer; 2],
}

impl Match {
    pub fn new(setup: &Setup) -> Match {
        let mut games = vec![Game::from_setup(setup)];
        if setup.opponent.is_some() {
            games.push(Game::from_setup(&setup.with_wells_swapped()));
        }
        Match {
            setup: Rc::new(setup.clone()),
            games,
            now_ms: 0,
            round: 0,
            round_started_ms: 0,
            players: Default::default(),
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

    /// The match clock. Unlike `end_ms`, it keeps running after the match has ended.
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
        self.players[player].held
    }

    /// Changes the first player's handling. The opponent's changes too if they share it.
    pub fn set_handling(&mut self, handling: Handling) {
        self.games[0].set_handling(handling);
        if self.setup.shares_handling() {
            self.games[1].set_handling(handling);
        }
    }

    pub fn apply(&mut self, input: Input, listener: Listener) {
        self.advance_to(input.ms, listener);
        let player = usize::from(input.player);
        self.players[player].note(input);
        // A press at the same instant as the other player's top-out still counts, because it may turn the round into a
        // draw.
        let round_ms = self.round_ms();
        let is_in_time = self
            .round_ended_at()
            .is_none_or(|at| at == micros(round_ms));
        if is_in_time {
            self.games[player].input(round_ms, input.button, input.pressed);
            self.pass_on_events(player, listener);
        }
    }

    pub fn advance_to(&mut self, ms: u32, listener: Listener) {
        self.now_ms = self.now_ms.max(ms);
        loop {
            self.run_round(listener);
            match self.next_round_ms() {
                Some(start_ms) if start_ms <= self.now_ms => self.start_round(start_ms, listener),
                _ => return,
            }
        }
    }

    fn has_two_wells(&self) -> bool {
        self.games.len() == 2
    }

    /// The time since the current round started.
    fn round_ms(&self) -> u32 {
        self.now_ms - self.round_started_ms
    }

    /// When the next round starts. It is `None` during a round and after the last one.
    fn next_round_ms(&self) -> Option<u32> {
        let ended_ms = self.round_ended_ms()?;
        if self.end_ms().is_some() {
            return None;
        }
        Some(ended_ms + ROUND_BREAK_MS)
    }

    fn run_round(&mut self, listener: Listener) {
        let target = micros(self.round_ms());
        while self.round_ended_at().is_none() && self.game().now() < target {
            let step = self.next_step(target);
            for player in 0..self.games.len() {
                self.games[player].advance_to_micros(step);
                self.pass_on_events(player, listener);
            }
        }
    }

    /// The time to advance to next. Two wells advance together from timer to timer, so that neither runs past an attack
    /// from the other.
    fn next_step(&self, target: Micros) -> Micros {
        if !self.has_two_wells() {
            return target;
        }
        let first_due = self.games.iter().filter_map(Game::next_due).min();
        first_due.unwrap_or(target).min(target)
    }

    /// Tells the listener of a well's latest events, and sends its attacks to the other well.
    fn pass_on_events(&mut self, player: usize, listener: Listener) {
        for index in 0..self.games[player].events().len() {
            let event = self.games[player].events()[index];
            // Each well of an imported match has the attacks that reached it in its own script.
            if self.has_two_wells() && self.setup.script.is_none() {
                self.send_attacks(event, 1 - player);
            }
            listener(player, &self.games[player], event);
        }
    }

    fn send_attacks(&mut self, event: Event, target: usize) {
        let game = &mut self.games[target];
        match (event, event.piece_done()) {
            (Event::Locked(lock), _) => {
                for rows in lock.sent_attacks.attacks() {
                    game.receive(rows, lock.at);
                }
            }
            (_, Some((at, sent))) if sent > 0 => game.receive(sent, at),
            _ => {}
        }
    }

    fn start_round(&mut self, ms: u32, listener: Listener) {
        for player in 0..2 {
            self.players[player].earlier_rounds = self.totals(player);
        }
        self.round += 1;
        self.round_started_ms = ms;

        let mut setup = Setup::clone(&self.setup);
        let seed_offset = ROUND_SEED_STEP.wrapping_mul(self.round.into());
        setup.seed = setup.seed.wrapping_add(seed_offset);
        for game in &mut self.games {
            setup.handling = *game.handling();
            *game = Game::from_setup(&setup);
        }
        for player in 0..2 {
            self.pass_on_events(player, listener);
            self.press_held_directions(player, listener);
        }
    }

    /// A direction that was held through the break is pressed as the round starts.
    fn press_held_directions(&mut self, player: usize, listener: Listener) {
        for direction in self.players[player].directions_in_press_order() {
            if self.players[player].held.has(direction) {
                self.games[player].press(0, direction);
                self.pass_on_events(player, listener);
            }
        }
    }
}
