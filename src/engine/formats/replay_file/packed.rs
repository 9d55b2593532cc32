//! Packs inputs into a short URL-safe string, at about three characters each.
//!
//! Each character holds six bits. An input starts with one character of `button + 8 * pressed + 16 * player`, plus 32
//! if time has passed since the previous input. The milliseconds then follow, five bits to a character with the lowest
//! first, plus 32 if more characters follow.
//!
//! The characters are base64url's, but they don't encode whole bytes, so no base64 crate can write them. Saved games
//! and links depend on this exact form.

use super::error::ReplayFileError;
use super::limits::MAX_MS;
use crate::game::button::{Button, Input};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BUTTON_MASK: u32 = 7;
const PRESSED: u32 = 8;
const SECOND_PLAYER: u32 = 16;
const MORE_FOLLOWS: u32 = 32;
const TIME_BITS: u32 = 5;
const TIME_MASK: u32 = (1 << TIME_BITS) - 1;
/// This many digits can hold any wait of up to 24 hours.
const MAX_TIME_DIGITS: u32 = 6;
const USUAL_DIGITS_PER_INPUT: usize = 3;

pub(super) fn pack(inputs: &[Input]) -> String {
    let mut text = String::with_capacity(inputs.len() * USUAL_DIGITS_PER_INPUT);
    let mut last_ms = 0;
    for input in inputs {
        let mut bits = code_of(input);
        let mut wait = input.ms - last_ms;
        while wait > 0 {
            text.push(digit(bits | MORE_FOLLOWS));
            bits = wait & TIME_MASK;
            wait >>= TIME_BITS;
        }
        text.push(digit(bits));
        last_ms = input.ms;
    }
    text
}

/// Encodes an input's button, direction and player, but not its time.
pub(super) fn code_of(input: &Input) -> u32 {
    let mut bits = input.button as u32;
    if input.pressed {
        bits |= PRESSED;
    }
    if input.player != 0 {
        bits |= SECOND_PLAYER;
    }
    bits
}

pub(super) fn input_of(ms: u32, code: u32) -> Input {
    Input {
        ms,
        player: u8::from(code & SECOND_PLAYER != 0),
        button: Button::ALL[(code & BUTTON_MASK) as usize],
        pressed: code & PRESSED != 0,
    }
}

/// Counts the inputs in a packed string. Each has exactly one digit without the `MORE_FOLLOWS` bit.
pub(super) fn count(text: &str) -> usize {
    let values = text.bytes().filter_map(bits_of);
    values.filter(|bits| bits & MORE_FOLLOWS == 0).count()
}

pub(super) fn unpack(text: &str) -> Result<Vec<Input>, ReplayFileError> {
    let mut digits = text.bytes();
    let mut inputs = Vec::with_capacity(count(text));
    let mut ms = 0;
    while let Some(first_digit) = digits.next() {
        let bits = bits_of(first_digit).ok_or(ReplayFileError::DamagedPackedInputs)?;
        if bits & MORE_FOLLOWS != 0 {
            ms += read_wait(&mut digits).ok_or(ReplayFileError::DamagedPackedInputs)?;
        }
        if ms > MAX_MS {
            return Err(ReplayFileError::PackedInputsTooLong);
        }
        inputs.push(input_of(ms, bits));
    }
    Ok(inputs)
}

/// The milliseconds since the last input.
fn read_wait(digits: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let mut wait = 0;
    for place in 0..MAX_TIME_DIGITS {
        let bits = bits_of(digits.next()?)?;
        wait |= (bits & TIME_MASK) << (place * TIME_BITS);
        if bits & MORE_FOLLOWS == 0 {
            return Some(wait);
        }
    }
    None
}

fn digit(bits: u32) -> char {
    char::from(DIGITS[bits as usize])
}

fn bits_of(digit: u8) -> Option<u32> {
    let place = DIGITS.iter().position(|&known| known == digit)?;
    Some(place as u32)
}
