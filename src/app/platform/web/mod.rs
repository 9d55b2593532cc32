//! The browser. The other half of this module is the JavaScript in `assets/web/`.

mod input;
mod keys;
mod page;
mod storage;

use std::ffi::OsString;
use std::future::Future;
use std::sync::Arc;

use macroquad::miniquad::conf::Platform;

use super::{ExportError, Screen, WindowError, SAMPLE_RATE};
pub use input::Events;
pub use page::{
    left_fullscreen, now_ms, prefers_reduced_motion, request_file, request_paste, set_fullscreen,
    utc_offset_seconds,
};
pub use storage::storage;

/// The play flags in the URL's query.
pub fn args() -> Vec<OsString> {
    let mut args = Vec::new();
    for flag in ["--mode", "--seed", "--level", "--lang"] {
        if let Some(value) = page::text(page::query(flag[2..].into())) {
            args.extend([flag.into(), value.into()]);
        }
    }
    args
}

/// Returns at once. The page has checked for WebGL already.
pub fn open_window(game: impl Future<Output = ()> + 'static) -> Result<(), WindowError> {
    super::window::start(
        Platform {
            blocking_event_loop: true,
            ..Default::default()
        },
        game,
    );
    Ok(())
}

pub fn screen() -> Screen {
    let mut figures = [0.0; 7];
    page::measure(&mut figures);
    let [width, height, scale, insets @ ..] = figures;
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
    u64::from(page::random_bits()) << 32 | u64::from(page::random_bits())
}

pub fn system_language() -> String {
    page::text(page::language()).unwrap_or_default()
}

/// Without its query and fragment.
pub fn page_url() -> Option<String> {
    page::text(page::address())
}

/// Tells screen readers what is now on screen.
pub fn announce(text: &str) {
    page::announce(text.into());
}

pub fn copy_text(text: &str) {
    page::copy_text(text.into());
}

/// Starts a download, and returns its name.
pub fn export_file(name: &str, bytes: &[u8]) -> Result<String, ExportError> {
    page::download(name.into(), bytes.into());
    Ok(name.into())
}

/// The browser does the mixing.
#[derive(Default)]
pub struct SoundOut(());

impl SoundOut {
    pub fn play(&mut self, clip: &Arc<[f32]>, gain: f32) {
        page::play(clip[..].into(), SAMPLE_RATE, gain);
    }
}
