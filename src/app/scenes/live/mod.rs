//! The scene of a live game: how one starts, pauses, restarts and ends.

mod autosave;
mod clear_light;
mod clear_light_view;
mod clock;
mod coach;
mod drill;
pub(super) mod exercise;
mod game;
mod guide;
mod hint_view;
mod input;
mod message;
pub(super) mod start;
mod view;

use crate::app::context::Context;
use crate::app::input::{Signal, SignalKind};
use crate::app::language::Text;
use crate::app::navigation::{DrillKind, Ending, GameSource, Page, Reading, Step, Transition};
use crate::app::notices::NoticePlace;
use crate::app::pages::fumen;
use crate::app::pages::pause::{GameSummary, PauseChoice, PausePage};
use crate::app::pages::start_over::progress;
use crate::app::pages::touch_offer::TouchOfferPage;
use crate::app::scenes::notice_place::beside_wells;
use crate::app::sound::Sound;
use crate::app::ui::button::Ui;
use crate::app::ui::menu::Menu;
use crate::app::view::layout::Layout;
use crate::game::event::Lock;
use crate::game::Outcome;
use crate::replay::recording::Recording;
use crate::replay::run::Run;
use crate::review::advice::Retry;
use autosave::Autosave;
use clear_light::ClearLight;
use clock::Clock;
use coach::Coach;
use drill::Drill;
use game::LiveGame;
use guide::GUIDED_PIECES;
use input::RestartHold;
use message::Message;
use std::rc::Rc;

/// How long a retry's placement stays on screen before the review comes back.
const RETRY_LOOK_MS: f64 = 450.0;
/// Long enough after a top-out for the whole stack to have turned grey.
const ALL_GREY_MS: u32 = 1000;

pub(super) struct Live {
    game: LiveGame,
    autosave: Autosave,
    restart_hold: RestartHold,
    /// Another scene waits underneath.
    is_visit: bool,
    /// What a retry starts from again.
    retry: Option<Retry>,
    /// When a retry's piece locked, on the frame's clock.
    retried_at_ms: Option<f64>,
}

impl Live {
    pub fn new(
        context: &Context,
        recording: Recording,
        retry: Option<Retry>,
        is_visit: bool,
    ) -> Live {
        let mut game = LiveGame::new(context, recording, retry.as_ref());
        // In a retry it would give the answer away.
        if game.coach.is_some() && retry.is_none() {
            game.light = Some(ClearLight::new());
        }
        Live {
            game,
            autosave: Autosave::new(context, is_visit),
            restart_hold: RestartHold::default(),
            is_visit,
            retry,
            retried_at_ms: None,
        }
    }

    pub fn drilling(context: &mut Context, kind: DrillKind) -> Live {
        let drill = Drill::new(context, kind);
        let recording = start::practice(context, drill.start());
        let mut live = Live::new(context, recording, None, true);
        live.game.light = None;
        live.game.drill = Some(drill);
        live
    }

    pub fn racing(context: &Context, run: Rc<Run>) -> Live {
        let mut live = Live::new(context, start::race(context, &run), None, true);
        live.game.race_against(run);
        live
    }

    pub fn match_state(&self) -> &crate::game::versus::Match {
        self.game.match_state()
    }

    /// Without a coach, a game that has ended goes on to its results whatever is pressed.
    fn is_due_for_results(&self) -> bool {
        self.game.recording.is_over() && self.game.coach.is_none() && self.retry.is_none()
    }

    fn pause(&self, context: &Context) -> Step<Self> {
        if self.is_due_for_results() {
            return Step::Stay;
        }
        let is_drill = self.game.drill.is_some();
        let is_practice = self.game.coach.is_some() && !self.game.is_retry() && !is_drill;
        let is_open_ended =
            self.match_state().setup().mode.is_open_ended() && !self.game.is_retry() && !is_drill;
        let page = PausePage {
            summary: GameSummary {
                match_state: self.game.match_state().clone(),
            },
            practice_position: is_practice.then(|| fumen::position(self.game.game())),
            can_end: is_open_ended && self.game.game().pieces() > 0,
            is_visit: self.is_visit,
            progress: if is_drill {
                None
            } else {
                progress(self.game.match_state(), context.language())
            },
            sets_no_record: self.game.sets_no_record(),
        };
        Step::ask(page, Message::PauseChose)
    }

    fn restart(&self, context: &mut Context) -> Step<Self> {
        if let Some(drill) = &self.game.drill {
            drill.save_best_streak(context);
            return Step::play(GameSource::Drill(drill.kind));
        }
        if let Some(race) = &self.game.race {
            return Step::play(GameSource::Race(race.run()));
        }
        let setup = self.game.match_state().setup();
        match &self.retry {
            Some(retry) => Step::play(GameSource::Retry(retry.clone())),
            None if self.is_due_for_results() => Step::Stay,
            None => {
                // A visit may share its seed with the saved game that it was taken from.
                if !self.is_visit {
                    context.store.forget_game(setup);
                }
                Step::play(GameSource::Again(setup.clone()))
            }
        }
    }

    fn finish(&self, context: &Context) -> Step<Self> {
        Step::Go(Transition::Over(Box::new(Ending {
            recording: self.game.recording.clone(),
            view: self.game.view,
            race: self.game.race.clone(),
            layout_needs: self.game.layout_needs(context),
            was_visit: self.is_visit,
        })))
    }

    /// A retry leaves with its lock, for the review to grade.
    fn leave(&self) -> Step<Self> {
        match self.retried_lock() {
            Some(lock) => Step::PopWith(lock),
            None => Step::Pop,
        }
    }

    fn retried_lock(&self) -> Option<Lock> {
        if self.game.is_retry() {
            self.game.game().last_lock().copied()
        } else {
            None
        }
    }

    fn undo_or_redo(&mut self, context: &mut Context, jump: fn(&mut Coach, &mut Recording)) {
        let is_allowed = self.game.drill.as_ref().is_none_or(Drill::allows_undo);
        if self.game.coach.is_some() && is_allowed {
            self.game.undo_or_redo(context, jump);
            self.retried_at_ms = None;
            context.play(Sound::Hold);
        }
    }
}

impl Page for Live {
    type Message = Message;
    /// The lock that ended a retry.
    type Answer = Lock;
    const BACK: Message = Message::Pause;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Pause => return self.pause(context),
            Message::Restart | Message::PauseChose(PauseChoice::Restart) => {
                return self.restart(context)
            }
            Message::PauseChose(PauseChoice::End) => return self.finish(context),
            Message::PauseChose(PauseChoice::Leave) => {
                self.autosave.leave(context, self.game.recording.replay());
                return self.leave();
            }
            Message::PauseChose(PauseChoice::Rewind) => self.undo_or_redo(context, Coach::rewind),
            Message::Undo => self.undo_or_redo(context, Coach::undo),
            Message::Redo => self.undo_or_redo(context, Coach::redo),
            Message::RedoWithShift => self.undo_or_redo(context, Coach::redo_with_shift),
            Message::Hint => self.game.ask_for_hint(),
            Message::CopyFumen => fumen::copy(context, &fumen::position(self.game.game())),
        }
        Step::Stay
    }

    fn read(
        &mut self,
        context: &mut Context,
        signal: &Signal,
        menu: &Menu<Message>,
    ) -> Reading<Message> {
        let game = &mut self.game;
        game.run_to(context, signal.at_ms);
        let reading = match signal.kind {
            SignalKind::Key(stroke) => {
                input::read_key(game, &mut self.restart_hold, context, stroke, signal.at_ms)
            }
            SignalKind::Pointer(pointer) => {
                input::read_pointer(game, context, menu, pointer, signal.at_ms)
            }
            _ => Reading::ForMenu,
        };
        game.apply_peoples_presses(context);
        game.follow_drill(context);
        reading
    }

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        if input::take_touch_offer(context) {
            return Step::push(TouchOfferPage);
        }
        let now_ms = context.now_ms;
        self.game.think(context);
        self.game.run_to(context, now_ms);
        self.game.follow_drill(context);
        context.needs_another_frame = true;
        if self.game.game().pieces() >= GUIDED_PIECES && !context.options().has_seen_controls {
            context.change_options(|options| options.has_seen_controls = true);
        }

        if self.retried_lock().is_some() {
            let retried_at_ms = *self.retried_at_ms.get_or_insert(now_ms);
            if now_ms - retried_at_ms < RETRY_LOOK_MS {
                return Step::Stay;
            }
            context.stray_presses.note_surprise(now_ms);
            return self.leave();
        }
        if self.is_due_for_results() {
            return self.finish(context);
        }
        let restart_progress = self.restart_hold.progress(now_ms).unwrap_or(0.0);
        if restart_progress >= 1.0 {
            return self.restart(context);
        }
        self.autosave.advance(context, self.game.recording.replay());
        Step::Stay
    }

    fn interrupt(&mut self, context: &mut Context, at_ms: f64) -> Step<Self> {
        self.game.run_to(context, at_ms);
        context.stray_presses.note_surprise(context.now_ms);
        self.pause(context)
    }

    fn cover(&mut self, context: &mut Context) {
        if let Some(drill) = &self.game.drill {
            drill.save_best_streak(context);
        }
        if self.game.clock != Clock::Stopped {
            self.restart_hold.cancel();
            self.game.stop(context);
            self.autosave.shelve(context, self.game.recording.replay());
        }
    }

    /// Ctrl is a common key for turning, and a slip onto V must not stop a race.
    fn accepts_paste(&self, _context: &Context) -> bool {
        self.game.coach.is_some()
    }

    fn notice_place(&self, context: &Context) -> NoticePlace {
        let layout = Layout::new(context.screen, self.game.layout_needs(context));
        beside_wells(&layout, context.area())
    }

    fn draw(&self, context: &Context, mut ui: Ui<Message>) -> Text {
        let overtime_ms = match self.retried_at_ms {
            Some(retried_at_ms) => (context.now_ms - retried_at_ms) as u32,
            None if self.game.match_state().outcome() == Outcome::ToppedOut => ALL_GREY_MS,
            None => 0,
        };
        let restart_progress = self.restart_hold.progress(context.now_ms);
        view::draw(&mut ui, context, &self.game, restart_progress, overtime_ms);
        Text::Playing
    }
}
