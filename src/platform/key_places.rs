//! The keys that type a letter, digit or sign. What they type depends on the layout, so they go by their place.

use std::sync::OnceLock;

use macroquad::input::KeyCode;

/// What a layout types at one place, with no modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedSymbol {
    pub place: KeyCode,
    pub symbol: char,
}

/// X11's first layout, as it was at the start. The first release saved keys by what they type in it.
/// It is never set elsewhere.
pub static FIRST_X11_LAYOUT: OnceLock<Vec<PlacedSymbol>> = OnceLock::new();

/// What a US keyboard types at this place. `None` for Space, the keypad and keys that type nothing.
pub fn us_symbol(place: KeyCode) -> Option<char> {
    match place {
        KeyCode::Space => None,
        // The extra key beside left Shift, for which miniquad has two names.
        KeyCode::World1 | KeyCode::World2 => Some('<'),
        // The codes of the others are their characters.
        _ => {
            let symbol = u8::try_from(place as u16).ok()?;
            Some(char::from(symbol.to_ascii_lowercase()))
        }
    }
}

/// The letter or sign that a shortcut goes by: the one that the key types, or if that is not ASCII,
/// as in Cyrillic, the one that a US keyboard has there.
pub fn shortcut_symbol(place: KeyCode, typed: Option<char>) -> Option<char> {
    match typed {
        Some(symbol) if symbol.is_ascii() => Some(symbol.to_ascii_lowercase()),
        _ => us_symbol(place),
    }
}
