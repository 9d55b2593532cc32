//! One finished game in the records, and the table that it competes in.

use super::imported_game::ImportMark;
use crate::calendar::DateTime;
use engine::formats::game_options::SavedCustomRules;
use engine::game::custom::CustomRules;
use engine::game::mode::Mode;
use engine::game::mode_columns::{Choice, Ranking};
use engine::game::rule_book::RuleBook;
use engine::game::setup::Setup;
use engine::game::Outcome;
use engine::replay::{Replay, Standing};
use serde_json::json;

const FRIENDS_MARK: &str = "-shared";

/// A table of records. Games compete only with others under the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RecordTable {
    pub mode: Mode,
    /// What the player chose: a checksum of the rules, a length, or a rate of garbage. 0 for the mode's usual game.
    pub variant: u32,
    /// The start level, in a mode where the player chooses the rules. It is `None` for the mode's lowest level.
    pub level: Option<u32>,
    pub is_league: bool,
}

impl RecordTable {
    pub fn of(setup: &Setup) -> RecordTable {
        let mode = setup.mode;
        let is_league = setup.rule_book.nearest_offered() == RuleBook::League;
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
                is_league,
            };
        }
        let is_raised = setup.level != *mode.start_levels().start();
        RecordTable {
            mode,
            variant: checksum(setup.custom),
            level: is_raised.then_some(setup.level),
            is_league,
        }
    }

    /// Whether the two tables are the same apart from their start level.
    pub(super) fn has_rules_of(self, other: RecordTable) -> bool {
        self.mode == other.mode
            && self.variant == other.variant
            && self.is_league == other.is_league
    }

    pub fn is_race(self) -> bool {
        self.mode.row().ranking == Ranking::Time
    }

    /// Whether its games are ranked by time, be it the shortest or the longest.
    pub fn is_timed(self) -> bool {
        matches!(self.mode.row().ranking, Ranking::Time | Ranking::Endurance)
    }

    /// Whether its results can earn medals and be charted. Times at an unusual length or garbage rate can't.
    pub fn has_usual_times(self) -> bool {
        !self.is_timed() || self.variant == 0
    }

    /// The table's game length or garbage rate, in a mode where the player chooses one.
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

/// The checksum of Custom's rules. Saved records carry it, so it must never change. It hashes `key=value ` for each
/// rule, as JSON writes them and in alphabetical order. Defaults are left out, so that adding a new rule doesn't change
/// the checksum of an existing table.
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
    /// The rules, if the player chose them. A record from the first release lacks them if its replay is gone.
    pub rules: Option<CustomRules>,
    pub seed: u64,
    /// When the game ended, in seconds since 1970.
    pub date: u64,
    pub standing: Standing,
    pub bot_level: Option<u32>,
    pub assisted: bool,
    /// Whether it came from a link or a file. Such a game counts as assisted too.
    pub from_friend: bool,
    /// The file's name in the replays folder. `None` if the replay is gone.
    pub replay: Option<String>,
    /// Whether the player has marked it to be kept when old replays are deleted.
    pub kept: bool,
    /// Where it was played, if that was in another stacker. Such a game counts as assisted too.
    pub imported: Option<ImportMark>,
}

/// What tells one finished game from every other. It sorts by date.
///
/// The start level is no part of it, because the first release's records lack it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GameId {
    pub date: u64,
    mode: u8,
    variant: u32,
    seed: u64,
    outcome: u8,
    time_ms: u32,
    score: u64,
    lines: u32,
    pieces: u32,
    wins: Option<[u32; 2]>,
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
            assisted: replay.assisted || setup.script.is_some(),
            from_friend: false,
            replay: None,
            kept: false,
            imported: setup.script.as_deref().map(ImportMark::of),
        }
    }

    /// Takes the rules and the start level from the game's replay.
    pub(super) fn learn_rules(&mut self, setup: &Setup) {
        let table = RecordTable::of(setup);
        if table.mode.offers(Choice::Rules) && table.has_rules_of(self.table) {
            self.table = table;
            self.rules = Some(setup.custom);
        }
    }

    /// A number to rank games by, where higher is better. It is `None` for a game that sets no record.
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

    /// The mark of a game that the player themselves played in another stacker, from its start to its end.
    pub fn own_import(&self) -> Option<&ImportMark> {
        let mark = self.imported.as_ref()?;
        (!self.from_friend && !mark.played_on).then_some(mark)
    }

    /// Ranks by score. If there is a line goal, a game that reached it beats any that didn't.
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

    /// A number that is higher for a shorter time. It is `None` unless the goal was reached.
    fn quickness(&self) -> Option<u64> {
        let time_ms = self.standing.time_ms;
        let has_finished = self.standing.outcome == Outcome::Finished && time_ms > 0;
        has_finished.then_some(u64::from(u32::MAX - time_ms))
    }

    pub(super) fn id(&self) -> GameId {
        GameId {
            date: self.date,
            mode: self.table.mode as u8,
            variant: self.table.variant,
            seed: self.seed,
            outcome: self.standing.outcome as u8,
            time_ms: self.standing.time_ms,
            score: self.standing.score,
            lines: self.standing.lines,
            pieces: self.standing.pieces,
            wins: self.standing.wins,
        }
    }

    pub fn is_same_game(&self, other: &Entry) -> bool {
        self.id() == other.id()
    }

    /// Merges in another copy of the same game. The player's own copy wins over a friend's, then the fuller one.
    pub(super) fn merge(&mut self, other: &Entry) {
        let kept = self.kept || other.kept;
        let any_replay = self.replay.clone().or_else(|| other.replay.clone());
        if other.precedence() > self.precedence() {
            self.clone_from(other);
        }
        self.kept = kept;
        self.replay = self.replay.take().or(any_replay);
    }

    fn precedence(&self) -> impl Ord + '_ {
        (
            !self.from_friend,
            !self.assisted,
            &self.replay,
            self.rules.is_some(),
            self.table.level,
            self.bot_level,
        )
    }

    /// Whether a file has the name that we gave to a game played here, perhaps with a number after it.
    pub(super) fn has_own_file_name(&self, name: &str) -> bool {
        let stem = self.file_stem();
        name.starts_with(&stem) && !name.contains(FRIENDS_MARK)
    }

    /// The name for its replay file. Names sort by date, and mark a friend's game in case the records are lost.
    pub fn file_name(&self) -> String {
        let origin = if self.from_friend { FRIENDS_MARK } else { "" };
        format!("{}{origin}.json", self.file_stem())
    }

    fn file_stem(&self) -> String {
        /// This is a little under what six hexadecimal digits hold, so that every bit affects the tag.
        const TAG_MODULUS: u64 = 0xff_fffb;
        /// A later date, at the end of the year 9999, is named as 1970. Saved files depend on these names.
        const LATEST_DATE: u64 = 253_402_207_200;

        let utc = DateTime::at(if self.date > LATEST_DATE {
            0
        } else {
            self.date
        });
        let day = format!("{}{:02}{:02}", utc.year, utc.month, utc.day);
        let time = format!("{:02}{:02}{:02}", utc.hour, utc.minute, utc.second);
        let mode = self.table.mode.id();
        let mixed = self.seed ^ (self.standing.score << 20) ^ u64::from(self.standing.time_ms);
        let tag = mixed % TAG_MODULUS;
        format!("{day}-{time}-{mode}-{tag:06x}")
    }
}
