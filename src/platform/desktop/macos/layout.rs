//! Asks Text Input Sources which character each key types. No objc2 crate declares these calls.

use std::ffi::c_ulong;
use std::ptr::NonNull;

use objc2_core_foundation::{CFData, CFRetained, CFString, CFType};

use crate::platform::key_places::PlacedSymbol;
use crate::platform::KeyCode;

/// `kUCKeyActionDisplay`: what the key's cap would show.
const FOR_DISPLAY: u16 = 3;
const NO_MODIFIERS: u32 = 0;
/// `kUCKeyTranslateNoDeadKeysMask`: an accent key gives its accent at once.
const NO_DEAD_KEYS: u32 = 1;

/// The system's number for each key that types.
const VIRTUAL_KEYS: &[(u16, KeyCode)] = &[
    (0x00, KeyCode::A),
    (0x01, KeyCode::S),
    (0x02, KeyCode::D),
    (0x03, KeyCode::F),
    (0x04, KeyCode::H),
    (0x05, KeyCode::G),
    (0x06, KeyCode::Z),
    (0x07, KeyCode::X),
    (0x08, KeyCode::C),
    (0x09, KeyCode::V),
    (0x0b, KeyCode::B),
    (0x0c, KeyCode::Q),
    (0x0d, KeyCode::W),
    (0x0e, KeyCode::E),
    (0x0f, KeyCode::R),
    (0x10, KeyCode::Y),
    (0x11, KeyCode::T),
    (0x12, KeyCode::Key1),
    (0x13, KeyCode::Key2),
    (0x14, KeyCode::Key3),
    (0x15, KeyCode::Key4),
    (0x16, KeyCode::Key6),
    (0x17, KeyCode::Key5),
    (0x18, KeyCode::Equal),
    (0x19, KeyCode::Key9),
    (0x1a, KeyCode::Key7),
    (0x1b, KeyCode::Minus),
    (0x1c, KeyCode::Key8),
    (0x1d, KeyCode::Key0),
    (0x1e, KeyCode::RightBracket),
    (0x1f, KeyCode::O),
    (0x20, KeyCode::U),
    (0x21, KeyCode::LeftBracket),
    (0x22, KeyCode::I),
    (0x23, KeyCode::P),
    (0x25, KeyCode::L),
    (0x26, KeyCode::J),
    (0x27, KeyCode::Apostrophe),
    (0x28, KeyCode::K),
    (0x29, KeyCode::Semicolon),
    (0x2a, KeyCode::Backslash),
    (0x2b, KeyCode::Comma),
    (0x2c, KeyCode::Slash),
    (0x2d, KeyCode::N),
    (0x2e, KeyCode::M),
    (0x2f, KeyCode::Period),
    (0x32, KeyCode::GraveAccent),
];

#[link(name = "Carbon", kind = "framework")]
extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: &'static CFString;

    fn TISCopyCurrentKeyboardLayoutInputSource() -> Option<NonNull<CFType>>;
    fn TISGetInputSourceProperty(source: &CFType, key: &CFString) -> *const CFData;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        virtual_key: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: *mut u32,
        most_units: c_ulong,
        units_written: *mut c_ulong,
        units: *mut u16,
    ) -> i32;
}

/// A keyboard layout, which only the main thread may use.
#[derive(PartialEq)]
pub struct KeyboardLayout(CFRetained<CFType>);

impl KeyboardLayout {
    pub fn in_use() -> Option<Self> {
        // SAFETY: the call takes nothing.
        let source = unsafe { TISCopyCurrentKeyboardLayoutInputSource() }?;
        // SAFETY: what a Copy function returns is ours to release.
        Some(Self(unsafe { CFRetained::from_raw(source) }))
    }

    pub fn symbols(&self) -> Option<Vec<PlacedSymbol>> {
        // SAFETY: this property is null, or data that lives as long as the source.
        let table = unsafe {
            TISGetInputSourceProperty(&self.0, kTISPropertyUnicodeKeyLayoutData).as_ref()
        }?;
        let mut symbols = Vec::new();
        for &(virtual_key, place) in VIRTUAL_KEYS {
            let symbol = typed_by(table, virtual_key).unwrap_or(char::REPLACEMENT_CHARACTER);
            symbols.push(PlacedSymbol { place, symbol });
        }
        Some(symbols)
    }
}

fn typed_by(table: &CFData, virtual_key: u16) -> Option<char> {
    let mut dead_key_state = 0;
    let mut units = [0; 4];
    let mut units_written = 0;
    // SAFETY: `table` is a layout's, and `units` has room for as many as it is said to.
    let status = unsafe {
        UCKeyTranslate(
            table.byte_ptr(),
            virtual_key,
            FOR_DISPLAY,
            NO_MODIFIERS,
            u32::from(LMGetKbdType()),
            NO_DEAD_KEYS,
            &mut dead_key_state,
            units.len() as c_ulong,
            &mut units_written,
            units.as_mut_ptr(),
        )
    };
    if status != 0 || units_written == 0 {
        return None;
    }
    char::from_u32(u32::from(units[0]))
}
