//! A serde deserializer that accepts the loose JSON that people write by hand.
//!
//! serde_json's own deserializer can't be told to ignore the letter case of keys, to accept `12.0` as a whole number,
//! or to use the last of two equal keys.

use super::error::{KeyWarning, ValueError};
use super::value::{Json, MAX_ENTRIES};
use serde::de::value::BorrowedStrDeserializer;
use serde::de::{
    DeserializeSeed, Deserializer, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
};
use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// Only this many unknown keys get a warning, however many a file has.
const MAX_UNKNOWN_KEYS: usize = 100;

/// A value inside an object or a list.
pub(super) struct Child<'de> {
    pub place: ChildPlace,
    pub json: Json<'de>,
}

pub(super) enum ChildPlace {
    Key(Cow<'static, str>),
    Index(usize),
}

/// The state that the deserializers of one value, and of everything inside it, share.
#[derive(Default)]
pub(super) struct ReadingNotes<'de> {
    /// The members to treat as absent, because an earlier attempt found them wrong.
    pub left_out: Vec<Json<'de>>,
    /// The path from the outermost value down to the one being read. After an error, it leads to the wrong value.
    pub path: RefCell<Vec<Child<'de>>>,
    pub unknown_keys: RefCell<Vec<KeyWarning>>,
    pub repeated_keys: RefCell<BTreeSet<&'static str>>,
}

impl ReadingNotes<'_> {
    /// Writes the path as messages show it, as in `garbage[0].hole`.
    pub fn path_text(&self) -> String {
        let mut text = String::new();
        for child in self.path.borrow().iter() {
            match &child.place {
                ChildPlace::Key(key) if text.is_empty() => text += key,
                ChildPlace::Key(key) => text += &format!(".{key}"),
                ChildPlace::Index(index) => text += &format!("[{index}]"),
            }
        }
        text
    }

    fn note_unknown_key(&self) {
        let mut warnings = self.unknown_keys.borrow_mut();
        if warnings.len() == MAX_UNKNOWN_KEYS {
            return;
        }
        let key = self.path_text();
        let warning = KeyWarning::Unknown { key };
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct TolerantDeserializer<'de, 'notes> {
    pub json: Json<'de>,
    pub notes: &'notes ReadingNotes<'de>,
}

impl<'de, 'notes> TolerantDeserializer<'de, 'notes> {
    fn at(self, json: Json<'de>) -> Self {
        TolerantDeserializer { json, ..self }
    }

    fn is_absent(self) -> bool {
        let left_out = &self.notes.left_out;
        self.json.is_null() || left_out.iter().any(|json| json.is_same(self.json))
    }

    /// Prepares an object's members for a derived type, so that each field appears at most once and in the type's own
    /// letter case.
    fn tidy_members(
        self,
        fields: &'static [&'static str],
    ) -> Result<Children<'de, 'notes>, ValueError> {
        let mut known: Vec<(Cow<str>, Json)> = Vec::new();
        let mut unknown = Vec::new();
        for (key, json) in self.json.members()? {
            let Some(&field) = fields.iter().find(|field| field.eq_ignore_ascii_case(&key)) else {
                if unknown.len() < MAX_UNKNOWN_KEYS {
                    unknown.push((Cow::Owned(key), json));
                }
                continue;
            };
            if let Some(earlier) = known.iter().position(|(name, _)| name == field) {
                known.remove(earlier);
                self.notes.repeated_keys.borrow_mut().insert(field);
            }
            known.push((Cow::Borrowed(field), json));
        }
        known.retain(|&(_, json)| !self.at(json).is_absent());

        let mut members = Vec::new();
        for (key, json) in known.into_iter().chain(unknown) {
            let place = ChildPlace::Key(key);
            members.push(Child { place, json });
        }
        Ok(self.children(members))
    }

    fn items(self) -> Result<Children<'de, 'notes>, ValueError> {
        let mut items = Vec::new();
        for (index, json) in self.json.items()?.enumerate() {
            if index == MAX_ENTRIES {
                return Err(ValueError::TooManyEntries { limit: MAX_ENTRIES });
            }
            let place = ChildPlace::Index(index);
            items.push(Child { place, json });
        }
        Ok(self.children(items))
    }

    fn children(self, children: Vec<Child<'de>>) -> Children<'de, 'notes> {
        Children {
            unread: children.into_iter(),
            notes: self.notes,
        }
    }
}

/// Hands the members of an object, or the items of a list, to serde one at a time.
struct Children<'de, 'notes> {
    unread: std::vec::IntoIter<Child<'de>>,
    notes: &'notes ReadingNotes<'de>,
}

impl<'de, 'notes> Children<'de, 'notes> {
    /// Adds the next child to the path, and returns its deserializer. Call `leave` only if the child is read without
    /// error, so that an error keeps its path.
    fn enter_next(&mut self) -> Option<TolerantDeserializer<'de, 'notes>> {
        let child = self.unread.next()?;
        let json = child.json;
        let notes = self.notes;
        notes.path.borrow_mut().push(child);
        Some(TolerantDeserializer { json, notes })
    }

    fn leave(&self) {
        self.notes.path.borrow_mut().pop();
    }
}

impl<'de> MapAccess<'de> for Children<'de, '_> {
    type Error = ValueError;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, ValueError> {
        let next = self.unread.as_slice().first();
        match next.map(|child| &child.place) {
            Some(ChildPlace::Key(key)) => {
                seed.deserialize(key.as_ref().into_deserializer()).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(
        &mut self,
        seed: V,
    ) -> Result<V::Value, ValueError> {
        let member = self
            .enter_next()
            .expect("serde asks for a value only after its key");
        let value = seed.deserialize(member)?;
        self.leave();
        Ok(value)
    }
}

impl<'de> SeqAccess<'de> for Children<'de, '_> {
    type Error = ValueError;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, ValueError> {
        let Some(item) = self.enter_next() else {
            return Ok(None);
        };
        let value = seed.deserialize(item)?;
        self.leave();
        Ok(Some(value))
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
        visitor.visit_map(self.tidy_members(fields)?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_seq(self.items()?)
    }

    /// Reads an enum from a variant's name. Variants with fields aren't supported.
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
        // A field of type `Json` gets the value's text unparsed.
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
        self.notes.note_unknown_key();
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
