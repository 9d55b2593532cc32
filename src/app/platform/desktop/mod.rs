//! Linux, Windows and macOS.

mod exchange;

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
mod os;
#[cfg(not(target_os = "linux"))]
mod pads;
#[cfg(not(target_os = "linux"))]
mod sound;

use std::ffi::OsString;
use std::future::Future;
use std::path::Path;
use std::time::Duration;

use macroquad::input;
use macroquad::miniquad::window;

pub use super::native::clock::{entropy, now_ms, unix_seconds, utc_offset_seconds};
use super::native::files::{finish_writes, Files};
use super::native::input::{any_posted, post, Input};
pub use super::native::mixer::SoundOut;
pub use super::native::{
    announce, copy_text, left_fullscreen, page_url, request_paste, system_language,
};
use super::{InputEvent, RawInput, Screen, Storage, WindowError};
pub use exchange::{export_file, request_file};
pub use os::{prefers_reduced_motion, set_fullscreen, SoundDevice};

/// Without vertical sync, as in a minimised window, nothing else would slow the loop.
const SHORTEST_FRAME_MS: f64 = 2.0;

/// Without the program's name.
pub fn args() -> Vec<OsString> {
    std::env::args_os().skip(1).collect()
}

/// Returns when the window has closed.
pub fn open_window(game: impl Future<Output = ()> + 'static) -> Result<(), WindowError> {
    let platform = os::window_platform()?;
    // miniquad panics when it gets no OpenGL context, and a release build can't catch that.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic
            .payload_as_str()
            .and_then(|text| text.lines().next())
            .unwrap_or("unknown cause");
        eprintln!("stackwell: cannot open a window with OpenGL 2: {cause}");
        std::process::exit(1);
    }));
    super::window::start(platform, async move {
        std::panic::set_hook(usual_hook);
        game.await;
    });
    finish_writes(Path::new(""));
    Ok(())
}

pub fn screen() -> Screen {
    let (width, height) = window::screen_size();
    Screen {
        width,
        height,
        scale: window::dpi_scale(),
        insets: [0.0; 4],
    }
}

pub fn quit() {
    finish_writes(Path::new(""));
    window::order_quit();
}

pub fn storage(data_dir: Option<&Path>) -> Box<dyn Storage> {
    let usual = || dirs::data_dir().unwrap_or_default().join("stackwell");
    Box::new(Files::new(data_dir.map_or_else(usual, Path::to_path_buf)))
}

/// Hands the game an event from another thread.
fn post_and_wake(raw: RawInput) {
    post(raw);
    os::wake();
}

pub struct Events {
    input: Input,
    /// The window already shows what this frame draws.
    shown: bool,
    size: (f32, f32),
    frame_ended_ms: f64,
}

impl Default for Events {
    fn default() -> Self {
        Self::new()
    }
}

impl Events {
    /// Needs the window to be open.
    pub fn new() -> Self {
        input::prevent_quit();
        let _ = std::thread::Builder::new()
            .name("pads".into())
            .spawn(|| os::watch_pads(post_and_wake));
        Self {
            input: Input::subscribe(),
            shown: false,
            size: (0.0, 0.0),
            frame_ended_ms: 0.0,
        }
    }

    /// Appends what happened since the last call.
    pub fn poll(&mut self, into: &mut Vec<InputEvent>) {
        let before = into.len();
        self.input.poll(into);
        let dropped = input::get_dropped_files()
            .into_iter()
            .filter_map(|file| file.bytes)
            .map(exchange::file_event);
        let close = input::is_quit_requested().then_some(RawInput::Close);
        into.extend(dropped.chain(close).map(|raw| InputEvent {
            at_ms: now_ms(),
            raw,
        }));
        let size = window::screen_size();
        self.shown &= into.len() == before && size == self.size;
        self.size = size;
    }

    /// Ends a frame. Unless something is `moving`, the next one waits for an event.
    ///
    /// miniquad's own blocking loop sleeps through key-ups, focus changes, exposure and close requests. So the
    /// wait is here, one frame late: this frame reaches the screen only after it, and must add nothing new.
    pub fn pace(&mut self, moving: bool) {
        let waits = self.shown && !moving && !any_posted();
        if waits {
            os::wait_for_event();
        }
        self.shown = !moving && !waits;
        let spare_ms = SHORTEST_FRAME_MS - (now_ms() - self.frame_ended_ms);
        std::thread::sleep(Duration::from_secs_f64(spare_ms.max(0.0) / 1000.0));
        self.frame_ended_ms = now_ms();
    }
}
