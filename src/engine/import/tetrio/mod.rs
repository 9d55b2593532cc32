//! TETR.IO's `.ttrm` and `.ttr` files, at version 19 of their options. They store keys, so each game is played again.

mod auto_shift;
mod check;
pub(crate) mod dice;
mod file;
mod garbage;
mod well;

use super::error::ImportError;
use super::recorder::Recorder;
use super::{FollowedGame, ForeignFile, ForeignGame};
use crate::formats::replay_file::{MAX_MS, MOST_ATTACKS};
use crate::formats::text::{is_unprintable, shortened};
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::rule_book::RuleBook;
use crate::game::script::Site;
use crate::game::setup::Setup;
use crate::game::Outcome;
use crate::rules::board::{VISIBLE_ROWS, WIDTH};
use file::{Body, Event, EventKind, File, Message, Options, Player, Stats};
use well::{Well, FRAMES_PER_SECOND, INSTANT_SOFT_DROP};

const OPTIONS_VERSION: u32 = 19;
/// A little under 24 hours, since a replay's moves can come a few milliseconds late.
const MOST_FRAMES: u64 = MAX_MS as u64 / 1000 * 59;
const MOST_ROUNDS: usize = 1000;
/// A game that is only dropped tops out within this many bags.
const SPARE_BAGS: usize = 16;

/// One player's game, as the file has it.
pub(super) struct Record {
    name: String,
    /// Whether the player won. `None` in a solo game.
    has_outlasted: Option<bool>,
    options: Options,
    events: Vec<Event>,
    stats: Option<Stats>,
}

/// Every version has one of these keys, and no file of ours has either.
pub(super) fn is_their_file(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && (text.contains("\"gamemode\"") || text.contains("\"endcontext\""))
}

pub(super) fn read(text: &str) -> Result<ForeignFile, ImportError> {
    // Some tools pad a file, or end it with Ctrl+Z.
    let file: File =
        serde_json::from_str(text.trim_end_matches(is_unprintable)).map_err(json_error)?;
    let mut body = file.replay.ok_or(ImportError::OldVersion)?;
    let rounds = match (body.rounds.take(), file.gamemode.as_deref()) {
        (Some(rounds), _) => rounds.into_iter().map(duel).collect::<Result<_, _>>()?,
        (None, Some("40l")) => {
            let name = file.users.into_iter().find_map(|user| user.username);
            vec![vec![Record::new(name, None, body)?]]
        }
        (None, mode) => return Err(ImportError::OtherMode(mode.unwrap_or("custom").to_string())),
    };
    if rounds.is_empty() {
        return Err(ImportError::Empty);
    }
    let frames: u64 = rounds.iter().map(|round| frames_in(round)).sum();
    if frames > MOST_FRAMES || rounds.len() > MOST_ROUNDS {
        return Err(ImportError::TooLong);
    }
    let as_games = |round: Vec<Record>| {
        round
            .into_iter()
            .map(|record| ForeignGame::Tetrio(record.into()))
            .collect()
    };
    Ok(ForeignFile {
        site: Site::Tetrio,
        date: file.ts.as_deref().and_then(seconds_since_1970),
        rounds: rounds.into_iter().map(as_games).collect(),
    })
}

fn json_error(error: serde_json::Error) -> ImportError {
    if error.is_eof() {
        return ImportError::CutShort;
    }
    ImportError::Damaged(shortened(&error.to_string()).to_string())
}

fn duel(players: Vec<Player>) -> Result<Vec<Record>, ImportError> {
    match players.len() {
        0 | 1 => return Err(ImportError::Damaged("a round has no opponent".into())),
        2 => {}
        count => return Err(ImportError::TooManyPlayers(count)),
    }
    let records = players
        .into_iter()
        .map(|player| Record::new(player.username, Some(player.alive), player.replay));
    let records: Vec<Record> = records.collect::<Result<_, _>>()?;
    // A replay has one set of rules for both wells.
    if records[0].rule_book() != records[1].rule_book() {
        return Err(ImportError::OtherOption("spinbonuses"));
    }
    Ok(records)
}

fn frames_in(round: &[Record]) -> u64 {
    let last_events = round.iter().filter_map(|record| record.events.last());
    last_events
        .map(|event| event.frame.into())
        .max()
        .unwrap_or(0)
}

/// Reads a time in UTC, as in "2026-04-04T18:16:32.409Z".
fn seconds_since_1970(text: &str) -> Option<u64> {
    const DAYS_BEFORE_MONTH: [u64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
    let numbers: Vec<u16> = text
        .split(['-', 'T', ':', '.', 'Z'])
        .map_while(|part| part.parse().ok())
        .collect();
    let [year, month, day, hour, minute, second] = numbers.first_chunk()?.map(u64::from);
    // In these years, every fourth is a leap year.
    if !(2000..2100).contains(&year) || !(1..=12).contains(&month) || !(1..=31).contains(&day) {
        return None;
    }
    let last_february = if month > 2 { year } else { year - 1 };
    let leap_days = (last_february - 1968) / 4;
    let days = 365 * (year - 1970) + leap_days + DAYS_BEFORE_MONTH[month as usize - 1] + day - 1;
    Some(((days * 24 + hour) * 60 + minute) * 60 + second)
}

impl Record {
    fn new(
        name: Option<String>,
        has_outlasted: Option<bool>,
        body: Body,
    ) -> Result<Record, ImportError> {
        let damaged = |cause: &str| ImportError::Damaged(cause.into());
        let options = body
            .options
            .ok_or_else(|| damaged("a game has no options"))?;
        check_options(&options)?;
        if !body.events.is_sorted_by_key(|event| event.frame) {
            return Err(damaged("a game's events are out of order"));
        }
        let is_attack = |event: &&Event| matches!(event.data.message, Some(Message::Interaction));
        if body.events.iter().filter(is_attack).count() > MOST_ATTACKS {
            return Err(damaged("a game has too many attacks"));
        }
        Ok(Record {
            name: name.unwrap_or_default(),
            has_outlasted,
            options,
            events: body.events,
            stats: body.results.stats,
        })
    }

    /// A room whose other options don't match these rules is caught when its result is checked.
    fn rule_book(&self) -> RuleBook {
        if self.options.spinbonuses == "T-spins" {
            RuleBook::OldLeague
        } else {
            RuleBook::League
        }
    }

    fn setup(&self) -> Setup {
        let mode = if self.has_outlasted.is_some() {
            Mode::Versus
        } else {
            Mode::Sprint
        };
        Setup {
            rule_book: self.rule_book(),
            handling: nearest_handling(&self.options.handling),
            ..Setup::new(mode, self.options.seed)
        }
    }

    pub fn follow(&self) -> FollowedGame {
        // Without a key, pieces only pile up in the middle.
        let presses = self
            .events
            .iter()
            .filter(|event| event.kind == EventKind::KeyDown);
        let queue = dice::deal(
            self.options.seed,
            presses.count() / 7 + SPARE_BAGS,
            self.options.no_szo,
        );
        let mut recorder = Recorder::new(Site::Tetrio, self.setup(), queue);
        Well::play(&mut recorder, &self.options, &self.events);
        let has_finished = recorder.game.outcome() == Outcome::Finished;
        let error = check::against_file(&recorder.game, self).err();
        recorder.finish(
            &self.name,
            self.has_outlasted.unwrap_or(has_finished),
            error,
        )
    }
}

fn check_options(options: &Options) -> Result<(), ImportError> {
    let (width, height) = (options.boardwidth, options.boardheight);
    if options.version < OPTIONS_VERSION {
        return Err(ImportError::OldVersion);
    }
    if options.version > OPTIONS_VERSION {
        return Err(ImportError::NewerVersion);
    }
    if (width as usize, height as usize) != (WIDTH, VISIBLE_ROWS) {
        return Err(ImportError::OtherBoard { width, height });
    }
    let is_changed = [
        ("kickset", options.kickset != "SRS+"),
        ("bagtype", options.bagtype != "7-bag"),
        ("usebombs", options.usebombs),
        (
            "garbageentry",
            !matches!(options.garbageentry.as_str(), "instant" | "continuous"),
        ),
        ("map", options.map.is_some()),
        (
            "objective_count",
            options.objective_count.is_some_and(|lines| lines != 40),
        ),
    ];
    match is_changed.into_iter().find(|&(_, is_changed)| is_changed) {
        Some((name, _)) => Err(ImportError::OtherOption(name)),
        None => Ok(()),
    }
}

/// Only finesse and the replay's details read it, since the script moves the pieces.
fn nearest_handling(theirs: &file::Handling) -> Handling {
    let in_ms = |frames: f64| (frames * 1000.0 / FRAMES_PER_SECOND).round() as u32;
    Handling {
        das_ms: in_ms(theirs.das).min(*Handling::DAS_MS_RANGE.end()),
        arr_ms: in_ms(theirs.arr).min(*Handling::ARR_MS_RANGE.end()),
        dcd_ms: in_ms(theirs.dcd).min(*Handling::DCD_MS_RANGE.end()),
        soft_drop_factor: if theirs.sdf >= INSTANT_SOFT_DROP {
            0
        } else {
            theirs.sdf as u32
        },
        drop_guard_ms: 0,
    }
}
