//! Asks the X keyboard extension which character each key types.

use std::ffi::{c_int, c_uint};
use std::sync::LazyLock;
use std::{mem, ptr};

use x11_dl::keysym;
use x11_dl::xlib::{self, KeySym, XkbStateRec};

use super::connection::XConnection;
use crate::platform::host::scan_codes::{place_of_scan_code, LAST_SCAN_CODE};
use crate::platform::key_places::PlacedSymbol;
use crate::platform::native::library::runtime_library;

/// X adds this to a key's scan code.
pub const KEYCODE_OFFSET: u8 = 8;

// From X11/extensions/XKB.h.
const CORE_KEYBOARD: c_uint = 0x100;
const KEY_TYPES_AND_SYMBOLS: c_uint = 0b11;
/// Where the layout's number lies among the modifier bits.
const GROUP_SHIFT: u32 = 13;

runtime_library! {
    struct XkbCommon from "libxkbcommon.so.0" {
        fn xkb_keysym_to_utf32(keysym: u32) -> u32;
    }
}

static XKB_COMMON: LazyLock<Option<XkbCommon>> = LazyLock::new(XkbCommon::load);

/// Asks for an event whenever the layouts are replaced or switched, and returns that event's type.
pub fn ask_for_changes(connection: &XConnection) -> Option<c_int> {
    let XConnection { xlib, display } = *connection;
    let mut event_type = 0;
    let unwanted = ptr::null_mut();
    // SAFETY: the display is open, and the call skips the answers that have null pointers.
    let has_extension = unsafe {
        (xlib.XkbQueryExtension)(
            display,
            unwanted,
            &mut event_type,
            unwanted,
            unwanted,
            unwanted,
        )
    };
    if has_extension == xlib::False {
        return None;
    }
    let replaced = xlib::XkbNewKeyboardNotifyMask | xlib::XkbMapNotifyMask;
    let switched = xlib::XkbGroupStateMask;
    let state_event = xlib::XkbStateNotify as c_uint;
    // SAFETY: the display is open.
    unsafe {
        (xlib.XkbSelectEvents)(display, CORE_KEYBOARD, replaced, replaced);
        (xlib.XkbSelectEventDetails)(display, CORE_KEYBOARD, state_event, switched, switched);
    }
    Some(event_type)
}

pub fn first(connection: &XConnection) -> Vec<PlacedSymbol> {
    symbols(connection, 0)
}

pub fn in_use(connection: &XConnection) -> Vec<PlacedSymbol> {
    // SAFETY: the state is all integers.
    let mut state: XkbStateRec = unsafe { mem::zeroed() };
    // SAFETY: the display is open, and `state` outlives the call.
    unsafe { (connection.xlib.XkbGetState)(connection.display, CORE_KEYBOARD, &mut state) };
    symbols(connection, state.group)
}

/// "Group" is X's word for one of the layouts that the player switches between.
fn symbols(connection: &XConnection, group: u8) -> Vec<PlacedSymbol> {
    let XConnection { xlib, display } = *connection;
    let mut symbols = Vec::new();
    // Xlib's own copy of the map would be out of date, because miniquad never refreshes it.
    // SAFETY: the display is open.
    let map = unsafe { (xlib.XkbGetMap)(display, KEY_TYPES_AND_SYMBOLS, CORE_KEYBOARD) };
    if map.is_null() {
        return symbols;
    }
    let modifiers = c_uint::from(group) << GROUP_SHIFT;
    for scan_code in 0..=LAST_SCAN_CODE {
        let Some(place) = place_of_scan_code(scan_code) else {
            continue;
        };
        let keycode = scan_code + KEYCODE_OFFSET;
        let mut modifiers_used = 0;
        let mut keysym = 0;
        // SAFETY: the map is not yet freed, and both pointers outlive the call.
        unsafe {
            (xlib.XkbTranslateKeyCode)(map, keycode, modifiers, &mut modifiers_used, &mut keysym)
        };
        let symbol = character(keysym).unwrap_or(char::REPLACEMENT_CHARACTER);
        symbols.push(PlacedSymbol { place, symbol });
    }
    // SAFETY: this is the map's last use.
    unsafe { (xlib.XkbFreeKeyboard)(map, 0, xlib::True) };
    symbols
}

fn character(keysym: KeySym) -> Option<char> {
    let keysym = keysym as u32;
    if let Some(accent) = dead_key_accent(keysym) {
        return Some(accent);
    }
    // SAFETY: the call takes any number.
    match unsafe { (XKB_COMMON.as_ref()?.xkb_keysym_to_utf32)(keysym) } {
        0 => None,
        code => char::from_u32(code),
    }
}

/// An accent key types nothing by itself, but its cap shows the accent.
fn dead_key_accent(keysym: u32) -> Option<char> {
    let accent = match keysym {
        keysym::XK_dead_grave => '`',
        keysym::XK_dead_acute => '´',
        keysym::XK_dead_circumflex => '^',
        keysym::XK_dead_tilde => '~',
        keysym::XK_dead_diaeresis => '¨',
        keysym::XK_dead_abovering => '˚',
        keysym::XK_dead_caron => 'ˇ',
        keysym::XK_dead_cedilla => '¸',
        keysym::XK_dead_ogonek => '˛',
        _ => return None,
    };
    Some(accent)
}
