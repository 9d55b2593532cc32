//! A frame's three steps: read input, advance, draw. None of them touches a window, so the
//! tests take the same three as `main.rs`.

use super::causes::Cause;
use super::context::{Context, System};
use super::input::{Signal, SignalKind};
use super::language::Text;
use super::launch::Launch;
use super::navigation::{Change, GameSource};
use super::notices::Life;
use super::platform::{InputEvent, KeyCode, PointerPhase, RawInput, Screen, Storage};
use super::scenes::SceneStack;
use super::sound::Mix;
use super::ui::canvas::Canvas;
use super::{fonts, incoming};

/// A longer wait between two frames of a moving screen means that the game was stopped from outside.
const LONGEST_FRAME_MS: f64 = 1000.0;

/// What the outside world has for a frame.
pub struct FrameInput<'a> {
    pub now_ms: f64,
    /// Seconds since 1970.
    pub date: i64,
    pub screen: Screen,
    /// In the order that they happened. Reading empties the list.
    pub events: &'a mut Vec<InputEvent>,
}

/// The whole program but its window: the scenes, what they share, and the picture of them.
pub struct App {
    pub(crate) context: Context,
    pub(crate) scenes: SceneStack,
    pub(crate) canvas: Canvas,
    /// The name of what is on screen.
    pub(crate) showing: Text,
    /// What should be heard.
    pub(crate) mix: Mix,
    /// What was last drawn is out of date, so input can't be matched against it.
    needs_layout: bool,
}

impl App {
    pub fn new(mut launch: Launch, storage: Box<dyn Storage>, system: System) -> App {
        let trouble = launch.trouble.take();
        let first_game = match launch.replay.take() {
            Some(replay) => Some(GameSource::Watch(replay)),
            None => launch.mode.map(GameSource::NewGame),
        };
        let mut context = Context::new(launch, storage, system);
        let mut canvas = Canvas::new();
        fonts::follow_language(&mut context, &mut canvas);
        if let Some(cause) = trouble {
            let words = cause.words(context.language());
            context.notices.add(words, Life::UntilReplaced);
        }
        if let Some(GameSource::Watch(replay)) = &first_game {
            if let Err(cause) = replay.compare_result(&replay.play()) {
                context.report(Text::ResultDiffers, &cause);
            }
        }
        App {
            scenes: SceneStack::new(&mut context, first_game),
            context,
            canvas,
            showing: Text::Stackwell,
            mix: Mix::default(),
            needs_layout: true,
        }
    }

    /// Takes each event in turn, so that one which changes the screen leaves the rest to the new one.
    pub fn read_input(&mut self, input: FrameInput) {
        let context = &mut self.context;
        for event in input.events.iter() {
            context.is_in_front = is_in_front_after(&event.raw, context.is_in_front);
        }
        if context.needs_another_frame && input.now_ms - context.now_ms > LONGEST_FRAME_MS {
            treat_as_lost_focus(input.events, context.now_ms);
        }
        if input.screen != context.screen {
            self.needs_layout = true;
        }
        let is_held_in_hand = context.touch_scheme().is_some();
        let has_turned =
            is_held_in_hand && is_landscape(input.screen) != is_landscape(context.screen);
        let last_frame_ms = context.now_ms;
        context.now_ms = input.now_ms;
        context.date = input.date.max(0) as u64;
        context.screen = input.screen;
        context.needs_another_frame = false;

        // The well and the buttons have moved from under the player's thumbs.
        if has_turned {
            self.interrupt(last_frame_ms);
        }
        for event in input.events.drain(..) {
            let device_before = self.context.devices.last_used;
            let Some(signal) = self.context.devices.translate(event) else {
                continue;
            };
            // Each device has its own hints and buttons.
            if self.context.devices.last_used != device_before {
                self.needs_layout = true;
            }
            self.read_signal(signal);
            self.context.devices.finish_signal();
        }
    }

    /// Runs gravity, the lock delay and every other timer up to the frame's time.
    pub fn advance(&mut self) {
        let change = self.scenes.top().advance(&mut self.context);
        self.apply(change);
        self.mix = self.scenes.follow_with_music(&self.context);
        self.context.report_storage_problems();
        self.context.notices.advance(self.context.now_ms);
    }

    /// Fills the canvas with rectangles.
    pub fn draw(&mut self) {
        fonts::follow_language(&mut self.context, &mut self.canvas);
        self.showing = self.scenes.top().draw(&self.context, &mut self.canvas);
        let place = self.scenes.top().notice_place(&self.context);
        self.context.notices.draw(&mut self.canvas, place);
        self.needs_layout = false;
    }

    /// Whether there should be another frame even if nothing is pressed.
    pub(crate) fn is_moving(&self) -> bool {
        self.context.needs_another_frame
            || self.context.notices.current().is_some()
            || self.canvas.needs_redraw()
    }

    fn read_signal(&mut self, signal: Signal) {
        self.context.last_signal_ms = signal.at_ms;
        self.context.has_focus = signal.kind != SignalKind::Interrupted;
        match signal.kind {
            SignalKind::Key(_) | SignalKind::Pointer(_) | SignalKind::Wheel(_) => {
                self.read_player(&signal)
            }
            SignalKind::Interrupted => {
                self.interrupt(signal.at_ms);
                // A hidden tab or app may be ended with no further warning.
                self.context.store.save_pending();
            }
            SignalKind::Returned => self.context.store.refresh(),
            SignalKind::Text(_) if self.scenes.top().reads_pastes() => {
                let change = self.scenes.top().read(&mut self.context, &signal);
                self.apply(change);
            }
            SignalKind::Text(text) => {
                if self.scenes.top().accepts_paste(&self.context) {
                    let change = incoming::open_text(&mut self.context, text);
                    self.bring_in(change, signal.at_ms);
                }
            }
            SignalKind::File(bytes) => {
                let change = incoming::open_file(&mut self.context, bytes);
                self.bring_in(change, signal.at_ms);
            }
            SignalKind::Trouble(cause) => {
                if self.scenes.top().accepts_paste(&self.context) {
                    self.context.report(Text::CannotOpen, &cause);
                }
            }
            SignalKind::News(news) => self.context.tell_news(news),
            SignalKind::Close => {
                self.interrupt(signal.at_ms);
                self.context.quit();
            }
        }
    }

    fn read_player(&mut self, signal: &Signal) {
        if self.needs_layout {
            self.draw();
        }
        if self
            .context
            .stray_presses
            .is_stray(signal, self.canvas.unit)
        {
            return;
        }
        let change = self.scenes.top().read(&mut self.context, signal);
        if change.is_new_screen() {
            self.context.stray_presses.note_opener(signal);
            self.context.notices.leave_screen();
        }
        self.apply(change);
        if let SignalKind::Key(stroke) = signal.kind {
            if stroke.presses(KeyCode::F11) {
                self.context
                    .change_options(|options| options.fullscreen = !options.fullscreen);
            }
        }
    }

    /// A game pauses under what was pasted or dropped, and plays on if that was refused.
    fn bring_in(&mut self, change: Change, at_ms: f64) {
        if change.is_new_screen() {
            self.interrupt(at_ms);
        }
        self.apply(change);
    }

    fn interrupt(&mut self, at_ms: f64) {
        let change = self.scenes.top().interrupt(&mut self.context, at_ms);
        self.apply(change);
    }

    fn apply(&mut self, change: Change) {
        if !matches!(change, Change::Nothing) {
            self.needs_layout = true;
            self.scenes.apply(&mut self.context, change);
        }
    }
}

/// What was pressed at a frozen game must not reach the pause menu that opens now.
fn treat_as_lost_focus(events: &mut Vec<InputEvent>, frozen_at_ms: f64) {
    events.retain(|event| {
        !matches!(
            event.raw,
            RawInput::Key { .. } | RawInput::Pad { .. } | RawInput::Touch { .. }
        )
    });
    events.insert(
        0,
        InputEvent {
            at_ms: frozen_at_ms,
            raw: RawInput::FocusLost,
        },
    );
}

/// A press counts too, in case the system never says that the focus is back.
fn is_in_front_after(input: &RawInput, was_in_front: bool) -> bool {
    match input {
        RawInput::FocusLost => false,
        RawInput::FocusGained | RawInput::Key { down: true, .. } => true,
        RawInput::Mouse { phase, .. } | RawInput::Touch { phase, .. } => {
            was_in_front || *phase == PointerPhase::Down
        }
        _ => was_in_front,
    }
}

fn is_landscape(screen: Screen) -> bool {
    screen.width > screen.height
}
