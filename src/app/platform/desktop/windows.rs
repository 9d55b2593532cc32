//! Windows.

use std::ffi::c_void;
use std::sync::LazyLock;

use macroquad::miniquad::conf::Platform;
pub use macroquad::miniquad::window::set_fullscreen;

pub use super::pads::watch_pads;
pub use super::sound::SoundDevice;
use crate::app::platform::WindowError;

const PICK: &str = "Add-Type -AssemblyName System.Windows.Forms; $d = New-Object System.Windows.Forms.OpenFileDialog; \
    if ($d.ShowDialog() -eq 'OK') { $b = [Text.Encoding]::UTF8.GetBytes($d.FileName); \
    [Console]::OpenStandardOutput().Write($b, 0, $b.Length) }";
pub const PICKERS: &[&[&str]] = &[&["powershell", "-NoProfile", "-STA", "-Command", PICK]];

#[link(name = "kernel32")]
extern "system" {
    fn CreateEventW(
        security: *const c_void,
        manual_reset: i32,
        set: i32,
        name: *const u16,
    ) -> isize;
    fn SetEvent(event: isize) -> i32;
}

#[link(name = "user32")]
extern "system" {
    fn MsgWaitForMultipleObjectsEx(
        count: u32,
        handles: *const isize,
        timeout_ms: u32,
        kinds: u32,
        flags: u32,
    ) -> u32;
    fn SystemParametersInfoW(action: u32, size: u32, value: *mut i32, flags: u32) -> i32;
}

// SAFETY: null asks for the defaults.
static BELL: LazyLock<isize> =
    LazyLock::new(|| unsafe { CreateEventW(std::ptr::null(), 0, 0, std::ptr::null()) });

pub fn window_platform() -> Result<Platform, WindowError> {
    Ok(Platform::default())
}

pub fn wake() {
    // SAFETY: the event is never closed.
    unsafe { SetEvent(*BELL) };
}

/// Returns when the window has a message for miniquad to take, or at a `wake`.
pub fn wait_for_event() {
    const ANY_MESSAGE: u32 = 0x04ff;
    const EVEN_IF_SEEN_BEFORE: u32 = 0x0004;
    // SAFETY: the pointer is to one live handle.
    unsafe { MsgWaitForMultipleObjectsEx(1, &*BELL, u32::MAX, ANY_MESSAGE, EVEN_IF_SEEN_BEFORE) };
}

pub fn prefers_reduced_motion() -> bool {
    const GET_CLIENT_AREA_ANIMATION: u32 = 0x1042;
    let mut animated = 1;
    // SAFETY: this action writes one BOOL.
    unsafe { SystemParametersInfoW(GET_CLIENT_AREA_ANIMATION, 0, &mut animated, 0) };
    animated == 0
}
