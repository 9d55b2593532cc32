//! The records as they are saved.

use super::entry::{checksum, Entry, RecordTable};
use super::records::Records;
use crate::formats::game_options::SavedCustomRules;
use crate::formats::json::{self, by_name, Json, Losses};
use crate::formats::replay_file::readers;
use crate::game::mode::Mode;
use crate::game::mode_columns::Choice;
use crate::game::Outcome;
use crate::replay::Standing;
use serde::{Deserialize, Deserializer, Serialize};
use std::ops::Not;

#[derive(Serialize, Deserialize)]
pub(super) struct RecordsFile<Game> {
    #[serde(default = "Vec::new")]
    games: Vec<Game>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    exchanged: Vec<String>,
}

impl RecordsFile<SavedEntry> {
    pub fn of(records: &Records) -> Self {
        let games = records.entries().iter().map(SavedEntry::of).collect();
        let exchanged = records.exchanged.iter().cloned().collect();
        RecordsFile { games, exchanged }
    }
}

/// A wrong value leaves its default. Only a game with no mode is lost whole.
pub(super) fn read(file: Json, losses: &mut Losses) -> Records {
    let Some(file) = json::salvage::<RecordsFile<Json>>(file, losses) else {
        return Records::default();
    };
    let mut entries = Vec::new();
    for (index, game) in file.games.into_iter().enumerate() {
        let key = format!("games[{index}]");
        let saved = losses.read_object(&key, game, json::salvage::<SavedEntry>);
        if let Some(saved) = saved.flatten() {
            entries.push(saved.into_entry());
        }
    }
    let mut records = Records::new(entries);
    records.exchanged.extend(file.exchanged);
    records
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedEntry {
    #[serde(with = "by_name")]
    mode: Mode,
    #[serde(default, skip_serializing_if = "is_zero")]
    variant: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    custom: Option<SavedCustomRules>,
    #[serde(default)]
    seed: u64,
    #[serde(default, deserialize_with = "readers::date")]
    date: u64,
    #[serde(default = "unknown_outcome", with = "by_name")]
    outcome: Outcome,
    #[serde(default, deserialize_with = "readers::duration_ms")]
    time_ms: u32,
    #[serde(default)]
    score: u64,
    #[serde(default)]
    lines: u32,
    #[serde(default)]
    pieces: u32,
    #[serde(default, deserialize_with = "readers::wins")]
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<[u32; 2]>,
    #[serde(default, deserialize_with = "readers::bot_level")]
    #[serde(skip_serializing_if = "Option::is_none")]
    bot_level: Option<u8>,
    #[serde(default, skip_serializing_if = "Not::not")]
    assisted: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    from_friend: bool,
    #[serde(default, deserialize_with = "plain_file_name")]
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    kept: bool,
}

impl SavedEntry {
    fn of(entry: &Entry) -> SavedEntry {
        SavedEntry {
            mode: entry.table.mode,
            variant: entry.table.variant,
            level: entry.table.level,
            custom: entry.rules.map(SavedCustomRules),
            seed: entry.seed,
            date: entry.date,
            outcome: entry.standing.outcome,
            time_ms: entry.standing.time_ms,
            score: entry.standing.score,
            lines: entry.standing.lines,
            pieces: entry.standing.pieces,
            wins: entry.standing.wins,
            bot_level: entry.bot_level.map(|level| level as u8),
            assisted: entry.assisted,
            from_friend: entry.from_friend,
            replay: entry.replay.clone(),
            kept: entry.kept,
        }
    }

    fn into_entry(self) -> Entry {
        let mut rules = None;
        let mut level = None;
        if self.mode.offers(Choice::Rules) {
            let saved_rules = self.custom.map(|saved| saved.0);
            rules = saved_rules.filter(|&rules| checksum(rules) == self.variant);
            level = self.level;
        }
        Entry {
            table: RecordTable {
                mode: self.mode,
                variant: self.variant,
                level,
            },
            rules,
            seed: self.seed,
            date: self.date,
            standing: Standing {
                outcome: self.outcome,
                time_ms: self.time_ms,
                score: self.score,
                lines: self.lines,
                pieces: self.pieces,
                wins: self.wins,
            },
            bot_level: self.bot_level.map(u32::from),
            assisted: self.assisted || self.from_friend,
            from_friend: self.from_friend,
            replay: self.replay,
            kept: self.kept,
        }
    }
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

fn unknown_outcome() -> Outcome {
    Outcome::Playing
}

/// A name comes from a file that anyone can edit, and must not lead out of the folder.
pub(super) fn is_plain_file_name(name: &str) -> bool {
    !name.starts_with('.') && !name.contains(['/', '\\', ':'])
}

fn plain_file_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let json = Json::deserialize(deserializer)?;
    match json.text() {
        Ok(name) if is_plain_file_name(&name) => Ok(Some(name)),
        _ => Err(json.mismatch("a file name").into_serde()),
    }
}
