//! Reading a type that derives `Deserialize`, either strictly or by skipping its wrong values.

use super::deserializer::{ChildPlace, ReadingNotes, TolerantDeserializer};
use super::error::{KeyError, KeyWarning, ValueError};
use super::value::Json;
use serde::Deserialize;

/// The most errors that are recorded for one file, however many it has.
const MAX_LOSSES: usize = 100;

/// Reads a value, and fails at the first wrong value inside it. Also returns warnings about unknown and repeated keys.
pub fn read<'a, T: Deserialize<'a>>(json: Json<'a>) -> Result<(T, Vec<KeyWarning>), KeyError> {
    let notes = ReadingNotes::default();
    let value = deserialize(json, &notes)?;
    let mut warnings = notes.unknown_keys.take();
    for key in notes.repeated_keys.take() {
        let key = key.to_string();
        warnings.push(KeyWarning::Repeated { key });
    }
    Ok((value, warnings))
}

/// Reads a value, treating each wrong value inside it as absent so that it gets its default. Returns `None` if one of
/// them is required.
pub fn salvage<'a, T: Deserialize<'a>>(json: Json<'a>, losses: &mut Losses) -> Option<T> {
    let mut notes = ReadingNotes::default();
    // Serde stops at the first wrong value, so try again and again, leaving out one more each time.
    loop {
        match deserialize(json, &notes) {
            Ok(value) => return Some(value),
            Err(error) => losses.add(error),
        }
        let wrong_member = take_wrong_member(&notes)?;
        notes.left_out.push(wrong_member);
    }
}

fn deserialize<'a, T: Deserialize<'a>>(
    json: Json<'a>,
    notes: &ReadingNotes<'a>,
) -> Result<T, KeyError> {
    T::deserialize(TolerantDeserializer { json, notes }).map_err(|cause| key_error(notes, cause))
}

/// The wrong values that were left out of a file.
#[derive(Default)]
pub struct Losses {
    pub errors: Vec<KeyError>,
}

impl Losses {
    pub fn add(&mut self, error: KeyError) {
        if self.errors.len() < MAX_LOSSES {
            self.errors.push(error);
        }
    }

    /// Calls `read` on the object found under `key`, and adds `key` to the path of each error that it records.
    pub fn read_object<'a, T>(
        &mut self,
        key: &str,
        object: Json<'a>,
        read: impl FnOnce(Json<'a>, &mut Losses) -> T,
    ) -> Option<T> {
        if !object.is_object() {
            self.add(KeyError::new(key, object.mismatch("an object")));
            return None;
        }
        let first_new = self.errors.len();
        let value = read(object, self);
        for error in &mut self.errors[first_new..] {
            error.key = join_keys(key, &error.key);
        }
        Some(value)
    }
}

/// Finds the member to leave out after an error: the innermost one on the path that is not inside a list. A wrong item
/// therefore loses its whole list. Returns `None` if the outermost value itself is wrong.
fn take_wrong_member<'a>(notes: &ReadingNotes<'a>) -> Option<Json<'a>> {
    let path = notes.path.take().into_iter();
    let members = path.take_while(|child| matches!(child.place, ChildPlace::Key(_)));
    members.last().map(|member| member.json)
}

fn key_error(notes: &ReadingNotes, cause: ValueError) -> KeyError {
    let mut key = notes.path_text();
    // Serde reports a missing field at the object that lacks it, so add the field's name to the path.
    if let ValueError::Missing { field } = cause {
        key = join_keys(&key, field);
    }
    KeyError { key, cause }
}

fn join_keys(outer: &str, inner: &str) -> String {
    if outer.is_empty() {
        inner.to_string()
    } else {
        format!("{outer}.{inner}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[test]
    fn a_wrong_value_in_a_map_loses_that_map_and_nothing_else() {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct File {
            counts: BTreeMap<String, u32>,
            level: u32,
        }
        let json = super::super::parse(r#"{"counts": {"a": 1, "b": "x"}, "level": 3}"#).unwrap();
        let file: File = salvage(json, &mut Losses::default()).unwrap();
        assert_eq!((file.counts.len(), file.level), (0, 3));
    }
}
