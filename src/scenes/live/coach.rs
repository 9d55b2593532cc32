//! Practice's help: undo and redo, a hint, and finesse as it happens.

use crate::context::{Context, Work};
use engine::bot::routes::Pose;
use engine::game::button::Button;
use engine::game::event::Event;
use engine::game::mode_columns::Aim;
use engine::game::Game;
use engine::replay::recording::Recording;
use engine::replay::Replay;
use engine::review::advice::Hint;
use engine::review::finesse::{Finesse, FinesseTracker};
use engine::review::line::LineStep;
use engine::review::route::Route;
use engine::rules::piece::Location;

const NODES_PER_SLICE: u32 = 1000;

pub(super) struct Coach {
    /// The goal that hints aim for.
    aim: Aim,
    /// The review's better line, in a retry. Hints follow it for as long as the player has.
    line: Vec<LineStep>,
    /// A drill's next step.
    answer: Option<LineStep>,
    /// Whether hints come only from `answer`. The bot must not overrule a drill.
    hints_only_answer: bool,
    finesse: FinesseTracker,
    /// The last piece's finesse, if it had a fault.
    pub fault: Option<Finesse>,
    /// The placement that the hint found.
    pub advice: Option<LineStep>,
    /// The keys that take the piece from where it is to the hinted placement.
    pub hint_route: Option<HintRoute>,
    /// The search for a hint, while it runs.
    hint: Option<Hint>,
    /// Where the piece was when the hinted placement was last checked to be reachable.
    hinted_from: Option<Location>,
    /// Whether the latest press swapped the piece with the held one.
    has_just_held: bool,
    /// The game as it was before the first of a run of undos.
    before_undo: Option<Replay>,
}

pub(super) struct HintRoute {
    pub route: Route,
    /// When its animation began, by `Context::now_ms`.
    pub since_ms: f64,
}

impl Coach {
    pub fn new(game: &Game, aim: Aim, line: Vec<LineStep>) -> Coach {
        Coach {
            aim,
            line,
            answer: None,
            hints_only_answer: false,
            finesse: FinesseTracker::new(game),
            fault: None,
            advice: None,
            hint_route: None,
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
                self.hint_route = None;
                self.hint = None;
                self.before_undo = None;
            }
            Event::Held => {
                // A hint whose first step was this hold is still valid.
                self.advice = match self.advice {
                    Some(step) if step.holds => Some(LineStep {
                        holds: false,
                        ..step
                    }),
                    _ => None,
                };
                self.hint_route = None;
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

    /// Goes back to when this piece spawned if it has been held or lowered, and otherwise to before the last piece.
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

    pub fn go_back_to(&mut self, recording: &mut Recording, locks: u32) {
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

    /// Goes back to the first piece. Redo then brings the others back one by one.
    pub fn rewind(&mut self, recording: &mut Recording) {
        if Coach::can_undo(recording.match_state().game()) {
            self.go_back_to(recording, 0);
        }
    }

    /// Redoes for Ctrl+Shift+Z. If Shift went down before Ctrl, it has held the piece, so that hold is undone first.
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
        self.hint_route = None;
        self.hinted_from = None;
    }

    fn answer_in_reach(&self, game: &Game) -> Option<LineStep> {
        let answer = self.answer.or_else(|| self.next_of_line(game))?;
        let step = LineStep {
            holds: game.active()?.piece != answer.location.piece,
            ..answer
        };
        Hint::is_in_reach(game, step).then_some(step)
    }

    fn next_of_line(&self, game: &Game) -> Option<LineStep> {
        let (done, rest) = self.line.split_at_checked(game.pieces() as usize)?;
        let played = game.last_lock().map(|lock| lock.location.sorted_cells());
        let planned = done.last().map(|step| step.location.sorted_cells());
        if played == planned {
            rest.first().copied()
        } else {
            None
        }
    }

    pub fn think(&mut self, context: &Context, game: &Game) {
        if let Some(step) = self.advice {
            let has_moved = game.active() != self.hinted_from;
            self.hinted_from = game.active();
            if has_moved {
                self.find_route(game, step, context.now_ms);
            }
        }
        let Some(hint) = &mut self.hint else { return };
        if context.work(1.0, || hint.work(NODES_PER_SLICE)) == Work::Done {
            self.advice = hint.line().first().copied();
            self.hint = None;
        }
    }

    /// Finds the route to the hinted placement, or asks for a new hint if it is out of reach. That includes a spin
    /// whose entry point the piece has passed, even if a plain drop could still fill the same cells.
    fn find_route(&mut self, game: &Game, step: LineStep, now_ms: f64) {
        let had_route = self.hint_route.is_some();
        self.hint_route = Route::in_game(game, step).map(|route| HintRoute {
            route,
            since_ms: now_ms,
        });
        let has_lost_route = had_route && self.hint_route.is_none();
        if has_lost_route || !Hint::is_in_reach(game, step) {
            self.ask_for_hint(game);
        }
    }

    fn go_to(&mut self, recording: &mut Recording, whole_game: Replay, locks: u32) {
        *recording = Recording::after_locks(&whole_game, locks as usize);
        *self = Coach {
            answer: self.answer,
            ..Coach::new(recording.match_state().game(), self.aim, self.line.clone())
        };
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
    // The game has ended, so its last press was either a drop or a hold whose new piece had no room.
    let last_press = recording
        .replay()
        .inputs
        .iter()
        .rfind(|input| input.pressed);
    last_press.is_some_and(|input| input.button == Button::Hold)
}
