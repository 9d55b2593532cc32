//! Labels for keys, from what they type in the player's layout.

use crate::app::language::{label, Label, Language, Text};
use crate::app::platform::key_places::us_symbol;
use crate::app::platform::KeyCode;

/// What the packaged font has for keys, beyond ASCII and Latin-1.
const MORE_SYMBOLS: &str =
    "ĀāĂăĄąĆćČčĎďĐđĒēĖėĘęĚěĞğĢģĪīĮįİıĶķĹĺĻļĽľŁłŃńŅņŇňŐőŒœŔŕŘřŚśŞşŠšŢţŤťŪūŮůŰűŲųŹźŻżŽžȘșȚțˇ˘˙˚˛˝„€";

/// Whether it is one of the Latin letters and signs that the font can show.
pub(crate) fn is_latin(symbol: char) -> bool {
    // The gap in Latin-1 is the soft hyphen, which shows nothing.
    matches!(symbol, '!'..='~' | '¡'..='¬' | '®'..='ÿ') || MORE_SYMBOLS.contains(symbol)
}

/// `None` for a symbol that can't be shown, and for a key that every layout calls the same, such as Space.
pub(super) fn label_for_symbol(place: KeyCode, symbol: char, language: Language) -> Option<Label> {
    if us_symbol(place).is_none() || !is_latin(symbol) {
        return None;
    }
    let label = match symbol {
        // Too small to see by themselves.
        ',' => label!("{}", language.say(Text::KeyComma)),
        '.' => label!("{}", language.say(Text::KeyPeriod)),
        _ => label!("{}", capital(symbol)),
    };
    Some(label)
}

/// A letter stays small if its capital would pass for another key's, as with ß and ı, or can't be shown.
fn capital(symbol: char) -> char {
    let capital = symbol.to_uppercase().next().unwrap_or(symbol);
    if capital.to_lowercase().eq([symbol]) && is_latin(capital) {
        capital
    } else {
        symbol
    }
}
