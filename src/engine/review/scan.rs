//! Plays a replay in steps short enough that the first player's well can be inspected between any two locks.

use crate::game::button::{Button, Input};
use crate::game::event::Event;
use crate::game::ruleset::{Locking, MS};
use crate::game::versus::Match;
use crate::game::Game;
use crate::replay::Replay;

/// This is shorter than the standard lock delay, so that no piece can spawn and lock within one step.
const LONGEST_STEP_MS: u32 = 400;
/// With no lock delay, a piece may last only as long as the fastest fall of one row.
const STEP_WITHOUT_LOCK_DELAY_MS: u32 = 16;

/// Something that happens in the first player's well.
#[derive(Clone, Copy)]
pub(super) enum ScanEvent<'a> {
    /// A round has started. Every scan begins with this event.
    RoundStarted(&'a Game),
    /// A piece has appeared from the queue, and any presses kept during the delay before it have been applied.
    PieceDealt(&'a Match),
    /// A button goes down. The game gets the press next.
    Pressed(Button),
    /// One of the game's own events.
    InGame(&'a Game, Event),
    /// A step has ended. This is the one event that shows what has happened in the other well.
    Stepped(&'a Match),
}

pub(super) fn scan(replay: &Replay, listener: &mut dyn FnMut(ScanEvent)) {
    let match_state = Match::new(&replay.setup);
    listener(ScanEvent::RoundStarted(match_state.game()));
    let mut scanner = Scanner {
        match_state,
        button_times: Default::default(),
        awaits_piece: true,
        listener,
    };
    scanner.step(0, None);

    let mut handling_changes = replay.handling_changes.iter().peekable();
    let mut play_until = |ms: u32, input: Option<Input>| {
        while let Some(&(change_ms, handling)) = handling_changes.next_if(|(at, _)| *at <= ms) {
            scanner.advance_to(change_ms);
            scanner.match_state.set_handling(handling);
        }
        scanner.advance_to(ms);
        scanner.step(ms, input);
    };
    for &input in &replay.inputs {
        if input.ms > replay.end_ms {
            break;
        }
        play_until(input.ms, Some(input));
    }
    play_until(replay.end_ms, None);
}

/// When a button last went down and up.
#[derive(Clone, Copy, Default)]
struct ButtonTimes {
    pressed_ms: u32,
    released_ms: u32,
}

struct Scanner<'a> {
    match_state: Match,
    button_times: [ButtonTimes; Button::ALL.len()],
    /// Whether the next piece to be seen falling is a new one.
    awaits_piece: bool,
    listener: &'a mut dyn FnMut(ScanEvent),
}

impl Scanner<'_> {
    fn advance_to(&mut self, ms: u32) {
        while self.match_state.now_ms() < ms && self.match_state.end_ms().is_none() {
            self.step(ms.min(self.next_stop_ms()), None);
        }
    }

    fn next_stop_ms(&self) -> u32 {
        let game = self.match_state.game();
        let now_ms = self.match_state.now_ms();
        // An imported game's pieces don't wait for our lock delay, so stop at each of its moves.
        if let (true, Some(due)) = (game.follows_script(), game.next_due()) {
            return ((due / MS) as u32).clamp(now_ms + 1, now_ms + LONGEST_STEP_MS);
        }
        match game.rules().locking {
            Locking::BlockedFall => now_ms + STEP_WITHOUT_LOCK_DELAY_MS,
            Locking::Delay(_) | Locking::HardDropOnly => now_ms + LONGEST_STEP_MS,
        }
    }

    /// Applies an input, or with none lets the time pass until `ms`.
    fn step(&mut self, ms: u32, input: Option<Input>) {
        let round_before = self.match_state.round();
        if let Some(input) = input {
            self.report_press(input);
        }

        let mut report_event = |player, game: &Game, event| {
            if player != 0 {
                return;
            }
            (self.listener)(ScanEvent::InGame(game, event));
            if matches!(event, Event::Locked(_)) {
                self.awaits_piece = true;
            }
        };
        match input {
            Some(input) => self.match_state.apply(input, &mut report_event),
            None => self.match_state.advance_to(ms, &mut report_event),
        }

        let game = self.match_state.game();
        if self.match_state.round() != round_before {
            (self.listener)(ScanEvent::RoundStarted(game));
            self.awaits_piece = true;
        }
        (self.listener)(ScanEvent::Stepped(&self.match_state));
        if self.awaits_piece && game.active().is_some() {
            (self.listener)(ScanEvent::PieceDealt(&self.match_state));
            self.awaits_piece = false;
        }
    }

    /// Tells the listener of `input` if it is a new press by the first player.
    fn report_press(&mut self, input: Input) {
        let was_down = self.match_state.held(0).has(input.button);
        if input.player != 0 || input.pressed == was_down {
            return;
        }
        let times = &mut self.button_times[input.button as usize];
        if !input.pressed {
            times.released_ms = input.ms;
            return;
        }
        // Pausing releases a held direction, and resuming presses it again in the same millisecond. That isn't a new
        // press.
        let resumes_after_pause = times.pressed_ms < input.ms && times.released_ms == input.ms;
        times.pressed_ms = input.ms;
        if !resumes_after_pause {
            (self.listener)(ScanEvent::Pressed(input.button));
        }
    }
}
