//! Practice's help: undo and redo, a hint, and finesse as it happens.

use crate::app::context::{Context, Work};
use crate::bot::routes::Pose;
use crate::game::button::Button;
use crate::game::event::Event;
use crate::game::mode_columns::Aim;
use crate::game::Game;
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::review::advice::Hint;
use crate::review::finesse::{Finesse, FinesseTracker};
use crate::review::line::LineStep;
use crate::review::route::Route;
use crate::rules::piece::Location;

const NODES_PER_SLICE: u32 = 1000;

pub(super) struct Coach {
    /// What hints play for.
    aim: Aim,
    /// In a retry, the review's better move.
    answer: Option<LineStep>,
    /// A drill has its own answer, which the bot must not overrule.
    hints_only_answer: bool,
    finesse: FinesseTracker,
    /// The last piece's finesse, if it had a fault.
    pub fault: Option<Finesse>,
    /// The placement that the hint found.
    pub advice: Option<LineStep>,
    /// The way there from where the piece is.
    pub way: Option<Way>,
    /// The search for a hint, while it runs.
    hint: Option<Hint>,
    /// Where the piece was when the hint was last known to be in its reach.
    hinted_from: Option<Location>,
    /// The latest press swapped the piece with the held one.
    has_just_held: bool,
    /// The game as it was before the first of a run of undos.
    before_undo: Option<Replay>,
}

pub(super) struct Way {
    pub route: Route,
    /// When its animation began, on the frame's clock.
    pub since_ms: f64,
}

impl Coach {
    pub fn new(game: &Game, aim: Aim, answer: Option<LineStep>) -> Coach {
        Coach {
            aim,
            answer,
            hints_only_answer: false,
            finesse: FinesseTracker::new(game),
            fault: None,
            advice: None,
            way: None,
            hint: None,
            hinted_from: None,
            has_just_held: false,
            before_undo: None,
        }
    }

    pub fn on_press(&mut self, button: Button) {
        self.finesse.press(button);
        self.has_just_held = false;
    }

    pub fn on_event(&mut self, game: &Game, event: Event) {
        let finesse = self.finesse.observe(game, event);
        match event {
            Event::Locked(_) => {
                self.fault = finesse.filter(|finesse| finesse.faults > 0);
                self.advice = None;
                self.way = None;
                self.hint = None;
                self.before_undo = None;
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
                self.way = None;
                self.hinted_from = None;
                self.hint = None;
                self.has_just_held = true;
            }
            _ => {}
        }
    }

    pub fn can_undo(game: &Game) -> bool {
        game.pieces() > 0 || !game.can_hold() || has_been_lowered(game)
    }

    pub fn can_redo(&self) -> bool {
        self.before_undo.is_some()
    }

    /// Back to when this piece appeared if it has been held or lowered, and otherwise to before the last piece.
    pub fn undo(&mut self, recording: &mut Recording) {
        let game = recording.match_state().game();
        if !Coach::can_undo(game) {
            return;
        }
        let locks = if has_used_this_turn(recording) {
            game.pieces()
        } else {
            game.pieces().saturating_sub(1)
        };
        self.go_back_to(recording, locks);
    }

    fn go_back_to(&mut self, recording: &mut Recording, locks: u32) {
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
        let furthest = furthest.game();
        let has_caught_up = game.pieces() == furthest.pieces()
            && game.can_hold() == furthest.can_hold()
            && has_been_lowered(game) == has_been_lowered(furthest);
        if has_caught_up {
            self.before_undo = None;
        }
    }

    /// Back to the first piece. Redo brings the others back one by one.
    pub fn rewind(&mut self, recording: &mut Recording) {
        if Coach::can_undo(recording.match_state().game()) {
            self.go_back_to(recording, 0);
        }
    }

    /// A Shift that went down before Ctrl has held the piece, and that is taken back first.
    pub fn redo_with_shift(&mut self, recording: &mut Recording) {
        let is_hold_down = recording.match_state().held(0).has(Button::Hold);
        if self.has_just_held && is_hold_down {
            let before_undo = self.before_undo.take();
            self.undo(recording);
            self.before_undo = before_undo;
        }
        self.redo(recording);
    }

    pub fn hint_only(&mut self, answer: Option<LineStep>) {
        self.answer = answer;
        self.hints_only_answer = true;
    }

    pub fn ask_for_hint(&mut self, game: &Game) {
        self.advice = self.answer_in_reach(game);
        self.hint = match self.advice {
            Some(_) => None,
            None if self.hints_only_answer => None,
            None => Hint::new(game, self.aim),
        };
        self.way = None;
        self.hinted_from = None;
    }

    fn answer_in_reach(&self, game: &Game) -> Option<LineStep> {
        let answer = self.answer?;
        let step = LineStep {
            holds: game.active()?.piece != answer.location.piece,
            ..answer
        };
        Hint::is_in_reach(game, step).then_some(step)
    }

    pub fn think(&mut self, context: &Context, game: &Game) {
        if let Some(step) = self.advice {
            let has_moved = game.active() != self.hinted_from;
            self.hinted_from = game.active();
            if has_moved {
                self.find_way(game, step, context.now_ms);
            }
        }
        let Some(hint) = &mut self.hint else { return };
        if context.work(1.0, || hint.work(NODES_PER_SLICE)) == Work::Done {
            self.advice = hint.line().first().copied();
            self.hint = None;
        }
    }

    /// A spin whose way in has been passed needs a new hint too, though a drop may still reach its cells.
    fn find_way(&mut self, game: &Game, step: LineStep, now_ms: f64) {
        let had_way = self.way.is_some();
        self.way = Route::in_game(game, step).map(|route| Way {
            route,
            since_ms: now_ms,
        });
        let has_lost_way = had_way && self.way.is_none();
        if has_lost_way || !Hint::is_in_reach(game, step) {
            self.ask_for_hint(game);
        }
    }

    fn go_to(&mut self, recording: &mut Recording, whole_game: Replay, locks: u32) {
        *recording = Recording::after_locks(&whole_game, locks as usize);
        *self = Coach::new(recording.match_state().game(), self.aim, self.answer);
        self.before_undo = Some(whole_game);
    }
}

/// Whether the falling piece is below where it appeared. Nothing but undo can lift it again.
fn has_been_lowered(game: &Game) -> bool {
    let Some(location) = game.active() else {
        return false;
    };
    let appeared = Pose::appearing(game.board(), game.rules().rotation, location.piece);
    appeared.is_some_and(|appeared| location.y < appeared.location.y)
}

/// Whether there is something to take back since the last lock.
fn has_used_this_turn(recording: &Recording) -> bool {
    let game = recording.match_state().game();
    if game.active().is_some() {
        return !game.can_hold() || has_been_lowered(game);
    }
    // The game has ended, at its last press: a drop, or a hold whose piece had no room.
    let last_press = recording
        .replay()
        .inputs
        .iter()
        .rfind(|input| input.pressed);
    last_press.is_some_and(|input| input.button == Button::Hold)
}
