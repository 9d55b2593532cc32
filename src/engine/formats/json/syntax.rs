//! Checking that a text is JSON, without keeping any of it.

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::fmt;

pub(super) fn check(text: &str) -> Result<(), serde_json::Error> {
    serde_json::from_str(text).map(|AnyValue| ())
}

/// The length in bytes of the longest key or string. It is checked before parsing, because serde_json copies any string
/// that has an escape.
pub(super) fn longest_text(json: &str) -> usize {
    let mut longest = 0;
    let mut opened_at = None;
    let mut bytes = json.bytes().enumerate();
    while let Some((place, byte)) = bytes.next() {
        if let Some(start) = opened_at {
            longest = longest.max(place - start);
        }
        if byte == b'\\' {
            bytes.next();
        } else if byte == b'"' && opened_at.is_none() {
            opened_at = Some(place);
        } else if byte == b'"' {
            opened_at = None;
        }
    }
    longest
}

/// Accepts any JSON value and keeps nothing. With serde's `IgnoredAny`, serde_json only skims the text, and doesn't say
/// that the fault is a trailing comma or a broken escape.
struct AnyValue;

impl<'de> Deserialize<'de> for AnyValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<AnyValue, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = AnyValue;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<AnyValue, A::Error> {
        while list.next_element::<AnyValue>()?.is_some() {}
        Ok(AnyValue)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<AnyValue, A::Error> {
        while object.next_entry::<AnyValue, AnyValue>()?.is_some() {}
        Ok(AnyValue)
    }

    fn visit_unit<E: Error>(self) -> Result<AnyValue, E> {
        Ok(AnyValue)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<AnyValue, E> {
        Ok(AnyValue)
    }

    fn visit_i64<E: Error>(self, _: i64) -> Result<AnyValue, E> {
        Ok(AnyValue)
    }

    fn visit_u64<E: Error>(self, _: u64) -> Result<AnyValue, E> {
        Ok(AnyValue)
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<AnyValue, E> {
        Ok(AnyValue)
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<AnyValue, E> {
        Ok(AnyValue)
    }
}
