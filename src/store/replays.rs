//! The folder of finished games' replays, and the replays that are waiting to go in it.

use super::error::StoreError;
use super::files::Files;
use crate::platform::decode_text;
use engine::formats::replay_file;
use engine::replay::Replay;
use std::collections::{BTreeMap, BTreeSet};

pub(super) const REPLAYS: &str = "replays";

#[derive(Default)]
pub(super) struct ReplayFolder {
    /// The names of its files.
    stored: BTreeSet<String>,
    /// The names and texts that storage doesn't have yet.
    waiting: BTreeMap<String, String>,
}

pub(super) fn replay_path(name: &str) -> String {
    format!("{REPLAYS}/{name}")
}

/// Checks a name from a file that anyone can edit. It must not lead out of the folder, or break a line of the journal.
pub(super) fn is_plain_file_name(name: &str) -> bool {
    let is_forbidden = |letter: char| matches!(letter, '/' | '\\' | ':') || letter.is_control();
    !name.is_empty() && !name.starts_with('.') && !name.contains(is_forbidden)
}

impl ReplayFolder {
    /// Lists the folder again. Returns whether it has changed.
    pub fn reload(&mut self, files: &mut Files) -> bool {
        let Some(mut names) = files.list(REPLAYS) else {
            return false;
        };
        names.retain(|name| name.ends_with(".json") && is_plain_file_name(name));
        let stored = BTreeSet::from_iter(names);
        let has_changed = stored != self.stored;
        self.stored = stored;
        has_changed
    }

    pub fn stored_names(&self) -> &BTreeSet<String> {
        &self.stored
    }

    pub fn has(&self, name: &str) -> bool {
        self.stored.contains(name) || self.is_waiting(name)
    }

    pub fn is_waiting(&self, name: &str) -> bool {
        self.waiting.contains_key(name)
    }

    pub fn has_unsaved(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn read(&self, files: &Files, name: &str) -> Result<Replay, StoreError> {
        let parsed = match self.waiting.get(name) {
            Some(text) => replay_file::from_text(text),
            None => replay_file::from_text(&decode_text(files.read(&replay_path(name))?)),
        };
        match parsed {
            Ok(parsed) => Ok(parsed.replay),
            Err(cause) => {
                let name = name.to_string();
                Err(StoreError::WrongReplay { name, cause })
            }
        }
    }

    pub fn is_fetching(&self, files: &Files, name: &str) -> bool {
        !self.is_waiting(name) && files.read(&replay_path(name)) == Err(StoreError::UnderWay)
    }

    /// Queues a replay for the next `save` to write.
    pub fn add(&mut self, name: String, replay: &Replay) {
        self.waiting.insert(name, replay.to_packed_file());
    }

    /// Writes the waiting replays. It stops at the first refusal, so that a full disk costs only one write.
    pub fn save(&mut self, files: &Files) -> Result<(), StoreError> {
        let names: Vec<String> = self.waiting.keys().cloned().collect();
        for name in names {
            match files.write(&replay_path(&name), &self.waiting[&name]) {
                Ok(()) => {
                    self.waiting.remove(&name);
                    self.stored.insert(name);
                }
                Err(StoreError::UnderWay) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(())
    }

    pub fn remove(&mut self, files: &Files, name: &str) -> Result<(), StoreError> {
        if self.stored.contains(name) {
            files.remove(&replay_path(name))?;
            self.stored.remove(name);
        }
        self.waiting.remove(name);
        Ok(())
    }
}
