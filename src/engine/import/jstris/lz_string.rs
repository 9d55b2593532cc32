//! Unpacks lz-string, in the form that it has for URIs.
//!
//! The `lz-str` crate can't limit its output, and a few hundred kilobytes can unpack to gigabytes.

use crate::import::error::ImportError;
use std::ops::Range;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
const BITS_IN_A_DIGIT: u32 = 6;

const NARROW_LETTER: usize = 0;
const WIDE_LETTER: usize = 1;
const END: usize = 2;
/// Each code from this one up stands for a phrase that has been seen before.
const FIRST_PHRASE: usize = 3;

/// Stops as soon as the text is longer than `most_letters`. The packed text may be wrapped over several lines.
pub(super) fn unpack(packed: &str, most_letters: usize) -> Result<String, ImportError> {
    let mut bits = bits_of(packed);
    let mut letters: Vec<u16> = Vec::new();
    // A phrase is kept as its place in `letters`.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    // The last phrase that was written, with the letter that comes after it.
    let mut next_phrase: Option<Range<usize>> = None;
    while letters.len() <= most_letters {
        let start = letters.len();
        let code_width = (FIRST_PHRASE + phrases.len()).ilog2() + 1;
        match number(&mut bits, code_width)? {
            END => return Ok(String::from_utf16_lossy(&letters)),
            code @ (NARROW_LETTER | WIDE_LETTER) => {
                let width = if code == WIDE_LETTER { 16 } else { 8 };
                letters.push(number(&mut bits, width)? as u16);
                phrases.push(start..start + 1);
                phrases.extend(next_phrase);
            }
            code => {
                phrases.extend(next_phrase);
                let Some(phrase) = phrases.get(code - FIRST_PHRASE) else {
                    return Err(super::damaged("its text can't be unpacked"));
                };
                // The newest phrase ends with the first letter that this loop writes.
                for place in phrase.clone() {
                    letters.push(letters[place]);
                }
            }
        }
        next_phrase = Some(start..letters.len() + 1);
    }
    Err(super::too_much_text())
}

/// The bits up to the first character that isn't a digit.
fn bits_of(packed: &str) -> impl Iterator<Item = bool> + '_ {
    let unwrapped = packed.lines().flat_map(|line| line.trim().bytes());
    // A plus sign becomes a space when it passes through a URL.
    let mended = unwrapped.map(|letter| if letter == b' ' { b'+' } else { letter });
    let digits = mended.map_while(|letter| ALPHABET.iter().position(|&digit| digit == letter));
    digits.flat_map(|digit| {
        (0..BITS_IN_A_DIGIT)
            .rev()
            .map(move |bit| digit & (1 << bit) != 0)
    })
}

/// A number's lowest bit comes first.
fn number(bits: &mut impl Iterator<Item = bool>, width: u32) -> Result<usize, ImportError> {
    let mut number = 0;
    for place in 0..width {
        let bit = bits.next().ok_or(ImportError::CutShort)?;
        number |= usize::from(bit) << place;
    }
    Ok(number)
}
