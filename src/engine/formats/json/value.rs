//! One JSON value, kept as its text.

use super::error::{JsonError, Mismatch};
use super::syntax;
use crate::formats::text::{is_binary, quoted, CTRL_Z};
use serde::de::IgnoredAny;
use serde::Deserialize;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The most objects in a file, and the most entries in a list that is read whole. No replay has this many, and each
/// takes far more memory than its text.
pub(super) const MAX_ENTRIES: usize = 100_000;
/// Above this, a float may not be the whole number that was written.
const LARGEST_EXACT_FLOAT: f64 = 9e15;
/// The limit on one string, which is the same as the limit on a whole replay. Reading a string takes up to twice its
/// length in memory.
const LONGEST_TEXT_MIB: usize = 16;
/// A key is copied into paths and warnings, so only this many of its characters are read.
const LONGEST_KEY: usize = 256;

/// The text of a valid JSON value, which is parsed only on demand. A `serde_json::Value` can take seventy times as much
/// memory as its text, which is too much for a file from a stranger.
///
/// As a field of a derived type, it accepts any value and leaves it to be read later.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Json<'a>(pub(super) &'a str);

/// Checks that the text is one JSON object.
pub fn parse(text: &str) -> Result<Json<'_>, JsonError> {
    let file = parse_any_size(text)?;
    if text.bytes().filter(|&byte| byte == b'{').count() > MAX_ENTRIES {
        return Err(JsonError::TooManyObjects { limit: MAX_ENTRIES });
    }
    Ok(file)
}

/// Like `parse`, but with no limit on the number of objects. It is for the player's own data, which grows with every
/// game.
pub fn parse_any_size(text: &str) -> Result<Json<'_>, JsonError> {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == CTRL_Z);
    if text.is_empty() {
        return Err(JsonError::Empty);
    }
    if text.contains('\0') {
        return Err(JsonError::ZeroBytes);
    }
    if !starts_with_a_key(text) && is_binary(text) {
        return Err(JsonError::NotText);
    }
    if syntax::longest_text(text) > LONGEST_TEXT_MIB << 20 {
        let limit_mib = LONGEST_TEXT_MIB;
        return Err(JsonError::TextTooLong { limit_mib });
    }
    if let Err(error) = syntax::check(text) {
        // The text isn't meant as JSON at all. It may be a message with no link in it, or a replay inside a code block.
        if !text.trim_start().starts_with(['{', '[']) {
            let found = format!("text that starts with {}", quoted(text.trim_start()));
            return Err(JsonError::NotAnObject { found });
        }
        if error.is_eof() {
            return Err(JsonError::CutShort(error.to_string()));
        }
        return Err(JsonError::Syntax(error.to_string()));
    }
    let file = Json(text.trim_start());
    if !file.is_object() {
        let found = file.describe();
        return Err(JsonError::NotAnObject { found });
    }
    Ok(file)
}

/// Whether the text starts like `{"key":`. A chat message may start with a brace, but is unlikely to go on like this.
pub fn starts_with_a_key(text: &str) -> bool {
    let Some(inside) = text.trim_start().strip_prefix('{') else {
        return false;
    };
    match split_first_value(inside) {
        Some((key, rest)) => key.starts_with('"') && rest.trim_start().starts_with(':'),
        None => false,
    }
}

/// The JSON value that the text starts with, and whatever follows it.
pub fn split_first_value(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    // Let serde_json find where the value ends.
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    Some(text.split_at(values.byte_offset()))
}

impl<'a> Json<'a> {
    /// The value as it is written.
    pub fn source(self) -> &'a str {
        self.0
    }

    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_text(self) -> bool {
        self.0.starts_with('"')
    }

    /// Whether the two values are at the same place in the same file, and not merely equal.
    pub(super) fn is_same(self, other: Json) -> bool {
        std::ptr::eq(self.0, other.0)
    }

    pub fn text(self) -> Result<String, Mismatch> {
        serde_json::from_str(self.0).map_err(|_| self.mismatch("text"))
    }

    /// The value as a string, for use as a key or in a message. A long string is cut short, and its escapes aren't
    /// decoded.
    fn short_text(self) -> Option<String> {
        let written = self.0.strip_prefix('"')?;
        if written.len() > LONGEST_KEY {
            return Some(written.chars().take(LONGEST_KEY).collect());
        }
        serde_json::from_str(self.0).ok()
    }

    pub fn switch(self) -> Result<bool, Mismatch> {
        self.0.parse().map_err(|_| self.mismatch("true or false"))
    }

    pub fn number(self) -> Option<f64> {
        self.0.parse().ok()
    }

    pub fn whole_in<N>(self, range: RangeInclusive<N>) -> Result<N, Mismatch>
    where
        N: TryFrom<u64> + PartialOrd + Display,
    {
        match self.whole().map(N::try_from) {
            Some(Ok(number)) if range.contains(&number) => Ok(number),
            _ => {
                let wanted = format!("a whole number from {} to {}", range.start(), range.end());
                Err(self.mismatch(&wanted))
            }
        }
    }

    /// The value as a whole number. It accepts forms such as `12.0` and `1e3`.
    fn whole(self) -> Option<u64> {
        if let Ok(whole) = self.0.parse() {
            return Some(whole);
        }
        let float = self.number()?;
        let is_whole = (0.0..LARGEST_EXACT_FLOAT).contains(&float) && float.fract() == 0.0;
        is_whole.then_some(float as u64)
    }

    /// Looks the value up in a list of named choices, ignoring letter case.
    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, Mismatch> {
        if let Ok(text) = self.text() {
            for &(name, choice) in choices {
                if name.eq_ignore_ascii_case(text.trim()) {
                    return Ok(choice);
                }
            }
        }
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        Err(self.mismatch(&format!("one of {}", names.join(", "))))
    }

    pub fn items(self) -> Result<impl Iterator<Item = Json<'a>>, Mismatch> {
        match self.0.strip_prefix('[') {
            Some(rest) => Ok(InnerValues { rest }),
            None => Err(self.mismatch("a list")),
        }
    }

    /// An object's keys and values in the order that they are written, including repeated keys.
    pub fn members(self) -> Result<impl Iterator<Item = (String, Json<'a>)>, Mismatch> {
        let Some(rest) = self.0.strip_prefix('{') else {
            return Err(self.mismatch("an object"));
        };
        let mut keys_and_values = InnerValues { rest };
        Ok(std::iter::from_fn(move || {
            let key = keys_and_values.next()?.short_text()?;
            let value = keys_and_values.next()?;
            Some((key, value))
        }))
    }

    /// The last value under `key`, ignoring letter case. A `null` counts as absent.
    pub fn member(self, key: &str) -> Option<Json<'a>> {
        let members = self.members().ok()?;
        let (_, value) = members
            .filter(|(name, _)| name.eq_ignore_ascii_case(key))
            .last()?;
        (!value.is_null()).then_some(value)
    }

    pub fn mismatch(self, wanted: &str) -> Mismatch {
        Mismatch {
            wanted: wanted.to_string(),
            found: self.describe(),
        }
    }

    /// A description of the value that is short enough for a one-line message.
    fn describe(self) -> String {
        const LONGEST_NUMBER: usize = 40;
        if self.is_object() {
            "an object".to_string()
        } else if self.0.starts_with('[') {
            "a list".to_string()
        } else if let Some(text) = self.short_text() {
            format!("the text {}", quoted(&text))
        } else if self.0.len() > LONGEST_NUMBER {
            quoted(self.0)
        } else {
            self.0.to_string()
        }
    }
}

/// The values of a list, or the keys and values of an object in turn.
struct InnerValues<'a> {
    /// The text from the end of the previous value to the closing bracket. It has already been checked to be valid.
    rest: &'a str,
}

impl<'a> Iterator for InnerValues<'a> {
    type Item = Json<'a>;

    fn next(&mut self) -> Option<Json<'a>> {
        let is_separator = |c: char| c == ',' || c == ':' || c.is_ascii_whitespace();
        let text = self.rest.trim_start_matches(is_separator);
        if text.starts_with([']', '}']) {
            return None;
        }
        let (value, rest) = split_first_value(text)?;
        self.rest = rest;
        Some(Json(value))
    }
}
