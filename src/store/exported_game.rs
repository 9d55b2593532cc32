//! A finished game as an export lists it, and as `records.json` did.

use super::entry::{checksum, Entry, RecordTable};
use super::imported_game::ImportMark;
use super::replays::is_plain_file_name;
use engine::formats::game_options::SavedCustomRules;
use engine::formats::json::{self, by_name, Json, KeyError, Losses};
use engine::formats::replay_file::readers;
use engine::game::mode::Mode;
use engine::game::mode_columns::Choice;
use engine::game::Outcome;
use engine::replay::Standing;
use serde::{Deserialize, Deserializer, Serialize};
use std::ops::Not;

/// Reads the list of games. A wrong value keeps its default, and only a game with no mode is dropped.
pub(super) fn read_games(records: Json, losses: &mut Losses) -> Vec<Entry> {
    let mut entries = Vec::new();
    match records.member("games").map(Json::items) {
        Some(Ok(games)) => {
            for (index, game) in games.enumerate() {
                let key = format!("games[{index}]");
                let saved = losses.read_object(&key, game, json::salvage::<SavedEntry>);
                entries.extend(saved.flatten().map(SavedEntry::into_entry));
            }
        }
        Some(Err(cause)) => losses.add(KeyError::new("games", cause)),
        None => {}
    }
    entries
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
    #[serde(default, skip_serializing_if = "Not::not")]
    league: bool,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    imported: Option<ImportMark>,
}

impl SavedEntry {
    pub fn of(entry: &Entry) -> SavedEntry {
        SavedEntry {
            mode: entry.table.mode,
            variant: entry.table.variant,
            level: entry.table.level,
            custom: entry.rules.map(SavedCustomRules),
            league: entry.table.is_league,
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
            imported: entry.imported.clone(),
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
                is_league: self.league,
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
            assisted: self.assisted || self.from_friend || self.imported.is_some(),
            from_friend: self.from_friend,
            replay: self.replay,
            kept: self.kept,
            imported: self.imported.map(ImportMark::tidied),
        }
    }
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

fn unknown_outcome() -> Outcome {
    Outcome::Playing
}

fn plain_file_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let json = Json::deserialize(deserializer)?;
    match json.text() {
        Ok(name) if is_plain_file_name(&name) => Ok(Some(name)),
        _ => Err(json.mismatch("a file name").into_serde()),
    }
}
