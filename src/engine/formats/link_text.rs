//! What plain and compressed links share: finding and decoding their base64url inside a message.

use super::chat::WHITE_SPACE;
use super::{json, text};
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::Engine;

pub(super) const BASE64URL: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// Why the link in a message can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    Several,
}

pub(super) fn may_hold_a_link(text: &str) -> bool {
    // A replay file is never treated as a link, even if a note inside it holds one.
    !json::starts_with_a_key(text) && !text::is_binary(text)
}

/// Splits a text into the base64url at its start and the rest. White space counts as part of the data, because email
/// wraps long lines.
pub(super) fn split_data(text: &str) -> (&str, &str) {
    let end = text.find(|letter| !is_base64url(letter) && !WHITE_SPACE.contains(&letter));
    text.split_at(end.unwrap_or(text.len()))
}

/// Decodes base64url that may have white space inside it and ordinary words after it.
pub(super) fn decode_leading(digits: &str) -> Option<Vec<u8>> {
    const DIGITS_PER_GROUP: usize = 4;
    let mut digits = digits.replace(WHITE_SPACE, "");
    // A final digit on its own holds less than a byte, and the decoder would reject it.
    if digits.len() % DIGITS_PER_GROUP == 1 {
        digits.pop();
    }
    BASE64URL.decode(digits).ok()
}

pub(super) fn is_base64url(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '-' || letter == '_'
}
