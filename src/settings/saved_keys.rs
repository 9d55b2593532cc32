//! The keys in the settings file: `"keys": {"solo": {"left": ["Left", "A"], ...}, ...}`.
//!
//! The sets and commands come from `KeySet`, so there is no struct to derive this from.

use super::keys_by_symbol;
use crate::input::bindings::{Bindings, KeySet};
use crate::input::keys::Key;
use crate::platform::key_places::FIRST_X11_LAYOUT;
use engine::formats::json::{Json, KeyError, Losses};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;

#[derive(Serialize)]
struct SavedKeys {
    /// This marks the file as newer than the first release, which on X11 named keys by their symbols.
    keys_by_place: bool,
    keys: BTreeMap<&'static str, KeyNamesByCommand>,
}

type KeyNamesByCommand = BTreeMap<&'static str, Vec<&'static str>>;

pub(super) fn serialize<S: Serializer>(
    bindings: &Bindings,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut key_sets = BTreeMap::new();
    for key_set in KeySet::ALL {
        let mut commands = BTreeMap::new();
        for command in key_set.commands() {
            let keys = bindings.keys(key_set, command);
            let names: Vec<&str> = keys.filter_map(Key::id).collect();
            commands.insert(command.id(), names);
        }
        key_sets.insert(key_set.id(), commands);
    }
    let saved = SavedKeys {
        keys_by_place: true,
        keys: key_sets,
    };
    saved.serialize(serializer)
}

/// Reads the bindings from `file`, which is the whole settings file.
pub(super) fn read(file: Json, losses: &mut Losses) -> Bindings {
    let bindings = file
        .member("keys")
        .and_then(|keys| losses.read_object("keys", keys, read_key_sets))
        .unwrap_or_default();
    let is_by_place = file.member("keys_by_place").is_some();
    match FIRST_X11_LAYOUT.get() {
        Some(layout) if !is_by_place => keys_by_symbol::to_places(&bindings, layout),
        _ => bindings,
    }
}

/// A command that is left out keeps its default keys.
fn read_key_sets(key_sets: Json, losses: &mut Losses) -> Bindings {
    let mut bindings = Bindings::default();
    for key_set in KeySet::ALL {
        if let Some(commands) = key_sets.member(key_set.id()) {
            losses.read_object(key_set.id(), commands, |commands, losses| {
                read_key_set(commands, key_set, &mut bindings, losses);
            });
        }
    }
    bindings
}

fn read_key_set(commands: Json, key_set: KeySet, bindings: &mut Bindings, losses: &mut Losses) {
    for command in key_set.commands() {
        let Some(list) = commands.member(command.id()) else {
            continue;
        };
        if let Some(keys) = read_list(command.id(), list, losses) {
            bindings.set(key_set, command, &keys);
        }
    }
}

/// Reads one command's keys. Returns `None` if a damaged list has no usable key, so that the defaults are kept.
fn read_list(command_id: &str, list: Json, losses: &mut Losses) -> Option<Vec<Key>> {
    let names = match list.items() {
        Ok(names) => names,
        Err(cause) => {
            losses.add(KeyError::new(command_id, cause));
            return None;
        }
    };
    let mut keys = Vec::new();
    let mut is_damaged = false;
    for name in names {
        let id = name.text().unwrap_or_default();
        if let Some(key) = Key::from_id(&id) {
            keys.push(key);
        } else {
            losses.add(KeyError::new(
                command_id,
                name.mismatch("the name of a key"),
            ));
            is_damaged = true;
        }
    }
    if is_damaged && keys.is_empty() {
        return None;
    }
    Some(keys)
}
