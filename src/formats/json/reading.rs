//! Reading a derived type: all of it or nothing, or all of it that is right.

use super::deserializer::{ReadingNotes, TolerantDeserializer, MAX_UNKNOWN_KEYS};
use super::error::{KeyError, KeyWarning, ValueError};
use super::value::Json;
use serde::Deserialize;
use serde_path_to_error::Segment;

/// A list of a million wrong things needs no million messages.
const MAX_LOSSES: usize = 100;

/// Refuses at the first wrong value.
pub(crate) fn read<'a, T: Deserialize<'a>>(
    json: Json<'a>,
) -> Result<(T, Vec<KeyWarning>), KeyError> {
    let notes = ReadingNotes::default();
    let mut warnings = Vec::new();
    let mut warn = |path: serde_ignored::Path| {
        if warnings.len() < MAX_UNKNOWN_KEYS {
            let key = ignored_key(&path);
            let warning = KeyWarning::Unknown { key };
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
    };
    let tolerant = TolerantDeserializer {
        json,
        notes: &notes,
    };
    let watched = serde_ignored::Deserializer::new(tolerant, &mut warn);
    let value = serde_path_to_error::deserialize(watched).map_err(key_error)?;
    for key in notes.repeated_keys.take() {
        let key = key.to_string();
        warnings.push(KeyWarning::Repeated { key });
    }
    Ok((value, warnings))
}

/// Takes each wrong value as absent, so that it gets its default. `None` if the type can't do without one of them.
pub(crate) fn salvage<'a, T: Deserialize<'a>>(json: Json<'a>, losses: &mut Losses) -> Option<T> {
    let mut notes = ReadingNotes::default();
    // Serde stops at a wrong value, so each round leaves out one more.
    loop {
        let tolerant = TolerantDeserializer {
            json,
            notes: &notes,
        };
        let error = match serde_path_to_error::deserialize(tolerant) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        // A map is read strictly, so a wrong value in it stays there, and takes the whole map with it.
        let is_left_out = |member: &Json| notes.left_out.iter().any(|out| out.is_same(*member));
        let mut members = members_on(json, error.path()).into_iter();
        let wrong_member = members.rfind(|member| !is_left_out(member));
        losses.add(key_error(error));
        notes.left_out.push(wrong_member?);
    }
}

/// The wrong values that were left out of a file.
#[derive(Default)]
pub(crate) struct Losses {
    pub errors: Vec<KeyError>,
}

impl Losses {
    pub fn add(&mut self, error: KeyError) {
        if self.errors.len() < MAX_LOSSES {
            self.errors.push(error);
        }
    }

    /// Reads the object that is under `key`, and puts that key before the keys of what is lost in it.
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

/// The members on the path that are not inside a list, the innermost last. None if the path leads nowhere.
fn members_on<'a>(json: Json<'a>, path: &serde_path_to_error::Path) -> Vec<Json<'a>> {
    let mut members: Vec<Json> = Vec::new();
    for segment in path {
        let Segment::Map { key } = segment else {
            break;
        };
        let parent = members.last().copied().unwrap_or(json);
        match parent.member(key) {
            Some(member) => members.push(member),
            None => return Vec::new(),
        }
    }
    members
}

fn key_error(error: serde_path_to_error::Error<ValueError>) -> KeyError {
    let mut key = match error.path().iter().next() {
        Some(_) => error.path().to_string(),
        None => String::new(),
    };
    let cause = error.into_inner();
    // Serde blames the object that lacks a field.
    if let ValueError::Missing { field } = cause {
        key = join_keys(&key, field);
    }
    KeyError { key, cause }
}

/// Written as the keys in errors are, as in `garbage[0].hole`.
fn ignored_key(path: &serde_ignored::Path) -> String {
    use serde_ignored::Path;
    match path {
        Path::Root => String::new(),
        Path::Seq { parent, index } => format!("{}[{index}]", ignored_key(parent)),
        Path::Map { parent, key } => join_keys(&ignored_key(parent), key),
        Path::Some { parent }
        | Path::NewtypeStruct { parent }
        | Path::NewtypeVariant { parent } => ignored_key(parent),
    }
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
