//! Settings, records, replays and the games in progress, kept safe from kills, full disks and second windows.

mod days;
mod dropped;
mod entry;
mod error;
mod export;
mod files;
mod finished;
mod history;
mod import;
mod imported_settings;
mod learning;
mod lines;
mod merged;
mod merged_files;
pub(crate) mod practice;
pub(crate) mod presets;
pub(crate) mod records;
mod records_file;
mod recovery;
mod replays;
mod unfinished;
mod unfinished_file;

pub(crate) use dropped::DroppedFile;
pub(crate) use error::{Problem, StoreError};
pub(crate) use import::{ImportPreview, ImportScope, Imported};

use crate::app::platform::Storage;
use crate::app::settings::Settings;
use crate::game::setup::Setup;
use files::{Opened, VersionedFiles};
use merged_files::MergedFiles;
use records::Records;
use replays::UnsavedReplay;
use unfinished::UnfinishedGame;

const SETTINGS: &str = "settings.json";
const RECORDS: &str = "records.json";
const REPLAYS: &str = "replays";

pub(crate) struct Store {
    files: VersionedFiles,
    settings: Settings,
    records: Records,
    /// The records as storage last had them, which tells our unsaved changes from another window's.
    saved_records: Records,
    /// One for each mode at most. The one that was played last comes last.
    unfinished: Vec<UnfinishedGame>,
    /// The files of unfinished games that are not ours to write.
    untouchable_games: Vec<String>,
    /// Games that are over, and whose files storage refused to remove.
    games_to_remove: Vec<Setup>,
    /// What is in memory has changes that storage refused.
    settings_unsaved: bool,
    records_unsaved: bool,
    unsaved_replays: Vec<UnsavedReplay>,
    merged: MergedFiles,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store {
            files: VersionedFiles::new(storage),
            settings: Settings::default(),
            records: Records::default(),
            saved_records: Records::default(),
            unfinished: Vec::new(),
            untouchable_games: Vec::new(),
            games_to_remove: Vec::new(),
            settings_unsaved: false,
            records_unsaved: false,
            unsaved_replays: Vec::new(),
            merged: MergedFiles::default(),
        };
        store.refresh();
        store
    }

    /// Takes in what another window has saved.
    pub fn refresh(&mut self) {
        let lock = self.files.storage.lock();
        self.reload_settings();
        self.reload_records();
        self.reload_unfinished();
        self.reload_merged();
        drop(lock);
        self.save_pending();
    }

    /// Writes whatever storage refused before. It costs little when there is nothing.
    pub fn save_pending(&mut self) {
        self.settle_background_writes();
        if !self.has_pending() {
            return;
        }
        // A failure is reported, and tried again at the next chance.
        if self.records_unsaved || !self.unsaved_replays.is_empty() {
            let _ = self.change_records(|_| {});
        }
        if self.settings_unsaved {
            let _ = self.save_settings(&mut |_| {});
        }
        self.retry_unfinished();
        self.retry_merged();
        if !self.has_pending() {
            self.files.forget_save_failures();
        }
    }

    fn has_pending(&self) -> bool {
        self.settings_unsaved
            || self.records_unsaved
            || !self.unsaved_replays.is_empty()
            || self.has_pending_unfinished()
            || self.merged.has_unsaved()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// The next thing that the player should be told about their saved data.
    pub fn take_problem(&mut self) -> Option<Problem> {
        self.files.take_problem()
    }

    /// Changes settings and saves them at once.
    pub fn change_settings(&mut self, change: &mut dyn FnMut(&mut Settings)) {
        if self.save_settings(change).is_ok() {
            self.save_pending();
        }
    }

    /// For a change that is still under way, such as a drag. The next save takes it along.
    pub fn change_settings_unsaved(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.settings_unsaved = true;
    }

    fn save_settings(&mut self, change: &mut dyn FnMut(&mut Settings)) -> Result<(), StoreError> {
        let _lock = self.files.storage.lock();
        let is_writable = self.reload_settings();
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings == before && !self.settings_unsaved {
            return Ok(());
        }
        self.settings_unsaved = true;
        if !is_writable {
            let name = SETTINGS.to_string();
            return Err(StoreError::Untouchable { name });
        }
        self.files.write(SETTINGS, &self.settings)?;
        self.settings_unsaved = false;
        Ok(())
    }

    /// Returns whether the file may be written.
    fn reload_settings(&mut self) -> bool {
        let opened = self.files.open(SETTINGS, Settings::read);
        let is_writable = opened.is_writable();
        let is_mended = matches!(opened, Opened::Mended(_));
        if let Some(saved) = opened.value() {
            if !self.settings_unsaved {
                self.settings = saved;
            }
        }
        if is_mended {
            self.settings_unsaved = self.files.write(SETTINGS, &self.settings).is_err();
        }
        is_writable
    }
}

#[cfg(test)]
mod tests;
