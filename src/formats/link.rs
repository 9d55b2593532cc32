//! Replay links: `#replay=INPUTS.HEADER`.
//!
//! The inputs are packed, and the header is the replay's other keys as JSON in base64url.
//! The header comes last, so that a link that was cut short can't pass for a whole one.

use super::text;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::Engine;

const PREFIX: &str = "replay=";
const BASE64URL: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

pub(super) struct LinkParts {
    pub packed_inputs: String,
    /// JSON.
    pub header: String,
}

impl LinkParts {
    /// `None` if the text is no link, or a damaged one.
    pub fn of(link: &str) -> Option<LinkParts> {
        // Mail breaks long lines.
        let body: String = body(link)?.split_whitespace().collect();
        let (packed_inputs, rest) = body.split_once('.')?;
        // A full stop or a bracket may follow the link.
        let encoded_header = rest.split(|c| !is_base64url(c)).next()?;
        let header = BASE64URL.decode(encoded_header).ok()?;
        Some(LinkParts {
            packed_inputs: packed_inputs.to_string(),
            header: text::decode(&header).into_owned(),
        })
    }

    /// What follows the `#`.
    pub fn to_fragment(&self) -> String {
        let header = BASE64URL.encode(&self.header);
        format!("{PREFIX}{}.{header}", self.packed_inputs)
    }
}

/// Whether the text is meant as a link or a bare fragment. It may still be damaged.
pub(crate) fn is_link(text: &str) -> bool {
    body(text).is_some()
}

/// What follows `replay=`.
fn body(text: &str) -> Option<&str> {
    let text = text.trim();
    // A replay file may mention a link.
    if text.starts_with('{') {
        return None;
    }
    let fragment = match text.split_once('#') {
        Some((_address, fragment)) => fragment,
        None => text,
    };
    fragment.strip_prefix(PREFIX)
}

fn is_base64url(character: char) -> bool {
    URL_SAFE.as_str().contains(character)
}
