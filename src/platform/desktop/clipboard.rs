//! The clipboard, through arboard.
//!
//! A Wayland window uses miniquad's instead: arboard would need a protocol that not every compositor has.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{mpsc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use arboard::Clipboard;

use super::background::post_and_wake;
#[cfg(target_os = "linux")]
use super::os::{self, wayland_clipboard};
use crate::platform::{IntakeError, RawInput};

/// arboard waits 24 seconds for a program that is stopped. By then the player is doing something else.
const LONGEST_PASTE_WAIT: Duration = Duration::from_secs(3);

pub fn copy_text(text: &str) {
    #[cfg(target_os = "linux")]
    if os::is_wayland() {
        return wayland_clipboard::copy_text(text);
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
        return wayland_clipboard::request_paste();
    }

    // The program that holds the text may be slow or stopped. No paste waits for an earlier one,
    // and only the latest is answered.
    static LATEST_PASTE: AtomicU64 = AtomicU64::new(0);
    let this_paste = LATEST_PASTE.fetch_add(1, Ordering::Relaxed) + 1;
    let _ = thread::Builder::new().spawn(move || {
        let answer = read_in_time();
        if LATEST_PASTE.load(Ordering::Relaxed) == this_paste {
            post_and_wake(answer);
        }
    });
}

fn read_in_time() -> RawInput {
    let (sender, receiver) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || sender.send(read_text()));
    match receiver.recv_timeout(LONGEST_PASTE_WAIT) {
        Ok(Ok(text)) if !text.is_empty() => RawInput::Text(text),
        Ok(_) => RawInput::Trouble(IntakeError::EmptyClipboard),
        Err(_) => RawInput::Trouble(IntakeError::SilentClipboard),
    }
}

fn read_text() -> Result<String, arboard::Error> {
    Clipboard::new()?.get_text()
}
