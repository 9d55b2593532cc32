//! Windows.

mod layout;
mod stand_ins;
mod subclass;

use std::ptr;
use std::sync::LazyLock;

use macroquad::miniquad::conf::Platform;
use macroquad::miniquad::window;
use windows_sys::core::BOOL;
use windows_sys::Win32::Foundation::{FALSE, HANDLE, TRUE};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::System::Threading::{CreateEventW, SetEvent, INFINITE};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::HKL;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MsgWaitForMultipleObjectsEx, SystemParametersInfoW, MWMO_INPUTAVAILABLE, QS_ALLINPUT,
    SPI_GETCLIENTAREAANIMATION,
};

use crate::platform::key_places::PlacedSymbol;
use crate::platform::{InputEvent, RawInput, WindowError};

pub use super::cpal_sound::SoundDevice;
pub use super::gilrs_pads::watch_pads;
pub use subclass::set_fullscreen;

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
    close_own_console();
    Ok(Platform::default())
}

/// This is a console program, because only then does a terminal wait for a command's output and exit code.
/// So a double click opens a console too, which is known by having no other program on it.
fn close_own_console() {
    let mut programs = [0; 2];
    // SAFETY: the list has room for as many as it is said to.
    let count = unsafe { GetConsoleProcessList(programs.as_mut_ptr(), programs.len() as u32) };
    if count == 1 {
        // SAFETY: the call takes nothing, and Rust discards what is printed with no console.
        unsafe { FreeConsole() };
    }
}

pub struct Workarounds {
    last_layout: Option<HKL>,
}

impl Workarounds {
    pub fn install() -> Self {
        // An input method would take the letter keys to compose text.
        window::set_ime_enabled(false);
        subclass::install();
        Self { last_layout: None }
    }

    /// The layout in use, at the first call and whenever it has changed.
    pub fn changed_layout(&mut self) -> Option<Vec<PlacedSymbol>> {
        let in_use = layout::in_use();
        if self.last_layout == Some(in_use) {
            return None;
        }
        self.last_layout = Some(in_use);
        Some(layout::symbols(in_use))
    }

    pub fn correct_events(&mut self, events: &mut [InputEvent]) {
        for event in events {
            if let RawInput::Key { code, .. } = &mut event.raw {
                *code = stand_ins::true_key(*code);
            }
        }
    }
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
