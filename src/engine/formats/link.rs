//! Replay links, of the form `#replay=INPUTS.HEADER`.
//!
//! The inputs are packed, and the header is the replay's other keys as JSON in base64url. The header comes last so that
//! a truncated link can't be mistaken for a complete one. Its closing brace also marks where the link ends and the rest
//! of a message begins.

use super::chat::{self, Mention, MentionsDiffer, WHITE_SPACE};
use super::link_text::{
    decode_leading, is_base64url, may_hold_a_link, split_data, LinkError, BASE64URL,
};
use super::packed_link::{PackedLink, LONG_REPLAY_KEY};
use super::{json, text};
use base64::Engine;

const KEY: &str = "replay";
/// A text longer than this is refused for its size anyway, so it gets only a quick check for `#replay=`.
pub(super) const LONGEST_MESSAGE: usize = 16 << 20;
/// A run of letters shorter than this is never taken for a word, because it may well be data.
const SHORTEST_WORD: usize = 3;

pub(super) struct LinkParts {
    pub packed_inputs: String,
    /// The replay's other keys, as JSON.
    pub header: String,
}

impl LinkParts {
    /// Finds the replay link in a message, or returns `None` if there isn't one.
    pub fn find(message: &str) -> Result<Option<LinkParts>, LinkError> {
        if !may_hold_a_link(message) {
            return Ok(None);
        }
        let text = chat::clean_up(message);
        let mentions = text
            .match_indices('=')
            .filter_map(|(place, _)| mention_at(&text[..place], &text[place + 1..]));
        let longest = chat::longest(mentions).map_err(|MentionsDiffer| LinkError::Several)?;
        let Some(mention) = longest else {
            return Ok(None);
        };
        let header = mention.parsed.ok_or(LinkError::Damaged)?;
        let mut packed_inputs = mention.data;
        let dot = packed_inputs.find('.').ok_or(LinkError::Damaged)?;
        packed_inputs.truncate(dot);
        Ok(Some(LinkParts {
            packed_inputs,
            header,
        }))
    }

    /// The part of the link after the `#`.
    pub fn to_fragment(&self) -> String {
        let header = BASE64URL.encode(&self.header);
        format!("{KEY}={}.{header}", self.packed_inputs)
    }
}

/// Whether the text holds a replay link, or just the part after its `#`. The link may still be damaged.
pub fn is_link(text: &str) -> bool {
    if text.len() > LONGEST_MESSAGE {
        return may_hold_a_link(text) && text.contains("#replay=");
    }
    !matches!(LinkParts::find(text), Ok(None))
        || !matches!(PackedLink::find(LONG_REPLAY_KEY, text), Ok(None))
}

/// Reads the link, if any, whose `=` stands between `before` and `after`. The parsed value is the link's header, or
/// `None` if the link is damaged.
fn mention_at(before: &str, after: &str) -> Option<Mention<Option<String>>> {
    let (address, key) = chat::split_end(before, KEY.len())?;
    if key != KEY {
        return None;
    }
    if let Some(whole) = whole_link(after) {
        return Some(whole);
    }
    // Other sites' URLs have parameters such as `?replay=12`, which aren't damaged links.
    let address = address.trim_end();
    if !address.is_empty() && !address.ends_with('#') {
        return None;
    }
    let is_in_link = |letter| is_base64url(letter) || letter == '.';
    let first_word = after.split(|letter| !is_in_link(letter)).next()?;
    Some(Mention {
        data: first_word.trim_end_matches('.').to_string(),
        parsed: None,
    })
}

fn whole_link(body: &str) -> Option<Mention<Option<String>>> {
    let (inputs, after_inputs) = split_data(body);
    let (header_and_words, _) = split_data(after_inputs.strip_prefix('.')?);
    if has_a_word_inside(inputs) {
        return None;
    }
    let header = leading_header(header_and_words)?;
    let mut data = inputs.replace(WHITE_SPACE, "");
    data.push('.');
    BASE64URL.encode_string(&header, &mut data);
    Some(Mention {
        data,
        parsed: Some(header),
    })
}

/// Whether an ordinary word interrupts the inputs. A link that was sent as two messages may have the sender's name
/// between its halves, which would otherwise decode as inputs.
fn has_a_word_inside(inputs: &str) -> bool {
    let mut parts = inputs.split(WHITE_SPACE);
    parts.next();
    parts.next_back();
    parts.any(|part| part.len() >= SHORTEST_WORD && chat::is_ordinary_word(part))
}

/// Decodes the JSON object at the start of `digits`. Any words after the link decode to extra bytes, which are ignored.
fn leading_header(digits: &str) -> Option<String> {
    let bytes = decode_leading(digits)?;
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches(text::BYTE_ORDER_MARK);
    let (header, _left_over) = json::split_first_value(text)?;
    header.starts_with('{').then(|| header.to_string())
}
