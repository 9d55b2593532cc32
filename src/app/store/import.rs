//! What an export would change, and taking it in.

use super::entry::Entry;
use super::error::StoreError;
use super::export::{read_exported_replay, ExportedData};
use super::imported_settings::lay_over;
use super::records::Records;
use super::unfinished::is_same_deal;
use super::Store;
use crate::app::settings::Options;
use crate::formats::json::{Json, Losses};
use crate::replay::Replay;
use std::collections::BTreeMap;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportPreview {
    /// Finished games that we lack, or whose replay we lack.
    pub new_games: usize,
    pub new_unfinished: usize,
    /// Lessons, puzzles, history, days or setups that we lack.
    pub adds_progress: bool,
    /// The file has an unfinished game in a mode where we have another.
    pub passes_over_unfinished: bool,
    pub changes_handling: bool,
    pub changes_keys: bool,
    pub changes_other_settings: bool,
}

impl ImportPreview {
    pub fn adds_games(&self) -> bool {
        self.new_games + self.new_unfinished > 0 || self.adds_progress
    }

    pub fn changes_settings(&self) -> bool {
        self.changes_handling || self.changes_keys || self.changes_other_settings
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportScope {
    Games,
    GamesAndSettings,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    /// Finished and unfinished.
    pub new_games: usize,
    pub left_out: Vec<StoreError>,
    /// Why some of it is in memory only.
    pub refusal: Option<StoreError>,
}

impl Imported {
    fn note_saving(&mut self, result: Result<(), StoreError>) {
        if let Err(cause) = result {
            self.refusal = Some(cause);
        }
    }

    fn note_losses(&mut self, losses: Losses) {
        let errors = losses.errors.into_iter();
        self.left_out.extend(errors.map(StoreError::WrongValue));
    }
}

/// What to do with an unfinished game in an export.
#[derive(PartialEq, Eq)]
enum UnfinishedFate {
    Taken,
    /// We have played as far, or it is over.
    OutOfDate,
    /// Its mode has another game here.
    PassedOver,
}

impl Store {
    /// Changes nothing.
    pub fn preview_import(&self, text: &str) -> Result<ImportPreview, StoreError> {
        let data = ExportedData::parse(text)?;
        let theirs = data.records(&mut Losses::default());
        let mut preview = ImportPreview {
            new_games: self.count_new_games(&theirs, &data.replays_by_name()),
            adds_progress: data
                .file
                .is_some_and(|file| self.merged.would_gain_from(file)),
            ..ImportPreview::default()
        };
        for json in data.unfinished_games() {
            if let Ok(game) = read_exported_replay("unfinished", json) {
                match self.fate_of(&game) {
                    UnfinishedFate::Taken => preview.new_unfinished += 1,
                    UnfinishedFate::PassedOver => preview.passes_over_unfinished = true,
                    UnfinishedFate::OutOfDate => {}
                }
            }
        }
        if let Some(file) = data.settings {
            let before = &self.settings;
            let after = lay_over(before, file, &mut Losses::default());
            let but_for_handling = Options {
                handling: before.options.handling,
                ..after.options
            };
            preview.changes_handling = after.options.handling != before.options.handling;
            preview.changes_keys = after.bindings != before.bindings;
            preview.changes_other_settings = but_for_handling != before.options;
        }
        Ok(preview)
    }

    /// Adds the file's games to ours, and perhaps takes the settings that it has.
    pub fn import_data(&mut self, text: &str, scope: ImportScope) -> Result<Imported, StoreError> {
        let data = ExportedData::parse(text)?;
        let mut imported = Imported::default();
        self.refresh();
        if let (Some(file), ImportScope::GamesAndSettings) = (data.settings, scope) {
            self.import_settings(file, &mut imported);
        }
        let mut losses = Losses::default();
        let theirs = data.records(&mut losses);
        if let Some(file) = data.file {
            imported.note_saving(self.import_merged(file, &mut losses));
        }
        imported.note_losses(losses);

        let replays = data.replays_by_name();
        let result = self.change_records(|store| {
            imported.new_games = store.count_new_games(&theirs, &replays);
            for entry in theirs.entries() {
                store.import_game(entry, &replays, &mut imported);
            }
            // A game that is unfinished here may have been finished there.
            store.reload_unfinished();
            for json in data.unfinished_games() {
                store.import_unfinished(json, &mut imported);
            }
        });
        imported.note_saving(result);
        if imported.refusal.is_some() {
            self.files.withdraw_save_failures();
        }
        Ok(imported)
    }

    fn import_settings(&mut self, file: Json, imported: &mut Imported) {
        let mut losses = Losses::default();
        let result = self.save_settings(&mut |settings| {
            *settings = lay_over(settings, file, &mut losses);
        });
        imported.note_saving(result);
        imported.note_losses(losses);
    }

    fn count_new_games(&self, theirs: &Records, replays: &BTreeMap<String, Json>) -> usize {
        // A game with no replay counts only if it would rank, so the merge is tried on a copy.
        let mut merged = self.records.clone();
        for entry in theirs.entries() {
            let mut entry = entry.clone();
            if exported_replay(&entry, replays).is_none() {
                entry.replay = None;
            }
            merged.merge(entry);
        }
        merged.tidy();
        let is_new = |entry: &Entry| match self.records.find(entry) {
            Some(ours) => ours.replay.is_none() && entry.replay.is_some(),
            None => true,
        };
        merged
            .entries()
            .iter()
            .filter(|entry| is_new(entry))
            .count()
    }

    fn import_game(
        &mut self,
        exported: &Entry,
        replays: &BTreeMap<String, Json>,
        imported: &mut Imported,
    ) {
        // The entry names a replay again only once that is saved here.
        let entry = Entry {
            replay: None,
            ..exported.clone()
        };
        self.records.merge(entry.clone());
        let Some(json) = exported_replay(exported, replays) else {
            return;
        };
        if !self.records.has_replay_of(&entry) {
            match read_exported_replay(&entry.file_name(), json) {
                Ok(replay) => imported.note_saving(self.save_replay(&entry, &replay)),
                Err(cause) => imported.left_out.push(cause),
            }
        }
    }

    fn import_unfinished(&mut self, json: Json, imported: &mut Imported) {
        let game = match read_exported_replay("unfinished", json) {
            Ok(game) => game,
            Err(cause) => return imported.left_out.push(cause),
        };
        let fate = self.fate_of(&game);
        if fate == UnfinishedFate::Taken {
            imported.new_games += 1;
            imported.note_saving(self.adopt_unfinished(&game));
        }
        if fate != UnfinishedFate::PassedOver {
            self.records.note_exchanged(&game.setup);
        }
    }

    fn fate_of(&self, theirs: &Replay) -> UnfinishedFate {
        let setup = &theirs.setup;
        let was_here = self.records.was_exchanged(setup) || self.records.has_result_of(setup);
        match self.unfinished_in(setup.mode) {
            Some(ours) if is_same_deal(&ours.setup, setup) => {
                if theirs.end_ms > ours.end_ms && theirs.inputs.starts_with(&ours.inputs) {
                    UnfinishedFate::Taken
                } else {
                    UnfinishedFate::OutOfDate
                }
            }
            _ if was_here => UnfinishedFate::OutOfDate,
            Some(_) => UnfinishedFate::PassedOver,
            None => UnfinishedFate::Taken,
        }
    }
}

fn exported_replay<'a>(entry: &Entry, replays: &BTreeMap<String, Json<'a>>) -> Option<Json<'a>> {
    let name = entry.replay.as_ref()?;
    replays.get(&name.to_ascii_lowercase()).copied()
}
