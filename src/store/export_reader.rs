//! Reads an export of any release. Each part is read by itself, so that a wrong one doesn't lose the others.

use super::entry::Entry;
use super::error::StoreError;
use super::exported_game::read_games;
use super::files::is_newer;
use super::item::Item;
use super::sections::SECTIONS;
use crate::platform::starts_like_export;
use engine::formats::json::{self, Json, JsonError, Losses};
use engine::formats::replay_file;
use engine::game::mode::Mode;
use engine::replay::Replay;
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct ExportContents {
    /// The settings stay as JSON text, because an import takes only the keys that the file gives.
    pub settings: Option<String>,
    pub games: Vec<ExportedGame>,
    /// The unfinished games, with the one that was played last first.
    pub unfinished: Vec<Replay>,
    pub other_items: Vec<Item>,
    pub left_out: Vec<StoreError>,
}

pub(super) struct ExportedGame {
    pub entry: Entry,
    /// The replay stays as JSON text, which takes far less memory than a `Replay`.
    pub replay: Option<String>,
}

pub(super) fn read(text: &str) -> Result<ExportContents, StoreError> {
    let is_ours = starts_like_export(text);
    let parsed = if is_ours {
        json::parse_any_size(text)
    } else {
        json::parse(text)
    };
    let parts = match parsed {
        Ok(file) => Parts::of(file),
        Err(_) if !is_ours => return Err(StoreError::NotAnExport),
        Err(JsonError::CutShort(_)) => return Err(StoreError::ExportCutShort),
        Err(_) => return Err(StoreError::ExportDamaged),
    };
    let records = parts.records().ok_or(StoreError::NotAnExport)?;
    if is_newer(parts.get("version")) {
        return Err(StoreError::NewerExport);
    }

    let mut contents = ExportContents::default();
    let mut losses = Losses::default();
    contents.settings = parts.get("settings").map(|file| file.source().to_string());
    let replays = parts.get("replays").map(members_by_key).unwrap_or_default();
    let entries = losses.read_object("records", records, read_games);
    for entry in entries.unwrap_or_default() {
        let name = entry.replay.as_deref().unwrap_or_default();
        let replay = replays.get(&name.to_ascii_lowercase());
        let replay = replay.map(|replay| replay.source().to_string());
        contents.games.push(ExportedGame { entry, replay });
    }
    for (key, read_section) in SECTIONS {
        if let Some(section) = parts.get(key) {
            losses.read_object(key, section, |section, losses| {
                read_section(section, losses, &mut contents.other_items);
            });
        }
    }
    let wrong_values = losses.errors.into_iter().map(StoreError::WrongValue);
    contents.left_out.extend(wrong_values);
    for game in parts.unfinished_games() {
        match read_replay("unfinished", game.source()) {
            Ok(game) => contents.unfinished.push(game),
            Err(cause) => contents.left_out.push(cause),
        }
    }
    Ok(contents)
}

pub(super) fn is_export(file: Json) -> bool {
    Parts::of(file).records().is_some()
}

/// Whether an object's `mode` is one of ours.
pub(super) fn names_a_mode(object: Json) -> bool {
    let id = object.member("mode").and_then(|mode| mode.text().ok());
    id.is_some_and(|id| Mode::from_id(&id).is_some())
}

pub(super) fn read_replay(name: &str, text: &str) -> Result<Replay, StoreError> {
    let file = json::parse(text).map_err(Into::into);
    match file.and_then(replay_file::from_json) {
        Ok(parsed) => Ok(parsed.replay),
        Err(cause) => {
            let name = name.to_string();
            Err(StoreError::WrongReplay { name, cause })
        }
    }
}

/// The file's members, found in one pass over its text.
struct Parts<'a>(BTreeMap<String, Json<'a>>);

impl<'a> Parts<'a> {
    fn of(file: Json<'a>) -> Parts<'a> {
        Parts(members_by_key(file))
    }

    fn get(&self, key: &str) -> Option<Json<'a>> {
        self.0.get(key).copied()
    }

    /// Returns the records, or `None` if the file isn't our export. Other programs' files can have `records` too.
    fn records(&self) -> Option<Json<'a>> {
        let records = self.get("records")?;
        let is_replay = self.get("mode").is_some();
        if is_replay || !records.is_object() {
            return None;
        }
        if is_newer(self.get("version")) {
            return Some(records);
        }
        let mut games = records.member("games")?.items().ok()?.peekable();
        let is_ours = match games.peek() {
            Some(_) => games.any(names_a_mode),
            None => self.get("version").is_some(),
        };
        is_ours.then_some(records)
    }

    fn unfinished_games(&self) -> Vec<Json<'a>> {
        /// Each game is compared with all the others, so their number is capped, far above what real use leaves.
        const MOST_UNFINISHED: usize = 1000;

        let mut games = Vec::from_iter(self.get("unfinished"));
        if let Some(Ok(others)) = self.get("other_unfinished").map(Json::items) {
            games.extend(others.take(MOST_UNFINISHED));
        }
        games
    }
}

/// Collects an object's members, with their keys in lower case. A `null` counts as absent.
fn members_by_key(object: Json) -> BTreeMap<String, Json> {
    let mut members = BTreeMap::new();
    for (key, value) in object.members().into_iter().flatten() {
        if !value.is_null() {
            members.insert(key.to_ascii_lowercase(), value);
        }
    }
    members
}
