//! Finding a fumen in pasted text, such as a link or a chat message.

use super::digits::DigitReader;
use super::error::FumenError;
use super::escapes::unescape;
use super::field::{OLD_ROWS, ROWS};

const MAX_TEXT_MIB: usize = 4;
const TAG_LENGTH: usize = "v115@".len();
/// Quotes, brackets and punctuation that a message may put after a fumen.
const CLOSING_MARKS: [char; 8] = ['"', '\'', '`', ')', ']', '>', '.', ','];

pub(super) struct FoundFumen {
    /// The height of the field in this version of the format.
    pub field_rows: usize,
    pub digits: DigitReader,
}

pub(super) fn find_fumen(pasted: &str) -> Result<FoundFumen, FumenError> {
    if pasted.len() > MAX_TEXT_MIB << 20 {
        return Err(FumenError::TextTooLong {
            limit_mib: MAX_TEXT_MIB,
        });
    }
    // A link inside another link is encoded twice.
    let mut text = unescape(&unescape(pasted));
    text.retain(|letter| !letter.is_whitespace());

    let tag_start = text
        .as_bytes()
        .windows(TAG_LENGTH)
        .position(is_tag)
        .ok_or(FumenError::NotAFumen)?;
    let (tag, after_tag) = text[tag_start..].split_at(TAG_LENGTH);
    let version = &tag[1..TAG_LENGTH - 1];
    let field_rows = match version {
        "115" => ROWS,
        "110" => OLD_ROWS,
        _ => {
            return Err(FumenError::UnsupportedVersion {
                version: version.to_string(),
            })
        }
    };

    // In a link, other parameters or a fragment may follow.
    let data_end = after_tag.find(['&', '#']).unwrap_or(after_tag.len());
    let data = after_tag[..data_end].trim_end_matches(CLOSING_MARKS);
    Ok(FoundFumen {
        field_rows,
        digits: DigitReader::new(data)?,
    })
}

/// A tag is a letter for the editor's view, a three-digit version and `@`.
fn is_tag(bytes: &[u8]) -> bool {
    let [view, version @ .., b'@'] = bytes else {
        return false;
    };
    b"vmdVMD".contains(view) && version.iter().all(u8::is_ascii_digit)
}
