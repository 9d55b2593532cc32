//! The X connection that miniquad opened, reached through its OpenGL context.

use std::ffi::{c_long, CStr};
use std::os::fd::BorrowedFd;
use std::sync::LazyLock;

use x11_dl::glx::Glx;
use x11_dl::xlib::{self, Atom, ClientMessageData, Display, XClientMessageEvent, XEvent, Xlib};

pub static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(|| Xlib::open().ok());
static GLX: LazyLock<Option<Glx>> = LazyLock::new(|| Glx::open().ok());

/// miniquad's own connection to the X server. It stays open during a frame, so don't keep one from one frame to the next.
pub struct XConnection {
    pub xlib: &'static Xlib,
    pub display: *mut Display,
}

impl XConnection {
    /// Returns `None` under EGL or Wayland.
    pub fn current() -> Option<Self> {
        let xlib = XLIB.as_ref()?;
        let glx = GLX.as_ref()?;
        // SAFETY: the call takes nothing, and gives null without a current context.
        let display = unsafe { (glx.glXGetCurrentDisplay)() };
        if display.is_null() {
            return None;
        }
        Some(Self { xlib, display })
    }

    pub fn socket(&self) -> BorrowedFd<'_> {
        // SAFETY: the display is open, and so is its socket.
        unsafe { BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(self.display)) }
    }

    /// Raw pointer motion comes from anywhere on the desktop, so it is discarded and doesn't count.
    pub fn has_window_event(&self) -> bool {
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
    pub fn request_fullscreen(&self, on: bool) {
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

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open, and `name` is a C string.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }
}
