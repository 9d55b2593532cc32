//! Writing a replay: as a file that people can read, packed for storage, or as a link.

use super::json::{name_of, object};
use super::packed;
use crate::game::custom::CustomRules;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::setup::{Opponent, ScriptedGarbage, Start};
use crate::replay::{Device, Replay, MAX_BYTES, VERSION};
use serde_json::Value;
use std::fmt::Write;

impl Replay {
    /// One input a line. A game too long to fit the size limit that way is packed.
    pub(crate) fn to_file(&self) -> String {
        let mut text = String::from("{\n");
        for (key, value) in self.header().iter().filter(|(_, value)| !value.is_null()) {
            let _ = writeln!(text, "  \"{key}\": {value},");
        }
        text.push_str("  \"inputs\": [");
        for (index, input) in self.inputs.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            let edge = if input.pressed { '+' } else { '-' };
            let player = if input.player == 0 { "" } else { ", 1" };
            let _ = write!(
                text,
                "{comma}\n    [{}, \"{edge}{}\"{player}]",
                input.ms,
                input.button.id()
            );
        }
        text.push_str("\n  ]\n}\n");
        if text.len() > MAX_BYTES {
            return self.to_packed().to_string();
        }
        text
    }

    /// The same object with `inputs` as one short string.
    pub(crate) fn to_packed(&self) -> Value {
        let mut members = self.header();
        members.push(("inputs", packed::pack(&self.inputs).into()));
        object(members)
    }

    /// What follows the `#` of a link.
    pub(crate) fn to_fragment(&self) -> String {
        packed::fragment(&object(self.header()), &self.inputs)
    }

    fn header(&self) -> Vec<(&'static str, Value)> {
        let setup = &self.setup;
        let list = |items: Vec<Value>| Some(items).filter(|items| !items.is_empty()).into();
        let change = |&(ms, changed): &(u32, Handling)| {
            object(vec![("ms", ms.into()), ("handling", handling(changed))])
        };
        vec![
            ("version", VERSION.into()),
            ("mode", setup.mode.id().into()),
            ("seed", setup.seed.into()),
            ("level", setup.level.into()),
            ("handling", handling(setup.handling)),
            ("finish_lines", setup.finish_lines().into()),
            (
                "custom",
                (setup.mode == Mode::Custom)
                    .then(|| custom(setup.custom))
                    .into(),
            ),
            (
                "start",
                (setup.start != Start::default())
                    .then(|| start(&setup.start))
                    .into(),
            ),
            ("garbage", list(setup.garbage.iter().map(garbage).collect())),
            ("opponent", setup.opponent.map(opponent).into()),
            (
                "handling_changes",
                list(self.handling_changes.iter().map(change).collect()),
            ),
            (
                "device",
                self.device
                    .map(|device| name_of(device, &Device::NAMES))
                    .into(),
            ),
            ("assisted", self.assisted.then_some(true).into()),
            ("date", self.date.into()),
            (
                "result",
                self.result.map(|result| object(result.members())).into(),
            ),
            ("end_ms", self.end_ms.into()),
        ]
    }
}

pub(crate) fn handling(mut handling: Handling) -> Value {
    object(
        handling
            .fields()
            .into_iter()
            .map(|(key, value, _)| (key, (*value).into()))
            .collect(),
    )
}

pub(crate) fn custom(mut rules: CustomRules) -> Value {
    let mut members = vec![
        ("gravity", name_of(rules.gravity, &CustomRules::GRAVITIES)),
        ("rotation", name_of(rules.rotation, &CustomRules::ROTATIONS)),
        (
            "randomizer",
            name_of(rules.randomizer, &CustomRules::RANDOMIZERS),
        ),
    ];
    members.extend(
        rules
            .numbers()
            .map(|(key, value, _)| (key, (*value).into())),
    );
    members.extend(rules.switches().map(|(key, value)| (key, (*value).into())));
    object(members)
}

fn start(start: &Start) -> Value {
    object(vec![
        ("board", start.board.to_text().into()),
        (
            "queue",
            start
                .queue
                .iter()
                .map(|piece| piece.letter())
                .collect::<String>()
                .into(),
        ),
        (
            "hold",
            start.hold.map(|piece| piece.letter().to_string()).into(),
        ),
    ])
}

fn garbage(attack: &ScriptedGarbage) -> Value {
    object(vec![
        ("ms", attack.ms.into()),
        ("rows", attack.rows.into()),
        ("hole", attack.hole.into()),
    ])
}

fn opponent(opponent: Opponent) -> Value {
    object(vec![
        ("bot_level", opponent.bot_level.into()),
        ("handling", handling(opponent.handling)),
        ("first_to", opponent.first_to.into()),
    ])
}
