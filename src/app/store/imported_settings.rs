//! Laying an export's settings over the player's own.

use crate::app::settings::{Options, Settings};
use crate::formats::json::{self, Json, Losses};
use crate::game::mode::Mode;
use serde_json::{json, Value};

const KEY_IN_EXPORT: &str = "settings";

/// A setting that the file leaves out, or has wrong, stays as it is.
pub(super) fn lay_over(ours: &Settings, file: Json, losses: &mut Losses) -> Settings {
    let Some(theirs) = losses.read_object(KEY_IN_EXPORT, file, Settings::read) else {
        return ours.clone();
    };
    // Reading gave them defaults for the rest, so the file itself must say which values to take.
    let mut merged = json!(ours);
    copy_given(&mut merged, &json!(theirs), file, KEY_IN_EXPORT, losses);
    let text = merged.to_string();
    let merged = json::parse(&text).expect("settings are a small object");
    let mut settings = Settings::read(merged, &mut Losses::default());

    // A shared start level stands for each mode that has none of its own.
    for mode in Mode::all() {
        let key = Options::shared_level_key(mode);
        if file.member(key).is_some() && !is_lost(&format!("{KEY_IN_EXPORT}.{key}"), losses) {
            let level = theirs.options.start_level(mode);
            settings.options.set_start_level(mode, level);
        }
    }
    settings
}

/// Copies each value that `file` gives. `path` names the object as errors do.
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
