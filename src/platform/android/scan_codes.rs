//! The physical places of the letter, digit and sign keys. Android's key codes follow the layout, but its scan codes
//! don't.

use crate::platform::KeyCode;

pub struct TypingKey {
    /// Linux's number for the place.
    scan_code: i32,
    /// Android's code for the key that a US keyboard has there. miniquad doesn't know those of `-` and `'`.
    pub android_code: i32,
    pub code: KeyCode,
}

const fn place(scan_code: i32, android_code: i32, code: KeyCode) -> TypingKey {
    TypingKey {
        scan_code,
        android_code,
        code,
    }
}

const TYPING_KEYS: &[TypingKey] = &[
    place(2, 8, KeyCode::Key1),
    place(3, 9, KeyCode::Key2),
    place(4, 10, KeyCode::Key3),
    place(5, 11, KeyCode::Key4),
    place(6, 12, KeyCode::Key5),
    place(7, 13, KeyCode::Key6),
    place(8, 14, KeyCode::Key7),
    place(9, 15, KeyCode::Key8),
    place(10, 16, KeyCode::Key9),
    place(11, 7, KeyCode::Key0),
    place(12, 69, KeyCode::Minus),
    place(13, 70, KeyCode::Equal),
    place(16, 45, KeyCode::Q),
    place(17, 51, KeyCode::W),
    place(18, 33, KeyCode::E),
    place(19, 46, KeyCode::R),
    place(20, 48, KeyCode::T),
    place(21, 53, KeyCode::Y),
    place(22, 49, KeyCode::U),
    place(23, 37, KeyCode::I),
    place(24, 43, KeyCode::O),
    place(25, 44, KeyCode::P),
    place(26, 71, KeyCode::LeftBracket),
    place(27, 72, KeyCode::RightBracket),
    place(30, 29, KeyCode::A),
    place(31, 47, KeyCode::S),
    place(32, 32, KeyCode::D),
    place(33, 34, KeyCode::F),
    place(34, 35, KeyCode::G),
    place(35, 36, KeyCode::H),
    place(36, 38, KeyCode::J),
    place(37, 39, KeyCode::K),
    place(38, 40, KeyCode::L),
    place(39, 74, KeyCode::Semicolon),
    place(40, 75, KeyCode::Apostrophe),
    place(41, 68, KeyCode::GraveAccent),
    place(43, 73, KeyCode::Backslash),
    place(44, 54, KeyCode::Z),
    place(45, 52, KeyCode::X),
    place(46, 31, KeyCode::C),
    place(47, 50, KeyCode::V),
    place(48, 30, KeyCode::B),
    place(49, 42, KeyCode::N),
    place(50, 41, KeyCode::M),
    place(51, 55, KeyCode::Comma),
    place(52, 56, KeyCode::Period),
    place(53, 76, KeyCode::Slash),
];

pub fn typing_key(scan_code: i32) -> Option<&'static TypingKey> {
    TYPING_KEYS.iter().find(|key| key.scan_code == scan_code)
}
