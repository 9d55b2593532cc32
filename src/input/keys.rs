//! The keys and pad buttons that can be bound, with their names in files and on screen.

use crate::language::{Language, Text};
use crate::platform::{KeyCode, PadButton};
use Legend::{Fixed, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Board(KeyCode),
    Pad(PadButton),
}

impl Key {
    /// The name in the settings file. `None` if the key can't be bound.
    pub fn id(self) -> Option<&'static str> {
        Some(self.row()?.id)
    }

    /// Finds a key by its name in the settings file, ignoring letter case.
    pub fn from_id(id: &str) -> Option<Key> {
        let row = BINDABLE
            .iter()
            .find(|row| row.id.eq_ignore_ascii_case(id))?;
        Some(row.key)
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Key::Pad(_))
    }

    /// The name on screen.
    pub fn name(self, language: Language) -> String {
        match self.row() {
            Some(row) => format!("{}{}", row.prefix.say(language), row.legend.say(language)),
            None => "?".to_string(),
        }
    }

    fn row(self) -> Option<&'static KeyRow> {
        BINDABLE.iter().find(|row| row.key == self)
    }
}

/// A part of a key's name on screen.
#[derive(Clone, Copy)]
enum Legend {
    /// Text that is the same in every language.
    Fixed(&'static str),
    Word(Text),
}

impl Legend {
    fn say(self, language: Language) -> &'static str {
        match self {
            Fixed(text) => text,
            Word(text) => language.say(text),
        }
    }
}

struct KeyRow {
    key: Key,
    /// The name in the settings file. Saved settings hold it, so it must not change.
    id: &'static str,
    /// Tells the keypad's and the pad's keys from others with the same legend.
    prefix: Legend,
    legend: Legend,
}

const fn keyboard(code: KeyCode, id: &'static str, legend: Legend) -> KeyRow {
    KeyRow {
        key: Key::Board(code),
        id,
        prefix: Fixed(""),
        legend,
    }
}

const fn keypad(code: KeyCode, id: &'static str, legend: Legend) -> KeyRow {
    KeyRow {
        key: Key::Board(code),
        id,
        prefix: Fixed("Num "),
        legend,
    }
}

const fn pad(button: PadButton, id: &'static str, legend: Legend) -> KeyRow {
    KeyRow {
        key: Key::Pad(button),
        id,
        prefix: Word(Text::PadPrefix),
        legend,
    }
}

/// Escape, F11 and a pad's Start are left out: they always pause or toggle full screen.
static BINDABLE: &[KeyRow] = &[
    keyboard(KeyCode::A, "A", Fixed("A")),
    keyboard(KeyCode::B, "B", Fixed("B")),
    keyboard(KeyCode::C, "C", Fixed("C")),
    keyboard(KeyCode::D, "D", Fixed("D")),
    keyboard(KeyCode::E, "E", Fixed("E")),
    keyboard(KeyCode::F, "F", Fixed("F")),
    keyboard(KeyCode::G, "G", Fixed("G")),
    keyboard(KeyCode::H, "H", Fixed("H")),
    keyboard(KeyCode::I, "I", Fixed("I")),
    keyboard(KeyCode::J, "J", Fixed("J")),
    keyboard(KeyCode::K, "K", Fixed("K")),
    keyboard(KeyCode::L, "L", Fixed("L")),
    keyboard(KeyCode::M, "M", Fixed("M")),
    keyboard(KeyCode::N, "N", Fixed("N")),
    keyboard(KeyCode::O, "O", Fixed("O")),
    keyboard(KeyCode::P, "P", Fixed("P")),
    keyboard(KeyCode::Q, "Q", Fixed("Q")),
    keyboard(KeyCode::R, "R", Fixed("R")),
    keyboard(KeyCode::S, "S", Fixed("S")),
    keyboard(KeyCode::T, "T", Fixed("T")),
    keyboard(KeyCode::U, "U", Fixed("U")),
    keyboard(KeyCode::V, "V", Fixed("V")),
    keyboard(KeyCode::W, "W", Fixed("W")),
    keyboard(KeyCode::X, "X", Fixed("X")),
    keyboard(KeyCode::Y, "Y", Fixed("Y")),
    keyboard(KeyCode::Z, "Z", Fixed("Z")),
    keyboard(KeyCode::Key0, "Key0", Fixed("0")),
    keyboard(KeyCode::Key1, "Key1", Fixed("1")),
    keyboard(KeyCode::Key2, "Key2", Fixed("2")),
    keyboard(KeyCode::Key3, "Key3", Fixed("3")),
    keyboard(KeyCode::Key4, "Key4", Fixed("4")),
    keyboard(KeyCode::Key5, "Key5", Fixed("5")),
    keyboard(KeyCode::Key6, "Key6", Fixed("6")),
    keyboard(KeyCode::Key7, "Key7", Fixed("7")),
    keyboard(KeyCode::Key8, "Key8", Fixed("8")),
    keyboard(KeyCode::Key9, "Key9", Fixed("9")),
    keyboard(KeyCode::Space, "Space", Word(Text::KeySpace)),
    keyboard(KeyCode::Apostrophe, "Apostrophe", Fixed("'")),
    keyboard(KeyCode::Comma, "Comma", Word(Text::KeyComma)),
    keyboard(KeyCode::Minus, "Minus", Fixed("-")),
    keyboard(KeyCode::Period, "Period", Word(Text::KeyPeriod)),
    keyboard(KeyCode::Slash, "Slash", Fixed("/")),
    keyboard(KeyCode::Semicolon, "Semicolon", Fixed(";")),
    keyboard(KeyCode::Equal, "Equal", Fixed("=")),
    keyboard(KeyCode::LeftBracket, "LeftBracket", Fixed("[")),
    keyboard(KeyCode::Backslash, "Backslash", Fixed("\\")),
    keyboard(KeyCode::RightBracket, "RightBracket", Fixed("]")),
    keyboard(KeyCode::GraveAccent, "GraveAccent", Fixed("`")),
    keyboard(KeyCode::World1, "World1", Fixed("<")),
    keyboard(KeyCode::World2, "World2", Fixed("<")),
    keyboard(KeyCode::Enter, "Enter", Word(Text::KeyEnter)),
    // miniquad has no code for this Japanese key, and no keyboard has an F25.
    keyboard(KeyCode::F25, "Yen", Fixed("Yen")),
    keyboard(KeyCode::Tab, "Tab", Fixed("Tab")),
    keyboard(KeyCode::Backspace, "Backspace", Word(Text::KeyBackspace)),
    keyboard(KeyCode::Insert, "Insert", Fixed("Insert")),
    keyboard(KeyCode::Delete, "Delete", Word(Text::KeyDelete)),
    keyboard(KeyCode::Right, "Right", Word(Text::KeyRight)),
    keyboard(KeyCode::Left, "Left", Word(Text::KeyLeft)),
    keyboard(KeyCode::Down, "Down", Word(Text::KeyDown)),
    keyboard(KeyCode::Up, "Up", Word(Text::KeyUp)),
    keyboard(KeyCode::PageUp, "PageUp", Word(Text::KeyPageUp)),
    keyboard(KeyCode::PageDown, "PageDown", Word(Text::KeyPageDown)),
    keyboard(KeyCode::Home, "Home", Word(Text::KeyHome)),
    keyboard(KeyCode::End, "End", Word(Text::KeyEnd)),
    keyboard(KeyCode::CapsLock, "CapsLock", Word(Text::KeyCapsLock)),
    keyboard(KeyCode::Pause, "Pause", Fixed("Pause")),
    keyboard(KeyCode::Menu, "Menu", Fixed("Menu")),
    keyboard(KeyCode::F1, "F1", Fixed("F1")),
    keyboard(KeyCode::F2, "F2", Fixed("F2")),
    keyboard(KeyCode::F3, "F3", Fixed("F3")),
    keyboard(KeyCode::F4, "F4", Fixed("F4")),
    keyboard(KeyCode::F5, "F5", Fixed("F5")),
    keyboard(KeyCode::F6, "F6", Fixed("F6")),
    keyboard(KeyCode::F7, "F7", Fixed("F7")),
    keyboard(KeyCode::F8, "F8", Fixed("F8")),
    keyboard(KeyCode::F9, "F9", Fixed("F9")),
    keyboard(KeyCode::F10, "F10", Fixed("F10")),
    keyboard(KeyCode::F12, "F12", Fixed("F12")),
    keypad(KeyCode::Kp0, "Kp0", Fixed("0")),
    keypad(KeyCode::Kp1, "Kp1", Fixed("1")),
    keypad(KeyCode::Kp2, "Kp2", Fixed("2")),
    keypad(KeyCode::Kp3, "Kp3", Fixed("3")),
    keypad(KeyCode::Kp4, "Kp4", Fixed("4")),
    keypad(KeyCode::Kp5, "Kp5", Fixed("5")),
    keypad(KeyCode::Kp6, "Kp6", Fixed("6")),
    keypad(KeyCode::Kp7, "Kp7", Fixed("7")),
    keypad(KeyCode::Kp8, "Kp8", Fixed("8")),
    keypad(KeyCode::Kp9, "Kp9", Fixed("9")),
    keypad(KeyCode::KpDecimal, "KpDecimal", Fixed(".")),
    keypad(KeyCode::KpDivide, "KpDivide", Fixed("/")),
    keypad(KeyCode::KpMultiply, "KpMultiply", Fixed("*")),
    keypad(KeyCode::KpSubtract, "KpSubtract", Fixed("-")),
    keypad(KeyCode::KpAdd, "KpAdd", Fixed("+")),
    keypad(KeyCode::KpEnter, "KpEnter", Word(Text::KeyEnter)),
    keypad(KeyCode::KpEqual, "KpEqual", Fixed("=")),
    keyboard(KeyCode::LeftShift, "LeftShift", Word(Text::KeyLeftShift)),
    keyboard(KeyCode::LeftControl, "LeftControl", Word(Text::KeyLeftCtrl)),
    keyboard(KeyCode::LeftAlt, "LeftAlt", Word(Text::KeyLeftAlt)),
    keyboard(KeyCode::RightShift, "RightShift", Word(Text::KeyRightShift)),
    keyboard(
        KeyCode::RightControl,
        "RightControl",
        Word(Text::KeyRightCtrl),
    ),
    keyboard(KeyCode::RightAlt, "RightAlt", Word(Text::KeyRightAlt)),
    pad(PadButton::Up, "PadUp", Word(Text::KeyUp)),
    pad(PadButton::Down, "PadDown", Word(Text::KeyDown)),
    pad(PadButton::Left, "PadLeft", Word(Text::KeyLeft)),
    pad(PadButton::Right, "PadRight", Word(Text::KeyRight)),
    pad(PadButton::South, "PadSouth", Fixed("A")),
    pad(PadButton::East, "PadEast", Fixed("B")),
    pad(PadButton::West, "PadWest", Fixed("X")),
    pad(PadButton::North, "PadNorth", Fixed("Y")),
    pad(PadButton::LeftBumper, "PadLeftBumper", Fixed("LB")),
    pad(PadButton::RightBumper, "PadRightBumper", Fixed("RB")),
    pad(PadButton::LeftTrigger, "PadLeftTrigger", Fixed("LT")),
    pad(PadButton::RightTrigger, "PadRightTrigger", Fixed("RT")),
    pad(PadButton::Select, "PadSelect", Fixed("Select")),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_one_row_and_an_id_of_its_own() {
        for row in BINDABLE {
            assert_eq!(row.key.id(), Some(row.id));
            assert_eq!(Key::from_id(row.id), Some(row.key));
        }
    }
}
