//! The scene of a lesson, a puzzle or one of the player's own mistakes.

mod judge;
mod panel;
mod prompt;
mod result_card;
mod show;
mod subject;
mod view;
mod wording;

use super::game::LiveGame;
use super::input::{read_pointer, take_touch_offer};
use super::kind::Kind;
use crate::context::Context;
use crate::input::bindings::Command;
use crate::input::keys::Key;
use crate::input::{KeyStroke, Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{unexpected, Answer, GameSource, Offer, Page, Reading, Step};
use crate::pages::touch_offer::TouchOfferPage;
use crate::platform::{KeyCode, PadButton};
use crate::sound::Sound;
use crate::ui::button::Ui;
use crate::ui::menu::Menu;
use engine::learn::rating::Rating;
use engine::learn::Exercise;
use judge::{Judge, Ruling};
use subject::Subject;

/// The last move stays in view this long before the result appears, or before the player's turn after a demonstration.
const LAST_MOVE_MS: f64 = 700.0;
/// This long after the last move, all of its effects have played out.
const EFFECTS_MS: f64 = 3000.0;
/// A longer gap between two frames means that the device was asleep, so the game's clock skips it.
const LONGEST_WAIT_MS: f64 = 60_000.0;
/// A longer frame means that another page was on top, or the window was hidden, and Rush's clock skips the rest.
const LONGEST_RUSH_FRAME_MS: u32 = 1000;

pub(crate) struct ExerciseScene {
    subject: Subject,
    game: LiveGame,
    judge: Judge,
    /// When the game was last run, by `Context::now_ms`.
    ran_at_ms: f64,
    /// How far Rush's clock has been run, by `Context::now_ms`.
    rush_ran_to_ms: f64,
    /// When the try or the demonstration ended, by `Context::now_ms`.
    ended_at_ms: Option<f64>,
    ruling: Option<Ruling>,
    /// The player's puzzle rating before this try, so that the result can show how it changed.
    rating_before: Rating,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Again,
    ShowMe,
    Next,
    /// Starts a real game. It is offered after the last lesson, and after a colour mode's lesson.
    Play,
    Leave,
}

impl ExerciseScene {
    pub fn new(context: &Context, exercise: Exercise) -> ExerciseScene {
        let subject = Subject::of(context, exercise);
        let recording = subject.problem().begin(context.options().handling);
        ExerciseScene {
            game: LiveGame::new(context, recording, Kind::Exercise),
            subject,
            judge: Judge::default(),
            ran_at_ms: context.now_ms,
            rush_ran_to_ms: context.now_ms,
            ended_at_ms: None,
            ruling: None,
            rating_before: context.store.learning().rating(),
        }
    }

    #[cfg(test)]
    pub fn match_state(&self) -> &engine::game::versus::Match {
        self.game.match_state()
    }

    /// Whether the solution is being played, while the player only watches.
    fn is_demonstrating(&self) -> bool {
        self.game.people.persons.is_empty()
    }

    fn is_players_turn(&self) -> bool {
        !self.is_demonstrating() && self.ruling.is_none()
    }

    fn since_end_ms(&self, context: &Context) -> Option<f64> {
        Some(context.now_ms - self.ended_at_ms?)
    }

    /// The ruling, once the last move has been in view long enough for the result to appear.
    fn visible_ruling(&self, context: &Context) -> Option<Ruling> {
        if self.since_end_ms(context)? < LAST_MOVE_MS || self.is_next_in_rush_due(context) {
            return None;
        }
        self.ruling
    }

    fn run_to(&mut self, context: &mut Context, now_ms: f64) {
        if now_ms - self.ran_at_ms > LONGEST_WAIT_MS {
            self.cover(context);
        }
        self.ran_at_ms = now_ms;
        self.game.run_to(context, now_ms);
    }

    /// Saves that the try has begun, once a piece is down, and ends the try if the judge can rule on it.
    fn follow_try(&mut self, context: &mut Context) {
        if self.game.game().pieces() > 0 {
            self.subject.note_first_drop(context);
        }
        let ruling = self
            .judge
            .rule(context, &self.subject, &self.game.recording);
        if let Some(ruling) = ruling {
            self.end_try(context, ruling);
        }
    }

    /// Restarting or leaving after a drop counts as a miss. Otherwise a player could never lose rating.
    fn give_up(&mut self, context: &mut Context, why: Text) {
        if self.is_players_turn() && self.game.game().pieces() > 0 {
            self.count_as_miss(context, why);
        }
    }

    /// No result is shown after this, so a notice gives any change of rating with its reason.
    fn count_as_miss(&mut self, context: &mut Context, why: Text) {
        self.subject.note_try(context, false);
        let is_told = self.ruling.is_some();
        if let (Some(change), false) = (wording::rating_change(self, context), is_told) {
            context.notify(why, &[&change]);
        }
        self.rating_before = context.store.learning().rating();
    }

    /// Runs Rush's clock, which stands still between two puzzles.
    fn run_rush(&mut self, context: &mut Context) {
        let Subject::Rush(rush) = &mut self.subject else {
            return;
        };
        let passed_ms = (context.now_ms - self.rush_ran_to_ms) as u32;
        self.rush_ran_to_ms += f64::from(passed_ms);
        rush.left_ms = rush
            .left_ms
            .saturating_sub(passed_ms.min(LONGEST_RUSH_FRAME_MS));
        if rush.left_ms == 0 {
            self.end_try(context, Ruling::Missed(Text::TimeIsUp));
        }
    }

    /// Whether Rush goes on to its next puzzle now. It shows no result in between.
    fn is_next_in_rush_due(&self, context: &Context) -> bool {
        let goes_on = self.subject.rush().is_some_and(|rush| !rush.is_over());
        goes_on && self.since_end_ms(context) >= Some(LAST_MOVE_MS)
    }

    fn demonstrate(&mut self, context: &mut Context) {
        let mut problem = self.subject.problem().clone();
        let Some(seat) = show::seat_for(&mut problem, self.subject.shifting()) else {
            return;
        };
        self.count_as_miss(context, Text::ShowMeIsAMiss);
        let recording = problem.begin(problem.setup.handling);
        self.game = LiveGame::with_seats(context, recording, Kind::Exercise, vec![seat]);
        self.ended_at_ms = None;
        self.ruling = None;
    }

    fn end_try(&mut self, context: &mut Context, ruling: Ruling) {
        // The game has played a sound of its own only if it has a goal that decided the result.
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
        context.stray_presses.note_interruption(context.now_ms);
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
    const BACK: Message = Message::Leave;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        let exercise = match message {
            // In Rush, giving a puzzle up is a miss like any other, and there is no help.
            Message::Again if self.subject.rush().is_some() && self.ruling.is_none() => {
                self.end_try(context, Ruling::Missed(Text::GoalMissed));
                return Step::Stay;
            }
            Message::ShowMe if self.subject.rush().is_some() => return Step::Stay,
            Message::Again => {
                self.give_up(context, Text::RestartIsAMiss);
                Some(self.subject.again(context))
            }
            Message::Play => {
                let mode = self.subject.colour_mode().unwrap_or(context.options().mode);
                context.change_options(|options| options.mode = mode);
                return Step::play(GameSource::NewGame(mode));
            }
            Message::Next => self.subject.next(context),
            Message::Leave => {
                self.give_up(context, Text::LeavingIsAMiss);
                None
            }
            Message::ShowMe => {
                self.demonstrate(context);
                return Step::Stay;
            }
        };
        match exercise {
            Some(exercise) => Step::play(GameSource::Exercise(exercise)),
            None => Step::Pop,
        }
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Declined => self.update(context, Message::Leave),
            other => unexpected(other),
        }
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, menu: &Menu) -> Reading<Message> {
        let pieces_before = self.game.game().pieces();
        if self.ruling.is_none() {
            self.run_to(context, signal.at_ms);
        }
        let reading = match signal.kind {
            SignalKind::Key(stroke) => self.read_key(context, stroke),
            SignalKind::Pointer(pointer) if self.is_players_turn() => {
                read_pointer(&mut self.game, context, menu, pointer, signal.at_ms)
            }
            _ => Reading::ForMenu,
        };
        self.game.apply_peoples_presses(context);
        // The try is judged now, because the next event of this same frame may close the scene or the window.
        if self.is_players_turn() && self.game.game().pieces() > pieces_before {
            self.follow_try(context);
        }
        reading
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        let now_ms = context.now_ms;
        if take_touch_offer(context) {
            return Step::push(TouchOfferPage);
        }
        context.needs_another_frame |= self.since_end_ms(context) < Some(EFFECTS_MS);
        if self.is_next_in_rush_due(context) {
            return Step::play(GameSource::Exercise(self.subject.again(context)));
        }
        if self.ruling.is_none() {
            self.run_rush(context);
        }
        if self.ruling.is_some() {
            return Step::Stay;
        }
        self.run_to(context, now_ms);
        if !self.is_demonstrating() {
            self.follow_try(context);
        } else if self.game.recording.is_over() {
            let ended_at_ms = *self.ended_at_ms.get_or_insert(now_ms);
            if now_ms - ended_at_ms >= 2.0 * LAST_MOVE_MS {
                return Step::play(GameSource::Exercise(self.subject.again(context)));
            }
        }
        Step::Stay
    }

    /// Pieces don't fall in an exercise, so there is no need to pause. The held keys are just released.
    fn interrupt(&mut self, context: &mut Context, _at_ms: f64) -> Step {
        self.cover(context);
        Step::Stay
    }

    fn cover(&mut self, context: &mut Context) {
        if self.is_players_turn() {
            self.game.stop(context);
        }
    }

    fn draw(&self, context: &Context, mut ui: Ui, offer: Offer<Message>) -> Text {
        view::draw(&mut ui, context, self, offer);
        match self.visible_ruling(context) {
            Some(_) if self.subject.rush().is_some() => Text::Results,
            Some(Ruling::Solved) => Text::Solved,
            Some(Ruling::Missed(_)) => Text::NotYet,
            None if self.subject.lesson().is_some() => Text::Lesson,
            None => Text::Puzzle,
        }
    }
}
