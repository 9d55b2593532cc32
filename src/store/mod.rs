//! All that the player has made, kept safe from kills, full disks and second windows.
//!
//! | What | Where | Module |
//! |---|---|---|
//! | Records, progress, lessons, days, setups and presets | `journal/` | `ledger` merges them, and `journal` stores them |
//! | Finished games' replays | `replays/` | `replays` |
//! | Games, challenges and paintings in progress | `current-*.json` | `unfinished` |
//! | Settings | `settings.json` | `settings_file` |
//!
//! A change is made in memory first, and `save_pending` then writes all that storage lacks. What storage refuses
//! stays in memory for the next try, and nothing is removed until what replaces it is stored.

mod dropped;
mod entry;
mod error;
mod export;
mod export_reader;
mod exported_game;
mod files;
mod games;
mod history;
mod import;
mod imported_game;
mod imported_settings;
mod item;
mod item_line;
mod journal;
mod ledger;
mod lists;
mod migration;
mod presets;
mod progress;
pub(crate) mod records;
mod replays;
mod sections;
mod settings_file;
mod setups;
mod unfinished;
mod unfinished_file;

pub(crate) use dropped::DroppedFile;
pub(crate) use error::{Problem, StoreError};
pub(crate) use export::Export;
pub(crate) use games::Elsewhere;
pub(crate) use import::{Import, ImportScope, Imported};
pub(crate) use lists::Listed;
pub(crate) use presets::Preset;
pub(crate) use setups::SavedSetup;
pub(crate) use unfinished_file::Unfinished;

use crate::platform::{IoCause, Storage};
use crate::settings::Settings;
use files::Files;
use journal::Journal;
use ledger::Ledger;
use lists::Lists;
use replays::ReplayFolder;
use settings_file::SettingsFile;
use std::collections::BTreeSet;
use unfinished::UnfinishedWork;

/// The player's saved data. The methods for games are in `games.rs`, and those for other items in `progress.rs`.
pub(crate) struct Store {
    files: Files,
    settings: SettingsFile,
    ledger: Ledger,
    journal: Journal,
    lists: Lists,
    replays: ReplayFolder,
    /// Files among the replays that hold no new game, and needn't be read again.
    ignored_replays: BTreeSet<String>,
    unfinished: UnfinishedWork,
    /// Why the latest save left something in memory only.
    refusal: Option<IoCause>,
}

/// The state of a job that runs in slices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slice {
    MoreToDo,
    /// It can't go on until storage has answered, in a later frame.
    Waiting,
    Done,
}

impl Store {
    /// Opens the saved data. It writes nothing, unless it has to repair what damage or a killed process has left.
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut files = Files::new(storage);
        let mut replays = ReplayFolder::default();
        let mut journal = Journal::default();
        let mut ledger = Ledger::default();
        // The old files are read first, so that if another window removes them, the journal has their items.
        migration::read_old_files(&mut files, &replays, &mut journal, &mut ledger);
        replays.reload(&mut files);
        let mut store = Store {
            files,
            settings: SettingsFile::default(),
            ledger,
            journal,
            lists: Lists::default(),
            replays,
            ignored_replays: BTreeSet::new(),
            unfinished: UnfinishedWork::default(),
            refusal: None,
        };
        store.catch_up();
        if store.journal.has_damage {
            store.tidy();
        }
        store
    }

    /// Takes in what another window has saved, and then saves what is pending.
    pub fn refresh(&mut self) {
        if self.replays.reload(&mut self.files) {
            self.lists = Lists::default();
        }
        self.catch_up();
    }

    /// Reads what has changed in storage. List the replays first, so that the journal is at least as new as that list.
    fn catch_up(&mut self) {
        self.settings.reload(&mut self.files);
        self.read_journal();
        self.list_stray_replays();
        self.unfinished.reload(&mut self.files);
        self.drop_unfinished_that_ended();
        self.save_pending();
    }

    fn read_journal(&mut self) {
        if self.journal.read_new(&mut self.files, &mut self.ledger) {
            self.lists = Lists::default();
        }
    }

    /// Handles the reads and writes that storage has finished in the background. Call it in every frame.
    pub fn advance(&mut self) {
        if !self.files.storage.is_replacing() {
            self.unfinished.finish_background_save(&mut self.files);
        }
        if self.files.storage.take_news() {
            self.refresh();
        }
    }

    /// Writes whatever storage lacks. A failure is reported as a `Problem`, and tried again at the next call.
    pub fn save_pending(&mut self) {
        let _ = self.try_saving();
    }

    /// Like `save_pending`, but returns a failure for the caller to report. Use it for the player's own changes.
    fn save_or_fail(&mut self) -> Result<(), StoreError> {
        match self.try_saving() {
            Err(error @ StoreError::CannotSave(_)) => {
                self.files.withdraw_save_failures();
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// Saves every part, even if one fails. Replays go first, since a record can be rebuilt from its replay.
    fn try_saving(&mut self) -> Result<(), StoreError> {
        self.unfinished.finish_background_save(&mut self.files);
        // The files of ended games are removed first, which may make room for the rest.
        self.remove_ended_games();
        let results = [
            self.replays.save(&self.files),
            self.journal.save(&mut self.files, &mut self.ledger),
            self.unfinished.save(&mut self.files),
            self.settings.save(&mut self.files),
        ];
        self.remove_ended_games();

        self.refusal = None;
        let mut outcome = Ok(());
        for result in results {
            if let Err(error @ StoreError::CannotSave(cause)) = &result {
                self.refusal = Some(cause.clone());
                self.files.report_unsaved(error);
                return result;
            }
            outcome = outcome.and(result);
        }
        self.files.forget_save_failures();
        outcome
    }

    fn remove_ended_games(&mut self) {
        let is_waiting = |name: &str| self.replays.is_waiting(name);
        self.unfinished.remove_ended(&self.files, &is_waiting);
    }

    /// Joins the journal's files if there are many, or any from an earlier release. With 10,000 games that takes a
    /// whole frame, so call it only when nothing is moving.
    pub fn tidy(&mut self) {
        if self.journal.is_due_for_joining() {
            // If this fails, the files stay as they are and nothing is lost.
            let _ = self.journal.join_files(&mut self.files, &self.ledger);
        }
    }

    /// Whether closing the window now would lose a game or progress.
    pub fn has_unsaved(&self) -> bool {
        self.replays.has_unsaved()
            || !self.ledger.unsaved.is_empty()
            || self.unfinished.has_unsaved()
    }

    /// Why the latest save failed, if it did.
    pub fn refusal(&self) -> Option<&IoCause> {
        self.refusal.as_ref()
    }

    /// Whether the latest save failed for lack of room.
    pub fn is_full(&self) -> bool {
        self.refusal.as_ref().is_some_and(IoCause::is_lack_of_room)
    }

    /// The next thing that the player should be told about their saved data.
    pub fn take_problem(&mut self) -> Option<Problem> {
        self.files.take_problem()
    }

    /// Returns the ledger for changing, after reading what other windows have saved.
    fn change_ledger(&mut self) -> &mut Ledger {
        self.read_journal();
        self.lists = Lists::default();
        &mut self.ledger
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.current
    }

    /// Reloads the settings in case another window has changed them, applies the change, and saves at once.
    pub fn change_settings(&mut self, change: &mut dyn FnMut(&mut Settings)) {
        self.settings.reload(&mut self.files);
        change(&mut self.settings.current);
        self.save_pending();
    }

    /// Changes the settings in memory only, as during a drag. The next save includes the change.
    pub fn change_settings_unsaved(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings.current);
    }
}

#[cfg(test)]
mod tests;
