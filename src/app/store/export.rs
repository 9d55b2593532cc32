//! All of a player's data in one file.

use super::entry::Entry;
use super::error::StoreError;
use super::files::{is_newer, Versioned};
use super::records_file::{self, RecordsFile, SavedEntry};
use super::Store;
use crate::app::settings::Settings;
use crate::formats::json::{self, Json, Losses, MAX_ENTRIES};
use crate::formats::replay_file::{self, PackedReplay};
use crate::replay::Replay;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize)]
struct ExportFile<'a> {
    settings: &'a Settings,
    records: RecordsFile<SavedEntry>,
    /// By their files' names.
    replays: BTreeMap<&'a str, PackedReplay>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<PackedReplay>,
}

/// An export's parts. Each is read by itself, so that a wrong one doesn't lose the others.
#[derive(Default, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(crate) struct ExportedData<'a> {
    version: Option<Json<'a>>,
    settings: Option<Json<'a>>,
    records: Option<Json<'a>>,
    replays: Option<Json<'a>>,
    unfinished: Option<Json<'a>>,
    /// Only a replay has this.
    mode: Option<Json<'a>>,
}

impl<'a> ExportedData<'a> {
    /// `None` if the file is not an export.
    pub(super) fn recognise(file: Json<'a>) -> Option<ExportedData<'a>> {
        let (data, _warnings) = json::read::<ExportedData>(file).ok()?;
        let is_export = data.records.is_some() && data.mode.is_none();
        is_export.then_some(data)
    }

    /// The names are in lower case.
    fn replays_by_name(&self) -> BTreeMap<String, Json<'a>> {
        let mut replays = BTreeMap::new();
        if let Some(Ok(members)) = self.replays.map(Json::members) {
            for (name, replay) in members.take(MAX_ENTRIES) {
                if !replay.is_null() {
                    replays.insert(name.to_ascii_lowercase(), replay);
                }
            }
        }
        replays
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Imported {
    /// The games in the file, including those that we had already.
    pub games: usize,
    pub left_out: Vec<StoreError>,
}

impl Store {
    pub fn export(&self) -> String {
        let mut replays = BTreeMap::new();
        for entry in self.records.entries() {
            if let (Some(name), Ok(replay)) = (&entry.replay, self.replay_of(entry)) {
                replays.insert(name.as_str(), replay.to_packed());
            }
        }
        json::to_compact(&Versioned::new(ExportFile {
            settings: &self.settings,
            records: RecordsFile::of(&self.records),
            replays,
            unfinished: self.unfinished().map(Replay::to_packed),
        }))
    }

    /// Adds the file's games to ours, and takes its settings.
    pub fn import_data(&mut self, data: &ExportedData) -> Result<Imported, StoreError> {
        if is_newer(data.version) {
            return Err(StoreError::NewerExport);
        }
        let mut losses = Losses::default();
        let settings = data
            .settings
            .and_then(|settings| losses.read_object("settings", settings, Settings::read));
        let records = data
            .records
            .and_then(|records| losses.read_object("records", records, records_file::read))
            .unwrap_or_default();
        let mut left_out: Vec<_> = losses
            .errors
            .into_iter()
            .map(StoreError::WrongValue)
            .collect();
        let unfinished = data
            .unfinished
            .and_then(|game| read_exported_replay("unfinished", game, &mut left_out));

        let replays = data.replays_by_name();
        self.change_records(|store| {
            for entry in records.entries() {
                store.import_game(entry.clone(), &replays, &mut left_out);
            }
        });
        if let Some(imported) = settings {
            self.change_settings(&mut |settings| settings.clone_from(&imported));
        }
        if let Some(game) = unfinished {
            if self.unfinished_in(game.setup.mode).is_none() {
                let _ = self.adopt_unfinished(&game);
            }
        }
        let games = records.entries().len();
        Ok(Imported { games, left_out })
    }

    fn import_game(
        &mut self,
        mut entry: Entry,
        replays: &BTreeMap<String, Json>,
        left_out: &mut Vec<StoreError>,
    ) {
        // The entry names a replay again only once that is saved here.
        let exported_name = entry.replay.take();
        let exported = exported_name.and_then(|name| replays.get(&name.to_ascii_lowercase()));
        if let Some(&exported) = exported {
            if !self.records.has_replay_of(&entry) {
                if let Some(replay) = read_exported_replay(&entry.file_name(), exported, left_out) {
                    entry.replay = self.write_replay(&entry, &replay);
                }
            }
        }
        self.records.merge(entry);
    }
}

fn read_exported_replay(name: &str, json: Json, left_out: &mut Vec<StoreError>) -> Option<Replay> {
    match replay_file::from_json(json) {
        Ok(parsed) => Some(parsed.replay),
        Err(cause) => {
            let name = name.to_string();
            left_out.push(StoreError::WrongReplay { name, cause });
            None
        }
    }
}
