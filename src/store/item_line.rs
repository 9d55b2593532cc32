//! An item as one line of the journal: its kind, its revision and its fields, with tabs between them.
//!
//! Games and their figures are plain fields, since reading ten thousand of them as JSON would slow the start.
//! `docs/reference/files.md` lists the fields of each kind.

use super::entry::{Entry, RecordTable};
use super::imported_game::ImportMark;
use super::item::Item;
use super::ledger::ItemCopy;
use super::presets::Preset;
use super::replays::is_plain_file_name;
use super::setups::SavedSetup;
use engine::formats::game_options::SavedCustomRules;
use engine::formats::json::by_name::Named;
use engine::formats::json::{self, Losses};
use engine::formats::replay_file::MAX_MS;
use engine::game::mode::Mode;
use engine::game::Outcome;
use engine::learn::past_game::{PastGame, LAST_DATE};
use engine::learn::streak::DayLog;
use engine::replay::Standing;
use serde::de::DeserializeOwned;
use std::fmt::{Display, Write};
use std::str::{FromStr, Split};

/// This prefix comes before a deleted item's kind.
const DELETED: &str = "deleted ";

/// Adds the line, with its line break, to `text`.
pub(super) fn write(copy: &ItemCopy, text: &mut String) {
    if copy.is_deleted {
        text.push_str(DELETED);
    }
    let mut line = |kind: &str, fields: &[&dyn Display]| {
        let _ = write!(text, "{kind}\t{}", copy.revision);
        for field in fields {
            let _ = write!(text, "\t{field}");
        }
        text.push('\n');
    };
    // An id may come from an edited file, and hold a tab or a line break.
    let quoted = |id: &String| json::to_compact(id);
    match &copy.item {
        Item::Game(entry) => write_game(entry, &mut line),
        Item::Figures(game) => line("figures", &[game]),
        Item::Day(log) => line("day", &[log]),
        Item::LessonDone(id) => line("lesson", &[&quoted(id)]),
        Item::PuzzleSolved(id) => line("solved", &[&quoted(id)]),
        Item::FirstTry(id, tried) => line("first_try", &[&quoted(id), &json::to_compact(tried)]),
        Item::Mistake(id, mistake) => line("mistake", &[&quoted(id), &json::to_compact(mistake)]),
        Item::Setup(id, setup) => line("setup", &[&quoted(id), &json::to_compact(setup)]),
        Item::Preset(preset) => line("preset", &[&json::to_compact(preset)]),
        Item::BestStreak(id, streak) => line("streak", &[&quoted(id), streak]),
        Item::Exchanged(id, ended_ms) => line("exchanged", &[&quoted(id), &or_empty(*ended_ms)]),
    }
}

fn write_game(entry: &Entry, line: &mut dyn FnMut(&str, &[&dyn Display])) {
    let standing = entry.standing;
    let outcomes = Outcome::names();
    let outcome = outcomes
        .iter()
        .find(|(_, named)| *named == standing.outcome);
    let mut marks = String::new();
    for (letter, is_set) in [
        ('a', entry.assisted),
        ('f', entry.from_friend),
        ('k', entry.kept),
        ('l', entry.table.is_league),
    ] {
        if is_set {
            marks.push(letter);
        }
    }
    let rules = entry.rules.map(SavedCustomRules);
    line(
        "game",
        &[
            &entry.table.mode.id(),
            &entry.table.variant,
            &or_empty(entry.table.level),
            &entry.seed,
            &entry.date,
            &or_empty(outcome.map(|(name, _)| name)),
            &standing.time_ms,
            &standing.score,
            &standing.lines,
            &standing.pieces,
            &or_empty(standing.wins.map(|[ours, _]| ours)),
            &or_empty(standing.wins.map(|[_, theirs]| theirs)),
            &or_empty(entry.bot_level),
            &marks,
            &or_empty(entry.replay.as_ref()),
            &or_empty(rules.as_ref().map(json::to_compact)),
            &or_empty(entry.imported.as_ref().map(json::to_compact)),
        ],
    );
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

/// Parses a line, or returns `None` if it is damaged.
pub(super) fn read(line: &str) -> Option<ItemCopy> {
    let mut fields = Fields(line.split('\t'));
    let kind = fields.text()?;
    let revision = fields.number()?;
    let item = match kind.trim_start_matches(DELETED) {
        "game" => Item::Game(read_game(&mut fields)?),
        "figures" => Item::Figures(PastGame::from_line(fields.text()?)?),
        "day" => Item::Day(DayLog::from_line(fields.text()?)?),
        "lesson" => Item::LessonDone(fields.id()?),
        "solved" => Item::PuzzleSolved(fields.id()?),
        "first_try" => Item::FirstTry(fields.id()?, object(fields.text()?)?),
        "mistake" => Item::Mistake(fields.id()?, object(fields.text()?)?),
        "setup" => {
            let id = fields.id()?;
            let setup: SavedSetup = object(fields.text()?)?;
            Item::Setup(id, setup.checked().ok()?)
        }
        "preset" => Item::Preset(object::<Preset>(fields.text()?)?.tidied()),
        "streak" => Item::BestStreak(fields.id()?, fields.number()?),
        "exchanged" => Item::Exchanged(fields.id()?, fields.optional_number()?),
        _ => return None,
    };
    Some(ItemCopy {
        revision,
        is_deleted: kind.starts_with(DELETED),
        item,
    })
}

fn read_game(fields: &mut Fields) -> Option<Entry> {
    let mode_id = fields.text()?;
    let mode = Mode::all_in_files().find(|mode| mode.id() == mode_id)?;
    let variant = fields.number()?;
    let level = fields.optional_number()?;
    let seed = fields.number()?;
    let date = fields.number().filter(|&date| date <= LAST_DATE)?;
    let outcome_name = fields.text()?;
    let mut outcomes = Outcome::names().into_iter();
    let (_, outcome) = outcomes.find(|&(name, _)| name == outcome_name)?;
    let mut standing = Standing {
        outcome,
        time_ms: fields.number().filter(|&ms| ms <= MAX_MS)?,
        score: fields.number()?,
        lines: fields.number()?,
        pieces: fields.number()?,
        wins: None,
    };
    let wins: [Option<u8>; 2] = [fields.optional_number()?, fields.optional_number()?];
    if let [Some(ours), Some(theirs)] = wins {
        standing.wins = Some([ours.into(), theirs.into()]);
    }
    let bot_level: Option<u8> = fields.optional_number()?;
    let marks = fields.text()?;
    let replay = match fields.text()? {
        "" => None,
        name if is_plain_file_name(name) => Some(name.to_string()),
        _ => return None,
    };
    let rules = match fields.text()? {
        "" => None,
        rules => Some(object::<SavedCustomRules>(rules)?.0),
    };
    // The lines of earlier releases end before this field.
    let imported = match fields.text().unwrap_or_default() {
        "" => None,
        mark => Some(object::<ImportMark>(mark)?.tidied()),
    };
    Some(Entry {
        table: RecordTable {
            mode,
            variant,
            level,
            is_league: marks.contains('l'),
        },
        rules,
        seed,
        date,
        standing,
        bot_level: bot_level.map(u32::from),
        assisted: marks.contains('a'),
        from_friend: marks.contains('f'),
        replay,
        kept: marks.contains('k'),
        imported,
    })
}

/// Each method takes the next field, and gives `None` if that is missing or wrong.
struct Fields<'a>(Split<'a, char>);

impl<'a> Fields<'a> {
    fn text(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn id(&mut self) -> Option<String> {
        serde_json::from_str(self.text()?).ok()
    }

    fn number<N: FromStr>(&mut self) -> Option<N> {
        self.text()?.parse().ok()
    }

    fn optional_number<N: FromStr>(&mut self) -> Option<Option<N>> {
        match self.text()? {
            "" => Some(None),
            digits => digits.parse().ok().map(Some),
        }
    }
}

fn object<T: DeserializeOwned>(field: &str) -> Option<T> {
    let mut losses = Losses::default();
    let value = json::salvage(json::parse(field).ok()?, &mut losses)?;
    losses.errors.is_empty().then_some(value)
}
