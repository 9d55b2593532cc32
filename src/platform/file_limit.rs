//! How large a picked or dropped file may be. `assets/web/exchange.js` applies the same rule.

use std::io::{self, Read};

/// The most bytes in any file but an export. A player's own export must import whatever its size.
const LARGEST_FILE: usize = 64 << 20;
/// Enough to hold an export's first two keys, however an editor has spaced them.
const START_LENGTH: usize = 200;

/// Whether the text begins as an export does: with `{"version":1,"settings":`, or if it is from the first release, which
/// sorted its keys, with `{"records":{"games":`.
pub fn starts_like_export(text: &str) -> bool {
    let start: String = text.chars().take(START_LENGTH).collect();
    let bare = start.replace(
        |letter: char| letter.is_whitespace() || letter.is_ascii_digit(),
        "",
    );
    bare.starts_with(r#"{"version":,"settings":"#) || bare.starts_with(r#"{"records":{"games":"#)
}

pub fn is_too_large(file: &[u8]) -> bool {
    if file.len() <= LARGEST_FILE {
        return false;
    }
    let start = super::decode_text(file[..2 * START_LENGTH].to_vec());
    !starts_like_export(&start)
}

/// Stops one byte past the limit in a file that is too large, which is enough for `is_too_large` to tell.
pub fn read_up_to_limit(mut file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut allowed = file.by_ref().take(LARGEST_FILE as u64 + 1);
    allowed.read_to_end(&mut bytes)?;
    if bytes.len() > LARGEST_FILE && !is_too_large(&bytes) {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_export_is_read_past_the_limit() {
        let length = LARGEST_FILE + 100;
        let export = "\u{feff}{\r\n  \"version\": 1,\r\n  \"settings\": {";
        let as_utf16: Vec<u8> = export.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let starts: [(&[u8], usize); 3] = [
            (export.as_bytes(), length),
            (&as_utf16, length),
            (br#"{"version":1,"mode":"dig""#, LARGEST_FILE + 1),
        ];
        for (start, expected) in starts {
            let file = start.chain(io::repeat(b' ')).take(length as u64);
            let bytes = read_up_to_limit(file).unwrap();
            assert_eq!(bytes.len(), expected);
            assert_eq!(is_too_large(&bytes), expected != length);
        }
    }
}
