//! Each frame's events, and whether another frame follows.

use super::{clipboard, frames};
use crate::platform::native::clock_watch::ClockWatch;
use crate::platform::native::paste_key::PasteKey;
use crate::platform::native::posted;
use crate::platform::native::window_input::{focus, WindowFocus, WindowInput};
use crate::platform::{ClockSpan, InputEvent};

pub struct Events {
    input: WindowInput,
    paste_key: PasteKey,
    clock_watch: ClockWatch,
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
            clock_watch: ClockWatch::start(frames::wake),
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

    /// Ends a frame. Unless something is `moving`, the next one waits for an event or for the end of `span`.
    pub fn pace(&mut self, moving: bool, span: ClockSpan) {
        self.clock_watch.watch(span);
        if focus() == WindowFocus::Lost {
            frames::game_saved();
        } else {
            frames::end_frame(moving || !posted::is_empty());
        }
    }
}
