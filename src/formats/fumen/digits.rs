//! The numbers and comments that a fumen's characters spell.
//!
//! The digits are base64's, but the `base64` crate cannot read them. It decodes bytes, highest bits first, while these
//! are numbers of one to five digits, lowest digit first.

use super::error::{FumenError, PageDamage};
use super::escapes::{escape, unescape};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE: usize = 64;

const COMMENT_LENGTH_DIGITS: u32 = 2;
/// A comment is stored in groups. A group's characters, counted from the space, make one number in base 96.
const GROUP_CHARACTERS: usize = 4;
const GROUP_BASE: usize = 96;
const GROUP_DIGITS: u32 = 5;

pub(super) struct DigitReader {
    digits: std::vec::IntoIter<u8>,
}

impl DigitReader {
    pub fn new(data: &str) -> Result<DigitReader, FumenError> {
        let mut digits = Vec::new();
        for letter in data.chars() {
            // The editor breaks up long data with question marks.
            if letter == '?' {
                continue;
            }
            let digit = ALPHABET
                .find(letter)
                .ok_or(FumenError::StrayCharacter { letter })?;
            digits.push(digit as u8);
        }
        Ok(DigitReader {
            digits: digits.into_iter(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.digits.len() == 0
    }

    pub fn number(&mut self, digits: u32) -> Result<usize, PageDamage> {
        let mut number = 0;
        for place in 0..digits {
            let digit = self.digits.next().ok_or(PageDamage::CutShort)?;
            number += usize::from(digit) * BASE.pow(place);
        }
        Ok(number)
    }

    pub fn comment(&mut self) -> Result<String, PageDamage> {
        let length = self.number(COMMENT_LENGTH_DIGITS)?;
        let mut escaped = String::new();
        while escaped.len() < length {
            let mut group = self.number(GROUP_DIGITS)?;
            for _ in 0..GROUP_CHARACTERS {
                escaped.push(char::from(b' ' + (group % GROUP_BASE) as u8));
                group /= GROUP_BASE;
            }
        }
        Ok(unescape(&escaped[..length]))
    }
}

pub(super) fn push_number(data: &mut String, number: usize, digits: u32) {
    for place in 0..digits {
        let digit = number / BASE.pow(place) % BASE;
        data.push(char::from(ALPHABET.as_bytes()[digit]));
    }
}

/// Writes an ASCII comment.
pub(super) fn push_comment(data: &mut String, comment: &str) {
    let escaped = escape(comment);
    push_number(data, escaped.len(), COMMENT_LENGTH_DIGITS);
    for characters in escaped.as_bytes().chunks(GROUP_CHARACTERS) {
        let mut group = 0;
        for character in characters.iter().rev() {
            group = group * GROUP_BASE + usize::from(character - b' ');
        }
        push_number(data, group, GROUP_DIGITS);
    }
}
