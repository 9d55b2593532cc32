//! Learning from the replays what the records lack. A replay carries all that its record does, but for the mark to
//! keep it.

use super::entry::Entry;
use super::records_file::is_plain_file_name;
use super::replays::REPLAY_ROOM;
use super::Store;
use crate::game::mode_columns::Choice;
use crate::replay::Standing;

impl Store {
    /// Gives back the values that a damaged file has lost.
    pub(super) fn correct_from_replays(&mut self) {
        for index in 0..self.records.entries().len() {
            let known = &self.records.entries()[index];
            let Some(name) = &known.replay else {
                continue;
            };
            if let Some(mut corrected) = self.entry_from_file(name) {
                corrected.kept = known.kept;
                self.records.entries_mut()[index] = corrected;
            }
        }
    }

    /// Lists the replays that the records leave out, as after a kill or when a file was put there by hand.
    pub(super) fn list_stray_replays(&mut self) {
        let names: Vec<String> = self.replay_sizes().into_keys().collect();
        let mut is_listed = vec![false; names.len()];
        for entry in self.records.entries() {
            if let Some(Ok(index)) = entry.replay.as_ref().map(|name| names.binary_search(name)) {
                is_listed[index] = true;
            }
        }
        for (index, name) in names.iter().enumerate() {
            let is_ours_to_read = name.ends_with(".json") && is_plain_file_name(name);
            if !is_ours_to_read || is_listed[index] {
                continue;
            }
            let Some(mut entry) = self.entry_from_file(name) else {
                continue;
            };
            // Names sort by date. One that has outlived the room for replays must have been marked, or a best.
            let newer_files = names.len() - 1 - index;
            entry.kept = entry.from_friend || newer_files >= REPLAY_ROOM.replays;
            if !self.records.has_replay_of(&entry) {
                self.records.merge(entry);
            }
        }
    }

    fn entry_from_file(&self, name: &str) -> Option<Entry> {
        let replay = self.read_replay(name).ok()?;
        let standing = match replay.result {
            Some(standing) => standing,
            None => Standing::of(&replay.play()),
        };
        let mut entry = Entry::new(&replay, standing);
        // The player's own games have the names that we gave them.
        if name != entry.file_name() {
            entry.from_friend = true;
            entry.assisted = true;
        }
        entry.replay = Some(name.to_string());
        Some(entry)
    }

    /// The first release's records have only a checksum of Custom's rules, and no start level.
    pub(super) fn learn_custom_rules(&mut self) {
        for index in 0..self.records.entries().len() {
            let entry = &self.records.entries()[index];
            if entry.table.mode.offers(Choice::Rules) && entry.rules.is_none() {
                if let Ok(replay) = self.replay_of(entry) {
                    self.records.entries_mut()[index].learn_rules(&replay.setup);
                }
            }
        }
        self.records.share_custom_rules();
    }
}
