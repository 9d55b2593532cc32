//! The scene of a lesson, a puzzle or one of the player's own mistakes.

mod judge;
mod prompt;
mod result_card;
mod show;
mod subject;
mod view;
mod wording;

use super::game::LiveGame;
use super::input::{read_pointer, take_touch_offer};
use crate::app::context::Context;
use crate::app::input::bindings::Command;
use crate::app::input::keys::Key;
use crate::app::input::{KeyStroke, Signal, SignalKind};
use crate::app::language::Text;
use crate::app::navigation::{GameSource, NoAnswer, Page, Reading, Step};
use crate::app::pages::touch_offer::TouchOfferPage;
use crate::app::platform::{KeyCode, PadButton};
use crate::app::sound::Sound;
use crate::app::ui::button::Ui;
use crate::app::ui::menu::Menu;
use crate::game::setup::Setup;
use crate::learn::Exercise;
use crate::replay::recording::Recording;
use judge::{Judge, Ruling};
use show::Show;
use subject::Subject;

/// The last move is left in view this long, before the result or the player's turn.
const LOOK_MS: f64 = 700.0;
/// By then every effect of the last move has played out.
const EFFECTS_MS: f64 = 3000.0;

pub(in crate::app::scenes) struct ExerciseScene {
    subject: Subject,
    game: LiveGame,
    judge: Judge,
    /// The solution is being played, and the player only watches.
    is_showing: bool,
    /// When the try or the showing ended, on the frame's clock.
    ended_at_ms: Option<f64>,
    ruling: Option<Ruling>,
    /// The player's, to say how a first try moved it.
    rating_before: u32,
}

#[derive(Clone, Copy)]
pub(in crate::app::scenes) enum Message {
    Again,
    ShowMe,
    Next,
    /// A real game, after the last lesson or a colour mode's.
    Play,
    Leave,
}

impl ExerciseScene {
    pub fn new(context: &Context, exercise: Exercise) -> ExerciseScene {
        let subject = Subject::of(context, exercise);
        let setup = Setup {
            handling: context.options().handling,
            ..subject.problem().setup.clone()
        };
        ExerciseScene {
            game: LiveGame::new(context, Recording::new(setup), None),
            subject,
            judge: Judge::default(),
            is_showing: false,
            ended_at_ms: None,
            ruling: None,
            rating_before: context.store.learning().rating(),
        }
    }

    #[cfg(test)]
    pub fn match_state(&self) -> &crate::game::versus::Match {
        self.game.match_state()
    }

    fn is_players_turn(&self) -> bool {
        !self.is_showing && self.ruling.is_none()
    }

    fn since_end_ms(&self, context: &Context) -> Option<f64> {
        Some(context.now_ms - self.ended_at_ms?)
    }

    /// Once the last move has been seen.
    fn ruling_on_show(&self, context: &Context) -> Option<Ruling> {
        if self.since_end_ms(context)? < LOOK_MS {
            return None;
        }
        self.ruling
    }

    /// Starting again after a drop is a miss, or any rating would be safe. Leaving costs nothing.
    fn give_up(&self, context: &mut Context) {
        if self.is_players_turn() && self.game.game().pieces() > 0 {
            self.subject.note_try(context, false);
        }
    }

    fn show(&mut self, context: &mut Context) {
        let mut problem = self.subject.problem().clone();
        let Some(show) = Show::of(&mut problem, self.subject.shifting()) else {
            return;
        };
        self.subject.note_try(context, false);
        self.game = LiveGame::new(context, Recording::new(problem.setup), None);
        self.game.rival = Some(Box::new(show));
        self.is_showing = true;
        self.ended_at_ms = None;
        self.ruling = None;
    }

    fn end_try(&mut self, context: &mut Context, ruling: Ruling) {
        // The game has made its own sound only if it knows the result.
        let has_sounded = self.game.recording.is_over() && self.game.game().goal().is_exercise();
        if !has_sounded {
            context.play(if ruling == Ruling::Solved {
                Sound::Best
            } else {
                Sound::RoundLost
            });
        }
        self.subject.note_try(context, ruling == Ruling::Solved);
        self.game.stop(context);
        self.ruling = Some(ruling);
        self.ended_at_ms = Some(context.now_ms);
        context.stray_presses.note_surprise(context.now_ms);
    }

    fn read_key(&mut self, context: &Context, stroke: KeyStroke) -> Reading<Message> {
        let source = stroke.source;
        if !stroke.down {
            self.game.people.key_up(source);
            return Reading::ForMenu;
        }
        if self.ruling.is_some() && stroke.nav().is_some() {
            return Reading::ForMenu;
        }
        if let Key::Board(KeyCode::Escape | KeyCode::Back) | Key::Pad(PadButton::Start) = source.key
        {
            return Reading::Means(Message::Leave);
        }
        match context.solo_command(source.key) {
            Some(Command::Button(button)) if self.is_players_turn() => {
                self.game.people.key_down(source, 0, button);
            }
            Some(Command::Restart | Command::Undo) => return Reading::Means(Message::Again),
            Some(Command::Hint) => return Reading::Means(Message::ShowMe),
            _ => {}
        }
        Reading::Used
    }
}

impl Page for ExerciseScene {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Leave;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        let exercise = match message {
            Message::Again => {
                self.give_up(context);
                Some(self.subject.again())
            }
            Message::Play => {
                let mode = self.subject.colour_mode().unwrap_or(context.options().mode);
                context.change_options(|options| options.mode = mode);
                return Step::play(GameSource::NewGame(mode));
            }
            Message::Next => self.subject.next(context),
            Message::Leave => None,
            Message::ShowMe => {
                self.show(context);
                return Step::Stay;
            }
        };
        match exercise {
            Some(exercise) => Step::play(GameSource::Exercise(exercise)),
            None => Step::Pop,
        }
    }

    fn read(
        &mut self,
        context: &mut Context,
        signal: &Signal,
        menu: &Menu<Message>,
    ) -> Reading<Message> {
        if self.ruling.is_none() {
            self.game.run_to(context, signal.at_ms);
        }
        let reading = match signal.kind {
            SignalKind::Key(stroke) => self.read_key(context, stroke),
            SignalKind::Pointer(pointer) if self.is_players_turn() => {
                read_pointer(&mut self.game, context, menu, pointer, signal.at_ms)
            }
            _ => Reading::ForMenu,
        };
        self.game.apply_peoples_presses(context);
        reading
    }

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        let now_ms = context.now_ms;
        if take_touch_offer(context) {
            return Step::push(TouchOfferPage);
        }
        context.needs_another_frame |= self.since_end_ms(context) < Some(EFFECTS_MS);
        if self.ruling.is_some() {
            return Step::Stay;
        }
        self.game.run_to(context, now_ms);
        if !self.is_showing {
            if let Some(ruling) = self
                .judge
                .rule(context, &self.subject, &self.game.recording)
            {
                self.end_try(context, ruling);
            }
        } else if self.game.recording.is_over() {
            let ended_at_ms = *self.ended_at_ms.get_or_insert(now_ms);
            if now_ms - ended_at_ms >= 2.0 * LOOK_MS {
                return Step::play(GameSource::Exercise(self.subject.again()));
            }
        }
        Step::Stay
    }

    /// Nothing falls, so there is no need to pause. Only the keys are let go.
    fn interrupt(&mut self, context: &mut Context, _at_ms: f64) -> Step<Self> {
        self.cover(context);
        Step::Stay
    }

    fn cover(&mut self, context: &mut Context) {
        if self.is_players_turn() {
            self.game.stop(context);
        }
    }

    fn accepts_paste(&self, _context: &Context) -> bool {
        false
    }

    fn draw(&self, context: &Context, mut ui: Ui<Message>) -> Text {
        view::draw(&mut ui, context, self);
        match self.ruling_on_show(context) {
            Some(Ruling::Solved) => Text::Solved,
            Some(Ruling::Missed(_)) => Text::NotYet,
            None if self.subject.lesson().is_some() => Text::Lesson,
            None => Text::Puzzle,
        }
    }
}
