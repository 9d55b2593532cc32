//! Finding a fumen in pasted text, such as a link or a chat message.

use super::diagram::Diagram;
use super::digits::is_digit;
use super::error::FumenError;
use super::field::{OLD_ROWS, ROWS};
use super::reader::read_pages;
use crate::formats::chat::{self, Mention, MentionsDiffer};
use crate::formats::text::is_binary;

const MAX_TEXT_MIB: usize = 4;
/// A fumen starts with a tag such as `v115`, followed by `@`. The tag is a letter for the editor's view and a
/// three-digit version.
const TAG_LENGTH: usize = "v115".len();
const VIEWS: [char; 6] = ['v', 'm', 'd', 'V', 'M', 'D'];

type FumenMention = Mention<Result<Vec<Diagram>, FumenError>>;

/// Finds and decodes the fumen in pasted text. The result always has at least one page.
pub fn decode(message: &str) -> Result<Vec<Diagram>, FumenError> {
    if is_binary(message) {
        return Err(FumenError::NotAFumen);
    }
    if message.len() > MAX_TEXT_MIB << 20 {
        if !message.contains("115@") {
            return Err(FumenError::NotAFumen);
        }
        return Err(FumenError::TextTooLong {
            limit_mib: MAX_TEXT_MIB,
        });
    }

    let text = chat::clean_up(message);
    let mentions = tags(&text).filter_map(|tag| tag.mention());
    let longest = chat::longest(mentions).map_err(|MentionsDiffer| FumenError::Several)?;
    if let Some(mention) = longest {
        return mention.parsed;
    }
    let other_version = tags(&text).find(|tag| !tag.may_be_an_address());
    match other_version {
        Some(tag) => Err(FumenError::UnsupportedVersion {
            version: tag.version,
        }),
        None => Err(FumenError::NotAFumen),
    }
}

/// A tag in a message, with the text on either side of it.
struct FumenTag<'a> {
    before: &'a str,
    version: String,
    /// The rest of the message after the `@`.
    after: &'a str,
}

fn tags(text: &str) -> impl Iterator<Item = FumenTag<'_>> {
    text.match_indices('@')
        .filter_map(|(place, _)| FumenTag::at(text, place))
}

impl FumenTag<'_> {
    /// The tag just before the `@` at byte `place`, if there is one.
    fn at(text: &str, place: usize) -> Option<FumenTag<'_>> {
        let (before, tag) = chat::split_end(&text[..place], TAG_LENGTH)?;
        let version = tag.strip_prefix(VIEWS)?;
        if !version.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Some(FumenTag {
            before,
            version: version.to_string(),
            after: &text[place + 1..],
        })
    }

    /// Reads the fumen after this tag. Returns `None` for an unsupported version, and for text that only looks like a
    /// tag.
    fn mention(&self) -> Option<FumenMention> {
        let field_rows = match self.version.as_str() {
            "115" => ROWS,
            "110" => OLD_ROWS,
            _ => return None,
        };
        match read_pages(self.after, field_rows) {
            Ok((pages, data)) => Some(Mention {
                data: data.replace(|letter| !is_digit(letter), ""),
                parsed: Ok(pages),
            }),
            Err(_) if self.may_be_an_address() => None,
            Err(cause) => Some(Mention {
                data: self.first_word().replace('?', ""),
                parsed: Err(cause),
            }),
        }
    }

    fn first_word(&self) -> &str {
        let is_in_data = |letter| is_digit(letter) || letter == '?';
        let end = self.after.find(|letter| !is_in_data(letter));
        &self.after[..end.unwrap_or(self.after.len())]
    }

    /// Whether this may be an email address or a user's name, such as `tom115@example`, `m115@example.org` or
    /// `room 115 @ana`.
    fn may_be_an_address(&self) -> bool {
        let ends_a_name = self
            .before
            .ends_with(|letter: char| letter.is_ascii_alphanumeric());
        let host = self.first_word();
        let after_host = self.after[host.len()..].strip_prefix(['.', '-']);
        let starts_a_domain = after_host.is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        ends_a_name || starts_a_domain
    }
}
