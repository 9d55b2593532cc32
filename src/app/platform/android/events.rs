//! Each frame's events, and whether another frame follows.

use macroquad::miniquad::window;

use crate::app::platform::native::window_input::{
    focus, is_paste_shortcut, WindowFocus, WindowInput,
};
use crate::app::platform::native::{background_writes, posted, window_clipboard};
use crate::app::platform::{InputEvent, KeyCode, RawInput};

pub struct Events {
    input: WindowInput,
    held_keys: Vec<KeyCode>,
}

impl Default for Events {
    fn default() -> Self {
        Self::new()
    }
}

impl Events {
    /// Needs the window to be open.
    pub fn new() -> Self {
        Self {
            input: WindowInput::subscribe(),
            held_keys: Vec::new(),
        }
    }

    /// Appends what happened since the last call.
    pub fn poll(&mut self, into: &mut Vec<InputEvent>) {
        let first_new = into.len();
        self.input.poll(into);
        let new_events = &into[first_new..];
        if new_events.iter().any(is_paste_shortcut) {
            window_clipboard::request_paste();
        }
        for event in new_events {
            self.track_held_keys(&event.raw);
        }
    }

    fn track_held_keys(&mut self, raw: &RawInput) {
        match *raw {
            RawInput::Key { code, down, .. } => {
                self.held_keys.retain(|&held| held != code);
                if down {
                    self.held_keys.push(code);
                }
            }
            RawInput::FocusLost => self.held_keys.clear(),
            _ => {}
        }
    }

    /// Ends a frame. Unless something is `moving`, the next one waits for an event.
    pub fn pace(&mut self, moving: bool) {
        if focus() == WindowFocus::Lost {
            // In the background the process can be killed without warning, and a frame that is asked for with no
            // surface to draw on makes miniquad spin.
            background_writes::finish_all();
        } else if moving || !posted::is_empty() || !self.held_keys.is_empty() {
            // A key-up doesn't wake the loop, so it keeps running while a key is down.
            window::schedule_update();
        }
    }
}
