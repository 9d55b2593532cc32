//! Text that comes from outside: decoding it, and showing a piece of it in a message.

const LONGEST_QUOTE: usize = 40;
const LONGEST_DETAIL: usize = 200;
/// A stray byte takes three once it is replaced. This holds the largest export, and keeps a picture of that size from
/// tripling.
const MOST_DECODED_BYTES: usize = 65 << 20;
pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';
/// Some Windows tools end a file with it.
pub(super) const CTRL_Z: char = '\u{1a}';
/// Text in an old encoding has stray bytes too, but no more than one character in this many.
const CHARACTERS_A_STRAY_BYTE: usize = 8;

/// UTF-8, or UTF-16 if a byte-order mark says so. Stray bytes become replacement characters.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let longest = decoder.max_utf8_buffer_length(bytes.len());
    let room = longest.unwrap_or(usize::MAX).min(MOST_DECODED_BYTES);
    let mut text = String::with_capacity(room);
    // It stops when the room is used up.
    let _ = decoder.decode_to_string(bytes, &mut text, true);
    text.shrink_to_fit();
    text
}

/// Whether this was decoded from a picture, an archive or the like.
pub(super) fn is_binary(text: &str) -> bool {
    let text = text.trim_end_matches(['\0', CTRL_Z]);
    let has_codes =
        text.contains(|letter: char| letter.is_ascii_control() && !letter.is_whitespace());
    let stray_bytes = text.matches(char::REPLACEMENT_CHARACTER).count();
    has_codes || stray_bytes * CHARACTERS_A_STRAY_BYTE > text.chars().count()
}

/// Soft hyphens, zero-width characters and marks of writing direction.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | BYTE_ORDER_MARK
    )
}

/// Whether a terminal might obey it, break the line at it, or hide it.
pub(crate) fn is_unprintable(letter: char) -> bool {
    let is_unicode_line_end = matches!(letter, '\u{2028}' | '\u{2029}');
    letter.is_control() || is_unicode_line_end || is_invisible(letter)
}

/// A user's text for a one-line message: short, quoted, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(LONGEST_QUOTE).collect();
    let shown = start.replace(is_unprintable, " ");
    let ellipsis = if characters.next().is_some() {
        "..."
    } else {
        ""
    };
    format!("\"{shown}{ellipsis}\"")
}

/// A path, or a library's message that quotes a user, for a one-line message. A long one loses its middle.
pub(crate) fn shortened(text: &str) -> String {
    let length = text.chars().count();
    if length <= LONGEST_DETAIL {
        return text.replace(is_unprintable, "?");
    }
    let kept = LONGEST_DETAIL / 2;
    let start: String = text.chars().take(kept).collect();
    let end: String = text.chars().skip(length - kept).collect();
    format!("{start}...{end}").replace(is_unprintable, "?")
}

/// In letters.
pub(crate) const LONGEST_NAME: usize = 24;

/// A name that is fit to show, whatever a file or a link says.
pub(crate) fn tidy_name(name: &str) -> String {
    let letters = name
        .trim()
        .chars()
        .filter(|&letter| !is_unprintable(letter));
    letters.take(LONGEST_NAME).collect()
}
