//! One finished game in the records, and the table that it competes in.

use crate::formats::game_options::SavedCustomRules;
use crate::game::custom::CustomRules;
use crate::game::mode::Mode;
use crate::game::mode_columns::{Choice, Ranking};
use crate::game::setup::Setup;
use crate::game::Outcome;
use crate::replay::{Replay, Standing};
use jiff::tz::Offset;
use jiff::Timestamp;
use serde_json::json;

/// Games compete only with others under the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RecordTable {
    pub mode: Mode,
    /// A checksum of the rules that the player chose, the finish in lines that they chose, or 0.
    pub variant: u32,
}

impl RecordTable {
    pub fn of(setup: &Setup) -> RecordTable {
        let variant = if setup.mode.offers(Choice::Rules) {
            checksum(setup.custom)
        } else {
            setup.finish_lines().unwrap_or(0)
        };
        RecordTable {
            mode: setup.mode,
            variant,
        }
    }

    pub fn is_race(self) -> bool {
        self.mode.row().ranking == Ranking::Time
    }
}

/// Saved records carry this, so it must never change. It sums `key=value ` for each rule, as JSON writes them and
/// in alphabetical order. It leaves out defaults, so that a new rule moves no old table.
fn checksum(rules: CustomRules) -> u32 {
    let chosen = json!(SavedCustomRules(rules));
    let defaults = json!(SavedCustomRules(CustomRules::DEFAULT));
    let mut changes = Vec::new();
    for (key, value) in chosen.as_object().expect("the rules are a struct") {
        if *value != defaults[key] {
            changes.push((key, value));
        }
    }
    changes.sort_by_key(|&(key, _)| key);

    let mut sum: u32 = 0;
    for (key, value) in changes {
        for byte in format!("{key}={value} ").bytes() {
            sum = sum.wrapping_mul(31).wrapping_add(byte.into());
        }
    }
    sum
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub table: RecordTable,
    pub seed: u64,
    /// Seconds since 1970.
    pub date: u64,
    pub standing: Standing,
    pub bot_level: Option<u32>,
    pub assisted: bool,
    /// The file's name in the replays folder, until it is pruned.
    pub replay: Option<String>,
    /// Marked by the player, and so never pruned.
    pub kept: bool,
}

impl Entry {
    pub fn new(replay: &Replay, standing: Standing) -> Entry {
        let setup = &replay.setup;
        let bot_level = setup.opponent.and_then(|opponent| opponent.bot_level);
        Entry {
            table: RecordTable::of(setup),
            seed: setup.seed,
            date: replay.date.unwrap_or(0),
            standing,
            bot_level: bot_level.map(u32::from),
            assisted: replay.assisted,
            replay: None,
            kept: false,
        }
    }

    /// Higher is better. `None` for a game that sets no record.
    pub fn merit(&self) -> Option<u64> {
        if self.assisted {
            return None;
        }
        let score = self.standing.score;
        match self.table.mode.row().ranking {
            Ranking::Unranked => None,
            Ranking::Score => (score > 0).then_some(score),
            Ranking::Time => self.quickness(),
            Ranking::BotBeaten => {
                let bot_level = u64::from(self.bot_level?);
                let rounds_won = u64::from(self.standing.wins?[0]);
                // The level counts first, then the rounds in 8 bits, then the quickness in 32.
                Some((bot_level << 40) | (rounds_won << 32) | self.quickness()?)
            }
        }
    }

    /// Higher for a shorter time. `None` unless the goal was reached.
    fn quickness(&self) -> Option<u64> {
        let time_ms = self.standing.time_ms;
        let has_finished = self.standing.outcome == Outcome::Finished && time_ms > 0;
        has_finished.then_some(u64::from(u32::MAX - time_ms))
    }

    pub fn is_same_game(&self, other: &Entry) -> bool {
        self.table == other.table
            && self.seed == other.seed
            && self.date == other.date
            && self.standing == other.standing
    }

    /// Sorts by date, and differs between any two games.
    pub fn file_name(&self) -> String {
        /// A little under what six hexadecimal digits hold, so that every bit counts.
        const TAG_MODULUS: u64 = 0xff_fffb;

        let timestamp = Timestamp::from_second(self.date as i64).unwrap_or_default();
        let utc = Offset::UTC.to_datetime(timestamp);
        let day = format!("{}{:02}{:02}", utc.year(), utc.month(), utc.day());
        let time = format!("{:02}{:02}{:02}", utc.hour(), utc.minute(), utc.second());
        let mode = self.table.mode.id();
        let mixed = self.seed ^ (self.standing.score << 20) ^ u64::from(self.standing.time_ms);
        let tag = mixed % TAG_MODULUS;
        format!("{day}-{time}-{mode}-{tag:06x}.json")
    }
}
