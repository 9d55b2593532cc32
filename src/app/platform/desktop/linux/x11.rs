//! What miniquad's X11 loop lacks: a check for a display, a wait that every event ends, and leaving full screen.

use std::ffi::{c_long, CStr};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, ptr, thread};

use rustix::event::{eventfd, EventfdFlags};
use x11_dl::glx::Glx;
use x11_dl::xlib::{self, Atom, ClientMessageData, Display, XClientMessageEvent, XEvent, Xlib};

use super::poll::wait_until_readable;
use crate::app::platform::native::window_input::{focus, WindowFocus};
use crate::app::platform::WindowError;

/// How often a still screen redraws where there is no X connection to wait on.
const REDRAW_INTERVAL: Duration = Duration::from_millis(50);

static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(|| Xlib::open().ok());
static GLX: LazyLock<Option<Glx>> = LazyLock::new(|| Glx::open().ok());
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

/// miniquad's own connection to the X server. It stays open during a frame, so don't keep one from one frame to the next.
struct XConnection {
    xlib: &'static Xlib,
    display: *mut Display,
}

impl XConnection {
    /// There is none to be had under EGL or Wayland.
    fn current() -> Option<Self> {
        let xlib = XLIB.as_ref()?;
        let glx = GLX.as_ref()?;
        // SAFETY: the call takes nothing, and gives null without a current context.
        let display = unsafe { (glx.glXGetCurrentDisplay)() };
        if display.is_null() {
            return None;
        }
        Some(Self { xlib, display })
    }

    fn socket(&self) -> BorrowedFd<'_> {
        // SAFETY: the display is open, and so is its socket.
        unsafe { BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(self.display)) }
    }

    /// Raw pointer motion comes from anywhere on the desktop, so it is discarded and doesn't count.
    fn has_window_event(&self) -> bool {
        while let Some(mut event) = self.peek_event() {
            let is_raw_motion = event.get_type() == xlib::GenericEvent;
            if !is_raw_motion {
                return true;
            }
            // SAFETY: the display is open, and `event` has room for any event.
            unsafe { (self.xlib.XNextEvent)(self.display, &mut event) };
        }
        false
    }

    /// A copy of the next event, which stays in the queue.
    fn peek_event(&self) -> Option<XEvent> {
        // SAFETY: the display is open.
        let pending = unsafe { (self.xlib.XPending)(self.display) };
        if pending <= 0 {
            return None;
        }
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: the display is open, and `event` has room for any event.
        unsafe { (self.xlib.XPeekEvent)(self.display, &mut event) };
        Some(event)
    }

    /// Asks the window manager to put the focused window in full screen, or to take it out.
    fn request_fullscreen(&self, on: bool) {
        let mut data = ClientMessageData::new();
        data.set_long(0, c_long::from(on));
        data.set_long(1, self.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long);
        let mut request = XEvent::from(XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::False,
            display: self.display,
            window: self.focused_window(),
            message_type: self.atom(c"_NET_WM_STATE"),
            // The bits in each item of `data`.
            format: 32,
            data,
        });
        let to_window_manager = xlib::SubstructureNotifyMask | xlib::SubstructureRedirectMask;
        // SAFETY: the display is open, and `request` outlives the call.
        unsafe {
            let root = (self.xlib.XDefaultRootWindow)(self.display);
            (self.xlib.XSendEvent)(
                self.display,
                root,
                xlib::False,
                to_window_manager,
                &mut request,
            );
        }
    }

    fn focused_window(&self) -> xlib::Window {
        let mut window = 0;
        let mut revert_to = 0;
        // SAFETY: the display is open, and both pointers outlive the call.
        unsafe { (self.xlib.XGetInputFocus)(self.display, &mut window, &mut revert_to) };
        window
    }

    fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open, and `name` is a C string.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }
}
