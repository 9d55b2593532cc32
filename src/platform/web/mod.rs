//! The browser. The other half of this module is the JavaScript in `assets/web/`.

mod input;
mod keys;
mod page;
mod socket;
mod sound;
mod storage;

use std::collections::HashMap;
use std::future::Future;

use macroquad::miniquad::conf::Platform;

use super::window::USUAL_SIZE;
use super::{exports, DownloadError, Screen, WindowError};
pub use input::Events;
use page::SpanMut;
pub use page::{
    can_share, catch_back_button, is_touch_first, keep_screen_on, left_fullscreen, now_ms,
    prefers_reduced_motion, request_file, request_paste, set_fullscreen, utc_offset_seconds,
    warn_before_leaving,
};
pub use socket::{keep_seat, kept_seat, relay_socket, RelaySocket};
pub use sound::SoundOut;
pub use storage::storage;

/// The play flags in the URL's query, by their names there.
pub fn args() -> HashMap<&'static str, String> {
    let mut flags = HashMap::new();
    for name in ["mode", "seed", "level", "rules", "lang"] {
        if let Some(value) = page::query(name.into()).text() {
            flags.insert(name, value);
        }
    }
    flags
}

/// Returns at once. The page has checked for WebGL already.
pub fn open_window(game: impl Future<Output = ()> + 'static) -> Result<(), WindowError> {
    let platform = Platform {
        blocking_event_loop: true,
        ..Default::default()
    };
    super::window::start(platform, USUAL_SIZE, game);
    // This replaces the hook that miniquad has just set, which leaves out the panic's message.
    // The game's first step comes later, in the first frame.
    std::panic::set_hook(Box::new(|panic| {
        page::log_error(panic.to_string().as_str().into());
    }));
    Ok(())
}

pub fn screen() -> Screen {
    let mut figures = [0.0; 7];
    page::measure(SpanMut::of_numbers(&mut figures));
    let [width, height, scale, insets @ ..] = figures.map(|figure| figure as f32);
    Screen {
        width,
        height,
        scale,
        insets,
    }
}

/// A page can't close itself.
pub fn quit() {}

pub fn unix_seconds() -> i64 {
    macroquad::miniquad::date::now() as i64
}

pub fn entropy() -> u64 {
    let high = u64::from(page::random_bits());
    let low = u64::from(page::random_bits());
    high << 32 | low
}

pub fn system_language() -> String {
    page::language().text().unwrap_or_default()
}

/// The page's address, without its query and fragment.
pub fn page_url() -> Option<String> {
    page::address().text()
}

/// The browser has decoded each file already, which spares the site a decoder's tables.
pub fn decode_text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Tells screen readers what is now on screen.
pub fn announce(text: &str) {
    page::announce(text.into());
}

pub fn copy_text(text: &str) {
    page::copy_text(text.into());
}

pub fn share_text(text: &str) {
    page::share_text(text.into());
}

/// A file from beside the page. The first call starts to download it, and the page tries again after a failure.
pub fn downloaded_file(name: &str) -> Result<Vec<u8>, DownloadError> {
    match page::downloaded_file(name.into()).bytes() {
        None => Err(DownloadError::Unfinished),
        Some(bytes) if bytes.is_empty() => Err(DownloadError::Failed),
        Some(bytes) => Ok(bytes),
    }
}

/// Has the browser save a file, and answers through `take_export_outcome` with its name.
pub fn start_export(name: &str, bytes: &[u8]) {
    page::save_file(name.into(), bytes.into());
    exports::post_outcome(Ok(name.into()));
}
