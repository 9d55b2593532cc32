//! The clipboard through miniquad, for Android and Wayland, where it belongs to the window's own thread.

use macroquad::miniquad::window;

use super::posted;
use crate::app::platform::{IntakeError, RawInput};

pub fn copy_text(text: &str) {
    // miniquad makes a C string of it.
    window::clipboard_set(&text.replace('\0', ""));
}

/// Answers with `RawInput::Text` or `RawInput::Trouble`.
pub fn request_paste() {
    let answer = match window::clipboard_get() {
        Some(text) if !text.is_empty() => RawInput::Text(text),
        _ => RawInput::Trouble(IntakeError::EmptyClipboard),
    };
    posted::post(answer);
}
