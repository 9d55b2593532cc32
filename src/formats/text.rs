//! Text that comes from outside: decoding it, and showing a piece of it in a message.

use std::borrow::Cow;

const LONGEST_QUOTE: usize = 40;

/// UTF-8, or UTF-16 if a byte-order mark says so. Stray bytes become replacement characters.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
    text
}

/// A user's text for a one-line message: short, quoted, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(LONGEST_QUOTE).collect();
    let shown = start.replace(char::is_control, " ");
    let ellipsis = if characters.next().is_some() {
        "..."
    } else {
        ""
    };
    format!("\"{shown}{ellipsis}\"")
}
