//! Collects miniquad's input, and what other threads have to say, as ordered events.

use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

use macroquad::input::{self, utils};
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};

use super::clock::now_ms;
use crate::app::platform::{InputEvent, KeyCode, PointerPhase, RawInput};

static POSTED: Mutex<Vec<InputEvent>> = Mutex::new(Vec::new());

thread_local! {
    static FOCUS: Cell<Option<bool>> = const { Cell::new(None) };
}

/// Queues an event for the next poll, from any thread.
pub fn post(raw: RawInput) {
    POSTED
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .push(InputEvent {
            at_ms: now_ms(),
            raw,
        });
}

pub fn any_posted() -> bool {
    !POSTED
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .is_empty()
}

/// Whether the window has the focus, once the system has said.
pub fn focus() -> Option<bool> {
    FOCUS.get()
}

pub struct Input {
    subscriber: usize,
}

impl Input {
    pub fn subscribe() -> Self {
        input::simulate_mouse_with_touch(false);
        Self {
            subscriber: utils::register_input_subscriber(),
        }
    }

    pub fn poll(&mut self, into: &mut Vec<InputEvent>) {
        // Pads are heard whichever window has the focus, but only their releases are ours then.
        let ours = |event: &InputEvent| {
            focus() != Some(false) || !matches!(event.raw, RawInput::Pad { down: true, .. })
        };
        into.extend(
            POSTED
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .drain(..)
                .filter(ours),
        );

        let mut collector = Collector {
            into,
            at_ms: now_ms(),
            paste: false,
        };
        utils::repeat_all_miniquad_input(&mut collector, self.subscriber);
        if collector.paste {
            super::request_paste();
            // On X11 the wait for the clipboard's owner swallows other events, and a lost release would stick a key.
            for code in input::get_keys_down().into_iter().chain([KeyCode::V]) {
                post(RawInput::Key {
                    code,
                    down: false,
                    ctrl: true,
                    shift: false,
                });
            }
        }
        // macroquad keeps typed characters until someone takes them.
        input::clear_input_queue();
    }
}

struct Collector<'a> {
    into: &'a mut Vec<InputEvent>,
    at_ms: f64,
    paste: bool,
}

impl Collector<'_> {
    fn push(&mut self, raw: RawInput) {
        self.into.push(InputEvent {
            at_ms: self.at_ms,
            raw,
        });
    }

    fn key(&mut self, code: KeyCode, down: bool, mods: KeyMods) {
        self.push(RawInput::Key {
            code,
            down,
            ctrl: mods.ctrl || mods.logo,
            shift: mods.shift,
        });
    }

    fn button(&mut self, button: MouseButton, phase: PointerPhase, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(RawInput::Mouse { phase, x, y });
        }
    }
}

impl EventHandler for Collector<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _repeat: bool) {
        self.paste |= code == KeyCode::V && (mods.ctrl || mods.logo);
        self.key(code, true, mods);
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        self.key(code, false, mods);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(RawInput::Mouse {
            phase: PointerPhase::Move,
            x,
            y,
        });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, PointerPhase::Down, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, PointerPhase::Up, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        const NOTCH: f32 = if cfg!(windows) {
            120.0
        } else if cfg!(target_os = "macos") {
            10.0
        } else {
            1.0
        };
        if y != 0.0 {
            self.push(RawInput::Wheel {
                notches: -y / NOTCH,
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

    fn window_minimized_event(&mut self) {
        FOCUS.set(Some(false));
        self.push(RawInput::FocusLost);
    }

    fn window_restored_event(&mut self) {
        FOCUS.set(Some(true));
        self.push(RawInput::FocusGained);
    }
}
