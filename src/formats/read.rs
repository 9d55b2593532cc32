//! Reading a replay file, and refusing a wrong one by name.

use super::json::{self, Fields, Findings};
use super::packed;
use crate::game::button::{Button, Input};
use crate::game::custom::CustomRules;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::mode_columns::Choice;
use crate::game::setup::{Opponent, ScriptedGarbage, Setup, Start};
use crate::replay::summary::Standing;
use crate::replay::{Device, Replay, MAX_BYTES, MAX_MS, VERSION};
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::Piece;
use serde_json::Value;

/// Every copy of a game carries these lists, and the viewer keeps many copies.
const MAX_GARBAGE_ENTRIES: usize = 10_000;
const MAX_QUEUE: usize = 100_000;
/// Each round deals the list again, and a file can hold thousands of drawn rounds.
const MAX_MATCH_GARBAGE: usize = 100;

/// The replay in a file or link, and the keys in it that mean nothing to us.
pub(crate) fn from_bytes(bytes: &[u8]) -> Result<(Replay, Vec<String>), String> {
    if bytes.len() > MAX_BYTES {
        return Err("the file is larger than the limit of 16 MiB".into());
    }
    let text = json::decode(bytes);
    from_value(&packed::from_link(&text).unwrap_or_else(|| json::parse(&text))?)
}

pub(crate) fn is_link(text: &str) -> bool {
    packed::link_body(text).is_some()
}

pub(crate) fn from_value(file: &Value) -> Result<(Replay, Vec<String>), String> {
    let mut findings = Findings::default();
    let mut fields = Fields::new(file, &mut findings);
    if let Some(version) = fields
        .number("version", 1..=u32::MAX)
        .filter(|&version| version > VERSION)
    {
        return Err(format!(
            "version {version} is newer than this Stackwell reads ({VERSION}); please update"
        ));
    }
    let mut replay = Replay::new(setup(&mut fields));
    let players = 1 + u8::from(replay.setup.opponent.is_some());
    fields.set("inputs", &mut replay.inputs, |value| inputs(value, players));
    fields.each("handling_changes", &mut |change| {
        change.require("ms");
        let earliest = replay.handling_changes.last().map_or(0, |&(ms, _)| ms);
        let ms = change.number("ms", earliest..=MAX_MS).unwrap_or(earliest);
        replay.handling_changes.push((ms, handling(change)));
    });
    replay.end_ms = fields
        .get("end_ms", time)
        .or(replay.inputs.last().map(|input| input.ms))
        .unwrap_or(0);
    replay.device = fields.get("device", |value| json::choice(value, &Device::NAMES));
    fields.set("assisted", &mut replay.assisted, json::switch);
    replay.date = fields.get("date", date);
    fields.within("result", &mut |result| {
        ["outcome", "time_ms", "score", "lines", "pieces"]
            .into_iter()
            .for_each(|key| result.require(key));
        replay.result = Some(Standing::read(result));
    });
    fields.finish();
    findings
        .errors
        .into_iter()
        .next()
        .map_or(Ok((replay, findings.unknown_keys)), Err)
}

pub(crate) fn mode(value: &Value) -> Result<Mode, String> {
    json::choice(
        value,
        &Mode::all()
            .map(|mode| (mode.id(), mode))
            .collect::<Vec<_>>(),
    )
}

/// Seconds since 1970, up to the year 9999.
pub(crate) fn date(value: &Value) -> Result<u64, String> {
    json::whole(value, 0..=253_402_000_000)
}

/// The `handling` member, with defaults for what it leaves out.
pub(crate) fn handling(parent: &mut Fields) -> Handling {
    let mut handling = Handling::DEFAULT;
    parent.within("handling", &mut |fields| {
        for (key, value, range) in handling.fields() {
            *value = fields.number(key, range).unwrap_or(*value);
        }
    });
    handling
}

/// The `custom` member, with defaults for what it leaves out.
pub(crate) fn custom(parent: &mut Fields) -> CustomRules {
    let mut rules = CustomRules::DEFAULT;
    parent.within("custom", &mut |fields| {
        for (key, value, range) in rules.numbers() {
            *value = fields.number(key, range).unwrap_or(*value);
        }
        for (key, value) in rules.switches() {
            fields.set(key, value, json::switch);
        }
        fields.set("gravity", &mut rules.gravity, |value| {
            json::choice(value, &CustomRules::GRAVITIES)
        });
        fields.set("rotation", &mut rules.rotation, |value| {
            json::choice(value, &CustomRules::ROTATIONS)
        });
        fields.set("randomizer", &mut rules.randomizer, |value| {
            json::choice(value, &CustomRules::RANDOMIZERS)
        });
    });
    rules
}

fn setup(fields: &mut Fields) -> Setup {
    fields.require("mode");
    let mode = fields.get("mode", mode).unwrap_or(Mode::Marathon);
    let mut setup = Setup::new(
        mode,
        fields
            .get("seed", |value| json::whole(value, 0..=u64::MAX))
            .unwrap_or(0),
    );
    setup.level = fields
        .number("level", mode.start_levels())
        .unwrap_or(setup.level);
    setup.handling = handling(fields);
    let finish_lines = fields.number("finish_lines", 1..=10_000);
    setup.custom = custom(fields);
    if mode.offers(Choice::Rules) {
        setup.goal = setup.custom.goal();
    }
    setup.goal.lines = finish_lines.or(setup.goal.lines);
    fields.within("start", &mut |fields| setup.start = start(fields));
    fields.each("garbage", &mut |attack| {
        attack.require("rows");
        setup.garbage.push(ScriptedGarbage {
            ms: attack.get("ms", time).unwrap_or(0),
            rows: attack.number("rows", 1..=1000).unwrap_or(1),
            hole: attack
                .number("hole", 0..=WIDTH as u32 - 1)
                .map(|hole| hole as u8),
        });
    });
    fields.within("opponent", &mut |fields| {
        let bot_level = fields.number("bot_level", 1..=8).map(|level| level as u8);
        let first_to = fields.number("first_to", 1..=99).unwrap_or(1);
        setup.opponent = Some(Opponent {
            bot_level,
            handling: handling(fields),
            first_to,
        });
    });
    for (is_wrong, key, cause) in [
        (
            setup.garbage.len() > MAX_GARBAGE_ENTRIES,
            "garbage",
            "has more than the limit of 10000 entries",
        ),
        (
            setup.opponent.is_some() && setup.garbage.len() > MAX_MATCH_GARBAGE,
            "garbage",
            "has more than the limit of 100 entries for two wells",
        ),
        (
            setup.opponent.is_some() && mode != Mode::Versus,
            "opponent",
            "needs the mode \"versus\"",
        ),
        (
            finish_lines.is_some() && mode != Mode::Marathon,
            "finish_lines",
            "needs the mode \"marathon\"",
        ),
        (
            setup.custom != CustomRules::DEFAULT && mode != Mode::Custom,
            "custom",
            "needs the mode \"custom\"",
        ),
    ] {
        if is_wrong {
            fields.fail(key, cause);
        }
    }
    setup
}

fn start(fields: &mut Fields) -> Start {
    let board = |value| {
        let rows: Vec<&str> = json::list(value)?
            .iter()
            .map(|row| json::text(row).map(str::trim))
            .collect::<Result<_, _>>()?;
        Board::from_text(&rows)
    };
    let hold = |value| match pieces(value)?[..] {
        [] => Ok(None),
        [piece] => Ok(Some(piece)),
        _ => Err(json::mismatch("one piece", value)),
    };
    Start {
        board: fields.get("board", board).unwrap_or_default(),
        queue: fields.get("queue", pieces).unwrap_or_default(),
        hold: fields.get("hold", hold).flatten(),
    }
}

fn pieces(value: &Value) -> Result<Vec<Piece>, String> {
    let letters = json::text(value)?;
    if letters.len() > MAX_QUEUE {
        return Err(format!("has more than the limit of {MAX_QUEUE} pieces"));
    }
    Piece::from_letters(letters)
}

fn time(value: &Value) -> Result<u32, String> {
    json::small(value, 0..=MAX_MS)
        .map_err(|cause| format!("a time in milliseconds, of 24 hours at most, {cause}"))
}

fn inputs(value: &Value, players: u8) -> Result<Vec<Input>, String> {
    let entry =
        |(index, value)| input(value).map_err(|cause| format!("entry {}: {cause}", index + 1));
    let inputs: Vec<Input> = match value {
        Value::String(text) => packed::unpack(text)?,
        _ => json::list(value)?
            .iter()
            .enumerate()
            .map(entry)
            .collect::<Result<_, _>>()?,
    };
    if let Some(index) = inputs.windows(2).position(|pair| pair[1].ms < pair[0].ms) {
        let (before, after) = (inputs[index].ms, inputs[index + 1].ms);
        return Err(format!(
            "entry {}: time goes back from {before} to {after}",
            index + 2
        ));
    }
    match inputs.iter().position(|input| input.player >= players) {
        Some(index) => Err(format!(
            "entry {}: a second player needs an \"opponent\"",
            index + 1
        )),
        None => Ok(inputs),
    }
}

fn input(value: &Value) -> Result<Input, String> {
    let (ms, edge, player) = match value.as_array().map(Vec::as_slice) {
        Some([ms, edge]) => (ms, edge, 0),
        Some([ms, edge, player]) => (
            ms,
            edge,
            json::small(player, 0..=1).map_err(|cause| format!("the player {cause}"))?,
        ),
        _ => return Err("must be a time and a button, as in [50, \"+left\"]".into()),
    };
    let edge = json::text(edge)
        .map_err(|cause| format!("the button {cause}"))?
        .trim();
    let Some(name) = edge.strip_prefix(['+', '-']) else {
        return Err(format!(
            "{} must start with + for a press or - for a release",
            json::quoted(edge)
        ));
    };
    let button = Button::ALL
        .into_iter()
        .find(|button| button.id().eq_ignore_ascii_case(name))
        .ok_or_else(|| {
            format!(
                "unknown button {}; use one of {}",
                json::quoted(name),
                Button::ALL.map(Button::id).join(", ")
            )
        })?;
    Ok(Input {
        ms: time(ms)?,
        player: player as u8,
        button,
        pressed: edge.starts_with('+'),
    })
}
