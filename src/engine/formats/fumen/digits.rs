//! Reading and writing the numbers and comments in a fumen's data.
//!
//! The digits are the same as base64's, but the `base64` crate can't read them. It decodes bytes with the highest bits
//! first, while these are numbers of one to five digits with the lowest digit first.

use super::error::PageDamage;
use crate::formats::escapes::{escape, unescape};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE: usize = 64;

/// Characters to skip inside the data. The fumen editor inserts question marks, and a message may wrap long lines.
pub(super) const BREAKS: [char; 3] = ['?', ' ', '\n'];

pub(super) const RUN_DIGITS: u32 = 2;
pub(super) const REPEAT_DIGITS: u32 = 1;
pub(super) const ACTION_DIGITS: u32 = 3;
const COMMENT_LENGTH_DIGITS: u32 = 2;
/// A comment is stored in groups of four characters. Each group is one number in base 96, in which the space character
/// is 0.
const GROUP_CHARACTERS: usize = 4;
const GROUP_BASE: usize = 96;
const GROUP_DIGITS: u32 = 5;

pub(super) fn is_digit(letter: char) -> bool {
    ALPHABET.contains(letter)
}

#[derive(Clone)]
pub(super) struct DigitReader<'a> {
    /// The digits, and whatever follows them in the message.
    text: &'a str,
    place: usize,
}

impl<'a> DigitReader<'a> {
    pub fn new(text: &'a str) -> DigitReader<'a> {
        DigitReader { text, place: 0 }
    }

    pub fn read_so_far(&self) -> &'a str {
        &self.text[..self.place]
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.place..]
    }

    fn digit(&mut self) -> Result<usize, PageDamage> {
        let mut letters = self.rest().trim_start_matches(BREAKS).chars();
        let letter = letters.next().ok_or(PageDamage::CutShort)?;
        let after = letters.as_str();
        if let Some(digit) = ALPHABET.find(letter) {
            self.place = self.text.len() - after.len();
            Ok(digit)
        } else if letter.is_alphanumeric() || after.starts_with(is_digit) {
            Err(PageDamage::StrayCharacter { letter })
        } else {
            // This is punctuation that follows the fumen in a message, so the data has ended.
            Err(PageDamage::CutShort)
        }
    }

    pub fn number(&mut self, digits: u32) -> Result<usize, PageDamage> {
        let mut number = 0;
        for place in 0..digits {
            number += self.digit()? * BASE.pow(place);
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
