//! Each frame's events, and whether another frame follows.

use super::{clipboard, frames};
use crate::app::platform::native::paste_key::PasteKey;
use crate::app::platform::native::window_input::{focus, WindowFocus, WindowInput};
use crate::app::platform::native::{background_writes, posted};
use crate::app::platform::InputEvent;

pub struct Events {
    input: WindowInput,
    paste_key: PasteKey,
}

impl Default for Events {
    fn default() -> Self {
        Self::new()
    }
}

impl Events {
    /// Needs the window to be open.
    pub fn new() -> Self {
        frames::loop_started();
        Self {
            input: WindowInput::subscribe(),
            paste_key: PasteKey::default(),
        }
    }

    /// Appends what happened since the last call.
    pub fn poll(&mut self, into: &mut Vec<InputEvent>) {
        frames::begin_frame();
        let first_new = into.len();
        self.input.poll(into);
        for event in &into[first_new..] {
            if self.paste_key.is_pressed_by(&event.raw) {
                clipboard::request_paste();
            }
        }
    }

    /// Ends a frame. Unless something is `moving`, the next one waits for an event.
    pub fn pace(&mut self, moving: bool) {
        if focus() == WindowFocus::Lost {
            // In the background the process can be killed without warning.
            background_writes::finish_all();
            frames::game_saved();
        } else {
            frames::end_frame(moving || !posted::is_empty());
        }
    }
}
