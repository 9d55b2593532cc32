//! Writes all of a player's data as one file, in slices, since there may be thousands of replays to read.

use super::entry::Entry;
use super::error::StoreError;
use super::exported_game::SavedEntry;
use super::files::Versioned;
use super::games::exchange_id;
use super::item::Item;
use super::{sections, Slice, Store};
use crate::settings::Settings;
use engine::formats::json;
use engine::formats::replay_file::PackedReplay;
use engine::replay::Replay;
use serde::Serialize;
use std::collections::BTreeMap;

pub(super) const GAMES_A_SLICE: usize = 25;

pub(crate) struct Export {
    games: Vec<Entry>,
    /// How many of the games have had their replay read.
    done: usize,
    /// The replays, keyed by their file names.
    replays: BTreeMap<String, PackedReplay>,
    /// The replays that could not be read. Their records are exported without them.
    pub left_out: Vec<StoreError>,
}

/// `starts_like_export` depends on the order of the first keys.
#[derive(Serialize)]
struct ExportFile<'a> {
    settings: &'a Settings,
    records: ExportedRecords,
    replays: &'a BTreeMap<String, PackedReplay>,
    /// The unfinished game that was played last.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<PackedReplay>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_unfinished: Vec<PackedReplay>,
    #[serde(flatten)]
    sections: BTreeMap<&'static str, serde_json::Value>,
}

#[derive(Serialize)]
struct ExportedRecords {
    games: Vec<SavedEntry>,
}

impl Export {
    /// Starts an export. It includes data that storage has refused, so it is also the way to rescue that data.
    pub fn start(store: &mut Store) -> Export {
        store.refresh();
        Export {
            games: store.records().entries().to_vec(),
            done: 0,
            replays: BTreeMap::new(),
            left_out: Vec::new(),
        }
    }

    /// How many games are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.games.len())
    }

    pub fn work(&mut self, store: &Store) -> Slice {
        for _ in 0..GAMES_A_SLICE {
            let Some(entry) = self.games.get_mut(self.done) else {
                return Slice::Done;
            };
            match (store.replay_of(entry), &entry.replay) {
                (Err(StoreError::UnderWay), _) => return Slice::Waiting,
                (_, None) => {}
                (Ok(replay), Some(name)) => {
                    self.replays.insert(name.clone(), replay.to_packed());
                }
                (Err(cause), Some(_)) => {
                    self.left_out.push(cause);
                    entry.replay = None;
                }
            }
            self.done += 1;
        }
        Slice::MoreToDo
    }

    /// The file's text, once `work` is done.
    pub fn finish(&self, store: &mut Store) -> String {
        let ids: Vec<String> = store.unfinished_games().map(exchange_id).collect();
        for id in ids {
            store.change_ledger().add(Item::Exchanged(id, None));
        }
        store.save_pending();

        let games = self.games.iter().map(SavedEntry::of).collect();
        let mut unfinished = store.unfinished_games().map(Replay::to_packed);
        json::to_compact(&Versioned::new(ExportFile {
            settings: store.settings(),
            records: ExportedRecords { games },
            replays: &self.replays,
            unfinished: unfinished.next(),
            other_unfinished: unfinished.collect(),
            sections: sections::write(store),
        }))
    }
}
