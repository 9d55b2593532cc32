//! Applies an export's settings on top of the player's own.

use super::settings_file::from_value;
use crate::settings::{Options, Settings};
use engine::formats::json::{self, Json, KeyError, Losses, ValueError};
use engine::game::mode::Mode;
use serde_json::{json, Value};

const KEY_IN_EXPORT: &str = "settings";

/// A setting that the file leaves out, or has wrong, stays as it is.
pub(super) fn lay_over(ours: &Settings, text: &str, losses: &mut Losses) -> Settings {
    let Ok(file) = json::parse(text) else {
        let cause = ValueError::Other("must be an object".into());
        losses.add(KeyError::new(KEY_IN_EXPORT, cause));
        return ours.clone();
    };
    let Some(theirs) = losses.read_object(KEY_IN_EXPORT, file, Settings::read) else {
        return ours.clone();
    };
    // `theirs` has defaults for missing settings, so the file itself must say which values to take.
    let mut merged = json!(ours);
    copy_given(&mut merged, &json!(theirs), file, KEY_IN_EXPORT, losses);
    let mut settings = from_value(&merged);

    // In a file with no choices for Pairs duel, those of Versus stand for both modes.
    let gives = |key: &str| {
        file.member(key).is_some() && !is_lost(&format!("{KEY_IN_EXPORT}.{key}"), losses)
    };
    if gives("two_players") && file.member("pairs_two_players").is_none() {
        settings.options.pairs_two_players = theirs.options.pairs_two_players;
    }
    if gives("first_to") && file.member("pairs_first_to").is_none() {
        settings.options.pairs_first_to = theirs.options.pairs_first_to;
    }

    // A shared start level stands for each mode that has none of its own.
    for mode in Mode::all() {
        if gives(Options::shared_level_key(mode)) {
            let level = theirs.options.start_level(mode);
            settings.options.set_start_level(mode, level);
        }
    }
    settings
}

/// Copies each value that `file` gives. `path` is the object's name as it appears in `losses`.
fn copy_given(ours: &mut Value, theirs: &Value, file: Json, path: &str, losses: &Losses) {
    let Some(members) = theirs.as_object() else {
        return;
    };
    for (key, value) in members {
        let Some(given) = file.member(key) else {
            continue;
        };
        let path = format!("{path}.{key}");
        if is_lost(&path, losses) {
            continue;
        }
        if value.is_object() {
            copy_given(&mut ours[key], value, given, &path, losses);
        } else {
            ours[key] = value.clone();
        }
    }
}

fn is_lost(path: &str, losses: &Losses) -> bool {
    losses.errors.iter().any(|error| error.key == path)
}
