//! Keys by the browser's names for them, which go by place and not by layout.

use crate::app::platform::KeyCode::{self, *};

/// Each row has a common prefix, the endings in one string, and the keys in the same order.
#[rustfmt::skip]
const ROWS: [(&str, &str, &[KeyCode]); 10] = [
    ("Key", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
        &[A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]),
    ("Digit", "0 1 2 3 4 5 6 7 8 9", &[Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9]),
    ("Numpad", "0 1 2 3 4 5 6 7 8 9", &[Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9]),
    ("Numpad", "Decimal Divide Multiply Subtract Add Enter Equal",
        &[KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter, KpEqual]),
    ("F", "1 2 3 4 6 7 8 9 10", &[F1, F2, F3, F4, F6, F7, F8, F9, F10]),
    ("Arrow", "Left Right Up Down", &[Left, Right, Up, Down]),
    ("", "Space Enter Escape Tab Backspace Insert Delete PageUp PageDown Home End CapsLock Pause ContextMenu",
        &[Space, Enter, Escape, Tab, Backspace, Insert, Delete, PageUp, PageDown, Home, End, CapsLock, Pause, Menu]),
    ("", "Quote Comma Minus Period Slash Semicolon Equal BracketLeft BracketRight",
        &[Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, RightBracket]),
    ("", "Backslash Backquote IntlBackslash", &[Backslash, GraveAccent, World2]),
    ("", "ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight",
        &[LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt, LeftSuper, RightSuper]),
];

pub fn by_name(name: &str) -> KeyCode {
    let in_row = |&(prefix, endings, keys): &(&str, &str, &[KeyCode])| {
        let ending = name.strip_prefix(prefix)?;
        keys.get(endings.split(' ').position(|known| known == ending)?)
            .copied()
    };
    ROWS.iter().find_map(in_row).unwrap_or(Unknown)
}
