//! What desktop and Android share: threads, files, and input through miniquad.

pub mod clock;
pub mod files;
pub mod input;
#[cfg(any(target_os = "linux", target_os = "android"))]
pub mod library;
pub mod mixer;

use super::{IntakeError, RawInput};

pub fn system_language() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

pub fn copy_text(text: &str) {
    // miniquad makes a C string of it.
    macroquad::miniquad::window::clipboard_set(&text.replace('\0', ""));
}

/// Answers with `RawInput::Text` or `RawInput::Trouble`.
pub fn request_paste() {
    input::post(match macroquad::miniquad::window::clipboard_get() {
        Some(text) if !text.is_empty() => RawInput::Text(text),
        _ => RawInput::Trouble(IntakeError::EmptyClipboard),
    });
}

/// A window has no way to reach a screen reader.
pub fn announce(_text: &str) {}

/// Only a browser takes full screen away by itself.
pub fn left_fullscreen() -> bool {
    false
}

pub fn page_url() -> Option<String> {
    None
}
