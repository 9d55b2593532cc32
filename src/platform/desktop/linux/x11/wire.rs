//! Intercepts events as Xlib reads them from the server, to keep the details that miniquad would throw away.

use std::collections::{BTreeMap, VecDeque};
use std::ffi::{c_int, c_uint};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard, PoisonError};

use x11_dl::xlib::{self, xEvent, Atom, Display, XClientMessageEvent, XEvent, XKeyEvent};

use super::connection::XConnection;
use super::drops::DragMessage;
use super::layout::KEYCODE_OFFSET;
use crate::platform::host::scan_codes::place_of_scan_code;
use crate::platform::key_places::FIRST_X11_LAYOUT;

/// Fills in an event from the server's bytes, and says whether to queue it.
type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

/// The lower seven bits of an event's first byte are its type.
const EVENT_TYPE_BITS: u8 = 0x7f;
/// miniquad is told that every key that types is this one, the 1. If macroquad saw Ctrl with C or X, its own
/// widgets would empty the clipboard in each frame that they are held.
const STAND_IN_KEYCODE: c_uint = 10;

struct WireState {
    /// Xlib's original decoder for each type of event that is intercepted.
    usual_decoders: BTreeMap<c_int, Decoder>,
    /// One for each key event that the game has yet to take from miniquad, in the same order.
    scan_codes: VecDeque<u8>,
    layout_changed: bool,
    /// The type of the window manager's messages, which are left to miniquad.
    wm_protocols: Atom,
    to_drops: Option<Sender<DragMessage>>,
}

/// Never call Xlib while this is locked: it may read an event.
static STATE: Mutex<WireState> = Mutex::new(WireState {
    usual_decoders: BTreeMap::new(),
    scan_codes: VecDeque::new(),
    layout_changed: true,
    wm_protocols: 0,
    to_drops: None,
});

fn state() -> MutexGuard<'static, WireState> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `layout_event` is the type of event that tells of a new layout.
pub fn watch(connection: &XConnection, layout_event: Option<c_int>, to_drops: Sender<DragMessage>) {
    let wm_protocols = connection.atom(c"WM_PROTOCOLS");
    state().wm_protocols = wm_protocols;
    state().to_drops = Some(to_drops);

    let mut event_types = vec![xlib::KeyPress, xlib::KeyRelease, xlib::ClientMessage];
    event_types.extend(layout_event);
    let XConnection { xlib, display } = *connection;
    for event_type in event_types {
        // SAFETY: the display is open, and `decode` lives for ever.
        let usual = unsafe { (xlib.XESetWireToEvent)(display, event_type, Some(decode)) };
        if let Some(usual) = usual {
            state().usual_decoders.insert(event_type, usual);
        }
    }
    discard_key_events(connection);
}

/// Key events that Xlib had already read have no entry in `scan_codes`, and would put the later ones out of step.
fn discard_key_events(connection: &XConnection) {
    let XConnection { xlib, display } = *connection;
    let keys = xlib::KeyPressMask | xlib::KeyReleaseMask;
    let mut event = XEvent { pad: [0; 24] };
    // SAFETY: the display is open, and `event` has room for any event.
    while unsafe { (xlib.XCheckMaskEvent)(display, keys, &mut event) } == xlib::True {}
    state().scan_codes.clear();
}

/// Must be called once for each key event that miniquad reports.
pub fn next_scan_code() -> Option<u8> {
    state().scan_codes.pop_front()
}

/// True at the first call, and then if the layout has changed since the last.
pub fn take_layout_change() -> bool {
    std::mem::take(&mut state().layout_changed)
}

unsafe extern "C" fn decode(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    // SAFETY: Xlib passes a whole event.
    let first_byte = unsafe { *wire.cast::<u8>() };
    let event_type = c_int::from(first_byte & EVENT_TYPE_BITS);
    let usual = state().usual_decoders.get(&event_type).copied();
    let Some(usual) = usual else {
        return xlib::False;
    };
    // SAFETY: the arguments are passed on as they came.
    if unsafe { usual(display, event, wire) } == xlib::False {
        return xlib::False;
    }
    // SAFETY: the usual decoder has filled it in.
    let event = unsafe { &mut *event };
    let mut state = state();
    match event_type {
        xlib::KeyPress | xlib::KeyRelease => {
            let keycode = XKeyEvent::from(*event).keycode as u8;
            let scan_code = keycode.saturating_sub(KEYCODE_OFFSET);
            state.scan_codes.push_back(scan_code);
            if types_a_symbol(scan_code) {
                event.key.keycode = STAND_IN_KEYCODE;
            }
        }
        xlib::ClientMessage => {
            let message = XClientMessageEvent::from(*event);
            if message.message_type != state.wm_protocols {
                state.divert(&message);
                return xlib::False;
            }
        }
        _ => state.layout_changed = true,
    }
    xlib::True
}

/// False for a key that the player has made into Escape or a modifier, whose name miniquad must find.
fn types_a_symbol(scan_code: u8) -> bool {
    let Some(layout) = FIRST_X11_LAYOUT.get() else {
        return false;
    };
    let place = place_of_scan_code(scan_code);
    let Some(key) = layout.iter().find(|key| Some(key.place) == place) else {
        return false;
    };
    !key.symbol.is_control() && key.symbol != char::REPLACEMENT_CHARACTER
}

impl WireState {
    /// Sends a message to the drag-and-drop thread. miniquad has no other use for one that isn't the window manager's.
    fn divert(&self, message: &XClientMessageEvent) {
        let Some(to_drops) = &self.to_drops else {
            return;
        };
        let _ = to_drops.send(DragMessage {
            kind: message.message_type as u32,
            game_window: message.window as u32,
            data: std::array::from_fn(|index| message.data.get_long(index) as u32),
        });
    }
}
