//! The folder of finished games' replays, and keeping it within its room.

use super::entry::Entry;
use super::error::StoreError;
use super::{Store, REPLAYS};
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
        match replay_file::from_bytes(&bytes) {
            Ok(parsed) => Ok(parsed.replay),
            Err(cause) => Err(StoreError::WrongReplay { name, cause }),
        }
    }

    /// Returns the file's name if it was saved.
    pub(super) fn write_replay(&mut self, entry: &Entry, replay: &Replay) -> Option<String> {
        let name = entry.file_name();
        let path = replay_path(&name);
        let text = if COMPACT_STORAGE {
            replay.to_packed_file()
        } else {
            replay.to_file()
        };
        let mut result = self.files.storage.write(&path, &text);
        if result.is_err() && self.free_some_room() {
            result = self.files.storage.write(&path, &text);
        }
        self.files.check_saved(result).is_ok().then_some(name)
    }

    /// Gives up half of the ordinary replays, where storage is known to be small. Returns whether any went.
    pub(super) fn free_some_room(&mut self) -> bool {
        if !COMPACT_STORAGE {
            return false;
        }
        let used: u64 = self.replay_sizes().values().sum();
        self.prune_replays(ReplayRoom {
            bytes: used / 2,
            ..REPLAY_ROOM
        })
    }

    /// Removes the oldest replays past the room, never a best or a marked one. Returns whether any went.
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

    fn replay_sizes(&self) -> BTreeMap<String, u64> {
        self.files.storage.list(REPLAYS).into_iter().collect()
    }
}
