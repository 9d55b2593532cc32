//! The numbers and comments that a fumen's characters spell.
//!
//! The digits are base64's, but the `base64` crate cannot read them. It decodes bytes, highest bits first, while these
//! are numbers of one to five digits, lowest digit first.

use super::error::PageDamage;
use crate::formats::escapes::{escape, unescape};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE: usize = 64;

/// The editor breaks up long data with question marks, and a message may wrap it.
pub(super) const BREAKS: [char; 3] = ['?', ' ', '\n'];

pub(super) const RUN_DIGITS: u32 = 2;
pub(super) const REPEAT_DIGITS: u32 = 1;
pub(super) const ACTION_DIGITS: u32 = 3;
const COMMENT_LENGTH_DIGITS: u32 = 2;
/// A comment is stored in groups. A group's characters, counted from the space, make one number in base 96.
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
            // It is the message's punctuation.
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
