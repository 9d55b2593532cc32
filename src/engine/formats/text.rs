//! Handling untrusted text: decoding it, and quoting it safely in a message.

const LONGEST_QUOTE: usize = 40;
const LONGEST_DETAIL: usize = 200;
/// An invalid byte becomes a three-byte replacement character, so a binary file could triple in size. Decoding stops
/// once it has grown by this much. Valid UTF-8 doesn't grow at all.
const MOST_GROWTH: usize = 16 << 20;
pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';
/// Some Windows tools end a file with it.
pub(super) const CTRL_Z: char = '\u{1a}';
/// Text in a legacy encoding also has invalid bytes, but in no more than one character out of this many.
const CHARACTERS_PER_STRAY_BYTE: usize = 8;

/// Decodes UTF-8, or UTF-16 if a byte-order mark says so. Invalid bytes become replacement characters.
pub fn decode(bytes: &[u8]) -> String {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let longest = decoder.max_utf8_buffer_length(bytes.len());
    let room = longest.unwrap_or(usize::MAX).min(bytes.len() + MOST_GROWTH);
    let mut text = String::with_capacity(room);
    // The decoder stops when the string's capacity is full, which is what enforces the limit.
    let _ = decoder.decode_to_string(bytes, &mut text, true);
    text.shrink_to_fit();
    text
}

/// Whether the text was decoded from a binary file, such as a picture or an archive.
pub(super) fn is_binary(text: &str) -> bool {
    let text = text.trim_end_matches(['\0', CTRL_Z]);
    let has_codes =
        text.contains(|letter: char| letter.is_ascii_control() && !letter.is_whitespace());
    let stray_bytes = text.matches(char::REPLACEMENT_CHARACTER).count();
    has_codes || stray_bytes * CHARACTERS_PER_STRAY_BYTE > text.chars().count()
}

/// Whether this is a soft hyphen, a zero-width character or a mark of writing direction.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | BYTE_ORDER_MARK
    )
}

/// Whether a terminal might obey this character, break the line at it, or hide it.
pub fn is_unprintable(letter: char) -> bool {
    let is_unicode_line_end = matches!(letter, '\u{2028}' | '\u{2029}');
    letter.is_control() || is_unicode_line_end || is_invisible(letter)
}

/// Shortens and quotes a user's text for a one-line message, and replaces its control characters.
pub fn quoted(text: &str) -> String {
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

/// Makes a path, or a library's message that quotes a user, fit a one-line message. A long text loses its middle.
pub fn shortened(text: &str) -> String {
    let length = text.chars().count();
    if length <= LONGEST_DETAIL {
        return text.replace(is_unprintable, "?");
    }
    let kept = LONGEST_DETAIL / 2;
    let start: String = text.chars().take(kept).collect();
    let end: String = text.chars().skip(length - kept).collect();
    format!("{start}...{end}").replace(is_unprintable, "?")
}

/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 24;

/// Makes a player's name from a file or a link safe to show, by removing unprintable characters and cutting it to
/// length.
pub fn tidy_name(name: &str) -> String {
    let letters = name
        .trim()
        .chars()
        .filter(|&letter| !is_unprintable(letter));
    letters.take(LONGEST_NAME).collect()
}
