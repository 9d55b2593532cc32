//! Settings, records, replays and the game in progress, kept safe from kills, full disks and second windows.

mod bundle;
mod files;
pub(crate) mod records;

pub(crate) use bundle::is_bundle;
pub(crate) use files::Problem;

use super::platform::{self, Storage};
use crate::app::settings::Settings;
use crate::formats::json::{object, Fields};
use crate::formats::read;
use crate::replay::summary::Standing;
use crate::replay::Replay;
use files::{Files, Opened};
use records::{Entry, Records};

const SETTINGS: &str = "settings.json";
const RECORDS: &str = "records.json";
const CURRENT: &str = "current.json";
const REPLAYS: &str = "replays";
/// How many replays, and how many bytes of them, are kept beside the best and marked ones. A browser allows about
/// 2.5 million characters in all.
const REPLAY_ROOM: (usize, u64) = if platform::COMPACT_STORAGE {
    (100, 1_500_000)
} else {
    (200, 64 << 20)
};

pub(crate) struct Store {
    files: Files,
    settings: Settings,
    records: Records,
    /// The game that Continue offers.
    unfinished: Option<Replay>,
    may_save_unfinished: bool,
    /// What is in memory has changes that storage refused.
    settings_unsaved: bool,
    records_unsaved: bool,
}

fn replay_path(name: &str) -> String {
    format!("{REPLAYS}/{name}")
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store {
            files: Files::new(storage),
            settings: Settings::default(),
            records: Records::default(),
            unfinished: None,
            may_save_unfinished: true,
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

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn unfinished(&self) -> Option<&Replay> {
        self.unfinished.as_ref()
    }

    pub fn take_problem(&mut self) -> Option<Problem> {
        if let Some(cause) = self.files.storage.take_error() {
            let cause = platform::IoCause::from(cause).to_string();
            self.files.report(Problem::CannotSave { cause });
        }
        (!self.files.problems.is_empty()).then(|| self.files.problems.remove(0))
    }

    /// Changes settings and saves them at once.
    pub fn change_settings(&mut self, change: &mut dyn FnMut(&mut Settings)) {
        let _lock = self.files.storage.lock();
        let is_writable = self.reload_settings();
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.settings_unsaved =
                !(is_writable && self.files.write(SETTINGS, self.settings.members()));
        }
    }

    /// Saves the game in progress without holding up the frame.
    pub fn save_unfinished(&mut self, game: &Replay) {
        if self.may_save_unfinished {
            let file = object(vec![
                ("version", files::VERSION.into()),
                ("game", game.to_packed()),
            ]);
            self.files.storage.write_soon(CURRENT, file.to_string());
        }
    }

    /// Saves the game in progress, and offers it on the title.
    pub fn shelve(&mut self, game: &Replay) {
        self.save_unfinished(game);
        self.unfinished = Some(game.clone());
    }

    /// Forgets a game in progress. Another window's game stays.
    pub fn forget_unfinished(&mut self, seed: u64) {
        self.unfinished.take_if(|game| game.setup.seed == seed);
        if self.may_save_unfinished {
            match self.files.open(CURRENT, read_unfinished).value().flatten() {
                Some(saved) if saved.setup.seed == seed => match self.unfinished.clone() {
                    // The game that the title still offers gets its place back.
                    Some(earlier) => self.save_unfinished(&earlier),
                    None => drop(self.files.storage.remove(CURRENT)),
                },
                _ => {}
            }
        }
    }

    /// Saves a finished game's replay and record, and prunes old replays.
    pub fn add_game(&mut self, replay: &Replay, standing: Standing) -> Entry {
        let mut entry = Entry::new(replay, standing);
        self.change_records(&mut |store| {
            entry.replay = store.write_replay(&entry, replay);
            store.records.merge(entry.clone());
            store.prune_replays(REPLAY_ROOM);
        });
        entry
    }

    /// Marks a replay to keep, first adding it to the list if it came from elsewhere.
    pub fn set_kept(&mut self, replay: &Replay, game: &Entry, kept: bool) {
        self.change_records(&mut |store| {
            if kept
                && store
                    .records
                    .find_mut(game)
                    .is_none_or(|known| known.replay.is_none())
            {
                // Someone else's game must not enter the player's records.
                let assisted = store
                    .records
                    .find_mut(game)
                    .is_none_or(|known| known.assisted);
                let replay = store.write_replay(
                    game,
                    &Replay {
                        assisted,
                        ..replay.clone()
                    },
                );
                store.records.merge(Entry {
                    assisted,
                    replay,
                    ..game.clone()
                });
            }
            store
                .records
                .find_mut(game)
                .into_iter()
                .for_each(|entry| entry.kept = kept);
        });
    }

    pub fn load_replay(&self, entry: &Entry) -> Result<Replay, String> {
        self.read_replay(entry.replay.as_deref().unwrap_or_default())
    }

    fn read_replay(&self, name: &str) -> Result<Replay, String> {
        let bytes = self
            .files
            .storage
            .read(&replay_path(name))
            .map_err(|error| platform::IoCause::from(error).to_string())
            .and_then(|bytes| bytes.ok_or("the file is gone".into()));
        bytes
            .and_then(|bytes| read::from_bytes(&bytes))
            .map(|(replay, _)| replay)
            .map_err(|cause| format!("{name}: {cause}"))
    }

    /// Reads, changes and writes under one lock, so that two windows never lose each other's records.
    fn change_records(&mut self, change: &mut dyn FnMut(&mut Store)) {
        let _lock = self.files.storage.lock();
        let is_writable = self.reload_records();
        change(self);
        self.records.tidy();
        let save = |store: &mut Store| store.files.write(RECORDS, store.records.members());
        self.records_unsaved =
            !(is_writable && (save(self) || self.free_some_room() && save(self)));
    }

    /// Returns whether the file may be written.
    fn reload_settings(&mut self) -> bool {
        let opened = self.files.open(SETTINGS, Settings::read);
        let (is_writable, is_mended) = (opened.is_writable(), matches!(opened, Opened::Mended(_)));
        if let Some(settings) = opened.value().filter(|_| !self.settings_unsaved) {
            self.settings = settings;
        }
        if is_mended {
            self.files.write(SETTINGS, self.settings.members());
        }
        is_writable
    }

    /// Returns whether the file may be written.
    fn reload_records(&mut self) -> bool {
        let opened = match self.files.open(RECORDS, Records::read) {
            Opened::Missing if self.files.storage.list(REPLAYS).is_empty() => Opened::Missing,
            Opened::Missing | Opened::Lost => Opened::Mended(self.records.clone()),
            opened => opened,
        };
        let (is_writable, is_mended) = (opened.is_writable(), matches!(opened, Opened::Mended(_)));
        if let Some(saved) = opened.value() {
            let in_memory = std::mem::replace(&mut self.records, saved);
            in_memory
                .0
                .into_iter()
                .filter(|_| self.records_unsaved)
                .for_each(|entry| self.records.merge(entry));
        }
        if is_mended {
            self.recover_from_replays();
            self.files.write(RECORDS, self.records.members());
        }
        is_writable
    }

    /// Each replay carries all that its record does, but for the mark to keep it.
    fn recover_from_replays(&mut self) {
        let names = self.files.storage.list(REPLAYS);
        for (name, _) in &names {
            let Ok(
                replay @ Replay {
                    result: Some(standing),
                    ..
                },
            ) = self.read_replay(name)
            else {
                continue;
            };
            let known = self
                .records
                .0
                .iter()
                .position(|entry| entry.replay.as_ref() == Some(name));
            // One that has outlived the room for replays must have been marked, or a best.
            let is_past_room =
                || names.iter().filter(|(other, _)| other > name).count() >= REPLAY_ROOM.0;
            let kept = known.map_or_else(is_past_room, |index| self.records.0.remove(index).kept);
            self.records.merge(Entry {
                replay: Some(name.clone()),
                kept,
                ..Entry::new(&replay, standing)
            });
        }
    }

    /// Another window may have played on from the game that Continue offers, or ended it.
    fn reload_unfinished(&mut self) {
        let opened = self.files.open(CURRENT, read_unfinished);
        self.may_save_unfinished = opened.is_writable();
        if matches!(opened, Opened::Mended(None)) {
            let _ = self.files.storage.remove(CURRENT);
        }
        if let Some(saved) = opened.value().flatten() {
            let is_behind =
                |ours: &Replay| ours.setup.seed == saved.setup.seed && ours.end_ms < saved.end_ms;
            if self.unfinished.as_ref().is_none_or(is_behind) {
                self.unfinished = Some(saved);
            }
        }
        // A kill just after a game's end also leaves it both in the records and here.
        let records = &self.records.0;
        self.unfinished.take_if(|game| {
            !game.assisted && records.iter().any(|entry| entry.seed == game.setup.seed)
        });
    }

    /// Returns the file's name if it was saved.
    fn write_replay(&mut self, entry: &Entry, replay: &Replay) -> Option<String> {
        let name = entry.file_name();
        let text = if platform::COMPACT_STORAGE {
            replay.to_packed().to_string()
        } else {
            replay.to_file()
        };
        let mut written = self.files.storage.write(&replay_path(&name), &text);
        if written.is_err() && self.free_some_room() {
            written = self.files.storage.write(&replay_path(&name), &text);
        }
        self.files.check(written).then_some(name)
    }

    /// Gives up half of the ordinary replays, where storage is known to be small. Returns whether any went.
    fn free_some_room(&mut self) -> bool {
        let used: u64 = self
            .files
            .storage
            .list(REPLAYS)
            .iter()
            .map(|&(_, size)| size)
            .sum();
        platform::COMPACT_STORAGE && self.prune_replays((REPLAY_ROOM.0, used / 2))
    }

    /// Removes the oldest replays past the room, never a best or a marked one. Returns whether any went.
    fn prune_replays(&mut self, (mut count, room): (usize, u64)) -> bool {
        let (sizes, ranks) = (self.files.storage.list(REPLAYS), self.records.ranks());
        let (mut used, mut pruned) = (0, false);
        for (entry, rank) in self.records.0.iter_mut().zip(ranks).rev() {
            let Some(name) = entry
                .replay
                .as_ref()
                .filter(|_| !entry.kept && rank != Some(0))
            else {
                continue;
            };
            let is_newest = used == 0;
            used += sizes
                .iter()
                .find(|(listed, _)| listed == name)
                .map_or(1, |&(_, size)| size);
            if count > 0 && (used <= room || is_newest) {
                count -= 1;
            } else if self.files.storage.remove(&replay_path(name)).is_ok() {
                (entry.replay, pruned) = (None, true);
            }
        }
        pruned
    }
}

fn read_unfinished(fields: &mut Fields) -> Option<Replay> {
    fields.require("game");
    fields.get("game", read::from_value).map(|(game, _)| game)
}

#[cfg(test)]
mod tests;
