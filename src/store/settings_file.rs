//! `settings.json`, the one file that is written over, so that people can find it, edit it and link to it.

use super::error::StoreError;
use super::files::{Condition, Files, Versioned};
use crate::settings::Settings;
use engine::formats::json::{self, Losses};
use serde_json::{json, Value};

pub(super) const SETTINGS: &str = "settings.json";

#[derive(Default)]
pub(super) struct SettingsFile {
    pub current: Settings,
    /// The settings as storage last had them. Comparing with these shows which changes are this window's own.
    stored: Settings,
    is_damaged: bool,
    is_untouchable: bool,
}

impl SettingsFile {
    pub fn has_unsaved(&self) -> bool {
        self.current != self.stored
    }

    /// Takes in what another window has saved, and keeps this window's unsaved changes.
    pub fn reload(&mut self, files: &mut Files) {
        let mut theirs = None;
        let opened = files.open_json(SETTINGS, &mut |file, losses| {
            theirs = Some(Settings::read(file, losses));
        });
        self.is_damaged = opened == Ok(Condition::Damaged);
        self.is_untouchable = matches!(
            opened,
            Ok(Condition::Untouchable) | Err(StoreError::CannotRead { .. })
        );
        if let Err(error) = opened {
            files.report_unread(error);
        }
        let Some(theirs) = theirs else {
            return;
        };
        if self.has_unsaved() {
            let mut merged = json!(theirs);
            repeat_changes(&json!(self.stored), &json!(self.current), &mut merged);
            self.current = from_value(&merged);
        } else {
            self.current = theirs.clone();
        }
        self.stored = theirs;
    }

    /// Reads, merges and writes under one lock, so that two windows lose none of each other's changes.
    pub fn save(&mut self, files: &mut Files) -> Result<(), StoreError> {
        if !self.has_unsaved() && !self.is_damaged {
            return Ok(());
        }
        let _lock = files.storage.lock();
        self.reload(files);
        if self.is_untouchable {
            let name = SETTINGS.to_string();
            return Err(StoreError::Untouchable { name });
        }
        files.write(SETTINGS, &json::to_readable(&Versioned::new(&self.current)))?;
        self.stored = self.current.clone();
        self.is_damaged = false;
        Ok(())
    }
}

/// Applies to `target` each change that leads from `before` to `after`. A missing key counts as `null`.
fn repeat_changes(before: &Value, after: &Value, target: &mut Value) {
    if let (Value::Object(old), Value::Object(new), true) = (before, after, target.is_object()) {
        for key in old.keys().chain(new.keys()) {
            repeat_changes(&before[key], &after[key], &mut target[key]);
        }
    } else if before != after {
        target.clone_from(after);
    }
}

pub(super) fn from_value(settings: &Value) -> Settings {
    let text = settings.to_string();
    let file = json::parse(&text).expect("settings are a small object");
    Settings::read(file, &mut Losses::default())
}
