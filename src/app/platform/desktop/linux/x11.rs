//! What miniquad's X11 loop lacks: a check for a display, a wait that every event ends, and leaving full screen.

use std::ffi::{c_char, c_int, c_long, c_ulong, c_void, CStr};
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::LazyLock;
use std::time::Duration;

use crate::app::platform::native::input::focus;
use crate::app::platform::native::library::bind;
use crate::app::platform::WindowError;

type Display = *mut c_void;
/// An `XEvent` is a union of this size, whose first field is its type.
type XEvent = [c_long; 24];

const CLIENT_MESSAGE: c_int = 33;
const GENERIC_EVENT: c_int = 35;

bind! {
    struct Xlib from "libX11.so.6" {
        XInitThreads() -> c_int;
        XOpenDisplay(*const c_char) -> Display;
        XConnectionNumber(Display) -> c_int;
        XPending(Display) -> c_int;
        XPeekEvent(Display, *mut XEvent) -> c_int;
        XNextEvent(Display, *mut XEvent) -> c_int;
        XSendEvent(Display, c_ulong, c_int, c_long, *mut ClientMessage) -> c_int;
        XInternAtom(Display, *const c_char, c_int) -> c_ulong;
        XDefaultRootWindow(Display) -> c_ulong;
        XGetInputFocus(Display, *mut c_ulong, *mut c_int) -> c_int;
    }
}

bind! {
    struct Glx from "libGL.so.1" {
        glXGetCurrentDisplay() -> Display;
    }
}

/// `XClientMessageEvent`, padded to the size of an `XEvent`.
#[repr(C)]
#[derive(Default)]
struct ClientMessage {
    kind: c_int,
    serial: c_ulong,
    sent: c_int,
    display: usize,
    window: c_ulong,
    message: c_ulong,
    format: c_int,
    data: [c_ulong; 17],
}

static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(Xlib::load);
static GLX: LazyLock<Option<Glx>> = LazyLock::new(Glx::load);
/// Other threads write to the first end to cut a wait short.
static BELL: LazyLock<Option<(UnixStream, UnixStream)>> = LazyLock::new(|| {
    let (rope, bell) = UnixStream::pair().ok()?;
    rope.set_nonblocking(true)
        .and(bell.set_nonblocking(true))
        .ok()?;
    Some((rope, bell))
});

/// Says why there can be no window, where miniquad would panic.
pub fn probe() -> Result<(), WindowError> {
    let name = std::env::var("DISPLAY")
        .ok()
        .filter(|name| !name.is_empty());
    let name = name.ok_or(WindowError::NoDisplay)?;
    let xlib = XLIB.as_ref().ok_or(WindowError::NoXlib)?;
    // SAFETY: plain Xlib calls. The connection stays open, because a server resets when its last client leaves.
    let display = unsafe {
        (xlib.XInitThreads)();
        (xlib.XOpenDisplay)(std::ptr::null())
    };
    if display.is_null() {
        return Err(WindowError::DisplayDoesNotAnswer { name });
    }
    Ok(())
}

/// miniquad's own connection. There is none to be had under EGL or Wayland.
fn connection() -> Option<(&'static Xlib, Display)> {
    // SAFETY: the call takes nothing, and gives null without a current context.
    let display = unsafe { (GLX.as_ref()?.glXGetCurrentDisplay)() };
    XLIB.as_ref()
        .filter(|_| !display.is_null())
        .map(|xlib| (xlib, display))
}

pub fn wake() {
    if let Some((rope, _)) = BELL.as_ref() {
        let _ = (&*rope).write(&[0]);
    }
}

/// Returns when the window has an event for miniquad to take, or at a `wake`.
pub fn wait_for_event() {
    let (Some((xlib, display)), Some((_, bell))) = (connection(), BELL.as_ref()) else {
        return std::thread::sleep(Duration::from_millis(50));
    };
    let mut event: XEvent = [0; 24];
    // SAFETY: the display is open and belongs to this thread, and `event` has room for any event.
    unsafe {
        while !(&*bell).read(&mut [0; 256]).is_ok_and(|rings| rings > 0) {
            while (xlib.XPending)(display) > 0 {
                (xlib.XPeekEvent)(display, &mut event);
                if event.as_ptr().cast::<c_int>().read() != GENERIC_EVENT {
                    return;
                }
                // Raw pointer motion, which comes from anywhere on the desktop.
                (xlib.XNextEvent)(display, &mut event);
            }
            super::wait_for_any([(xlib.XConnectionNumber)(display), bell.as_raw_fd()]);
        }
    }
}

/// miniquad hides and shows the window to do this, which loses the focus and so pauses the game. Once the window
/// has the focus its id is known, and the window manager can simply be asked.
pub fn set_fullscreen(on: bool) {
    const TO_WINDOW_MANAGER: c_long = 1 << 19 | 1 << 20;
    let Some((xlib, display)) = connection().filter(|_| focus() == Some(true)) else {
        return macroquad::miniquad::window::set_fullscreen(on);
    };
    // SAFETY: the display is open and belongs to this thread, and every pointer outlives its call.
    unsafe {
        let atom = |name: &CStr| (xlib.XInternAtom)(display, name.as_ptr(), 0);
        let mut request = ClientMessage {
            kind: CLIENT_MESSAGE,
            message: atom(c"_NET_WM_STATE"),
            format: 32,
            ..Default::default()
        };
        request.data[..2].copy_from_slice(&[on.into(), atom(c"_NET_WM_STATE_FULLSCREEN")]);
        (xlib.XGetInputFocus)(display, &mut request.window, &mut 0);
        (xlib.XSendEvent)(
            display,
            (xlib.XDefaultRootWindow)(display),
            0,
            TO_WINDOW_MANAGER,
            &mut request,
        );
    }
}
