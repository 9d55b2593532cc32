//! The clipboard, through arboard.
//!
//! A Wayland window uses miniquad's instead: arboard would need a protocol that not every compositor has.

use std::sync::{Mutex, PoisonError};

use arboard::Clipboard;

use super::background::BackgroundJob;
use crate::app::platform::{IntakeError, RawInput};
#[cfg(target_os = "linux")]
use {super::os, crate::app::platform::native::window_clipboard};

pub fn copy_text(text: &str) {
    #[cfg(target_os = "linux")]
    if os::is_wayland() {
        return window_clipboard::copy_text(text);
    }

    // On X11 the game itself serves what was copied, for as long as this stays open.
    static KEPT_OPEN: Mutex<Option<Clipboard>> = Mutex::new(None);
    let mut clipboard = KEPT_OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    if clipboard.is_none() {
        *clipboard = Clipboard::new().ok();
    }
    if let Some(clipboard) = clipboard.as_mut() {
        let _ = clipboard.set_text(text);
    }
}

/// Answers with `RawInput::Text` or `RawInput::Trouble`.
pub fn request_paste() {
    #[cfg(target_os = "linux")]
    if os::is_wayland() {
        return window_clipboard::request_paste();
    }

    // The program that holds the text may be slow to hand it over.
    static PASTE: BackgroundJob = BackgroundJob::new();
    PASTE.start(|| match read_text() {
        Ok(text) if !text.is_empty() => Some(RawInput::Text(text)),
        _ => Some(RawInput::Trouble(IntakeError::EmptyClipboard)),
    });
}

fn read_text() -> Result<String, arboard::Error> {
    Clipboard::new()?.get_text()
}
