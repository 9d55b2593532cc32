//! Labels for keys, from what they type in the player's layout.

use crate::language::{Language, Text};
use crate::platform::key_places::us_symbol;
use crate::platform::KeyCode;

/// The key symbols that the packaged font has beyond ASCII and Latin-1.
const MORE_SYMBOLS: &str =
    "ĀāĂăĄąĆćČčĎďĐđĒēĖėĘęĚěĞğĢģĪīĮįİıĶķĹĺĻļĽľŁłŃńŅņŇňŐőŒœŔŕŘřŚśŞşŠšŢţŤťŪūŮůŰűŲųŹźŻżŽžȘșȚțˇ˘˙˚˛˝„€";

/// Whether it is one of the Latin letters and signs that the font can show.
pub(crate) fn is_latin(symbol: char) -> bool {
    // The gap in Latin-1 is the soft hyphen, which shows nothing.
    matches!(symbol, '!'..='~' | '¡'..='¬' | '®'..='ÿ') || MORE_SYMBOLS.contains(symbol)
}

/// Returns `None` for a symbol that can't be shown, and for a key such as Space whose name no layout changes.
pub(super) fn label_for_symbol(place: KeyCode, symbol: char, language: Language) -> Option<String> {
    if us_symbol(place).is_none() || !is_latin(symbol) {
        return None;
    }
    let label = match symbol {
        // These two signs are too small to see by themselves, so they are spelled out.
        ',' => language.say(Text::KeyComma).to_string(),
        '.' => language.say(Text::KeyPeriod).to_string(),
        _ => capital(symbol).to_string(),
    };
    Some(label)
}

/// Capitalises a letter, unless its capital can't be shown or would look like another key's, as with ß and ı.
fn capital(symbol: char) -> char {
    let capital = symbol.to_uppercase().next().unwrap_or(symbol);
    if capital.to_lowercase().eq([symbol]) && is_latin(capital) {
        capital
    } else {
        symbol
    }
}
