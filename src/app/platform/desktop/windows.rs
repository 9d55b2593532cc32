//! Windows.

use std::ptr;
use std::sync::LazyLock;

use macroquad::miniquad::conf::Platform;
use windows_sys::core::BOOL;
use windows_sys::Win32::Foundation::{FALSE, HANDLE, TRUE};
use windows_sys::Win32::System::Threading::{CreateEventW, SetEvent, INFINITE};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MsgWaitForMultipleObjectsEx, SystemParametersInfoW, MWMO_INPUTAVAILABLE, QS_ALLINPUT,
    SPI_GETCLIENTAREAANIMATION,
};

use crate::app::platform::WindowError;

pub use super::cpal_sound::SoundDevice;
pub use super::gilrs_pads::watch_pads;
pub use macroquad::miniquad::window::set_fullscreen;

/// An event that other threads set to cut a wait short. It is never closed.
struct WakeEvent(HANDLE);

// SAFETY: an event's handle belongs to the process, and not to the thread that made it.
unsafe impl Send for WakeEvent {}
// SAFETY: Windows lets any number of threads set an event and wait for it at once.
unsafe impl Sync for WakeEvent {}

static WAKE_EVENT: LazyLock<WakeEvent> = LazyLock::new(|| {
    let manual_reset = FALSE;
    let starts_set = FALSE;
    // SAFETY: the null pointers ask for default security and no name.
    WakeEvent(unsafe { CreateEventW(ptr::null(), manual_reset, starts_set, ptr::null()) })
});

pub fn window_platform() -> Result<Platform, WindowError> {
    Ok(Platform::default())
}

pub fn wake() {
    // SAFETY: the handle is open, or else null, which makes the call fail harmlessly.
    unsafe { SetEvent(WAKE_EVENT.0) };
}

/// Returns when the window has a message for miniquad to take, or at a `wake`.
pub fn wait_for_event() {
    // SAFETY: the pointer is to one handle, in a static.
    unsafe {
        MsgWaitForMultipleObjectsEx(1, &WAKE_EVENT.0, INFINITE, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
    };
}

pub fn prefers_reduced_motion() -> bool {
    let mut animated: BOOL = TRUE;
    // SAFETY: this action writes one BOOL through the pointer.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animated).cast(), 0) };
    animated == FALSE
}
