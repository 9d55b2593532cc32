//! Finished games: the top ten of each table, and the recent ones that still have a replay.

use crate::app::language::civil_date;
use crate::formats::json::{self, object, Fields};
use crate::formats::{read, write};
use crate::game::custom::CustomRules;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::game::Outcome;
use crate::replay::summary::Standing;
use crate::replay::Replay;
use serde_json::Value;

pub(crate) const TOP: usize = 10;

/// Games compete only with others under the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RecordTable {
    pub mode: Mode,
    /// Marathon's finish in lines, a checksum of Custom's rules, or 0.
    pub variant: u32,
}

impl RecordTable {
    pub fn of(setup: &Setup) -> RecordTable {
        let custom = (setup.mode == Mode::Custom).then(|| checksum(setup.custom));
        RecordTable {
            mode: setup.mode,
            variant: custom.or(setup.finish_lines()).unwrap_or(0),
        }
    }

    pub fn is_race(self) -> bool {
        matches!(self.mode, Mode::Sprint | Mode::Dig)
    }
}

/// Saved records carry this, so it must never change. It leaves out defaults, so that a new rule moves no old table.
fn checksum(rules: CustomRules) -> u32 {
    let [chosen, defaults] = [rules, CustomRules::DEFAULT].map(write::custom);
    let changes = chosen
        .as_object()
        .into_iter()
        .flatten()
        .filter(|&(key, value)| defaults[key] != *value);
    let text: String = changes
        .map(|(key, value)| format!("{key}={value} "))
        .collect();
    text.bytes().fold(0, |sum, byte| {
        sum.wrapping_mul(31).wrapping_add(byte.into())
    })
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
        Entry {
            table: RecordTable::of(&replay.setup),
            seed: replay.setup.seed,
            date: replay.date.unwrap_or(0),
            standing,
            bot_level: replay
                .setup
                .opponent
                .and_then(|opponent| opponent.bot_level)
                .map(u32::from),
            assisted: replay.assisted,
            replay: None,
            kept: false,
        }
    }

    /// Higher is better. `None` for a game that sets no record.
    pub fn merit(&self) -> Option<u64> {
        let Standing {
            outcome,
            time_ms,
            score,
            wins,
            ..
        } = self.standing;
        let speed =
            (outcome == Outcome::Finished && time_ms > 0).then_some(u64::from(u32::MAX - time_ms));
        match self.table.mode {
            _ if self.assisted => None,
            Mode::Practice => None,
            // The strongest bot beaten, then the longest match won, then the quickest.
            Mode::Versus => Some(u64::from(self.bot_level? << 8 | wins?[0]) << 32 | speed?),
            _ if self.table.is_race() => speed,
            _ => Some(score).filter(|&score| score > 0),
        }
    }

    pub fn is_same_game(&self, other: &Entry) -> bool {
        (self.table, self.seed, self.date, self.standing)
            == (other.table, other.seed, other.date, other.standing)
    }

    /// Sorts by date, and differs between any two games.
    pub fn file_name(&self) -> String {
        let ((year, month, day), clock) = (civil_date(self.date as i64), self.date % 86_400);
        let (hours, minutes, seconds) = (clock / 3600, clock / 60 % 60, clock % 60);
        let tag =
            (self.seed ^ self.standing.score << 20 ^ u64::from(self.standing.time_ms)) % 0xff_fffb;
        format!(
            "{year}{month:02}{day:02}-{hours:02}{minutes:02}{seconds:02}-{}-{tag:06x}.json",
            self.table.mode.id()
        )
    }

    fn read(fields: &mut Fields) -> Option<Entry> {
        fields.require("mode");
        // The name comes from a file that anyone can edit, and must not lead out of the folder.
        let file_name = |value| {
            let is_plain = |name: &&str| !name.starts_with('.') && !name.contains(['/', '\\', ':']);
            json::text(value)
                .ok()
                .filter(is_plain)
                .map(String::from)
                .ok_or_else(|| json::mismatch("a file name", value))
        };
        Some(Entry {
            table: RecordTable {
                mode: fields.get("mode", read::mode)?,
                variant: fields.number("variant", 0..=u32::MAX).unwrap_or(0),
            },
            seed: fields
                .get("seed", |value| json::whole(value, 0..=u64::MAX))
                .unwrap_or(0),
            date: fields.get("date", read::date).unwrap_or(0),
            standing: Standing::read(fields),
            bot_level: fields.number("bot_level", 1..=8),
            assisted: fields.get("assisted", json::switch).unwrap_or(false),
            replay: fields.get("replay", file_name),
            kept: fields.get("kept", json::switch).unwrap_or(false),
        })
    }

    fn to_json(&self) -> Value {
        let mut members = self.standing.members();
        members.extend([
            ("mode", self.table.mode.id().into()),
            (
                "variant",
                Some(self.table.variant)
                    .filter(|&variant| variant != 0)
                    .into(),
            ),
            ("seed", self.seed.into()),
            ("date", self.date.into()),
            ("bot_level", self.bot_level.into()),
            ("assisted", self.assisted.then_some(true).into()),
            ("replay", self.replay.clone().into()),
            ("kept", self.kept.then_some(true).into()),
        ]);
        object(members)
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records(pub Vec<Entry>);

impl Records {
    /// The places of a table's top ten, best first. Of two equal games the older ranks higher.
    fn ranking(&self, table: RecordTable) -> Vec<usize> {
        let mut top: Vec<usize> = Vec::with_capacity(TOP + 1);
        for (index, entry) in self
            .0
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.table == table && entry.merit().is_some())
        {
            top.insert(
                top.partition_point(|&other| self.0[other].merit() >= entry.merit()),
                index,
            );
            top.truncate(TOP);
        }
        top
    }

    pub fn top(&self, table: RecordTable) -> impl Iterator<Item = (usize, &Entry)> {
        self.ranking(table)
            .into_iter()
            .map(|index| (index, &self.0[index]))
    }

    pub fn best(&self, table: RecordTable) -> Option<&Entry> {
        self.top(table).next().map(|(_, entry)| entry)
    }

    /// Each entry's place in its table, from 0, if it is in the top ten.
    pub fn ranks(&self) -> Vec<Option<usize>> {
        let (mut ranks, mut tables) = (vec![None; self.0.len()], Vec::new());
        for entry in &self.0 {
            if !tables.contains(&entry.table) {
                tables.push(entry.table);
                self.ranking(entry.table)
                    .into_iter()
                    .zip(0..)
                    .for_each(|(index, rank)| ranks[index] = Some(rank));
            }
        }
        ranks
    }

    pub fn find_mut(&mut self, game: &Entry) -> Option<&mut Entry> {
        self.0.iter_mut().find(|entry| entry.is_same_game(game))
    }

    /// Adds a game by its date, or completes what is known of it.
    pub fn merge(&mut self, entry: Entry) {
        match self.find_mut(&entry) {
            Some(known) => {
                known.kept |= entry.kept;
                known.assisted &= entry.assisted;
                known.replay = known.replay.take().or(entry.replay);
            }
            None => self.0.insert(
                self.0.partition_point(|other| other.date <= entry.date),
                entry,
            ),
        }
    }

    /// Drops the games that neither rank nor have a replay.
    pub(super) fn tidy(&mut self) {
        let mut ranks = self.ranks().into_iter();
        self.0
            .retain(|entry| ranks.next().flatten().is_some() || entry.replay.is_some());
    }

    pub(super) fn read(fields: &mut Fields) -> Records {
        let mut records = Records::default();
        fields.each("games", &mut |game| records.0.extend(Entry::read(game)));
        records
    }

    pub(super) fn members(&self) -> Vec<(&'static str, Value)> {
        vec![("games", self.0.iter().map(Entry::to_json).collect())]
    }
}
