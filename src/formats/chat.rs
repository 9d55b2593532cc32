//! What chat, mail and web pages do to a link or a fumen, and how to undo it.

use super::escapes::unescape;
use super::text::is_invisible;

/// All the white space that `plain` leaves.
pub(super) const GAPS: [char; 2] = [' ', '\n'];

/// The message without its escapes and invisible characters. Each run of white space becomes one of `GAPS`.
pub(super) fn plain(message: &str) -> String {
    let mut text = html_escape::decode_html_entities(message);
    // A link inside another link is encoded twice.
    for _ in 0..2 {
        if text.contains('%') {
            text = unescape(&text).into();
        }
    }
    for (tag, meaning) in [
        ("<wbr>", ""),
        ("<br>", "\n"),
        ("<br/>", "\n"),
        ("<br />", "\n"),
    ] {
        if text.contains(tag) {
            text = text.replace(tag, meaning).into();
        }
    }
    tidy(&text)
}

fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut gap = None;
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_markdown_escape =
            letter == '\\' && letters.peek().is_some_and(char::is_ascii_punctuation);
        let is_quote_mark = letter == '>' && gap == Some('\n');
        if is_invisible(letter) || is_markdown_escape || is_quote_mark {
            continue;
        }
        if letter == '\n' || letter == '\r' {
            gap = Some('\n');
        } else if letter.is_whitespace() {
            gap = gap.or(Some(' '));
        } else {
            tidied.extend(gap.take());
            tidied.push(letter);
        }
    }
    tidied
}

/// Splits off the last `length` characters, though a line may have been broken among them.
/// Returns the text before them, and them without the break.
pub(super) fn split_end(text: &str, length: usize) -> Option<(&str, String)> {
    let letters = text.char_indices().rev();
    let mut unbroken = letters.filter(|(_, letter)| !GAPS.contains(letter));
    let (start, _) = unbroken.nth(length - 1)?;
    let (before, end) = text.split_at(start);
    Some((before, end.replace(GAPS, "")))
}

/// Such as "now" or "Thanks". Encoded data has digits, or capitals in the middle.
pub(super) fn is_ordinary_word(word: &str) -> bool {
    let after_capital = word.strip_prefix(|letter: char| letter.is_ascii_uppercase());
    let rest = after_capital.unwrap_or(word);
    rest.bytes().all(|letter| letter.is_ascii_lowercase())
}

/// One place where a message has a link or a fumen.
pub(super) struct Mention<T> {
    /// Its data, with no gaps.
    pub spelling: String,
    pub reading: T,
}

/// Two mentions are not of the same thing.
pub(super) struct MentionsDiffer;

/// A message may have the same link twice, and perhaps once cut short, as a label and as its target.
pub(super) fn fullest<T>(
    mentions: impl Iterator<Item = Mention<T>>,
) -> Result<Option<Mention<T>>, MentionsDiffer> {
    let mut fullest: Option<Mention<T>> = None;
    for mention in mentions {
        if let Some(earlier) = &fullest {
            if earlier.spelling.starts_with(&mention.spelling) {
                continue;
            }
            if !mention.spelling.starts_with(&earlier.spelling) {
                return Err(MentionsDiffer);
            }
        }
        fullest = Some(mention);
    }
    Ok(fullest)
}
