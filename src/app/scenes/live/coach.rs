//! Practice's help: undo and redo, a hint, and finesse as it happens.

use crate::app::context::{Context, Work};
use crate::game::event::Event;
use crate::game::mode_columns::Aim;
use crate::game::Game;
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::review::advice::Hint;
use crate::review::finesse::{Finesse, FinesseTracker};
use crate::review::line::LineStep;

const NODES_PER_SLICE: u32 = 1000;

pub(super) struct Coach {
    /// What hints play for.
    pub aim: Aim,
    pub finesse: FinesseTracker,
    /// The last piece's finesse, if it had a fault.
    pub fault: Option<Finesse>,
    /// The placement that the hint found.
    pub advice: Option<LineStep>,
    /// The search for a hint, while it runs.
    hint: Option<Hint>,
    /// The game as it was before the first of a run of undos.
    before_undo: Option<Replay>,
}

impl Coach {
    pub fn new(game: &Game, aim: Aim) -> Coach {
        Coach {
            aim,
            finesse: FinesseTracker::new(game),
            fault: None,
            advice: None,
            hint: None,
            before_undo: None,
        }
    }

    pub fn on_event(&mut self, game: &Game, event: Event) {
        let finesse = self.finesse.observe(game, event);
        match event {
            Event::Locked(_) => {
                self.fault = finesse.filter(|finesse| finesse.faults > 0);
                self.advice = None;
            }
            Event::Held => {
                // Advice that began with this hold still stands.
                self.advice = match self.advice {
                    Some(step) if step.holds => Some(LineStep {
                        holds: false,
                        ..step
                    }),
                    _ => None,
                };
            }
            _ => return,
        }
        self.hint = None;
        self.before_undo = None;
    }

    pub fn can_undo(game: &Game) -> bool {
        game.pieces() > 0 || !game.can_hold()
    }

    pub fn can_redo(&self) -> bool {
        self.before_undo.is_some()
    }

    /// Back to before this piece's hold if there was one, and otherwise to before the last piece.
    pub fn undo(&mut self, recording: &mut Recording) {
        let game = recording.match_state().game();
        if !Coach::can_undo(game) {
            return;
        }
        let has_held = game.active().is_some() && !game.can_hold();
        let locks = if has_held {
            game.pieces()
        } else {
            game.pieces().saturating_sub(1)
        };
        let whole_game = self
            .before_undo
            .take()
            .unwrap_or_else(|| recording.replay().clone());
        self.go_to(recording, whole_game, locks);
    }

    pub fn redo(&mut self, recording: &mut Recording) {
        let Some(whole_game) = self.before_undo.take() else {
            return;
        };
        let furthest = whole_game.play();
        let locks = recording.match_state().game().pieces() + 1;
        self.go_to(recording, whole_game, locks);

        let game = recording.match_state().game();
        let has_caught_up = game.pieces() == furthest.game().pieces()
            && game.can_hold() == furthest.game().can_hold();
        if has_caught_up {
            self.before_undo = None;
        }
    }

    pub fn ask_for_hint(&mut self, game: &Game) {
        self.hint = Hint::new(game, self.aim);
    }

    pub fn think(&mut self, context: &Context) {
        let Some(hint) = &mut self.hint else { return };
        if context.work(1.0, || hint.work(NODES_PER_SLICE)) == Work::Done {
            self.advice = hint.line().first().copied();
            self.hint = None;
        }
    }

    fn go_to(&mut self, recording: &mut Recording, whole_game: Replay, locks: u32) {
        *recording = Recording::after_locks(&whole_game, locks as usize);
        *self = Coach::new(recording.match_state().game(), self.aim);
        self.before_undo = Some(whole_game);
    }
}
