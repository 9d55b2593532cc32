//! Linux, Windows and macOS.

mod background;
mod clipboard;
#[cfg(not(target_os = "linux"))]
mod cpal_sound;
mod events;
mod export;
mod files;
#[cfg(not(target_os = "linux"))]
mod gilrs_pads;
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
mod os;
mod picker;
#[cfg(not(target_os = "macos"))]
mod scan_codes;

use std::ffi::OsString;
use std::future::Future;
use std::panic::{self, PanicHookInfo};
use std::path::Path;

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
pub use clipboard::{copy_text, request_paste};
pub use events::Events;
pub use export::start_export;
pub use os::{prefers_reduced_motion, set_fullscreen};
pub use picker::request_file;

pub type SoundOut = Mixer<os::SoundDevice>;

/// The command line's arguments, without the program's name.
pub fn args() -> Vec<OsString> {
    std::env::args_os().skip(1).collect()
}

/// Returns when the window has closed.
pub fn open_window(game: impl Future<Output = ()> + 'static) -> Result<(), WindowError> {
    let platform = os::window_platform()?;
    // miniquad panics when it gets no OpenGL context, and a release build can't catch that.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(exit_for_lack_of_opengl));
    super::window::start(platform, window_size(), async move {
        panic::set_hook(usual_hook);
        game.await;
    });
    Ok(())
}

/// Windows and Wayland let a new window hang off a small screen, where other systems shrink it. So there it is made
/// to fit a screen of 1280x720 with a panel and a title bar.
fn window_size() -> [i32; 2] {
    #[cfg(target_os = "linux")]
    let may_overhang = os::is_wayland();
    #[cfg(not(target_os = "linux"))]
    let may_overhang = cfg!(windows);
    if may_overhang {
        [1040, 585]
    } else {
        super::window::USUAL_SIZE
    }
}

fn exit_for_lack_of_opengl(panic: &PanicHookInfo) {
    let message = panic.payload_as_str().unwrap_or_default();
    let cause = message.lines().next().unwrap_or("unknown cause");
    eprintln!("stackwell: cannot open a window with OpenGL 2: {cause}");
    std::process::exit(1);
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
    window::order_quit();
}

/// Does nothing: a desktop's screen takes many minutes to sleep.
pub fn keep_screen_on(_is_on: bool) {}

pub fn storage(data_dir: Option<&Path>) -> Box<dyn Storage> {
    let root = match data_dir {
        Some(folder) => folder.to_path_buf(),
        None => dirs::data_dir().unwrap_or_default().join("stackwell"),
    };
    Box::new(FolderStorage::new(root))
}

/// A desktop has no share sheet that every system knows.
pub fn can_share() -> bool {
    false
}

pub fn is_touch_first() -> bool {
    false
}

pub fn share_text(text: &str) {
    copy_text(text);
}

/// A socket whose news comes among the window's events.
pub fn relay_socket() -> RelaySocket {
    RelaySocket::new(|id, news| background::post_and_wake(RawInput::Socket(id, news)))
}
