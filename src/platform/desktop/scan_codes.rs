//! The scan codes of a PC keyboard's letter, digit and sign keys, which are the same on Linux and Windows.

use crate::platform::KeyCode;

/// No letter, digit or sign key has a higher scan code.
pub const LAST_SCAN_CODE: u8 = 0x56;

/// `None` for Space, the keypad and keys that type nothing.
pub fn place_of_scan_code(scan_code: u8) -> Option<KeyCode> {
    let place = match scan_code {
        0x02 => KeyCode::Key1,
        0x03 => KeyCode::Key2,
        0x04 => KeyCode::Key3,
        0x05 => KeyCode::Key4,
        0x06 => KeyCode::Key5,
        0x07 => KeyCode::Key6,
        0x08 => KeyCode::Key7,
        0x09 => KeyCode::Key8,
        0x0a => KeyCode::Key9,
        0x0b => KeyCode::Key0,
        0x0c => KeyCode::Minus,
        0x0d => KeyCode::Equal,
        0x10 => KeyCode::Q,
        0x11 => KeyCode::W,
        0x12 => KeyCode::E,
        0x13 => KeyCode::R,
        0x14 => KeyCode::T,
        0x15 => KeyCode::Y,
        0x16 => KeyCode::U,
        0x17 => KeyCode::I,
        0x18 => KeyCode::O,
        0x19 => KeyCode::P,
        0x1a => KeyCode::LeftBracket,
        0x1b => KeyCode::RightBracket,
        0x1e => KeyCode::A,
        0x1f => KeyCode::S,
        0x20 => KeyCode::D,
        0x21 => KeyCode::F,
        0x22 => KeyCode::G,
        0x23 => KeyCode::H,
        0x24 => KeyCode::J,
        0x25 => KeyCode::K,
        0x26 => KeyCode::L,
        0x27 => KeyCode::Semicolon,
        0x28 => KeyCode::Apostrophe,
        0x29 => KeyCode::GraveAccent,
        0x2b => KeyCode::Backslash,
        0x2c => KeyCode::Z,
        0x2d => KeyCode::X,
        0x2e => KeyCode::C,
        0x2f => KeyCode::V,
        0x30 => KeyCode::B,
        0x31 => KeyCode::N,
        0x32 => KeyCode::M,
        0x33 => KeyCode::Comma,
        0x34 => KeyCode::Period,
        0x35 => KeyCode::Slash,
        0x56 => KeyCode::World2,
        _ => return None,
    };
    Some(place)
}
