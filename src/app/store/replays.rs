//! The folder of finished games' replays, and keeping it within its room.

use super::entry::Entry;
use super::error::StoreError;
use super::{Store, REPLAYS};
use crate::app::platform::decode_text;
use crate::app::platform::COMPACT_STORAGE;
use crate::formats::replay_file;
use crate::replay::Replay;
use std::collections::BTreeMap;

/// How much is kept beside the best and marked replays.
#[derive(Clone, Copy)]
pub(super) struct ReplayRoom {
    pub replays: usize,
    pub bytes: u64,
}

pub(super) const REPLAY_ROOM: ReplayRoom = if COMPACT_STORAGE {
    // A browser allows about 2.5 million characters in all.
    ReplayRoom {
        replays: 100,
        bytes: 1_500_000,
    }
} else {
    ReplayRoom {
        replays: 200,
        bytes: 64 << 20,
    }
};

/// A replay that storage refused, and the game that it belongs to.
pub(super) struct UnsavedReplay {
    pub entry: Entry,
    pub replay: Replay,
}

pub(super) fn replay_path(name: &str) -> String {
    format!("{REPLAYS}/{name}")
}

impl Store {
    pub fn replay_of(&self, entry: &Entry) -> Result<Replay, StoreError> {
        match &entry.replay {
            Some(name) => self.read_replay(name),
            None => Err(StoreError::ReplayPruned),
        }
    }

    pub(super) fn read_replay(&self, name: &str) -> Result<Replay, StoreError> {
        let name = name.to_string();
        let bytes = match self.files.storage.read(&replay_path(&name)) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Err(StoreError::ReplayGone { name }),
            Err(error) => {
                let cause = error.into();
                return Err(StoreError::CannotReadReplay { name, cause });
            }
        };
        match replay_file::from_text(&decode_text(bytes)) {
            Ok(parsed) => Ok(parsed.replay),
            Err(cause) => Err(StoreError::WrongReplay { name, cause }),
        }
    }

    /// Writes a game's replay and lists it in the records. One that storage refuses is held for another try.
    pub(super) fn save_replay(&mut self, entry: &Entry, replay: &Replay) -> Result<(), StoreError> {
        self.forget_unsaved_replay(entry);
        let result = self.write_replay(entry, replay);
        if result.is_err() {
            self.unsaved_replays.push(UnsavedReplay {
                entry: entry.clone(),
                replay: replay.clone(),
            });
        }
        result
    }

    pub(super) fn forget_unsaved_replay(&mut self, game: &Entry) {
        self.unsaved_replays
            .retain(|unsaved| !unsaved.entry.is_same_game(game));
    }

    /// Stops at the first failure, so that a disk that is still full costs one write.
    pub(super) fn retry_replays(&mut self) {
        while let Some(unsaved) = self.unsaved_replays.pop() {
            if self.write_replay(&unsaved.entry, &unsaved.replay).is_err() {
                self.unsaved_replays.push(unsaved);
                return;
            }
        }
    }

    fn write_replay(&mut self, entry: &Entry, replay: &Replay) -> Result<(), StoreError> {
        let name = entry.file_name();
        let text = if COMPACT_STORAGE {
            replay.to_packed_file()
        } else {
            replay.to_file()
        };
        let result = self.files.storage.write(&replay_path(&name), &text);
        self.files.check_saved(result)?;
        self.records.merge(Entry {
            replay: Some(name),
            ..entry.clone()
        });
        Ok(())
    }

    /// Gives up half of the ordinary replays, where storage is known to be small. Returns whether any went.
    pub(super) fn free_some_room(&mut self) -> bool {
        if !COMPACT_STORAGE {
            return false;
        }
        let used: u64 = self.replay_sizes().values().sum();
        let half = ReplayRoom {
            bytes: used / 2,
            ..REPLAY_ROOM
        };
        let mut has_pruned = false;
        // A failure is reported, and tried again at the next chance.
        let _ = self.change_records(|store| has_pruned = store.prune_replays(half));
        has_pruned
    }

    /// Removes the replays that were saved first and are past the room, never a best or a marked one. Returns whether any went.
    pub(super) fn prune_replays(&mut self, room: ReplayRoom) -> bool {
        let sizes = self.replay_sizes();
        let ranks = self.records.ranks();
        let mut replays_kept = 0;
        let mut bytes_used = 0;
        let mut has_pruned = false;
        let newest_first = self.records.entries_mut().iter_mut().zip(ranks).rev();
        for (entry, rank) in newest_first {
            let Some(name) = &entry.replay else {
                continue;
            };
            let is_best = rank == Some(0);
            if entry.kept || is_best {
                continue;
            }
            bytes_used += sizes.get(name).copied().unwrap_or(0);
            // The newest stays, however large it is.
            let is_newest = replays_kept == 0;
            let fits = replays_kept < room.replays && bytes_used <= room.bytes;
            if is_newest || fits {
                replays_kept += 1;
            } else if self.files.storage.remove(&replay_path(name)).is_ok() {
                entry.replay = None;
                has_pruned = true;
            }
        }
        has_pruned
    }

    pub(super) fn replay_sizes(&self) -> BTreeMap<String, u64> {
        self.files.storage.list(REPLAYS).into_iter().collect()
    }
}
