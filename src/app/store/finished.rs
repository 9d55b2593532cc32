//! Saving finished games in the records, and getting the records back when their file is damaged.

use super::entry::Entry;
use super::files::Opened;
use super::records_file::{self, RecordsFile};
use super::replays::REPLAY_ROOM;
use super::{Store, RECORDS, REPLAYS};
use crate::replay::{Replay, Standing};

impl Store {
    /// Saves a finished game's replay and record, and prunes old replays.
    pub fn add_game(&mut self, replay: &Replay, standing: Standing) -> Entry {
        let mut entry = Entry::new(replay, standing);
        self.change_records(|store| {
            entry.replay = store.write_replay(&entry, replay);
            store.records.merge(entry.clone());
            store.prune_replays(REPLAY_ROOM);
        });
        entry
    }

    /// Marks a replay to keep, first adding it to the list if it came from elsewhere.
    pub fn set_kept(&mut self, replay: &Replay, game: &Entry, kept: bool) {
        self.change_records(|store| {
            if kept && !store.records.has_replay_of(game) {
                store.add_watched_game(replay, game);
            }
            if let Some(entry) = store.records.find_mut(game) {
                entry.kept = kept;
            }
        });
    }

    fn add_watched_game(&mut self, replay: &Replay, game: &Entry) {
        // Someone else's game must not enter the player's records.
        let assisted = self.records.find(game).is_none_or(|known| known.assisted);
        let replay = Replay {
            assisted,
            ..replay.clone()
        };
        let file_name = self.write_replay(game, &replay);
        self.records.merge(Entry {
            assisted,
            replay: file_name,
            ..game.clone()
        });
    }

    /// Reads, changes and writes under one lock, so that two windows never lose each other's records.
    pub(super) fn change_records(&mut self, change: impl FnOnce(&mut Store)) {
        let _lock = self.files.storage.lock();
        let is_writable = self.reload_records();
        change(self);
        self.records.tidy();
        let mut is_saved = false;
        if is_writable {
            is_saved = self.write_records();
            if !is_saved && self.free_some_room() {
                is_saved = self.write_records();
            }
        }
        self.records_unsaved = !is_saved;
    }

    fn write_records(&mut self) -> bool {
        self.files
            .write(RECORDS, &RecordsFile::of(&self.records))
            .is_ok()
    }

    /// Returns whether the file may be written.
    pub(super) fn reload_records(&mut self) -> bool {
        let opened = self.files.open(RECORDS, records_file::read);
        let is_writable = opened.is_writable();
        let needs_recovery = match opened {
            Opened::Missing => !self.files.storage.list(REPLAYS).is_empty(),
            Opened::Lost | Opened::Mended(_) => true,
            Opened::Whole(_) | Opened::ReadOnly(_) | Opened::Untouchable => false,
        };
        if let Some(saved) = opened.value() {
            let in_memory = std::mem::replace(&mut self.records, saved);
            if self.records_unsaved {
                for entry in in_memory.entries() {
                    self.records.merge(entry.clone());
                }
            }
        }
        if needs_recovery {
            self.recover_from_replays();
            self.write_records();
        }
        is_writable
    }

    /// Each replay carries all that its record does, but for the mark to keep it.
    fn recover_from_replays(&mut self) {
        let files = self.files.storage.list(REPLAYS);
        for (name, _size) in &files {
            let Ok(replay) = self.read_replay(name) else {
                continue;
            };
            let Some(standing) = replay.result else {
                continue;
            };
            let kept = match self.records.remove_by_replay(name) {
                Some(known) => known.kept,
                None => {
                    // One that has outlived the room for replays must have been marked, or a best.
                    let newer_files = files.iter().filter(|(other, _)| other > name);
                    newer_files.count() >= REPLAY_ROOM.replays
                }
            };
            self.records.merge(Entry {
                replay: Some(name.clone()),
                kept,
                ..Entry::new(&replay, standing)
            });
        }
    }
}
