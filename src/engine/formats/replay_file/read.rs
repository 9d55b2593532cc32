//! Reading and validating a replay file or link. Each error names the key that is wrong.

use super::contents::Replay;
use super::error::ReplayFileError;
use super::limits::{MAX_BYTES, MAX_INPUTS, MAX_MS};
use super::schema::{ReplayFile, SavedGarbage, SavedHandlingChange, SavedOpponent};
use super::{inputs, packed, script, start};
use crate::formats::game_options::SavedCustomRules;
use crate::formats::json::{self, Json, KeyError, KeyWarning};
use crate::formats::link::LinkParts;
use crate::formats::packed_link::{self, PackedLink, CHALLENGE_KEY, LONG_REPLAY_KEY};
use crate::formats::text;
use crate::game::button::Input;
use crate::game::custom::CustomRules;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::mode_columns::Choice;
use crate::game::rule_book::RuleBook;
use crate::game::setup::{Opponent, ScriptedGarbage, Setup};
use crate::game::version::RulesVersion;
use std::ops::RangeInclusive;

/// This is far more than anyone writes. There is a limit because each new game, and so each undo, builds the list
/// again.
const MAX_GARBAGE_ENTRIES: usize = 10_000;

/// A match has lower limits, because each round builds these lists again and a file can hold thousands of drawn rounds.
const MAX_MATCH_GARBAGE: usize = 100;
const MAX_MATCH_QUEUE: usize = 10_000;

pub struct ParsedReplay {
    pub replay: Replay,
    pub warnings: Vec<KeyWarning>,
}

/// Reads a file or a link.
pub fn from_bytes(bytes: &[u8]) -> Result<ParsedReplay, ReplayFileError> {
    check_size(bytes)?;
    read_text(&text::decode(bytes))
}

/// Like `from_bytes`, for text that has already been decoded.
pub fn from_text(text: &str) -> Result<ParsedReplay, ReplayFileError> {
    check_size(text.as_bytes())?;
    read_text(text)
}

fn read_text(text: &str) -> Result<ParsedReplay, ReplayFileError> {
    if let Some(link) = LinkParts::find(text)? {
        check_input_count(packed::count(&link.packed_inputs))?;
        return from_link(&link.header, &|| packed::unpack(&link.packed_inputs));
    }
    if let Some(link) = PackedLink::find(LONG_REPLAY_KEY, text)? {
        return from_link(&link.header, &|| inputs_of(&link));
    }
    if !matches!(PackedLink::find(CHALLENGE_KEY, text), Ok(None)) {
        return Err(ReplayFileError::IsAChallenge);
    }
    read_object(json::parse(text)?, None)
}

fn inputs_of(link: &PackedLink) -> Result<Vec<Input>, ReplayFileError> {
    let timed = packed_link::timed_codes(&link.entries, MAX_MS)
        .ok_or(ReplayFileError::PackedInputsTooLong)?;
    Ok(timed
        .into_iter()
        .map(|(ms, code)| packed::input_of(ms, code))
        .collect())
}

pub fn check_size(bytes: &[u8]) -> Result<(), ReplayFileError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReplayFileError::TooLarge);
    }
    Ok(())
}

/// Applies the limit on inputs to anything that the game's window opens. Only a plain file on the command line may hold
/// more.
pub fn check_input_count(count: usize) -> Result<(), ReplayFileError> {
    if count > MAX_INPUTS {
        return Err(ReplayFileError::TooManyInputs { limit: MAX_INPUTS });
    }
    Ok(())
}

/// Reads a replay's object, which may be part of a larger file.
pub fn from_json(json: Json) -> Result<ParsedReplay, ReplayFileError> {
    if let Some(listed_or_packed) = json.member("inputs") {
        check_input_count(inputs::count(listed_or_packed))?;
    }
    read_object(json, None)
}

/// A function that unpacks a link's inputs. It is called only after the header has been found valid.
type LinkInputs<'a> = &'a dyn Fn() -> Result<Vec<Input>, ReplayFileError>;

fn from_link(header: &str, inputs: LinkInputs) -> Result<ParsedReplay, ReplayFileError> {
    let header = json::parse(header).map_err(|_| ReplayFileError::DamagedLink)?;
    read_object(header, Some(inputs))
}

fn read_object(
    json: Json,
    link_inputs: Option<LinkInputs>,
) -> Result<ParsedReplay, ReplayFileError> {
    // Check the version first. A file from a newer release may break our rules in any way, so its version is the only
    // useful thing to report.
    let version = read_version(json)?;
    let (file, warnings) = json::read::<ReplayFile<Json>>(json)?;

    let setup = setup(&file, version)?;
    let inputs = match (link_inputs, file.inputs) {
        (Some(unpack), _) => unpack()?,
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

fn read_version(file: Json) -> Result<RulesVersion, ReplayFileError> {
    let Some(version) = file.member("version") else {
        return Ok(RulesVersion::First);
    };
    match version.whole_in(1..=u32::MAX) {
        Ok(version) => {
            RulesVersion::from_number(version).ok_or(ReplayFileError::NewerVersion { version })
        }
        Err(cause) => Err(KeyError::new("version", cause).into()),
    }
}

fn setup(file: &ReplayFile<Json>, version: RulesVersion) -> Result<Setup, ReplayFileError> {
    // A file may ask for Pairs with an opponent, which is a separate mode in the table.
    let mode = match file.mode {
        Mode::Pairs if file.opponent.is_some() => Mode::PairsDuel,
        mode => mode,
    };
    let mut setup = Setup::new(mode, file.seed);
    setup.version = version;
    setup.handling = file.handling;
    if let Some(level) = file.level {
        check_range("level", level, mode.start_levels())?;
        setup.level = level;
    }
    if let Some(SavedCustomRules(rules)) = file.custom {
        // Any mode may have a `custom` key as long as it holds only the defaults.
        if rules != CustomRules::DEFAULT {
            check_offered(mode, Choice::Rules, "custom")?;
            setup = setup.with_custom(rules);
        }
    }
    if let Some(lines) = file.finish_lines {
        if !mode.offers(Choice::Length) {
            check_offered(mode, Choice::Finish, "finish_lines")?;
        }
        setup.set_length(lines);
    }
    if let Some(rate) = file.garbage_per_minute {
        if !mode.offers(Choice::Garbage) {
            check_offered(mode, Choice::GarbageRate, "garbage_per_minute")?;
        }
        setup.garbage_per_minute = Some(rate);
    }
    if file.cheese {
        check_offered(mode, Choice::Garbage, "cheese")?;
        setup.add_cheese();
    }
    if let Some(messiness) = file.messiness {
        if !file.cheese {
            check_offered(mode, Choice::Messiness, "messiness")?;
        }
        setup.messiness = messiness;
    }
    if let Some(saved) = &file.start {
        start::read(saved, &mut setup)?;
    }
    if let Some(saved) = file.goal {
        check_offered(mode, Choice::Task, "goal")?;
        setup.goal.task = Some(saved.task());
    }
    if let Some(saved) = &file.opponent {
        check_offered(mode, Choice::Opponent, "opponent")?;
        if let Some(level) = saved.bot_level {
            check_range("opponent.bot_level", level.into(), mode.bot_levels())?;
        }
        setup.opponent = Some(opponent(saved));
        if setup.start.queue.len() > MAX_MATCH_QUEUE {
            return Err(ReplayFileError::TooManyPieces {
                key: "start.queue",
                limit: MAX_MATCH_QUEUE,
            });
        }
    }
    setup.garbage = garbage(&file.garbage, setup.opponent.is_some())?;
    if file.rules != RuleBook::Standard && file.imported.is_none() {
        check_offered(mode, Choice::RuleBook, "rules")?;
    }
    setup.rule_book = file.rules;
    if let Some(saved) = &file.imported {
        setup.script = Some(script::read(saved, &setup)?.into());
    }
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

fn opponent(saved: &SavedOpponent) -> Opponent {
    Opponent {
        bot_level: saved.bot_level,
        bot_speed: saved.bot_speed.unwrap_or(Opponent::USUAL_SPEED),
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
