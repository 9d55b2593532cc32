//! Android, inside miniquad's activity.

mod aaudio;
mod activity;

use std::cell::Cell;
use std::ffi::OsString;
use std::future::Future;
use std::path::Path;

use macroquad::miniquad::conf::Platform;
use macroquad::miniquad::window;

pub use super::native::clock::{entropy, now_ms, unix_seconds, utc_offset_seconds};
use super::native::files::{finish_writes, Files};
use super::native::input::{any_posted, focus, post, Input};
pub use super::native::mixer::SoundOut;
pub use super::native::{
    announce, copy_text, left_fullscreen, page_url, request_paste, system_language,
};
use super::{
    ExportError, InputEvent, IntakeError, KeyCode, RawInput, Screen, Storage, WindowError,
};
pub use aaudio::SoundDevice;
pub use activity::prefers_reduced_motion;

pub fn args() -> Vec<OsString> {
    Vec::new()
}

/// Returns at once; the game runs on miniquad's thread.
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
    thread_local! {
        static KNOWN: Cell<Option<(Screen, f64)>> = const { Cell::new(None) };
    }
    let (width, height) = window::screen_size();
    // Asking Java is slow, but the cutout can move while the size stays, as when the phone is turned upside down.
    let fresh = |(known, at_ms): &(Screen, f64)| {
        (known.width, known.height) == (width, height) && now_ms() - at_ms < 500.0
    };
    let ask = || {
        (
            Screen {
                width,
                height,
                scale: activity::density(),
                insets: activity::cutout(),
            },
            now_ms(),
        )
    };
    let known = KNOWN.get().filter(fresh).unwrap_or_else(ask);
    KNOWN.set(Some(known));
    known.0
}

/// The app always fills the screen.
pub fn set_fullscreen(_on: bool) {}

pub fn quit() {
    finish_writes(Path::new(""));
    activity::finish();
    // miniquad's loop ignores a request to quit, and its state is best not carried into the next launch.
    std::process::exit(0);
}

pub fn request_file() {
    post(RawInput::Trouble(IntakeError::NoFiles));
}

pub fn export_file(_name: &str, _bytes: &[u8]) -> Result<String, ExportError> {
    Err(ExportError::NoFiles)
}

pub fn storage(_data_dir: Option<&Path>) -> Box<dyn Storage> {
    Box::new(Files::new(
        activity::files_folder().unwrap_or_default().into(),
    ))
}

pub struct Events {
    input: Input,
    held: Vec<KeyCode>,
}

impl Default for Events {
    fn default() -> Self {
        Self::new()
    }
}

impl Events {
    /// Needs the window to be open.
    pub fn new() -> Self {
        Self {
            input: Input::subscribe(),
            held: Vec::new(),
        }
    }

    /// Appends what happened since the last call.
    pub fn poll(&mut self, into: &mut Vec<InputEvent>) {
        let before = into.len();
        self.input.poll(into);
        for event in &into[before..] {
            match event.raw {
                RawInput::Key { code, down, .. } => {
                    self.held.retain(|&held| held != code);
                    self.held.extend(down.then_some(code));
                }
                RawInput::FocusLost => self.held.clear(),
                _ => {}
            }
        }
    }

    /// Ends a frame. Unless something is `moving`, the next one waits for an event.
    pub fn pace(&mut self, moving: bool) {
        if focus() == Some(false) {
            // In the background the process can be killed without warning, and a frame that is asked for with no
            // surface to draw on makes miniquad spin.
            finish_writes(Path::new(""));
        } else if moving || any_posted() || !self.held.is_empty() {
            // A key-up doesn't wake the loop, so it keeps running while a key is down.
            window::schedule_update();
        }
    }
}
