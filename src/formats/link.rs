//! Replay links: `#replay=INPUTS.HEADER`.
//!
//! The inputs are packed, and the header is the replay's other keys as JSON in base64url.
//! The header comes last, so that a link that was cut short can't pass for a whole one. It also shows where the link
//! ends and the rest of a message begins.

use super::chat::{self, Mention, MentionsDiffer, GAPS};
use super::packed_link::PackedLink;
use super::{json, text};
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::Engine;

const KEY: &str = "replay";
/// A replay that is too long for this form is a `PackedLink` with this key.
pub(super) const LONG_REPLAY_KEY: &str = "game";
pub(super) const BASE64URL: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// In a longer text only a plain link is looked for, since it is refused for its size anyway.
pub(super) const LONGEST_MESSAGE: usize = 16 << 20;
/// A shorter run of small letters may well be data.
const SHORTEST_WORD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    Damaged,
    Several,
}

pub(super) struct LinkParts {
    pub packed_inputs: String,
    /// JSON.
    pub header: String,
}

impl LinkParts {
    /// Finds the link in a message. `None` if it has none.
    pub fn find(message: &str) -> Result<Option<LinkParts>, LinkError> {
        if !may_hold_a_link(message) {
            return Ok(None);
        }
        let text = chat::plain(message);
        let mentions = text
            .match_indices('=')
            .filter_map(|(place, _)| mention_at(&text[..place], &text[place + 1..]));
        let fullest = chat::fullest(mentions).map_err(|MentionsDiffer| LinkError::Several)?;
        let Some(mention) = fullest else {
            return Ok(None);
        };
        let header = mention.reading.ok_or(LinkError::Damaged)?;
        let mut packed_inputs = mention.spelling;
        let dot = packed_inputs.find('.').ok_or(LinkError::Damaged)?;
        packed_inputs.truncate(dot);
        Ok(Some(LinkParts {
            packed_inputs,
            header,
        }))
    }

    /// What follows the `#`.
    pub fn to_fragment(&self) -> String {
        let header = BASE64URL.encode(&self.header);
        format!("{KEY}={}.{header}", self.packed_inputs)
    }
}

/// Whether the text holds what is meant as a link or a bare fragment. It may still be damaged.
pub(crate) fn is_link(text: &str) -> bool {
    if text.len() > LONGEST_MESSAGE {
        return may_hold_a_link(text) && text.contains("#replay=");
    }
    !matches!(LinkParts::find(text), Ok(None))
        || !matches!(PackedLink::find(LONG_REPLAY_KEY, text), Ok(None))
}

pub(super) fn may_hold_a_link(text: &str) -> bool {
    // A replay file may mention a link.
    !json::starts_with_a_key(text) && !text::is_binary(text)
}

/// The link whose `=` stands between these two, if any. Its reading is its header, or `None` if it is damaged.
fn mention_at(before: &str, after: &str) -> Option<Mention<Option<String>>> {
    let (address, key) = chat::split_end(before, KEY.len())?;
    if key != KEY {
        return None;
    }
    if let Some(whole) = whole_link(after) {
        return Some(whole);
    }
    // Other sites' addresses have such parameters as `?replay=12`.
    let address = address.trim_end();
    if !address.is_empty() && !address.ends_with('#') {
        return None;
    }
    let is_in_link = |letter| is_base64url(letter) || letter == '.';
    let first_word = after.split(|letter| !is_in_link(letter)).next()?;
    Some(Mention {
        spelling: first_word.trim_end_matches('.').to_string(),
        reading: None,
    })
}

fn whole_link(body: &str) -> Option<Mention<Option<String>>> {
    let (inputs, after_inputs) = split_data(body);
    let (header_and_words, _) = split_data(after_inputs.strip_prefix('.')?);
    if has_a_word_inside(inputs) {
        return None;
    }
    let header = leading_header(header_and_words)?;
    let mut spelling = inputs.replace(GAPS, "");
    spelling.push('.');
    BASE64URL.encode_string(&header, &mut spelling);
    Some(Mention {
        spelling,
        reading: Some(header),
    })
}

/// The base64url that the text starts with, and what follows. Mail breaks long lines, so gaps are part of it.
pub(super) fn split_data(text: &str) -> (&str, &str) {
    let end = text.find(|letter| !is_base64url(letter) && !GAPS.contains(&letter));
    text.split_at(end.unwrap_or(text.len()))
}

/// A link that was sent in two messages may have a name between its halves, which would pass for inputs.
fn has_a_word_inside(inputs: &str) -> bool {
    let mut parts = inputs.split(GAPS);
    parts.next();
    parts.next_back();
    parts.any(|part| part.len() >= SHORTEST_WORD && chat::is_ordinary_word(part))
}

/// The JSON that the digits start with. Any words after the link decode to bytes that are left over.
fn leading_header(digits: &str) -> Option<String> {
    let bytes = decode_leading(digits)?;
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches(text::BYTE_ORDER_MARK);
    let (header, _left_over) = json::split_first_value(text)?;
    header.starts_with('{').then(|| header.to_string())
}

/// The bytes of digits that may have gaps among them, and may run on into words.
pub(super) fn decode_leading(digits: &str) -> Option<Vec<u8>> {
    const DIGITS_A_GROUP: usize = 4;
    let mut digits = digits.replace(GAPS, "");
    // One digit alone is less than a byte.
    if digits.len() % DIGITS_A_GROUP == 1 {
        digits.pop();
    }
    BASE64URL.decode(digits).ok()
}

fn is_base64url(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '-' || letter == '_'
}
