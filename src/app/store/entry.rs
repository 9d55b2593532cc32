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
    /// What the player chose: a checksum of the rules, a length, or a rate of garbage. 0 for the mode's usual game.
    pub variant: u32,
    /// Where the player chooses the rules, the start level is one of them. `None` for the mode's first.
    pub level: Option<u32>,
}

impl RecordTable {
    pub fn of(setup: &Setup) -> RecordTable {
        let mode = setup.mode;
        if !mode.offers(Choice::Rules) {
            let has_usual_rate = setup.garbage_per_minute == mode.row().garbage_per_minute;
            let variant = if has_usual_rate {
                setup.finish_lines()
            } else {
                setup.garbage_per_minute
            };
            return RecordTable {
                mode,
                variant: variant.unwrap_or(0),
                level: None,
            };
        }
        let is_raised = setup.level != *mode.start_levels().start();
        RecordTable {
            mode,
            variant: checksum(setup.custom),
            level: is_raised.then_some(setup.level),
        }
    }

    /// Whether the two differ in the start level at most.
    pub(super) fn has_rules_of(self, other: RecordTable) -> bool {
        self.mode == other.mode && self.variant == other.variant
    }

    pub fn is_race(self) -> bool {
        self.mode.row().ranking == Ranking::Time
    }

    /// Whether its games go by their time, short or long.
    pub fn is_timed(self) -> bool {
        matches!(self.mode.row().ranking, Ranking::Time | Ranking::Endurance)
    }

    /// Times at another length or rate can't be compared with the usual game's, in medals or in charts.
    pub fn has_usual_times(self) -> bool {
        !self.is_timed() || self.variant == 0
    }

    /// Its length or its rate of garbage, in a mode where the player chooses one.
    pub fn amount(self) -> Option<u32> {
        let row = self.mode.row();
        let usual = if self.mode.offers(Choice::Length) {
            row.goal.length()
        } else {
            row.garbage_per_minute
        };
        usual.map(|usual| {
            if self.variant == 0 {
                usual
            } else {
                self.variant
            }
        })
    }
}

/// Saved records carry this, so it must never change. It sums `key=value ` for each rule, as JSON writes them and
/// in alphabetical order. It leaves out defaults, so that a new rule moves no old table.
pub(super) fn checksum(rules: CustomRules) -> u32 {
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
    /// Where the player chose them. A record of the first release may have lost them with its replay.
    pub rules: Option<CustomRules>,
    pub seed: u64,
    /// Seconds since 1970.
    pub date: u64,
    pub standing: Standing,
    pub bot_level: Option<u32>,
    pub assisted: bool,
    /// It came as a link or a file, and so counts as assisted too.
    pub from_friend: bool,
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
            rules: setup.mode.offers(Choice::Rules).then_some(setup.custom),
            seed: setup.seed,
            date: replay.date.unwrap_or(0),
            standing,
            bot_level: bot_level.map(u32::from),
            assisted: replay.assisted,
            from_friend: false,
            replay: None,
            kept: false,
        }
    }

    /// Takes the rules and the start level from the game's replay.
    pub(super) fn learn_rules(&mut self, setup: &Setup) {
        let table = RecordTable::of(setup);
        if table.has_rules_of(self.table) {
            self.table = table;
            self.rules = Some(setup.custom);
        }
    }

    /// Higher is better. `None` for a game that sets no record.
    pub fn merit(&self) -> Option<u64> {
        if self.assisted {
            return None;
        }
        match self.table.mode.row().ranking {
            Ranking::Unranked => None,
            Ranking::Score => self.merit_by_score(),
            Ranking::Time => self.quickness(),
            Ranking::Endurance => Some(self.standing.time_ms.into()),
            Ranking::BotBeaten => {
                let bot_level = u64::from(self.bot_level?);
                let rounds_won = u64::from(self.standing.wins?[0]);
                // The level counts first, then the rounds in 8 bits, then the quickness in 32.
                Some((bot_level << 40) | (rounds_won << 32) | self.quickness()?)
            }
        }
    }

    /// Its score, its time, or the level of the bot that it beat. `None` for a race or match that was lost, and for
    /// a time that is not the usual game's.
    pub fn result(&self) -> Option<u64> {
        let has_won = self.quickness().is_some();
        match self.table.mode.row().ranking {
            Ranking::Unranked => None,
            _ if !self.table.has_usual_times() => None,
            Ranking::Score => Some(self.standing.score),
            Ranking::Endurance => Some(self.standing.time_ms.into()),
            Ranking::Time => has_won.then_some(self.standing.time_ms.into()),
            Ranking::BotBeaten if has_won => self.bot_level.map(u64::from),
            Ranking::BotBeaten => None,
        }
    }

    pub fn is_between_people(&self) -> bool {
        self.standing.wins.is_some() && self.bot_level.is_none()
    }

    /// Where there is a line goal, a game that reached it beats any that didn't.
    fn merit_by_score(&self) -> Option<u64> {
        const GOAL_REACHED: u64 = 1 << 63;

        let score = self.standing.score.min(GOAL_REACHED - 1);
        match self.line_goal() {
            Some(goal) if self.standing.lines >= goal => Some(GOAL_REACHED + score),
            _ => (score > 0).then_some(score),
        }
    }

    pub fn line_goal(&self) -> Option<u32> {
        if self.table.mode.offers(Choice::Finish) && self.table.variant > 0 {
            return Some(self.table.variant);
        }
        self.rules?.goal().lines
    }

    /// Higher for a shorter time. `None` unless the goal was reached.
    fn quickness(&self) -> Option<u64> {
        let time_ms = self.standing.time_ms;
        let has_finished = self.standing.outcome == Outcome::Finished && time_ms > 0;
        has_finished.then_some(u64::from(u32::MAX - time_ms))
    }

    /// The start level doesn't count, since the first release's records lack it.
    pub fn is_same_game(&self, other: &Entry) -> bool {
        self.table.has_rules_of(other.table)
            && self.seed == other.seed
            && self.date == other.date
            && self.standing == other.standing
    }

    /// Sorts by date, and differs between any two games. It marks a friend's, for when the records are lost.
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
        let origin = if self.from_friend { "-shared" } else { "" };
        format!("{day}-{time}-{mode}-{tag:06x}{origin}.json")
    }
}
