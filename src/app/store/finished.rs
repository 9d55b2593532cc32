//! Adding, keeping and deleting finished games, and writing the records.

use super::entry::Entry;
use super::error::StoreError;
use super::files::Opened;
use super::records_file::{self, RecordsFile};
use super::replays::{replay_path, REPLAY_ROOM};
use super::{Store, RECORDS, REPLAYS};
use crate::replay::{Replay, Standing};

impl Store {
    /// Saves a finished game's replay and record, and prunes old replays.
    pub fn add_game(&mut self, replay: &Replay, standing: Standing) -> Entry {
        let mut entry = Entry::new(replay, standing);
        let mut is_replay_saved = false;
        let mut new_to_history = Vec::new();
        let result = self.change_records(|store| {
            // It goes last whatever its date, so that a wrong clock can't have it pruned first.
            store.records.append(entry.clone());
            // Before any is pruned, since older games may be missing too.
            new_to_history = store.history().missing_from(store.records.entries());
            is_replay_saved = store.save_replay(&entry, replay).is_ok();
            store.prune_replays(REPLAY_ROOM);
        });
        // Only a game just played is worth giving up older replays for.
        let is_full = matches!(result, Err(StoreError::CannotSave(_))) || !is_replay_saved;
        if is_full && self.free_some_room() {
            self.save_pending();
        }
        self.add_to_history(new_to_history);
        if let Some(saved) = self.records.find(&entry) {
            entry.replay.clone_from(&saved.replay);
        }
        entry
    }

    /// A replay that is waiting for room counts too.
    pub fn is_kept(&self, game: &Entry) -> bool {
        let waiting = self.unsaved_replays.iter().map(|unsaved| &unsaved.entry);
        let mut entries = self.records.entries().iter().chain(waiting);
        entries.any(|entry| entry.kept && entry.is_same_game(game))
    }

    /// Marks a replay to keep, first adding it to the list if it came from elsewhere.
    pub fn set_kept(
        &mut self,
        replay: &Replay,
        game: &Entry,
        kept: bool,
    ) -> Result<(), StoreError> {
        let mut replay_result = Ok(());
        let records_result = self.change_records(|store| {
            // A game that was opened from the list and is no longer in it was deleted in another window.
            let is_from_list = game.replay.is_some();
            if kept && !is_from_list && !store.records.has_replay_of(game) {
                replay_result = store.add_watched_game(replay, game);
            }
            if let Some(entry) = store.records.find_mut(game) {
                entry.kept = kept;
            }
            if !kept {
                store.forget_unsaved_replay(game);
            }
        });
        self.files
            .leave_telling_to_caller(replay_result.and(records_result))
    }

    fn add_watched_game(&mut self, replay: &Replay, game: &Entry) -> Result<(), StoreError> {
        let entry = match self.records.find(game) {
            Some(own) => Entry {
                kept: true,
                ..own.clone()
            },
            // Someone else's game must not enter the player's records.
            None => Entry {
                assisted: true,
                from_friend: true,
                kept: true,
                ..game.clone()
            },
        };
        let replay = Replay {
            assisted: entry.assisted,
            ..replay.clone()
        };
        self.save_replay(&entry, &replay)
    }

    /// Removes a game's replay, its record and its place in the history. If the replay can't be removed, nothing changes.
    pub fn delete_game(&mut self, game: &Entry) -> Result<(), StoreError> {
        let mut replay_result = Ok(());
        let records_result = self.change_records(|store| {
            replay_result = store.remove_game(game);
        });
        if replay_result.is_ok() {
            self.delete_from_history(game);
        }
        self.files
            .leave_telling_to_caller(replay_result.and(records_result))
    }

    fn remove_game(&mut self, game: &Entry) -> Result<(), StoreError> {
        // The file goes first, since one that was left would be listed again.
        if let Some(name) = self
            .records
            .find(game)
            .and_then(|known| known.replay.as_ref())
        {
            let result = self.files.storage.remove(&replay_path(name));
            self.files.check_saved(result)?;
        }
        self.records.remove(game);
        self.forget_unsaved_replay(game);
        Ok(())
    }

    /// Reads, changes and writes under one lock, so that two windows never lose each other's records.
    pub(super) fn change_records(
        &mut self,
        change: impl FnOnce(&mut Store),
    ) -> Result<(), StoreError> {
        let _lock = self.files.storage.lock();
        let is_writable = self.reload_records();
        self.retry_replays();
        change(self);
        self.learn_custom_rules();
        self.records.tidy();
        if !is_writable {
            self.records_unsaved = true;
            let name = RECORDS.to_string();
            return Err(StoreError::Untouchable { name });
        }
        self.write_records()
    }

    fn write_records(&mut self) -> Result<(), StoreError> {
        let result = self.files.write(RECORDS, &RecordsFile::of(&self.records));
        self.records_unsaved = result.is_err();
        if result.is_ok() {
            self.saved_records.clone_from(&self.records);
        }
        result
    }

    /// Returns whether the file may be written.
    pub(super) fn reload_records(&mut self) -> bool {
        let opened = if self.files.is_unchanged(RECORDS) {
            Opened::Whole(self.saved_records.clone())
        } else {
            self.files.open(RECORDS, records_file::read)
        };
        let is_writable = opened.is_writable();
        let needs_recovery = match opened {
            Opened::Missing => !self.files.storage.list(REPLAYS).is_empty(),
            Opened::Lost | Opened::Mended(_) => true,
            Opened::Whole(_) | Opened::ReadOnly(_) | Opened::Untouchable => false,
        };
        if let Some(saved) = opened.value() {
            let ours = std::mem::replace(&mut self.records, saved.clone());
            let saved_before = std::mem::replace(&mut self.saved_records, saved);
            if self.records_unsaved {
                let files = self.replay_sizes();
                let is_file = |name: &str| files.contains_key(name);
                self.records.redo_changes(&saved_before, &ours, is_file);
            }
        }
        if needs_recovery {
            self.correct_from_replays();
        }
        // Replays that a newer file lists are not ours to prune.
        if is_writable {
            self.list_stray_replays();
        }
        self.learn_custom_rules();
        if needs_recovery {
            // A failure is reported, and tried again at the next chance.
            let _ = self.write_records();
        }
        is_writable
    }
}
