//! Each frame's events, and whether another frame follows.

use std::collections::HashMap;

use super::{clipboard, frames};
use crate::app::platform::key_places::shortcut_symbol;
use crate::app::platform::native::window_input::{focus, WindowFocus, WindowInput};
use crate::app::platform::native::{background_writes, posted};
use crate::app::platform::{InputEvent, KeyCode, RawInput};

pub struct Events {
    input: WindowInput,
    /// What each place types, as far as it has been pressed.
    symbols: HashMap<KeyCode, char>,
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
            symbols: HashMap::new(),
        }
    }

    /// Appends what happened since the last call.
    pub fn poll(&mut self, into: &mut Vec<InputEvent>) {
        frames::begin_frame();
        let first_new = into.len();
        self.input.poll(into);
        for event in &into[first_new..] {
            self.watch_for_paste(&event.raw);
        }
    }

    /// Ctrl+V goes by its letter.
    fn watch_for_paste(&mut self, raw: &RawInput) {
        match *raw {
            RawInput::KeySymbol { code, symbol } => {
                self.symbols.insert(code, symbol);
            }
            RawInput::Key {
                code,
                down: true,
                ctrl: true,
                ..
            } => {
                let typed = self.symbols.get(&code).copied();
                if shortcut_symbol(code, typed) == Some('v') {
                    clipboard::request_paste();
                }
            }
            _ => {}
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
