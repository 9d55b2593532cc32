//! All of a player's data in one file.

use super::entry::Entry;
use super::error::StoreError;
use super::files::{is_newer, Versioned};
use super::records::Records;
use super::records_file::{self, RecordsFile, SavedEntry};
use super::Store;
use crate::app::settings::Settings;
use crate::formats::json::{self, Json, Losses, MAX_ENTRIES};
use crate::formats::replay_file::{self, PackedReplay};
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::replay::Replay;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize)]
struct ExportFile<'a> {
    settings: &'a Settings,
    records: RecordsFile<SavedEntry>,
    /// By their files' names.
    replays: BTreeMap<String, PackedReplay>,
    /// The one that was played last. The first release reads no other.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<PackedReplay>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_unfinished: Vec<PackedReplay>,
    #[serde(flatten)]
    merged: BTreeMap<&'static str, serde_json::Value>,
}

impl Store {
    pub fn export(&mut self) -> String {
        self.refresh();
        let text = json::to_compact(&Versioned::new(self.export_file()));
        let games = self.all_unfinished();
        let setups: Vec<Setup> = games.map(|game| game.setup.clone()).collect();
        if !setups.iter().all(|setup| self.records.was_exchanged(setup)) {
            // A failure is reported, and tried again at the next chance.
            let _ = self.change_records(|store| {
                for setup in &setups {
                    store.records.note_exchanged(setup);
                }
            });
        }
        text
    }

    fn export_file(&self) -> ExportFile<'_> {
        let mut replays = BTreeMap::new();
        for entry in self.records.entries() {
            if let (Some(name), Ok(replay)) = (&entry.replay, self.replay_of(entry)) {
                replays.insert(name.clone(), replay.to_packed());
            }
        }
        // An export is the one way to rescue what a full disk refuses.
        let mut games = Records::new(self.records.entries().to_vec());
        for unsaved in &self.unsaved_replays {
            let name = unsaved.entry.file_name();
            replays.insert(name.clone(), unsaved.replay.to_packed());
            games.merge(Entry {
                replay: Some(name),
                ..unsaved.entry.clone()
            });
        }
        let mut unfinished = self.all_unfinished().map(Replay::to_packed);
        ExportFile {
            settings: &self.settings,
            records: RecordsFile::of(&games),
            replays,
            unfinished: unfinished.next(),
            other_unfinished: unfinished.collect(),
            merged: self.merged.exported(),
        }
    }
}

/// An export's parts. Each is read by itself, so that a wrong one doesn't lose the others.
#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(super) struct ExportedData<'a> {
    version: Option<Json<'a>>,
    pub settings: Option<Json<'a>>,
    records: Json<'a>,
    replays: Option<Json<'a>>,
    unfinished: Option<Json<'a>>,
    other_unfinished: Option<Json<'a>>,
    /// Only a replay has this.
    mode: Option<Json<'a>>,
    /// The whole file, for the parts that find their own keys.
    #[serde(skip)]
    pub file: Option<Json<'a>>,
}

impl<'a> ExportedData<'a> {
    pub fn parse(text: &'a str) -> Result<ExportedData<'a>, StoreError> {
        let file = json::parse(text).ok();
        let Some(data) = file.and_then(ExportedData::recognise) else {
            return Err(StoreError::NotAnExport);
        };
        if is_newer(data.version) {
            return Err(StoreError::NewerExport);
        }
        Ok(data)
    }

    /// `None` if the file is not an export. Other programs' files have `records` and `settings` too.
    pub fn recognise(file: Json<'a>) -> Option<ExportedData<'a>> {
        let (mut data, _warnings) = json::read::<ExportedData>(file).ok()?;
        data.file = Some(file);
        if data.mode.is_some() || !data.records.is_object() {
            return None;
        }
        if is_newer(data.version) {
            return Some(data);
        }
        let mut games = data.records.member("games")?.items().ok()?.peekable();
        let is_ours = match games.peek() {
            Some(_) => games.any(names_a_mode),
            None => data.version.is_some(),
        };
        is_ours.then_some(data)
    }

    pub fn records(&self, losses: &mut Losses) -> Records {
        let records = losses.read_object("records", self.records, records_file::read);
        records.unwrap_or_default()
    }

    /// The names are in lower case.
    pub fn replays_by_name(&self) -> BTreeMap<String, Json<'a>> {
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

    /// The one that was played last comes first.
    pub fn unfinished_games(&self) -> Vec<Json<'a>> {
        let mut games = Vec::from_iter(self.unfinished);
        if let Some(Ok(others)) = self.other_unfinished.map(Json::items) {
            games.extend(others.take(Mode::all().count()));
        }
        games
    }
}

/// Whether an object's `mode` is one of ours.
pub(super) fn names_a_mode(object: Json) -> bool {
    let id = object.member("mode").and_then(|mode| mode.text().ok());
    id.is_some_and(|id| Mode::from_id(&id).is_some())
}

pub(super) fn read_exported_replay(name: &str, json: Json) -> Result<Replay, StoreError> {
    match replay_file::from_json(json) {
        Ok(parsed) => Ok(parsed.replay),
        Err(cause) => {
            let name = name.to_string();
            Err(StoreError::WrongReplay { name, cause })
        }
    }
}
