//! What desktop and Android share: threads, files, and input through miniquad.

pub mod clock;
pub mod clock_watch;
mod drafts;
pub mod folder;
#[cfg(any(target_os = "linux", target_os = "android"))]
pub mod library;
pub mod mixer;
pub mod paste_key;
pub mod posted;
pub mod socket;
mod tls;
pub mod window_input;

use super::error::DownloadError;

/// The text of a file that was saved, picked or dropped.
pub fn decode_text(bytes: Vec<u8>) -> String {
    engine::formats::text::decode(&bytes)
}

pub fn system_language() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

/// Does nothing: a window has no way to reach a screen reader.
pub fn announce(_text: &str) {}

/// Only a browser has a Back of its own, which would leave the game.
pub fn catch_back_button(_is_caught: bool) {}

/// A window asks the game before it closes, with `RawInput::Close`.
pub fn warn_before_leaving(_is_on: bool) {}

/// Only a browser takes full screen away by itself.
pub fn left_fullscreen() -> bool {
    false
}

/// Only the web build has an address.
pub fn page_url() -> Option<String> {
    None
}

/// Only the web build downloads files. The others have them all built in.
pub fn downloaded_file(_name: &str) -> Result<Vec<u8>, DownloadError> {
    Err(DownloadError::Failed)
}

/// Only a browser's tab can be reloaded, so only there is a room's seat kept.
pub fn keep_seat(_seat: Option<&str>) {}

pub fn kept_seat() -> Option<String> {
    None
}
