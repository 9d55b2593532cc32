//! macOS.

use std::ffi::{c_char, c_void};
use std::time::{Duration, Instant};

use macroquad::miniquad::conf::Platform;
pub use macroquad::miniquad::window::set_fullscreen;

pub use super::pads::watch_pads;
pub use super::sound::SoundDevice;
use crate::app::platform::native::input::{any_posted, focus};
use crate::app::platform::WindowError;

pub const PICKERS: &[&[&str]] = &[&["osascript", "-e", "POSIX path of (choose file)"]];

type Object = *mut c_void;

#[link(name = "CoreGraphics", kind = "framework")]
extern "C" {
    fn CGEventSourceSecondsSinceLastEventType(source: i32, kind: u32) -> f64;
}

#[link(name = "objc")]
extern "C" {
    fn objc_getClass(name: *const c_char) -> Object;
    fn sel_registerName(name: *const c_char) -> Object;
    fn objc_msgSend(receiver: Object, selector: Object) -> Object;
}

pub fn window_platform() -> Result<Platform, WindowError> {
    Ok(Platform::default())
}

/// `wait_for_event` looks for posted events itself.
pub fn wake() {}

/// Running Cocoa's loop from inside a frame would re-enter miniquad. So this watches for any input to the system,
/// and lets a frame through twice a second for what that misses.
pub fn wait_for_event() {
    const THIS_SESSION: i32 = 0;
    const ANY_INPUT: u32 = u32::MAX;
    let start = Instant::now();
    while start.elapsed() < Duration::from_millis(500) && !any_posted() {
        // SAFETY: the call takes and gives plain numbers.
        let quiet = unsafe { CGEventSourceSecondsSinceLastEventType(THIS_SESSION, ANY_INPUT) };
        let in_front = focus() != Some(false);
        if quiet < 0.1 && (in_front || start.elapsed() > Duration::from_millis(100)) {
            break;
        }
        std::thread::sleep(Duration::from_millis(15));
    }
}

pub fn prefers_reduced_motion() -> bool {
    // SAFETY: neither message takes an argument, and the BOOL that the second returns is in the result's low byte.
    unsafe {
        let class = objc_getClass(c"NSWorkspace".as_ptr());
        let workspace = objc_msgSend(class, sel_registerName(c"sharedWorkspace".as_ptr()));
        objc_msgSend(
            workspace,
            sel_registerName(c"accessibilityDisplayShouldReduceMotion".as_ptr()),
        ) as usize
            & 0xff
            != 0
    }
}
