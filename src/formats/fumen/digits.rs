//! The characters of a fumen: finding them in pasted text, and the numbers and comments that they spell.

use super::field::ROWS;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const MAX_BYTES: usize = 4 << 20;
/// Four comment characters, counted from the space, make one five-digit number in this base.
const COMMENT_BASE: usize = 96;

/// Finds the data, and the number of rows in its version's field.
pub(super) fn extract(pasted: &str) -> Result<(usize, Digits), String> {
    if pasted.len() > MAX_BYTES {
        return Err("the text is past the limit of 4 MiB for a fumen".to_string());
    }
    // A link inside another link is encoded twice.
    let text: String = unescape(&unescape(pasted))
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .collect();
    let is_tag = |tag: &[u8]| {
        b"vmdVMD".contains(&tag[0]) && tag[1..4].iter().all(u8::is_ascii_digit) && tag[4] == b'@'
    };
    let at = text
        .as_bytes()
        .windows(5)
        .position(is_tag)
        .ok_or("this is not a fumen: it has no \"v115@\"")?;
    let rows = match &text[at + 1..at + 4] {
        "115" => ROWS,
        "110" => ROWS - 2,
        other => {
            return Err(format!(
                "fumen version {other} is not supported, only 115 and 110"
            ))
        }
    };
    let data = text[at + 5..].split(['&', '#']).next().unwrap_or_default();
    let data = data.trim_end_matches(['"', '\'', '`', ')', ']', '>', '.', ',']);
    let digit = |letter: char| {
        let value = DIGITS
            .iter()
            .position(|&known| char::from(known) == letter)
            .map(|value| value as u8);
        value.ok_or_else(|| {
            format!(
                "the fumen has the stray character '{}'",
                letter.escape_default()
            )
        })
    };
    let digits: Result<Vec<u8>, String> = data
        .chars()
        .filter(|&letter| letter != '?')
        .map(digit)
        .collect();
    Ok((rows, Digits(digits?.into_iter())))
}

pub(super) struct Digits(std::vec::IntoIter<u8>);

impl Digits {
    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    pub fn number(&mut self, digits: usize) -> Result<usize, &'static str> {
        (0..digits).try_fold(0, |sum, place| {
            Ok(sum | usize::from(self.0.next().ok_or("is cut short")?) << (6 * place))
        })
    }

    pub fn comment(&mut self) -> Result<String, &'static str> {
        let length = self.number(2)?;
        let mut escaped = String::new();
        while escaped.len() < length {
            let four = self.number(5)?;
            escaped.extend((0..4).map(|place| {
                char::from(b' ' + (four / COMMENT_BASE.pow(place) % COMMENT_BASE) as u8)
            }));
        }
        Ok(unescape(&escaped[..length]))
    }
}

pub(super) fn push_number(data: &mut String, number: usize, digits: usize) {
    data.extend((0..digits).map(|place| char::from(DIGITS[number >> (6 * place) & 63])));
}

/// Writes an ASCII comment.
pub(super) fn push_comment(data: &mut String, comment: &str) {
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(byte).into()
        } else {
            format!("%{byte:02X}")
        }
    };
    let escaped: String = comment.bytes().map(escape).collect();
    push_number(data, escaped.len(), 2);
    for four in escaped.as_bytes().chunks(4) {
        push_number(
            data,
            four.iter()
                .rev()
                .fold(0, |sum, byte| sum * COMMENT_BASE + usize::from(byte - b' ')),
            5,
        );
    }
}

/// JavaScript's `unescape`: `%XX` and `%uXXXX` are UTF-16 units, and any other `%` stands for itself.
fn unescape(text: &str) -> String {
    let hex = |digits: Option<&str>| {
        digits?
            .chars()
            .try_fold(0, |sum, digit| Some(sum << 4 | digit.to_digit(16)?))
    };
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let wide = hex(part.get(1..5).filter(|_| part.starts_with('u'))).map(|unit| (unit, 5));
        let (unit, length) = wide
            .or(hex(part.get(..2)).map(|unit| (unit, 2)))
            .unwrap_or((b'%'.into(), 0));
        units.push(unit as u16);
        units.extend(part[length..].encode_utf16());
    }
    String::from_utf16_lossy(&units)
}
