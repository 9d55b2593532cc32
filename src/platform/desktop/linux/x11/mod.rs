//! What miniquad's X11 loop lacks: a check for a display, a wait that every event ends, leaving full screen,
//! the places of keys, and files dropped by a file manager.

mod connection;
mod drops;
mod layout;
mod uri_list;
mod wire;

use std::os::fd::{AsFd, OwnedFd};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, ptr, thread};

use rustix::event::{eventfd, EventfdFlags};

use super::poll::wait_until_readable;
use crate::platform::host::scan_codes::place_of_scan_code;
use crate::platform::key_places::{us_symbol, PlacedSymbol, FIRST_X11_LAYOUT};
use crate::platform::native::window_input::{focus, WindowFocus};
use crate::platform::{InputEvent, KeyCode, RawInput, WindowError};
use connection::{XConnection, XLIB};

/// How often a still screen redraws where there is no X connection to wait on.
const REDRAW_INTERVAL: Duration = Duration::from_millis(50);

/// Other threads add to this counter to cut a wait short. Reading it empties it, and fails if it was empty.
static WAKE_COUNTER: LazyLock<Option<OwnedFd>> =
    LazyLock::new(|| eventfd(0, EventfdFlags::NONBLOCK | EventfdFlags::CLOEXEC).ok());

/// Says why there can be no window, where miniquad would panic.
pub fn check_display() -> Result<(), WindowError> {
    let name = env::var("DISPLAY").unwrap_or_default();
    if name.is_empty() {
        return Err(WindowError::NoDisplay);
    }
    let xlib = XLIB.as_ref().ok_or(WindowError::NoXlib)?;
    // SAFETY: this is the first call to Xlib, as it must be.
    unsafe { (xlib.XInitThreads)() };
    // The connection is left open, because a server resets when its last client leaves.
    // SAFETY: null asks for the display that DISPLAY names.
    let display = unsafe { (xlib.XOpenDisplay)(ptr::null()) };
    if display.is_null() {
        return Err(WindowError::DisplayDoesNotAnswer { name });
    }
    Ok(())
}

pub fn wake() {
    if let Some(counter) = WAKE_COUNTER.as_ref() {
        let _ = rustix::io::write(counter, &1_u64.to_ne_bytes());
    }
}

/// Returns when the window has an event for miniquad to take, or at a `wake`.
pub fn wait_for_event() {
    let Some(connection) = XConnection::current() else {
        return thread::sleep(REDRAW_INTERVAL);
    };
    let Some(counter) = WAKE_COUNTER.as_ref() else {
        return thread::sleep(REDRAW_INTERVAL);
    };
    loop {
        let woken = rustix::io::read(counter, &mut [0; size_of::<u64>()]).is_ok();
        if woken || connection.has_window_event() {
            return;
        }
        wait_until_readable(&[connection.socket(), counter.as_fd()]);
    }
}

/// miniquad hides and shows the window to do this, which loses the focus and so pauses the game. Once the window
/// has the focus its id is known, and the window manager can simply be asked.
pub fn set_fullscreen(on: bool) {
    match XConnection::current() {
        Some(connection) if focus() == WindowFocus::Gained => connection.request_fullscreen(on),
        _ => macroquad::miniquad::window::set_fullscreen(on),
    }
}

/// Works around miniquad's handling of keys and drops. It does nothing under EGL or Wayland.
pub struct Workarounds;

impl Workarounds {
    /// Must be called in the frame that subscribes to miniquad's input, so that both see the same key events.
    pub fn install() -> Self {
        if let Some(connection) = XConnection::current() {
            FIRST_X11_LAYOUT.get_or_init(|| layout::first(&connection));
            let layout_event = layout::ask_for_changes(&connection);
            wire::watch(&connection, layout_event, drops::start_thread());
        }
        Self
    }

    /// The layout in use, at the first call and whenever it has changed.
    pub fn changed_layout(&mut self) -> Option<Vec<PlacedSymbol>> {
        if !wire::take_layout_change() {
            return None;
        }
        Some(layout::in_use(&XConnection::current()?))
    }

    /// miniquad names a key by its symbol in the first layout. This gives each its place instead.
    pub fn correct_events(&mut self, events: &mut [InputEvent]) {
        for event in events {
            let RawInput::Key { code, .. } = &mut event.raw else {
                continue;
            };
            if let Some(scan_code) = wire::next_scan_code() {
                *code = key_place(*code, scan_code);
            }
        }
    }
}

/// A key that types nothing keeps its name, so that Caps Lock made into Escape is still Escape.
fn key_place(named: KeyCode, scan_code: u8) -> KeyCode {
    let may_type = named == KeyCode::Unknown || us_symbol(named).is_some();
    match place_of_scan_code(scan_code) {
        Some(place) if may_type => place,
        _ => named,
    }
}
