//! JavaScript's `escape` and `unescape`, which the fumen editor uses for comments. They also undo a link's `%XX`.
//!
//! The crates for URLs don't fit: they read `%XX` as a UTF-8 byte, and know no `%uXXXX`. Here both are UTF-16 units.

/// Escapes ASCII text.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() {
            escaped.push(char::from(byte));
        } else {
            escaped += &format!("%{byte:02X}");
        }
    }
    escaped
}

pub(super) fn unescape(text: &str) -> String {
    let mut units = Vec::new();
    let mut rest = text;
    while let Some((plain, after_percent)) = rest.split_once('%') {
        units.extend(plain.encode_utf16());
        let escaped = match after_percent.strip_prefix('u') {
            Some(after_u) => split_hex(after_u, 4),
            None => split_hex(after_percent, 2),
        };
        // A `%` that starts no escape stands for itself.
        let (unit, after) = escaped.unwrap_or((b'%'.into(), after_percent));
        units.push(unit);
        rest = after;
    }
    units.extend(rest.encode_utf16());
    String::from_utf16_lossy(&units)
}

/// The value of the hexadecimal digits that `text` starts with, and the text after them.
fn split_hex(text: &str, length: usize) -> Option<(u16, &str)> {
    let (digits, rest) = text.split_at_checked(length)?;
    let mut value = 0;
    for digit in digits.chars() {
        value = value * 16 + digit.to_digit(16)? as u16;
    }
    Some((value, rest))
}
