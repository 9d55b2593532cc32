//! Plays a replay in steps so short that the first player's well can be seen between any two locks.

use super::finesse::{self, Finesse, Tracker};
use crate::game::button::{Button, Input};
use crate::game::event::{Event, Lock};
use crate::game::versus::Match;
use crate::game::Game;
use crate::replay::Replay;

/// Shorter than the standard lock delay.
const LONGEST_STEP_MS: u32 = 400;

pub(super) trait Observer {
    /// The match as it stands once a piece has appeared from the queue, with any presses kept during a delay applied.
    fn dealt(&mut self, _played: &Match) {}

    fn locked(&mut self, game: &Game, lock: &Lock, finesse: Option<Finesse>);
}

pub(super) fn walk(replay: &Replay, observer: &mut dyn Observer) {
    let played = Match::new(&replay.setup);
    let (tracker, is_judged) = (Tracker::new(played.game()), finesse::is_judged(replay));
    let mut walker = Walker {
        played,
        tracker,
        edges: Default::default(),
        is_judged,
        awaits_piece: true,
        observer,
    };
    walker.step(0, None);
    let mut changes = replay.handling_changes.iter().peekable();
    for input in replay
        .inputs
        .iter()
        .take_while(|input| input.ms <= replay.end_ms)
        .map(Some)
        .chain([None])
    {
        let ms = input.map_or(replay.end_ms, |input| input.ms);
        while let Some(&(at, handling)) = changes.next_if(|change| change.0 <= ms) {
            walker.advance_to(at);
            walker.played.set_handling(handling);
        }
        walker.advance_to(ms);
        walker.step(ms, input.copied());
    }
}

struct Walker<'a> {
    played: Match,
    tracker: Tracker,
    /// When each button last went down and up.
    edges: [[u32; 2]; Button::ALL.len()],
    is_judged: bool,
    awaits_piece: bool,
    observer: &'a mut dyn Observer,
}

impl Walker<'_> {
    fn advance_to(&mut self, ms: u32) {
        while self.played.now_ms() < ms && self.played.end_ms().is_none() {
            self.step(ms.min(self.played.now_ms() + LONGEST_STEP_MS), None);
        }
    }

    fn step(&mut self, ms: u32, input: Option<Input>) {
        let Walker {
            played,
            tracker,
            edges,
            is_judged,
            awaits_piece,
            observer,
        } = self;
        let round = played.round();
        if let Some(input) = input
            .filter(|input| input.player == 0 && input.pressed != played.held(0).has(input.button))
        {
            let [pressed_ms, released_ms] = &mut edges[input.button as usize];
            // A pause releases a held direction, and play goes on by pressing it in the same millisecond.
            let is_resumed = *pressed_ms < ms && *released_ms == ms;
            *(if input.pressed {
                pressed_ms
            } else {
                released_ms
            }) = ms;
            if input.pressed && !is_resumed {
                tracker.press(input.button);
            }
        }
        let mut listener = |player, game: &_, event| {
            let finesse = if player == 0 && *is_judged {
                tracker.observe(game, event)
            } else {
                None
            };
            if let (0, Event::Locked(lock)) = (player, event) {
                observer.locked(game, &lock, finesse);
                *awaits_piece = true;
            }
        };
        match input {
            Some(input) => played.apply(input, &mut listener),
            None => played.advance_to(ms, &mut listener),
        }
        if played.round() != round {
            (*tracker, *awaits_piece) = (Tracker::new(played.game()), true);
        }
        if *awaits_piece && played.game().active().is_some() {
            *awaits_piece = false;
            observer.dealt(played);
        }
    }
}
