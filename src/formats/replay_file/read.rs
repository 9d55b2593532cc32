//! Reading a replay file or link, and refusing a wrong one by name.

use super::contents::Replay;
use super::error::ReplayFileError;
use super::limits::{MAX_BYTES, MAX_INPUTS, MAX_MS, VERSION};
use super::schema::{ReplayFile, SavedGarbage, SavedHandlingChange, SavedOpponent, SavedStart};
use super::{inputs, packed};
use crate::formats::game_options::SavedCustomRules;
use crate::formats::json::{self, Json, KeyError, KeyWarning};
use crate::formats::link::LinkParts;
use crate::formats::text;
use crate::game::custom::CustomRules;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::mode_columns::Choice;
use crate::game::setup::{Opponent, ScriptedGarbage, Setup, Start};
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use std::ops::RangeInclusive;

/// Far more than anyone writes. Each new game, and so each undo, sets these lists up again.
const MAX_GARBAGE_ENTRIES: usize = 10_000;
const MAX_QUEUE: usize = 100_000;
/// Each round deals the lists again, and a file can hold thousands of drawn rounds.
const MAX_MATCH_GARBAGE: usize = 100;
const MAX_MATCH_QUEUE: usize = 10_000;

pub(crate) struct ParsedReplay {
    pub replay: Replay,
    pub warnings: Vec<KeyWarning>,
}

/// Reads a file or a link.
pub(crate) fn from_bytes(bytes: &[u8]) -> Result<ParsedReplay, ReplayFileError> {
    check_size(bytes)?;
    read_text(&text::decode(bytes))
}

/// The same, from text that has been decoded already.
pub(crate) fn from_text(text: &str) -> Result<ParsedReplay, ReplayFileError> {
    check_size(text.as_bytes())?;
    read_text(text)
}

fn read_text(text: &str) -> Result<ParsedReplay, ReplayFileError> {
    match LinkParts::find(text)? {
        Some(link) => from_link(&link),
        None => read_object(json::parse(text)?, None),
    }
}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), ReplayFileError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReplayFileError::TooLarge);
    }
    Ok(())
}

/// For all that the window opens. Only a plain file on the command line may hold more.
pub(crate) fn check_input_count(count: usize) -> Result<(), ReplayFileError> {
    if count > MAX_INPUTS {
        return Err(ReplayFileError::TooManyInputs { limit: MAX_INPUTS });
    }
    Ok(())
}

/// Reads a replay's object, which may be part of a larger file.
pub(crate) fn from_json(json: Json) -> Result<ParsedReplay, ReplayFileError> {
    if let Some(listed_or_packed) = json.member("inputs") {
        check_input_count(inputs::count(listed_or_packed))?;
    }
    read_object(json, None)
}

fn from_link(link: &LinkParts) -> Result<ParsedReplay, ReplayFileError> {
    check_input_count(packed::count(&link.packed_inputs))?;
    let header = json::parse(&link.header).map_err(|_| ReplayFileError::DamagedLink)?;
    read_object(header, Some(&link.packed_inputs))
}

fn read_object(json: Json, link_inputs: Option<&str>) -> Result<ParsedReplay, ReplayFileError> {
    // A newer file may be wrong in any way by our rules, so its version is the only thing to say of it.
    check_version(json)?;
    let (file, warnings) = json::read::<ReplayFile<Json>>(json)?;

    let setup = setup(&file)?;
    let inputs = match (link_inputs, file.inputs) {
        (Some(packed_inputs), _) => packed::unpack(packed_inputs)?,
        (None, Some(json)) => inputs::read(json)?,
        (None, None) => Vec::new(),
    };
    inputs::check(&inputs, setup.opponent.is_some())?;
    let last_input_ms = inputs.last().map_or(0, |input| input.ms);
    let replay = Replay {
        setup,
        inputs,
        handling_changes: handling_changes(&file.handling_changes)?,
        end_ms: file.end_ms.unwrap_or(last_input_ms),
        device: file.device,
        assisted: file.assisted,
        date: file.date,
        result: file.result,
    };
    Ok(ParsedReplay { replay, warnings })
}

fn check_version(file: Json) -> Result<(), ReplayFileError> {
    let Some(version) = file.member("version") else {
        return Ok(());
    };
    match version.whole_in(1..=u32::MAX) {
        Ok(version) if version > VERSION => Err(ReplayFileError::NewerVersion { version }),
        Ok(_) => Ok(()),
        Err(cause) => Err(KeyError::new("version", cause).into()),
    }
}

fn setup(file: &ReplayFile<Json>) -> Result<Setup, ReplayFileError> {
    let mode = file.mode;
    let mut setup = Setup::new(mode, file.seed);
    setup.handling = file.handling;
    if let Some(level) = file.level {
        check_range("level", level, mode.start_levels())?;
        setup.level = level;
    }
    if let Some(SavedCustomRules(rules)) = file.custom {
        // Any mode may spell out the defaults.
        if rules != CustomRules::DEFAULT {
            check_offered(mode, Choice::Rules, "custom")?;
            setup = setup.with_custom(rules);
        }
    }
    if let Some(lines) = file.finish_lines {
        check_offered(mode, Choice::Finish, "finish_lines")?;
        setup.goal.lines = Some(lines);
    }
    if let Some(saved) = &file.start {
        setup.start = start(saved)?;
    }
    if let Some(saved) = file.goal {
        check_offered(mode, Choice::Task, "goal")?;
        setup.goal.task = Some(saved.task());
    }
    if let Some(saved) = &file.opponent {
        check_offered(mode, Choice::Opponent, "opponent")?;
        setup.opponent = Some(opponent(saved));
        if setup.start.queue.len() > MAX_MATCH_QUEUE {
            return Err(ReplayFileError::TooManyPieces {
                key: "start.queue",
                limit: MAX_MATCH_QUEUE,
            });
        }
    }
    setup.garbage = garbage(&file.garbage, setup.opponent.is_some())?;
    Ok(setup)
}

fn check_range(key: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), ReplayFileError> {
    if !range.contains(&value) {
        let key = key.to_string();
        return Err(ReplayFileError::OutOfRange { key, value, range });
    }
    Ok(())
}

fn check_offered(mode: Mode, choice: Choice, key: &'static str) -> Result<(), ReplayFileError> {
    if !mode.offers(choice) {
        return Err(ReplayFileError::NeedsAnotherMode { key, choice });
    }
    Ok(())
}

fn start(saved: &SavedStart) -> Result<Start, ReplayFileError> {
    let rows: Vec<&str> = saved.board.iter().map(|row| row.trim()).collect();
    let board = Board::from_text(&rows).map_err(|cause| ReplayFileError::WrongNotation {
        key: "start.board",
        cause,
    })?;
    let queue = pieces("start.queue", &saved.queue)?;
    let held = pieces("start.hold", &saved.hold)?;
    if held.len() > 1 {
        let letters = saved.hold.clone();
        return Err(ReplayFileError::SeveralHeld { letters });
    }
    let hold = held.first().copied();
    Ok(Start { board, queue, hold })
}

fn pieces(key: &'static str, letters: &str) -> Result<Vec<Piece>, ReplayFileError> {
    let pieces = Piece::from_letters(letters)
        .map_err(|cause| ReplayFileError::WrongNotation { key, cause })?;
    if pieces.len() > MAX_QUEUE {
        let limit = MAX_QUEUE;
        return Err(ReplayFileError::TooManyPieces { key, limit });
    }
    Ok(pieces)
}

fn opponent(saved: &SavedOpponent) -> Opponent {
    Opponent {
        bot_level: saved.bot_level,
        handling: saved.handling,
        first_to: saved.first_to.unwrap_or(1),
    }
}

fn garbage(
    saved: &[SavedGarbage],
    has_opponent: bool,
) -> Result<Vec<ScriptedGarbage>, ReplayFileError> {
    if saved.len() > MAX_GARBAGE_ENTRIES {
        let limit = MAX_GARBAGE_ENTRIES;
        return Err(ReplayFileError::TooMuchGarbage { limit });
    }
    if has_opponent && saved.len() > MAX_MATCH_GARBAGE {
        let limit = MAX_MATCH_GARBAGE;
        return Err(ReplayFileError::TooMuchMatchGarbage { limit });
    }
    let attacks = saved.iter().map(|attack| ScriptedGarbage {
        ms: attack.ms,
        rows: attack.rows,
        hole: attack.hole,
    });
    Ok(attacks.collect())
}

fn handling_changes(
    saved: &[SavedHandlingChange],
) -> Result<Vec<(u32, Handling)>, ReplayFileError> {
    let mut changes = Vec::new();
    let mut last_ms = 0;
    for (index, change) in saved.iter().enumerate() {
        let key = format!("handling_changes[{index}].ms");
        check_range(&key, change.ms, last_ms..=MAX_MS)?;
        changes.push((change.ms, change.handling));
        last_ms = change.ms;
    }
    Ok(changes)
}
