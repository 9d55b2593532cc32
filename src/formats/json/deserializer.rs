//! The serde deserializer that gives derived types their tolerance.
//!
//! serde_json's own can't be told to match keys in either case, to take `12.0` as a whole number, or to let the
//! last of two keys count.

use super::error::ValueError;
use super::value::{Json, MAX_ENTRIES};
use serde::de::value::{BorrowedStrDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error, IntoDeserializer, Visitor};
use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// A million unknown keys need no million warnings.
pub(super) const MAX_UNKNOWN_KEYS: usize = 100;

/// What is shared while one value, and all that is in it, is read.
#[derive(Default)]
pub(super) struct ReadingNotes<'de> {
    /// Members to take as absent.
    pub left_out: Vec<Json<'de>>,
    pub repeated_keys: RefCell<BTreeSet<&'static str>>,
}

#[derive(Clone, Copy)]
pub(super) struct TolerantDeserializer<'de, 'notes> {
    pub json: Json<'de>,
    pub notes: &'notes ReadingNotes<'de>,
}

impl<'de> TolerantDeserializer<'de, '_> {
    fn at(self, json: Json<'de>) -> Self {
        TolerantDeserializer { json, ..self }
    }

    fn is_absent(self) -> bool {
        let left_out = &self.notes.left_out;
        self.json.is_null() || left_out.iter().any(|json| json.is_same(self.json))
    }

    /// An object's members as a derived type expects them: each field once at most, and spelt as it spells it.
    fn tidy_members(
        self,
        fields: &'static [&'static str],
    ) -> Result<Vec<(Cow<'static, str>, Self)>, ValueError> {
        let mut known: Vec<(Cow<str>, Self)> = Vec::new();
        let mut unknown = Vec::new();
        for (key, json) in self.json.members()? {
            let Some(&field) = fields.iter().find(|field| field.eq_ignore_ascii_case(&key)) else {
                if unknown.len() < MAX_UNKNOWN_KEYS {
                    unknown.push((Cow::Owned(key), self.at(json)));
                }
                continue;
            };
            if let Some(earlier) = known.iter().position(|(name, _)| name == field) {
                known.remove(earlier);
                self.notes.repeated_keys.borrow_mut().insert(field);
            }
            known.push((Cow::Borrowed(field), self.at(json)));
        }
        known.retain(|(_, value)| !value.is_absent());
        known.append(&mut unknown);
        Ok(known)
    }
}

impl<'de> Deserializer<'de> for TolerantDeserializer<'de, '_> {
    type Error = ValueError;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        let members = self.tidy_members(fields)?;
        visitor.visit_map(MapDeserializer::new(members.into_iter()))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let items: Vec<Json> = self.json.items()?.take(MAX_ENTRIES + 1).collect();
        if items.len() > MAX_ENTRIES {
            return Err(ValueError::TooManyEntries { limit: MAX_ENTRIES });
        }
        let items = items.into_iter().map(|item| self.at(item));
        visitor.visit_seq(SeqDeserializer::new(items))
    }

    /// Only for variants that hold nothing.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        let choices: Vec<_> = variants.iter().map(|&name| (name, name)).collect();
        let variant = self.json.choice(&choices)?;
        visitor.visit_enum(variant.into_deserializer())
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        // A `Json` takes the value's text as it is.
        if name == "Json" {
            visitor.visit_newtype_struct(BorrowedStrDeserializer::new(self.json.0))
        } else {
            visitor.visit_newtype_struct(self)
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        if self.is_absent() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_bool(self.json.switch()?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_u32(self.json.whole_in(0..=u32::MAX)?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_u64(self.json.whole_in(0..=u64::MAX)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_string(self.json.text()?)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_unit()
    }

    /// Any other type is read strictly, as serde_json reads it.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let mut strict = serde_json::Deserializer::from_str(self.json.0);
        strict.deserialize_any(visitor).map_err(ValueError::custom)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 f64 char str bytes byte_buf unit unit_struct tuple tuple_struct map identifier
    }
}

impl<'de> IntoDeserializer<'de, ValueError> for TolerantDeserializer<'de, '_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
