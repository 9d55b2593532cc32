//! The scene of all training. A source deals a position, its judge rules on each move, and a tally counts the rounds.

mod drills;
mod problems;
mod source;
mod tally;
mod verdict;

use super::coach::Coach;
use super::game::LiveGame;
use super::input::{read_pointer, read_shortcut};
use super::kind::Kind;
use super::message::Message as GameMessage;
use crate::context::Context;
use crate::input::bindings::Command;
use crate::input::{KeyStroke, Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{unexpected, Answer, DrillKind, GameSource, Offer, Page, Reading, Step};
use crate::pages::fumen;
use crate::pages::touch_offer::TouchOfferPage;
use crate::scenes::playing_input::{is_menu_key, take_touch_offer};
use crate::sound::Sound;
use crate::ui::button::Ui;
use crate::ui::menu::Menu;
use crate::view::field::FieldPhase;
use crate::view::layout::Layout;
use crate::view::match_view::MatchFrame;
use engine::learn::Exercise;
use engine::replay::recording::Recording;
use problems::Problems;
use source::Source;
use tally::Tally;
use verdict::{Sequel, Verdict};

/// This long after the last move, all of its effects have played out.
const EFFECTS_MS: f64 = 3000.0;
/// How long the end of a demonstration stays in view before the player's turn.
const AFTER_DEMONSTRATION_MS: f64 = 1400.0;
/// A longer gap between two frames means that the device was asleep, so the game's clock skips it.
const LONGEST_WAIT_MS: f64 = 60_000.0;

pub(crate) struct Training {
    source: Source,
    /// Which drill this is, if it is one.
    drill: Option<DrillKind>,
    game: LiveGame,
    tally: Tally,
    /// The latest verdict, and when it was given by `Context::now_ms`.
    verdict: Option<(Verdict, f64)>,
    /// When the game was stopped, to show a verdict or the end of a demonstration.
    stopped_at_ms: Option<f64>,
    /// When the game was last run.
    ran_at_ms: f64,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    /// Leaving, restarting, undo and hints are asked for as in any live game.
    Game(GameMessage),
    Next,
    /// Starts a real game. It is offered after the last lesson, and after a colour mode's lesson.
    Play,
}

impl Message {
    const LEAVE: Message = Message::Game(GameMessage::Pause);
    const AGAIN: Message = Message::Game(GameMessage::Restart);
    const HINT: Message = Message::Game(GameMessage::Hint);
}

impl Training {
    pub fn of_exercise(context: &mut Context, exercise: Exercise) -> Training {
        let problems = Box::new(Problems::new(context, exercise));
        Training::new(context, Source::Problems(problems), None)
    }

    pub fn of_drill(context: &mut Context, kind: DrillKind) -> Training {
        let source = Source::drill(context, &kind);
        Training::new(context, source, Some(kind))
    }

    fn new(context: &mut Context, mut source: Source, drill: Option<DrillKind>) -> Training {
        let (recording, kind) = source.deal(context);
        let mut training = Training {
            source,
            drill,
            game: LiveGame::new(context, recording, kind),
            tally: Tally::default(),
            verdict: None,
            stopped_at_ms: None,
            ran_at_ms: context.now_ms,
        };
        training.judge(context);
        training
    }

    #[cfg(test)]
    pub fn match_state(&self) -> &engine::game::versus::Match {
        self.game.match_state()
    }

    /// Whether a solution is being played, while the player only watches.
    fn is_demonstrating(&self) -> bool {
        self.game.people.persons.is_empty()
    }

    fn is_players_turn(&self) -> bool {
        !self.is_demonstrating() && self.stopped_at_ms.is_none()
    }

    fn allows_undo(&self) -> bool {
        self.is_players_turn() && self.source.allows_undo()
    }

    fn stopped_for_ms(&self, context: &Context) -> Option<f64> {
        Some(context.now_ms - self.stopped_at_ms?)
    }

    fn frame<'a>(&'a self, context: &Context, layout: &'a Layout) -> MatchFrame<'a> {
        MatchFrame {
            layout,
            match_state: self.game.match_state(),
            phase: FieldPhase::Started,
            overtime_ms: self.stopped_for_ms(context).unwrap_or(0.0) as u32,
        }
    }

    /// The verdict that stopped the game, once its position has been in view for long enough.
    fn due_verdict(&self, context: &Context) -> Option<Verdict> {
        let (verdict, _) = self.verdict?;
        (self.stopped_for_ms(context)? >= verdict.look_ms).then_some(verdict)
    }

    fn run_to(&mut self, context: &mut Context, now_ms: f64) {
        if now_ms - self.ran_at_ms > LONGEST_WAIT_MS {
            self.cover(context);
        }
        self.ran_at_ms = now_ms;
        self.game.run_to(context, now_ms);
    }

    fn judge(&mut self, context: &mut Context) {
        if !self.is_players_turn() {
            return;
        }
        if let Some(verdict) = self.source.judge(context, &mut self.game) {
            self.give(context, verdict);
        }
    }

    fn give(&mut self, context: &mut Context, verdict: Verdict) {
        self.play_sound(context, verdict);
        if verdict.counts {
            self.tally.count(verdict.is_right);
        }
        if let Some(drill) = &self.drill {
            context.store.note_streak(drill.id(), self.tally.streak);
        }
        self.verdict = Some((verdict, context.now_ms));
        if verdict.look_ms == 0.0 {
            return self.follow(context, verdict.sequel);
        }
        self.game.stop(context);
        self.stopped_at_ms = Some(context.now_ms);
        if verdict.sequel == Sequel::Ask {
            context.stray_presses.note_interruption(context.now_ms);
        }
    }

    fn play_sound(&self, context: &mut Context, verdict: Verdict) {
        // A game whose goal has decided the result has played a sound of its own.
        if self.game.recording.is_over() && self.game.game().goal().is_exercise() {
            return;
        }
        context.play(match (&self.source, verdict.is_right) {
            (Source::Problems(_), true) => Sound::Best,
            (Source::Problems(_), false) => Sound::RoundLost,
            (Source::Finesse(_), true) => Sound::Clear,
            (_, true) => Sound::RoundWon,
            (_, false) => Sound::Garbage,
        });
    }

    fn follow(&mut self, context: &mut Context, sequel: Sequel) {
        match sequel {
            Sequel::PlayOn | Sequel::Ask => return,
            Sequel::TakeBack => self.game.undo_or_redo(context, Coach::undo),
            Sequel::GoBackTo(locks) => {
                let go_back =
                    |coach: &mut Coach, game: &mut Recording| coach.go_back_to(game, locks);
                self.game.undo_or_redo(context, go_back);
            }
            Sequel::Deal => {
                let (recording, kind) = self.source.deal(context);
                self.game.start_over(context, recording, kind);
            }
        }
        if self.stopped_at_ms.take().is_some() {
            self.verdict = None;
        }
        // The judge must see the new position before the next press can change it.
        self.judge(context);
    }

    fn undo_or_redo(&mut self, context: &mut Context, jump: fn(&mut Coach, &mut Recording)) {
        if self.allows_undo() {
            self.game.undo_or_redo(context, jump);
            self.judge(context);
            context.play(Sound::Hold);
        }
    }

    fn update_drill(&mut self, context: &mut Context, message: GameMessage) -> Step {
        match message {
            GameMessage::Pause => return Step::Pop,
            GameMessage::Restart => {
                if let Some(drill) = self.drill.clone() {
                    return Step::play(GameSource::Drill(drill));
                }
            }
            GameMessage::Undo => self.undo_or_redo(context, Coach::undo),
            GameMessage::Redo => self.undo_or_redo(context, Coach::redo),
            GameMessage::RedoWithShift => self.undo_or_redo(context, Coach::redo_with_shift),
            GameMessage::CopyFumen => fumen::copy(context, &fumen::position(self.game.game())),
            GameMessage::Hint => {
                let game = self.game.recording.match_state().game();
                if let Some(coach) = self.game.kind.coach_mut() {
                    self.source.give_hint(game, coach);
                }
            }
        }
        Step::Stay
    }

    fn read_key(&mut self, context: &Context, stroke: KeyStroke) -> Reading<Message> {
        let source = stroke.source;
        if !stroke.down {
            self.game.people.key_up(source);
            return Reading::ForMenu;
        }
        let is_asking = self
            .verdict
            .is_some_and(|(verdict, _)| verdict.sequel == Sequel::Ask);
        if is_asking && stroke.nav().is_some() {
            return Reading::ForMenu;
        }
        if is_menu_key(stroke) {
            return Reading::Means(Message::LEAVE);
        }
        let message = match read_shortcut(&self.game, context, stroke) {
            Some(Reading::Means(message)) => message,
            Some(_) => return Reading::Used,
            None => match context.solo_command(source.key) {
                Some(Command::Button(button)) if self.takes_presses() => {
                    self.game.people.key_down(source, 0, button);
                    return Reading::Used;
                }
                Some(Command::Restart) => GameMessage::Restart,
                Some(Command::Undo) => GameMessage::Undo,
                Some(Command::Redo) => GameMessage::Redo,
                Some(Command::Hint) => GameMessage::Hint,
                _ => return Reading::Used,
            },
        };
        Reading::Means(Message::Game(message))
    }

    fn takes_presses(&self) -> bool {
        self.is_players_turn() && !self.source.is_deliberating()
    }
}

impl Page for Training {
    type Message = Message;
    const BACK: Message = Message::LEAVE;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        let is_players_turn = self.is_players_turn();
        let Source::Problems(problems) = &mut self.source else {
            return match message {
                Message::Game(message) => self.update_drill(context, message),
                Message::Next | Message::Play => Step::Stay,
            };
        };
        let has_dropped = is_players_turn && self.game.game().pieces() > 0;
        let is_rush = problems.subject.rush().is_some();
        match message {
            // In Rush, giving a puzzle up is a miss like any other, and there is no help.
            Message::Game(GameMessage::Restart | GameMessage::Undo)
                if is_rush && is_players_turn =>
            {
                let verdict = problems.end_try(context, Err(Text::GoalMissed));
                self.give(context, verdict);
                Step::Stay
            }
            Message::Game(GameMessage::Restart | GameMessage::Undo) => {
                if has_dropped {
                    problems.count_as_miss(context, Text::RestartIsAMiss);
                }
                Step::play(GameSource::Exercise(problems.subject.again(context)))
            }
            Message::Game(GameMessage::Pause) => {
                if has_dropped {
                    problems.count_as_miss(context, Text::LeavingIsAMiss);
                }
                Step::Pop
            }
            Message::Game(GameMessage::Hint) if !is_rush => {
                if let Some((recording, seat)) = problems.demonstration(context) {
                    self.game = LiveGame::with_seats(context, recording, Kind::Problem, vec![seat]);
                    self.verdict = None;
                    self.stopped_at_ms = None;
                }
                Step::Stay
            }
            Message::Game(_) => Step::Stay,
            Message::Play => {
                let colour_mode = problems.subject.colour_mode();
                let mode = colour_mode.unwrap_or(context.options().mode);
                context.change_options(|options| options.mode = mode);
                Step::play(GameSource::NewGame(mode))
            }
            Message::Next => match problems.subject.next(context) {
                Some(exercise) => Step::play(GameSource::Exercise(exercise)),
                None => Step::Pop,
            },
        }
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Declined => self.update(context, Message::LEAVE),
            other => unexpected(other),
        }
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, menu: &Menu) -> Reading<Message> {
        let turn = |live: &LiveGame| (live.game().pieces(), live.game().can_hold());
        let turn_before = turn(&self.game);
        if self.stopped_at_ms.is_none() {
            self.run_to(context, signal.at_ms);
        }
        let reading = match signal.kind {
            SignalKind::Key(stroke) => self.read_key(context, stroke),
            SignalKind::Pointer(pointer) if self.takes_presses() => {
                read_pointer(&mut self.game, context, menu, pointer, signal.at_ms)
            }
            _ => Reading::ForMenu,
        };
        self.game.apply_peoples_presses(context);
        // The move is judged now, because the next event of this same frame may be another move, or close the window.
        if turn(&self.game) != turn_before {
            if self.is_players_turn() {
                // The words about the last mistake don't apply to this move.
                self.verdict.take_if(|(verdict, _)| !verdict.is_right);
            }
            self.judge(context);
        }
        reading
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        if take_touch_offer(context) {
            return Step::push(TouchOfferPage);
        }
        context.needs_another_frame |= self.stopped_for_ms(context) < Some(EFFECTS_MS);
        if let Some(verdict) = self.due_verdict(context) {
            self.follow(context, verdict.sequel);
        }
        if self.stopped_at_ms.is_none() {
            self.game.think(context);
            self.source.think(context);
            self.run_to(context, context.now_ms);
            self.judge(context);
        }
        if let (Source::Problems(problems), true) = (&self.source, self.is_demonstrating()) {
            if self.game.recording.is_over() {
                self.stopped_at_ms.get_or_insert(context.now_ms);
            }
            if self.stopped_for_ms(context) >= Some(AFTER_DEMONSTRATION_MS) {
                return Step::play(GameSource::Exercise(problems.subject.again(context)));
            }
        }
        Step::Stay
    }

    /// Pieces don't fall in training, so there is no need to pause. The held keys are just released.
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
        match &self.source {
            Source::Problems(problems) => problems::draw(&mut ui, context, self, problems, offer),
            _ => drills::draw(&mut ui, context, self, offer),
        }
    }
}
