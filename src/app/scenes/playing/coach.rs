//! Practice's help: undo and redo, a hint, and finesse as it happens.

use crate::app::scenes::context::Context;
use crate::game::event::Event;
use crate::game::Game;
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::review::advice::Hint;
use crate::review::aim::Aim;
use crate::review::course::Step;
use crate::review::finesse::{Finesse, Tracker};

pub(super) struct Coach {
    /// In a retry, what the review judged by.
    pub retry: Option<Aim>,
    pub tracker: Tracker,
    /// The last piece's finesse, if it had a fault.
    pub fault: Option<Finesse>,
    pub advice: Option<Step>,
    hint: Option<Hint>,
    /// The game as it was before the first of a run of undos.
    undone: Option<Replay>,
}

impl Coach {
    pub fn new(game: &Game, retry: Option<Aim>) -> Coach {
        Coach {
            retry,
            tracker: Tracker::new(game),
            fault: None,
            advice: None,
            hint: None,
            undone: None,
        }
    }

    pub fn on_event(&mut self, game: &Game, event: Event) {
        let finesse = self.tracker.observe(game, event);
        match event {
            Event::Locked(_) => {
                self.fault = finesse.filter(|finesse| finesse.faults > 0);
                (self.advice, self.hint, self.undone) = (None, None, None);
            }
            Event::Held => {
                self.advice = self.advice.filter(|step| step.holds).map(|step| Step {
                    holds: false,
                    ..step
                });
                (self.hint, self.undone) = (None, None);
            }
            _ => {}
        }
    }

    pub fn can_undo(game: &Game) -> bool {
        game.pieces() > 0 || !game.can_hold()
    }

    pub fn can_redo(&self) -> bool {
        self.undone.is_some()
    }

    /// Back to before this piece's hold if there was one, and otherwise to before the last piece.
    pub fn undo(&mut self, recording: &mut Recording) {
        let game = recording.match_state().game();
        if Coach::can_undo(game) {
            let has_held = game.active().is_some() && !game.can_hold();
            let locks = game.pieces().saturating_sub(u32::from(!has_held));
            let undone = self
                .undone
                .take()
                .unwrap_or_else(|| recording.replay().clone());
            self.go_to(recording, undone, locks);
        }
    }

    pub fn redo(&mut self, recording: &mut Recording) {
        let Some(undone) = self.undone.take() else {
            return;
        };
        let last = undone.play();
        self.go_to(
            recording,
            undone,
            recording.match_state().game().pieces() + 1,
        );
        let progress = |game: &Game| (game.pieces(), game.can_hold());
        self.undone
            .take_if(|_| progress(recording.match_state().game()) == progress(last.game()));
    }

    pub fn ask_for_hint(&mut self, game: &Game) {
        self.hint = Hint::new(game, self.retry.unwrap_or(Aim::Score));
    }

    pub fn think(&mut self, context: &Context) {
        if let Some(hint) = self
            .hint
            .take_if(|hint| !context.work(1.0, &mut || hint.work(1000)))
        {
            self.advice = hint.line().first().copied();
        }
    }

    fn go_to(&mut self, recording: &mut Recording, whole: Replay, locks: u32) {
        *recording = Recording::after_locks(&whole, locks as usize);
        *self = Coach {
            undone: Some(whole),
            ..Coach::new(recording.match_state().game(), self.retry)
        };
    }
}
