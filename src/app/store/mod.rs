//! Settings, records, replays and the games in progress, kept safe from kills, full disks and second windows.

mod dropped;
mod entry;
mod error;
mod export;
mod files;
mod finished;
pub(crate) mod records;
mod records_file;
mod replays;
mod unfinished;
mod unfinished_file;

pub(crate) use dropped::DroppedFile;
pub(crate) use error::{Problem, StoreError};
pub(crate) use export::ExportedData;

use crate::app::platform::Storage;
use crate::app::settings::Settings;
use crate::game::setup::Setup;
use files::{Opened, VersionedFiles};
use records::Records;
use unfinished::UnfinishedGame;

const SETTINGS: &str = "settings.json";
const RECORDS: &str = "records.json";
const REPLAYS: &str = "replays";

pub(crate) struct Store {
    files: VersionedFiles,
    settings: Settings,
    records: Records,
    /// One for each mode at most. The one that was played last comes last.
    unfinished: Vec<UnfinishedGame>,
    /// The files of unfinished games that are not ours to write.
    untouchable_games: Vec<String>,
    /// Games that are over, and whose files storage refused to remove.
    games_to_remove: Vec<Setup>,
    /// What is in memory has changes that storage refused.
    settings_unsaved: bool,
    records_unsaved: bool,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store {
            files: VersionedFiles::new(storage),
            settings: Settings::default(),
            records: Records::default(),
            unfinished: Vec::new(),
            untouchable_games: Vec::new(),
            games_to_remove: Vec::new(),
            settings_unsaved: false,
            records_unsaved: false,
        };
        store.refresh();
        store
    }

    /// Takes in what another window has saved.
    pub fn refresh(&mut self) {
        let _lock = self.files.storage.lock();
        self.reload_settings();
        self.reload_records();
        self.reload_unfinished();
    }

    /// Writes whatever storage refused before. It costs little when there is nothing.
    pub fn save_pending(&mut self) {
        if self.settings_unsaved {
            self.change_settings(&mut |_| {});
        }
        if self.records_unsaved {
            self.change_records(|_| {});
        }
        self.retry_unfinished();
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
        let _lock = self.files.storage.lock();
        let is_writable = self.reload_settings();
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before || self.settings_unsaved {
            let is_saved = is_writable && self.files.write(SETTINGS, &self.settings).is_ok();
            self.settings_unsaved = !is_saved;
        }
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
