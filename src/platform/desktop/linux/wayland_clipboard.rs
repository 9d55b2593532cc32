//! The clipboard through miniquad, for Wayland, where it belongs to the window's own thread.

use std::cell::Cell;

use macroquad::input::is_key_down;
use macroquad::miniquad::window;

use crate::platform::native::posted;
use crate::platform::{IntakeError, KeyCode, RawInput};

thread_local! {
    /// The text that was just copied. It is kept until Ctrl+C is released.
    static FRESH_COPY: Cell<Option<String>> = const { Cell::new(None) };
}

pub fn copy_text(text: &str) {
    // miniquad makes a C string of it.
    window::clipboard_set(&text.replace('\0', ""));
    FRESH_COPY.set(Some(text.into()));
}

/// macroquad's own widgets empty the clipboard at the start of each frame in which Ctrl and C are held.
pub fn restore_fresh_copy() {
    let Some(text) = FRESH_COPY.take() else {
        return;
    };
    let has_ctrl = is_key_down(KeyCode::LeftControl) || is_key_down(KeyCode::RightControl);
    if has_ctrl && is_key_down(KeyCode::C) {
        copy_text(&text);
    }
}

/// Answers with `RawInput::Text` or `RawInput::Trouble`.
pub fn request_paste() {
    let answer = match window::clipboard_get() {
        Some(text) if !text.is_empty() => RawInput::Text(text),
        _ => RawInput::Trouble(IntakeError::EmptyClipboard),
    };
    posted::post(answer);
}
