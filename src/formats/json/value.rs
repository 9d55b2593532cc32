//! One JSON value, kept as its text.

use super::error::{JsonError, Mismatch};
use super::syntax;
use crate::formats::text::{is_binary, quoted, CTRL_Z};
use serde::de::IgnoredAny;
use serde::Deserialize;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The most objects in a file, and entries in a list that is read whole. No file of ours holds this many,
/// and each takes far more memory than its text.
pub(crate) const MAX_ENTRIES: usize = 100_000;
/// Above this, a float may not be the whole number that was written.
const LARGEST_EXACT_FLOAT: f64 = 9e15;
/// As long as a replay may be. Reading a text takes up to twice its length in memory.
const LONGEST_TEXT_MIB: usize = 16;
/// A key is copied into paths and warnings, so only this many of its characters are read.
const LONGEST_KEY: usize = 256;

/// The text of a valid value, which is parsed only as far as it is asked about. A `serde_json::Value` can
/// take seventy times its text in memory, which is too much for a file that anyone may send.
///
/// As a field of a derived type, it takes any value and leaves it to be read later.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Json<'a>(pub(super) &'a str);

/// Checks that the text is one JSON object.
pub(crate) fn parse(text: &str) -> Result<Json<'_>, JsonError> {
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
    if text.bytes().filter(|&byte| byte == b'{').count() > MAX_ENTRIES {
        return Err(JsonError::TooManyObjects { limit: MAX_ENTRIES });
    }
    if syntax::longest_text(text) > LONGEST_TEXT_MIB << 20 {
        let limit_mib = LONGEST_TEXT_MIB;
        return Err(JsonError::TextTooLong { limit_mib });
    }
    if let Err(error) = syntax::check(text) {
        // Such as a message with no link in it, or a replay inside a code block.
        if !text.trim_start().starts_with(['{', '[']) {
            let found = format!("text that starts with {}", quoted(text.trim_start()));
            return Err(JsonError::NotAnObject { found });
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

/// Whether the text starts as `{"key":` does. A chat message may start with a brace too, but hardly with that.
pub(crate) fn starts_with_a_key(text: &str) -> bool {
    let Some(inside) = text.trim_start().strip_prefix('{') else {
        return false;
    };
    match split_first_value(inside) {
        Some((key, rest)) => key.starts_with('"') && rest.trim_start().starts_with(':'),
        None => false,
    }
}

/// The JSON value that the text starts with, and whatever follows it.
pub(crate) fn split_first_value(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    // serde_json finds where the value ends.
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    Some(text.split_at(values.byte_offset()))
}

impl<'a> Json<'a> {
    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_text(self) -> bool {
        self.0.starts_with('"')
    }

    /// Whether the two are the same place in a file, and not merely equal.
    pub(super) fn is_same(self, other: Json) -> bool {
        std::ptr::eq(self.0, other.0)
    }

    pub fn text(self) -> Result<String, Mismatch> {
        serde_json::from_str(self.0).map_err(|_| self.mismatch("text"))
    }

    /// For a key or a message. A long text is cut, and keeps its escapes.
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

    /// `12.0` and `1e3` are whole numbers too.
    fn whole(self) -> Option<u64> {
        if let Ok(whole) = self.0.parse() {
            return Some(whole);
        }
        let float = self.number()?;
        let is_whole = (0.0..LARGEST_EXACT_FLOAT).contains(&float) && float.fract() == 0.0;
        is_whole.then_some(float as u64)
    }

    /// One of several named choices, in either letter case.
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

    /// An object's keys and values as they are written, repeats and all.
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

    /// The last value under a key in either letter case, unless that is `null`.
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

    /// Short enough for a one-line message.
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
    /// From after the last value to the closing bracket. It is known to be valid.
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
