//! Inputs as a short URL-safe string, about three characters each, and links made of it.
//!
//! Each character holds six bits. An input is one character of `button + 8 * pressed + 16 * player`, plus 32 if time
//! has passed; then the milliseconds since the last input, five bits a character from the lowest, plus 32 if more follow.

use super::json;
use crate::game::button::{Button, Input};
use crate::replay::MAX_MS;
use serde_json::Value;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MORE: u32 = 32;
const LINK_KEY: &str = "replay=";

fn digit(value: u32) -> char {
    char::from(DIGITS[value as usize & 63])
}

fn value(digit: u8) -> Option<u32> {
    DIGITS
        .iter()
        .position(|&known| known == digit)
        .map(|value| value as u32)
}

pub(crate) fn pack(inputs: &[Input]) -> String {
    let mut text = String::with_capacity(inputs.len() * 3);
    let mut last_ms = 0;
    for input in inputs {
        let mut bits =
            input.button as u32 | u32::from(input.pressed) << 3 | u32::from(input.player) << 4;
        let mut wait = input.ms - std::mem::replace(&mut last_ms, input.ms);
        while wait > 0 {
            text.push(digit(bits | MORE));
            (bits, wait) = (wait % MORE, wait / MORE);
        }
        text.push(digit(bits));
    }
    text
}

pub(crate) fn unpack(text: &str) -> Result<Vec<Input>, String> {
    let damaged = || "the packed inputs are damaged or cut short".to_string();
    let mut values = text.bytes().map(value);
    let mut inputs = Vec::with_capacity(text.len() / 3);
    let mut ms = 0u64;
    while let Some(head) = values.next() {
        let head = head.ok_or_else(damaged)?;
        let (mut last, mut shift) = (head, 0);
        while last >= MORE {
            last = values
                .next()
                .flatten()
                .filter(|_| shift < 30)
                .ok_or_else(damaged)?;
            ms += u64::from(last % MORE) << shift;
            shift += 5;
        }
        if ms > MAX_MS.into() {
            return Err("the packed inputs pass the limit of 24 hours".into());
        }
        let (button, pressed, player) = (
            Button::ALL[head as usize & 7],
            head & 8 != 0,
            u8::from(head & 16 != 0),
        );
        inputs.push(Input {
            ms: ms as u32,
            player,
            button,
            pressed,
        });
    }
    Ok(inputs)
}

/// `replay=INPUTS.HEADER`, the header being JSON in base64url. It comes last so that a cut link can't pass for whole.
pub(crate) fn fragment(header: &Value, inputs: &[Input]) -> String {
    let mut text = format!("{LINK_KEY}{}.", pack(inputs));
    for chunk in header.to_string().as_bytes().chunks(3) {
        let bits = (0..3).fold(0, |bits, index| {
            bits << 8 | chunk.get(index).map_or(0, |&byte| u32::from(byte))
        });
        text.extend((0..=chunk.len()).map(|index| digit(bits >> (18 - 6 * index))));
    }
    text
}

/// What follows `replay=` in a link or a bare fragment.
pub(crate) fn link_body(text: &str) -> Option<&str> {
    let text = text.trim();
    let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
    fragment
        .strip_prefix(LINK_KEY)
        .filter(|_| !text.starts_with('{'))
}

/// The replay object in a link, or `None` if the text is no link. Line breaks that mail put in are fine.
pub(crate) fn from_link(text: &str) -> Option<Result<Value, String>> {
    let body: String = link_body(text)?.split_whitespace().collect();
    let file = body.split_once('.').and_then(|(inputs, header)| {
        let (mut bytes, mut bits, mut count) = (Vec::new(), 0u32, 0);
        for digit in header.bytes().map_while(value) {
            (bits, count) = (bits << 6 | digit, count + 6);
            if count >= 8 {
                count -= 8;
                bytes.push((bits >> count) as u8);
            }
        }
        let mut file = json::parse(&json::decode(&bytes)).ok()?;
        file.as_object_mut()?.insert("inputs".into(), inputs.into());
        Some(file)
    });
    Some(file.ok_or_else(|| "the link is damaged or cut short".into()))
}
