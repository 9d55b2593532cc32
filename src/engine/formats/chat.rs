//! Undoing the changes that chat apps, email and web pages make to a pasted link or fumen.

use super::escapes::unescape;
use super::html;
use super::text::is_invisible;

/// The only white space characters that `clean_up` leaves in a text.
pub(super) const WHITE_SPACE: [char; 2] = [' ', '\n'];

/// Undoes a message's escapes and removes its invisible characters. Each run of white space becomes one space or one
/// line feed.
pub(super) fn clean_up(message: &str) -> String {
    let mut text = html::unescape(message);
    // A link inside another link is encoded twice.
    for _ in 0..2 {
        if text.contains('%') {
            text = unescape(&text);
        }
    }
    for (tag, meaning) in [
        ("<wbr>", ""),
        ("<br>", "\n"),
        ("<br/>", "\n"),
        ("<br />", "\n"),
    ] {
        if text.contains(tag) {
            text = text.replace(tag, meaning);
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

/// Splits the last `length` characters off a text, skipping any white space among them. Returns the text before them,
/// and those characters.
pub(super) fn split_end(text: &str, length: usize) -> Option<(&str, String)> {
    let letters = text.char_indices().rev();
    let mut unbroken = letters.filter(|(_, letter)| !WHITE_SPACE.contains(letter));
    let (start, _) = unbroken.nth(length - 1)?;
    let (before, end) = text.split_at(start);
    Some((before, end.replace(WHITE_SPACE, "")))
}

/// Whether this looks like a word, such as "now" or "Thanks". Encoded data has digits, or capitals in the middle.
pub(super) fn is_ordinary_word(word: &str) -> bool {
    let after_capital = word.strip_prefix(|letter: char| letter.is_ascii_uppercase());
    let rest = after_capital.unwrap_or(word);
    rest.bytes().all(|letter| letter.is_ascii_lowercase())
}

/// One occurrence of a link or a fumen in a message.
pub(super) struct Mention<T> {
    /// The encoded data, with white space removed.
    pub data: String,
    pub parsed: T,
}

/// The error for a message that holds two different links or fumens.
pub(super) struct MentionsDiffer;

/// Picks the longest of several mentions of the same thing. A message may hold a link twice, such as a shortened label
/// and its full target.
pub(super) fn longest<T>(
    mentions: impl Iterator<Item = Mention<T>>,
) -> Result<Option<Mention<T>>, MentionsDiffer> {
    let mut longest: Option<Mention<T>> = None;
    for mention in mentions {
        if let Some(earlier) = &longest {
            if earlier.data.starts_with(&mention.data) {
                continue;
            }
            if !mention.data.starts_with(&earlier.data) {
                return Err(MentionsDiffer);
            }
        }
        longest = Some(mention);
    }
    Ok(longest)
}
