//! A game being played: its clock, and the people and the bot that press its buttons.

use super::coach::Coach;
use super::Playing;
use crate::app::input::people::People;
use crate::app::input::{InputDevice, Signal, SignalKind, MOUSE};
use crate::app::language::Text;
use crate::app::platform::PointerPhase;
use crate::app::scenes::action::Action;
use crate::app::scenes::context::{Context, Request};
use crate::app::scenes::pages::pause::Pause;
use crate::app::scenes::pages::Page;
use crate::app::scenes::results::best_pace;
use crate::app::scenes::wells::{Wells, COUNT_MS};
use crate::app::scenes::{App, Over, Reading, Scene, Transition, Ui};
use crate::app::settings::TouchScheme;
use crate::app::sound::Sound;
use crate::app::store::records::RecordTable;
use crate::app::view::figures;
use crate::app::view::layout::LayoutNeeds;
use crate::bot::Pilot;
use crate::formats::fumen;
use crate::game::button::Button;
use crate::game::event::Event;
use crate::game::mode::Mode;
use crate::game::setup::Start;
use crate::game::versus::Listener;
use crate::replay::playback::Milestone;
use crate::replay::recording::Recording;
use crate::replay::Device;
use crate::review::aim::Aim;

const SAVE_EVERY_MS: f64 = 3000.0;
/// How long a pause that the player didn't ask for ignores keys.
const SURPRISE_MS: f64 = 400.0;
/// Outside Sprint, Restart must be held this long, so that a slip can't wipe a long game.
pub(super) const RESTART_HOLD_MS: f64 = 500.0;
/// The first game shows the controls until this many pieces have locked.
pub(super) const GUIDED_PIECES: u32 = 5;
/// How long a retry's placement stays on screen before the review comes back.
const RETRY_LOOK_MS: u32 = 450;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Clock {
    Stopped,
    Countdown {
        ends_at: f64,
        count: u32,
    },
    /// The match clock is the frame's time less this.
    Running {
        origin: f64,
    },
}

pub(super) struct Live {
    pub recording: Recording,
    pub clock: Clock,
    pub people: People,
    pub wells: Wells,
    pub coach: Option<Coach>,
    pub restart_held_since: Option<f64>,
    pilot: Option<Pilot>,
    /// Sprint's best game, for the gap at every ten lines.
    best_pace: Vec<Milestone>,
    saved_at: f64,
}

impl Live {
    pub fn new(context: &Context, recording: Recording, retry: Option<Aim>) -> Live {
        let (setup, game) = (
            recording.match_state().setup(),
            recording.match_state().game(),
        );
        let table = RecordTable::of(setup);
        Live {
            clock: Clock::Stopped,
            people: People::new(context.needs(setup).equal_wells),
            wells: Wells::new(figures::best(
                context.store.records().best(table),
                context.language(),
            )),
            coach: (setup.mode == Mode::Practice).then(|| Coach::new(game, retry)),
            restart_held_since: None,
            pilot: setup
                .opponent
                .and_then(|opponent| opponent.bot_level)
                .map(Pilot::new),
            best_pace: if setup.mode == Mode::Sprint {
                best_pace(context, table)
            } else {
                Vec::new()
            },
            saved_at: context.now_ms,
            recording,
        }
    }

    pub fn needs(&self, context: &Context) -> LayoutNeeds {
        let touch_buttons = context.touch_scheme() == Some(TouchScheme::Buttons);
        LayoutNeeds {
            touch_buttons,
            tools: self.coach.is_some(),
            ..context.needs(self.recording.match_state().setup())
        }
    }

    fn is_retry(&self) -> bool {
        self.coach
            .as_ref()
            .is_some_and(|coach| coach.retry.is_some())
    }

    /// A side trip, or a game not yet begun, must not take the place of the game that Continue offers.
    fn is_worth_saving(&self, app: &App) -> bool {
        let replay = self.recording.replay();
        !(replay.assisted && app.is_visiting()) && replay.end_ms > 0
    }

    /// Runs the countdown, the bot and the game up to a moment of the frame's clock.
    fn run_to(&mut self, context: &mut Context, now: f64) {
        if self.clock == Clock::Stopped {
            // Nothing falls in Practice, so it needs no countdown.
            let length = if self.coach.is_some() {
                0.0
            } else {
                3.0 * f64::from(COUNT_MS)
            };
            self.clock = Clock::Countdown {
                ends_at: now + length,
                count: 0,
            };
        }
        if let Clock::Countdown { ends_at, count } = self.clock {
            let left = ((ends_at - now) / f64::from(COUNT_MS)).ceil().max(0.0) as u32;
            if left != count {
                context.play(if left == 0 { Sound::Go } else { Sound::Count });
            }
            self.clock = Clock::Countdown {
                ends_at,
                count: left,
            };
            if left == 0 {
                self.clock = Clock::Running {
                    origin: ends_at - f64::from(self.recording.replay().end_ms),
                };
                self.people.press_held_directions(
                    &context.store.settings().bindings,
                    context.devices.down_before(),
                );
                self.apply_edges(context);
            }
        }
        let Clock::Running { origin } = self.clock else {
            return;
        };
        let ms = (now - origin) as u32;
        while let Some((at, button, pressed)) = self.next_bot_input(ms) {
            self.step(context, &mut |recording, listener| {
                recording.input(at, 1, button, pressed, listener)
            });
        }
        self.step(context, &mut |recording, listener| {
            recording.advance_to(ms, listener)
        });
        // A dragging thumb lets go of soft drop as the piece lands, or the next one would start to fall with it.
        if self.people.gestures.is_soft_dropping()
            && self.recording.match_state().game().lock_timer().is_some()
        {
            self.people.edges.push((0, Button::SoftDrop, false));
        }
        self.apply_edges(context);
    }

    fn next_bot_input(&mut self, until_ms: u32) -> Option<(u32, Button, bool)> {
        let played = self.recording.match_state();
        let (pilot, started) = (
            self.pilot
                .as_mut()
                .filter(|_| played.round_ended_ms().is_none())?,
            played.round_started_ms(),
        );
        let (ms, button, pressed) =
            pilot.next_input(&played.games()[1], until_ms.checked_sub(started)?)?;
        Some((started + ms, button, pressed))
    }

    /// Gives the people's presses to the game, at its present time.
    fn apply_edges(&mut self, context: &mut Context) {
        while !self.people.edges.is_empty() {
            let (player, button, pressed) = self.people.edges.remove(0);
            let is_decided = self.is_retry() && self.recording.match_state().game().pieces() > 0;
            if !matches!(self.clock, Clock::Running { .. }) || is_decided {
                continue;
            }
            if pressed && player == 0 {
                self.coach
                    .iter_mut()
                    .for_each(|coach| coach.tracker.press(button));
                self.recording.note_device(
                    match (context.touch_scheme(), context.devices.last_used) {
                        (Some(TouchScheme::Gestures), _) => Device::TouchGestures,
                        (Some(TouchScheme::Buttons), _) => Device::TouchButtons,
                        (None, InputDevice::Pad) => Device::Pad,
                        (None, _) => Device::Keyboard,
                    },
                );
            }
            self.step(context, &mut |recording, listener| {
                recording.input(0, player, button, pressed, listener)
            });
        }
    }

    /// Changes the game, and lets everything that follows its events hear them.
    fn step(&mut self, context: &mut Context, change: &mut dyn FnMut(&mut Recording, Listener)) {
        let (mut has_locked, has_bot, language) = (false, self.pilot.is_some(), context.language());
        change(&mut self.recording, &mut |player, game, event| {
            self.wells.on_event(
                (player == 0 || !has_bot).then_some(&mut *context),
                player,
                game,
                event,
            );
            self.coach
                .iter_mut()
                .for_each(|coach| coach.on_event(game, event));
            if let (0, Event::Locked(lock)) = (player, event) {
                has_locked = true;
                if let Some((text, color)) = figures::split(game, &lock, &self.best_pace, language)
                {
                    self.wells.effects[0].remark(lock.at, text, color);
                }
            }
        });
        if has_locked && context.touch_scheme() == Some(TouchScheme::Gestures) {
            // What the same touch had still to do was meant for the piece that has locked.
            self.people
                .edges
                .retain(|&(player, _, pressed)| player != 0 || !pressed);
            self.people.spend_gestures();
        }
    }

    fn stop(&mut self, app: &mut App) {
        if std::mem::replace(&mut self.clock, Clock::Stopped) != Clock::Stopped {
            self.people.let_go();
            self.restart_held_since = None;
            self.step(&mut app.context, &mut |recording, listener| {
                recording.release_all(listener)
            });
            if self.is_worth_saving(app) {
                app.context.store.shelve(self.recording.replay());
            }
        }
    }

    fn pause(&mut self, app: &mut App, deaf_ms: f64) {
        // A game that has just ended goes on to its results.
        if !app.is_covered() && (!self.recording.is_over() || self.coach.is_some()) {
            self.stop(app);
            app.open(Page::Pause(Pause {
                is_practice: self.coach.is_some() && !self.is_retry(),
                has_pieces: self.recording.match_state().game().pieces() > 0,
                is_visit: app.is_visiting(),
                deaf_until_ms: app.context.now_ms + deaf_ms,
                has_asked: false,
            }));
        }
    }

    fn copy_fumen(&self, context: &mut Context) {
        let game = self.recording.match_state().game();
        let queue = game
            .active()
            .map(|location| location.piece)
            .into_iter()
            .chain(game.next_pieces())
            .collect();
        match fumen::encode(&Start {
            board: game.board().clone(),
            queue,
            hold: game.held_piece(),
        }) {
            Ok(text) => {
                context.requests.push_back(Request::Copy(text));
                context.notify(Text::FumenCopied, &[]);
            }
            Err(cause) => context.notify(Text::CannotExport, &[&cause]),
        }
    }
}

impl Scene for Live {
    fn read(&mut self, app: &mut App, signal: &Signal) -> Reading {
        if app.is_covered() {
            self.stop(app);
            return Reading::Ignored;
        }
        self.run_to(&mut app.context, signal.at_ms);
        let reading = match signal.kind {
            SignalKind::Key(stroke) => self
                .read_key(&app.context, stroke, signal.at_ms)
                .map_or(Reading::Used, Reading::Means),
            SignalKind::Pointer(pointer) => {
                let is_for_menu = pointer.id == MOUSE
                    || pointer.phase == PointerPhase::Down
                        && app.layers.menu().has_target_at(pointer.at);
                if !is_for_menu {
                    self.read_touch(&app.context, pointer, signal.at_ms);
                }
                if is_for_menu || pointer.phase != PointerPhase::Down {
                    Reading::Ignored
                } else {
                    Reading::Used
                }
            }
            // Ctrl is a common key for turning, and a slip onto V must not stop a race.
            SignalKind::Text(_)
                if self.coach.is_none()
                    && matches!(self.clock, Clock::Running { .. })
                    && !app.context.devices.down().is_empty() =>
            {
                Reading::Used
            }
            SignalKind::Interrupted
            | SignalKind::Close
            | SignalKind::Text(_)
            | SignalKind::File(_) => {
                self.pause(app, SURPRISE_MS);
                Reading::Ignored
            }
            SignalKind::Wheel(_) | SignalKind::Returned | SignalKind::Trouble(_) => {
                Reading::Ignored
            }
        };
        self.apply_edges(&mut app.context);
        reading
    }

    fn act(&mut self, app: &mut App, action: Action) -> Option<Transition> {
        let setup = self.recording.match_state().setup();
        match (action, &mut self.coach) {
            (Action::Pause, _) => self.pause(app, 0.0),
            // The results come first, and save the record.
            (Action::Restart, None) if self.recording.is_over() => {}
            (
                Action::Restart,
                Some(Coach {
                    retry: Some(aim), ..
                }),
            ) => {
                return Some(Transition::Play(Playing::practice(
                    &mut app.context,
                    setup.start.clone(),
                    Some(*aim),
                )));
            }
            (Action::Restart, _) => {
                app.context.store.forget_unfinished(setup.seed);
                return Some(Transition::Play(Playing::again(app, setup)));
            }
            (Action::Finish, _) => {
                let needs = self.needs(&app.context);
                return Some(Transition::Over(Over::new(
                    &mut app.context,
                    &self.recording,
                    self.wells,
                    needs,
                )));
            }
            (Action::Leave, _) => return Some(Transition::Leave),
            (Action::CopyFumen, _) => self.copy_fumen(&mut app.context),
            (Action::Hint, Some(coach)) => coach.ask_for_hint(self.recording.match_state().game()),
            (Action::Undo | Action::Redo, Some(coach)) => {
                let travel = if matches!(action, Action::Undo) {
                    Coach::undo
                } else {
                    Coach::redo
                };
                let handling = *self.recording.match_state().game().handling();
                travel(coach, &mut self.recording);
                self.recording.change_handling(handling);
                self.wells = Wells::new(self.wells.best);
                self.clock = Clock::Running {
                    origin: app.context.now_ms - f64::from(self.recording.replay().end_ms),
                };
                app.context.play(Sound::Hold);
            }
            _ => {}
        }
        None
    }

    fn advance(&mut self, app: &mut App) -> Option<Transition> {
        if app.context.touch_scheme().is_some()
            && !app.context.options().touch_offered
            && !app.is_covered()
        {
            app.context
                .change_options(&|options| options.touch_offered = true);
            app.open(Page::TouchOffer);
        }
        if app.is_covered() {
            self.stop(app);
            return None;
        }
        let (is_worth_saving, context) = (self.is_worth_saving(app), &mut app.context);
        let now = context.now_ms;
        if let Some(pilot) = &mut self.pilot {
            context.work(1.0, &mut || {
                pilot.think(&self.recording.match_state().games()[1], 500)
            });
        }
        self.coach.iter_mut().for_each(|coach| coach.think(context));
        self.run_to(context, now);
        context.moving = true;

        let game = self.recording.match_state().game();
        if game.pieces() >= GUIDED_PIECES && !context.options().controls_shown {
            context.change_options(&|options| options.controls_shown = true);
        }
        if let Some(&lock) = game.last_lock().filter(|_| self.is_retry()) {
            app.retried = Some(lock);
            let has_been_seen = self.recording.is_over()
                || game.time_ms() >= (lock.at / 1000) as u32 + RETRY_LOOK_MS;
            return has_been_seen.then_some(Transition::Leave);
        }
        if self.recording.is_over() && self.coach.is_none() {
            return self.act(app, Action::Finish);
        }
        if self
            .restart_held_since
            .is_some_and(|since| now - since >= RESTART_HOLD_MS)
        {
            return self.act(app, Action::Restart);
        }
        if is_worth_saving && now - self.saved_at >= SAVE_EVERY_MS {
            context.store.save_unfinished(self.recording.replay());
            self.saved_at = now;
        }
        None
    }

    fn draw(&self, context: &Context, ui: Ui) -> Text {
        super::live_view::draw(self, context, ui);
        Text::Playing
    }
}
