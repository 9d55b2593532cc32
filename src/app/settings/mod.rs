//! What the player has chosen, and its file format.

use crate::app::input::bindings::{Bindings, KeySet};
use crate::app::input::keys::Key;
use crate::app::language::Language;
use crate::formats::json::{self, name_of, object, Fields};
use crate::formats::{read, write};
use crate::game::button::Button;
use crate::game::custom::CustomRules;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::mode_columns::Choice;
use crate::game::setup::{Opponent, Setup};
use crate::rules::randomizer::MAX_PREVIEWS;
use serde_json::Value;
use std::ops::RangeInclusive;

pub(crate) const MARATHON_FINISH: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TouchScheme {
    Gestures,
    Buttons,
}

/// Every setting but the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    pub handling: Handling,
    pub volume: u32,
    pub ghost: bool,
    pub grid: bool,
    /// The most previews to show.
    pub previews: u32,
    pub fullscreen: bool,
    /// `None` follows the system, as does the language.
    pub reduced_motion: Option<bool>,
    pub high_contrast: bool,
    pub patterns: bool,
    pub language: Option<Language>,
    pub touch_scheme: TouchScheme,
    /// In percent: at 100 the piece moves as far as the finger.
    pub touch_sensitivity: u32,
    pub swipe_up: Option<Button>,
    pub left_handed: bool,
    pub touch_offered: bool,
    pub controls_shown: bool,
    /// The mode that Play starts.
    pub mode: Mode,
    pub level: u32,
    pub classic_level: u32,
    pub marathon_finish: bool,
    pub custom: CustomRules,
    pub two_players: bool,
    pub bot_level: u32,
    pub first_to: u32,
}

impl Options {
    pub const DEFAULT: Options = Options {
        handling: Handling::DEFAULT,
        volume: 70,
        ghost: true,
        grid: true,
        previews: MAX_PREVIEWS as u32,
        fullscreen: false,
        reduced_motion: None,
        high_contrast: false,
        patterns: false,
        language: None,
        touch_scheme: TouchScheme::Gestures,
        touch_sensitivity: 100,
        swipe_up: Some(Button::Hold),
        left_handed: false,
        touch_offered: false,
        controls_shown: false,
        mode: Mode::Marathon,
        level: 1,
        classic_level: 0,
        marathon_finish: false,
        custom: CustomRules::DEFAULT,
        two_players: false,
        bot_level: 1,
        first_to: 2,
    };
    pub const VOLUME_RANGE: RangeInclusive<u32> = 0..=100;
    pub const PREVIEWS_RANGE: RangeInclusive<u32> = 0..=MAX_PREVIEWS as u32;
    pub const TOUCH_SENSITIVITY_RANGE: RangeInclusive<u32> = 50..=200;
    pub const LEVEL_RANGE: RangeInclusive<u32> = 1..=15;
    pub const CLASSIC_LEVEL_RANGE: RangeInclusive<u32> = 0..=19;
    pub const BOT_LEVEL_RANGE: RangeInclusive<u32> = 1..=8;
    pub const FIRST_TO_RANGE: RangeInclusive<u32> = 1..=5;
    pub const MOTIONS: [(&str, Option<bool>); 3] =
        [("system", None), ("on", Some(true)), ("off", Some(false))];
    pub const LANGUAGES: [(&str, Option<Language>); 3] = [
        ("system", None),
        ("en", Some(Language::English)),
        ("es", Some(Language::Spanish)),
    ];
    pub const SCHEMES: [(&str, TouchScheme); 2] = [
        ("gestures", TouchScheme::Gestures),
        ("buttons", TouchScheme::Buttons),
    ];
    pub const SWIPES: [(&str, Option<Button>); 4] = [
        ("hold", Some(Button::Hold)),
        ("half_turn", Some(Button::HalfTurn)),
        ("hard_drop", Some(Button::HardDrop)),
        ("nothing", None),
    ];

    /// Each number with its name in the file and its range.
    fn numbers(&mut self) -> [(&'static str, &mut u32, RangeInclusive<u32>); 7] {
        [
            ("volume", &mut self.volume, Self::VOLUME_RANGE),
            ("previews_shown", &mut self.previews, Self::PREVIEWS_RANGE),
            (
                "touch_sensitivity",
                &mut self.touch_sensitivity,
                Self::TOUCH_SENSITIVITY_RANGE,
            ),
            ("level", &mut self.level, Self::LEVEL_RANGE),
            (
                "classic_level",
                &mut self.classic_level,
                Self::CLASSIC_LEVEL_RANGE,
            ),
            ("bot_level", &mut self.bot_level, Self::BOT_LEVEL_RANGE),
            ("first_to", &mut self.first_to, Self::FIRST_TO_RANGE),
        ]
    }

    fn switches(&mut self) -> [(&'static str, &mut bool); 10] {
        [
            ("show_ghost", &mut self.ghost),
            ("grid", &mut self.grid),
            ("fullscreen", &mut self.fullscreen),
            ("high_contrast", &mut self.high_contrast),
            ("patterns", &mut self.patterns),
            ("left_handed", &mut self.left_handed),
            ("touch_offered", &mut self.touch_offered),
            ("controls_shown", &mut self.controls_shown),
            ("marathon_finish", &mut self.marathon_finish),
            ("two_players", &mut self.two_players),
        ]
    }

    /// A number here, in the handling or in Custom's rules, by its name in the file.
    pub fn number(&mut self, key: &str) -> Option<(&mut u32, RangeInclusive<u32>)> {
        let is_named = |(name, ..): &(&str, &mut u32, _)| *name == key;
        let found = match (
            self.handling.fields().iter().any(is_named),
            self.custom.numbers().iter().any(is_named),
        ) {
            (true, _) => self.handling.fields().into_iter().find(is_named),
            (_, true) => self.custom.numbers().into_iter().find(is_named),
            _ => self.numbers().into_iter().find(is_named),
        };
        found.map(|(_, number, range)| (number, range))
    }

    /// A switch here or in Custom's rules, by its name in the file.
    pub fn switch(&mut self, key: &str) -> Option<&mut bool> {
        let is_named = |(name, _): &(&str, &mut bool)| *name == key;
        let found = match self.custom.switches().iter().any(is_named) {
            true => self.custom.switches().into_iter().find(is_named),
            false => self.switches().into_iter().find(is_named),
        };
        found.map(|(_, switch)| switch)
    }

    /// A new game with these choices. `bot_handling` is what a bot opponent plays with.
    pub fn setup(&self, mode: Mode, seed: u64, bot_handling: Handling) -> Setup {
        let mut setup = Setup {
            handling: self.handling,
            ..Setup::new(mode, seed)
        };
        for choice in mode.row().choices {
            match choice {
                Choice::StartLevel => setup.level = self.level,
                Choice::ConsoleLevel => setup.level = self.classic_level,
                Choice::Finish => {
                    setup.goal.lines = self.marathon_finish.then_some(MARATHON_FINISH)
                }
                Choice::Opponent => setup.opponent = Some(self.opponent(bot_handling)),
                Choice::Rules => setup = setup.with_custom(self.custom),
                // A pasted position starts a game of its own.
                Choice::Fumen => {}
            }
        }
        setup
    }

    fn opponent(&self, bot_handling: Handling) -> Opponent {
        if self.two_players {
            Opponent {
                bot_level: None,
                handling: self.handling,
                first_to: self.first_to,
            }
        } else {
            Opponent {
                bot_level: Some(self.bot_level as u8),
                handling: bot_handling,
                first_to: self.first_to,
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub options: Options,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            options: Options::DEFAULT,
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// A wrong value leaves its default.
    pub(crate) fn read(fields: &mut Fields) -> Settings {
        let Settings {
            mut options,
            mut bindings,
        } = Settings::default();
        options.handling = read::handling(fields);
        options.custom = read::custom(fields);
        for (key, value, range) in options.numbers() {
            *value = fields.number(key, range).unwrap_or(*value);
        }
        for (key, value) in options.switches() {
            fields.set(key, value, json::switch);
        }
        fields.set("mode", &mut options.mode, read::mode);
        fields.set("reduced_motion", &mut options.reduced_motion, |value| {
            json::choice(value, &Options::MOTIONS)
        });
        fields.set("language", &mut options.language, |value| {
            json::choice(value, &Options::LANGUAGES)
        });
        fields.set("touch_scheme", &mut options.touch_scheme, |value| {
            json::choice(value, &Options::SCHEMES)
        });
        fields.set("swipe_up", &mut options.swipe_up, |value| {
            json::choice(value, &Options::SWIPES)
        });
        fields.within("keys", &mut |key_sets| {
            for key_set in KeySet::ALL {
                key_sets.within(key_set.id(), &mut |commands| {
                    read_keys(commands, key_set, &mut bindings)
                });
            }
        });
        Settings { options, bindings }
    }

    pub(crate) fn members(&self) -> Vec<(&'static str, Value)> {
        let mut options = self.options;
        let seat_keys = |key_set: KeySet| {
            let ids = |command| {
                self.bindings
                    .keys(key_set, command)
                    .filter_map(Key::id)
                    .collect()
            };
            (
                key_set.id(),
                object(
                    key_set
                        .commands()
                        .map(|command| (command.id(), ids(command)))
                        .collect(),
                ),
            )
        };
        let mut members = vec![
            ("handling", write::handling(options.handling)),
            ("custom", write::custom(options.custom)),
            ("mode", options.mode.id().into()),
            (
                "reduced_motion",
                name_of(options.reduced_motion, &Options::MOTIONS),
            ),
            ("language", name_of(options.language, &Options::LANGUAGES)),
            (
                "touch_scheme",
                name_of(options.touch_scheme, &Options::SCHEMES),
            ),
            ("swipe_up", name_of(options.swipe_up, &Options::SWIPES)),
            ("keys", object(KeySet::ALL.map(seat_keys).into())),
        ];
        members.extend(
            options
                .numbers()
                .map(|(key, value, _)| (key, (*value).into())),
        );
        members.extend(
            options
                .switches()
                .map(|(key, value)| (key, (*value).into())),
        );
        members
    }
}

fn read_keys(commands: &mut Fields, key_set: KeySet, bindings: &mut Bindings) {
    for command in key_set.commands() {
        let Some(names) = commands.get(command.id(), json::list) else {
            continue;
        };
        let mut keys = Vec::new();
        for name in names {
            match name.as_str().and_then(Key::from_id) {
                Some(key) => keys.push(key),
                None => commands.fail(command.id(), &json::mismatch("the name of a key", name)),
            }
        }
        // With nothing usable left in a damaged list, the defaults serve better than no key.
        if !keys.is_empty() || names.is_empty() {
            bindings.set(key_set, command, &keys);
        }
    }
}
