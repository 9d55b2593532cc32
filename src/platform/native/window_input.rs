//! Collects miniquad's input, and what other threads have posted, as ordered events.

use std::cell::Cell;

use macroquad::input::{self, utils};
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};

use super::clock::now_ms;
use super::posted;
use crate::platform::{InputEvent, KeyCode, PointerPhase, RawInput};

/// What miniquad reports for one notch of a mouse's wheel.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WindowFocus {
    /// The system has not said yet.
    Unknown,
    Gained,
    Lost,
}

thread_local! {
    static FOCUS: Cell<WindowFocus> = const { Cell::new(WindowFocus::Unknown) };
}

pub fn focus() -> WindowFocus {
    FOCUS.get()
}

/// Takes back a loss of focus that miniquad reported wrongly.
#[cfg(target_os = "macos")]
pub fn keep_focus() {
    FOCUS.set(WindowFocus::Gained);
}

pub struct WindowInput {
    /// Our number among macroquad's input subscribers.
    subscriber: usize,
}

impl WindowInput {
    pub fn subscribe() -> Self {
        input::simulate_mouse_with_touch(false);
        Self {
            subscriber: utils::register_input_subscriber(),
        }
    }

    /// Appends what happened since the last call.
    pub fn poll(&mut self, into: &mut Vec<InputEvent>) {
        let in_background = focus() == WindowFocus::Lost;
        posted::drain(|event| {
            // Pads report whichever window has the focus. In the background, only their releases count.
            let is_pad_press = matches!(event.raw, RawInput::Pad { down: true, .. });
            if !(in_background && is_pad_press) {
                into.push(event);
            }
        });

        let mut collector = EventCollector {
            into,
            at_ms: now_ms(),
        };
        utils::repeat_all_miniquad_input(&mut collector, self.subscriber);
        // macroquad keeps typed characters until someone takes them.
        input::clear_input_queue();
    }
}

/// Turns miniquad's callbacks into events, all stamped with the time of this frame.
struct EventCollector<'a> {
    into: &'a mut Vec<InputEvent>,
    at_ms: f64,
}

impl EventCollector<'_> {
    fn push(&mut self, raw: RawInput) {
        self.into.push(InputEvent {
            at_ms: self.at_ms,
            raw,
        });
    }

    fn push_key(&mut self, code: KeyCode, down: bool, mods: KeyMods) {
        self.push(RawInput::Key {
            code,
            down,
            ctrl: mods.ctrl || mods.logo,
            shift: mods.shift,
        });
    }

    fn push_button(&mut self, button: MouseButton, phase: PointerPhase, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(RawInput::Mouse { phase, x, y });
        }
    }
}

impl EventHandler for EventCollector<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _repeat: bool) {
        self.push_key(code, true, mods);
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        self.push_key(code, false, mods);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(RawInput::Mouse {
            phase: PointerPhase::Move,
            x,
            y,
        });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push_button(button, PointerPhase::Down, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push_button(button, PointerPhase::Up, x, y);
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            self.push(RawInput::Wheel {
                notches: -y / WHEEL_NOTCH,
            });
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => PointerPhase::Down,
            TouchPhase::Moved => PointerPhase::Move,
            TouchPhase::Ended => PointerPhase::Up,
            TouchPhase::Cancelled => PointerPhase::Cancel,
        };
        self.push(RawInput::Touch { id, phase, x, y });
    }

    // Despite their names, miniquad calls these two when the focus changes.
    fn window_minimized_event(&mut self) {
        FOCUS.set(WindowFocus::Lost);
        self.push(RawInput::FocusLost);
    }

    fn window_restored_event(&mut self) {
        FOCUS.set(WindowFocus::Gained);
        self.push(RawInput::FocusGained);
    }
}
