//! Android, inside miniquad's activity.

mod aaudio;
mod activity;
mod callbacks;
mod clipboard;
mod document;
mod events;
mod frames;
mod java;
mod picker;
mod restarts;
mod scan_codes;
mod share;

use std::cell::Cell;
use std::ffi::OsString;
use std::future::Future;
use std::path::Path;

use macroquad::miniquad::conf::Platform;
use macroquad::miniquad::window;

use super::native::folder::FolderStorage;
use super::native::mixer::Mixer;
use super::{RawInput, Screen, Storage, WindowError};

pub use super::native::clock::{entropy, now_ms, unix_seconds, utc_offset_seconds};
pub use super::native::socket::RelaySocket;
pub use super::native::{
    announce, catch_back_button, downloaded_file, keep_seat, kept_seat, left_fullscreen, page_url,
    system_language, warn_before_leaving,
};
pub use activity::{keep_screen_on, prefers_reduced_motion, quit};
pub use clipboard::{copy_text, request_paste};
pub use events::Events;
pub use picker::{request_file, start_export};
pub use share::{can_share, share_text};

pub type SoundOut = Mixer<aaudio::SoundDevice>;

/// Asking Java is slow, but the cutout can move while the size stays, as when the phone is turned upside down.
const MEASURE_AGAIN_AFTER_MS: f64 = 500.0;

#[derive(Clone, Copy)]
struct MeasuredScreen {
    screen: Screen,
    at_ms: f64,
}

thread_local! {
    static LAST_MEASURED: Cell<Option<MeasuredScreen>> = const { Cell::new(None) };
}

pub fn args() -> Vec<OsString> {
    Vec::new()
}

/// Returns at once; the game runs on miniquad's thread. Each restart of the activity calls it again.
pub fn open_window(game: impl Future<Output = ()> + 'static) -> Result<(), WindowError> {
    if !restarts::is_first_start() {
        return Ok(());
    }
    restarts::keep_loop_running();
    let platform = Platform {
        blocking_event_loop: true,
        ..Default::default()
    };
    super::window::start(platform, super::window::USUAL_SIZE, game);
    Ok(())
}

pub fn screen() -> Screen {
    let (width, height) = window::screen_size();
    if let Some(last) = LAST_MEASURED.get() {
        let same_size = last.screen.width == width && last.screen.height == height;
        if same_size && now_ms() - last.at_ms < MEASURE_AGAIN_AFTER_MS {
            return last.screen;
        }
    }
    let screen = Screen {
        width,
        height,
        scale: activity::density(),
        insets: activity::cutout(),
    };
    LAST_MEASURED.set(Some(MeasuredScreen {
        screen,
        at_ms: now_ms(),
    }));
    screen
}

/// Does nothing: the app always fills the screen.
pub fn set_fullscreen(_on: bool) {}

pub fn storage(_data_dir: Option<&Path>) -> Box<dyn Storage> {
    Box::new(FolderStorage::new(activity::files_folder()))
}

pub fn is_touch_first() -> bool {
    true
}

/// A socket whose news comes among the window's events.
pub fn relay_socket() -> RelaySocket {
    RelaySocket::new(|id, news| {
        super::native::posted::post(RawInput::Socket(id, news));
        frames::wake();
    })
}
