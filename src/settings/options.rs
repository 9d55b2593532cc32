//! Every setting but the keys.
//!
//! To add one, give `Options` a field and `Options::DEFAULT` its value. It is then saved under the field's name.

mod opponent;
mod start_levels;

use crate::language::Language;
use engine::formats::game_options::{CustomRulesFields, HandlingFields};
use engine::formats::json::by_name::{self, Named};
use engine::formats::json::readers_in_range;
use engine::game::barrage;
use engine::game::button::Button;
use engine::game::custom::CustomRules;
use engine::game::handling::Handling;
use engine::game::mode::Mode;
use engine::game::mode_columns::Choice;
use engine::game::rule_book::RuleBook;
use engine::game::setup::{Opponent, Setup};
use engine::rules::garbage::FULL_MESSINESS;
use engine::rules::randomizer::MAX_PREVIEWS;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use start_levels::StartLevels;
use std::ops::RangeInclusive;

/// The number of lines that ends a game, if the player turns on the option to give it a finish.
pub(crate) const MARATHON_FINISH: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TouchScheme {
    Gestures,
    Buttons,
}

/// The garbage in Practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PracticeGarbage {
    None,
    /// Rows to dig, topped up without end.
    Cheese,
    /// Attacks on a timer, as in Survival.
    Attacks,
}

/// How blocks are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Skin {
    /// Uses Retro under the console rules, and Gem under any others.
    ByMode,
    Gem,
    Flat,
    Retro,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub(crate) struct Options {
    #[serde(with = "HandlingFields")]
    pub handling: Handling,
    /// The volume of the sound effects.
    #[serde(deserialize_with = "percent")]
    pub volume: u32,
    #[serde(deserialize_with = "percent")]
    pub music_volume: u32,
    pub skin: Skin,
    /// The strength of bursts, shakes and the backdrop's movement, in percent.
    #[serde(deserialize_with = "percent")]
    pub effects: u32,
    #[serde(rename = "show_ghost")]
    pub ghost: bool,
    #[serde(deserialize_with = "ghost_strength")]
    pub ghost_strength: u32,
    pub grid: bool,
    /// The most previews to show.
    #[serde(rename = "previews_shown", deserialize_with = "previews")]
    pub previews: u32,
    pub fullscreen: bool,
    /// `None` follows the system's setting, here and in `language`.
    #[serde(with = "by_name")]
    pub reduced_motion: Option<bool>,
    pub high_contrast: bool,
    pub patterns: bool,
    /// Whether the figures beside the well include the keys per piece.
    pub keys_a_piece: bool,
    #[serde(with = "by_name")]
    pub language: Option<Language>,
    pub touch_scheme: TouchScheme,
    /// The drag sensitivity, in percent. At 100 the piece moves as far as the finger.
    #[serde(deserialize_with = "touch_sensitivity")]
    pub touch_sensitivity: u32,
    #[serde(with = "by_name")]
    pub swipe_up: Option<Button>,
    pub left_handed: bool,
    pub touch_offered: bool,
    #[serde(rename = "controls_shown")]
    pub has_seen_controls: bool,
    /// The mode that Play starts.
    #[serde(with = "by_name")]
    pub mode: Mode,
    /// The rules of every mode that offers a choice of them.
    #[serde(rename = "rules", with = "by_name")]
    pub rule_book: RuleBook,
    pub start_levels: StartLevels,
    /// The first release had these two start levels for all modes. A mode uses one until it is given its own.
    #[serde(rename = "level", deserialize_with = "level")]
    pub shared_level: u32,
    #[serde(rename = "classic_level", deserialize_with = "classic_level")]
    pub shared_console_level: u32,
    pub marathon_finish: bool,
    #[serde(deserialize_with = "length")]
    pub sprint_lines: u32,
    #[serde(deserialize_with = "length")]
    pub dig_rows: u32,
    /// How often the hole moves in Dig and in Practice's cheese, in percent.
    #[serde(deserialize_with = "percent")]
    pub messiness: u32,
    pub practice_garbage: PracticeGarbage,
    /// The rate at which garbage rises in Survival, and in Practice with attacks.
    #[serde(deserialize_with = "garbage_per_minute")]
    pub garbage_per_minute: u32,
    #[serde(with = "CustomRulesFields")]
    pub custom: CustomRules,
    #[serde(rename = "two_players")]
    pub versus_two_players: bool,
    #[serde(deserialize_with = "bot_level")]
    pub bot_level: u32,
    /// The pace of Versus's bot, in percent of its level's own.
    #[serde(deserialize_with = "bot_speed")]
    pub bot_speed: u32,
    #[serde(deserialize_with = "pairs_bot_level")]
    pub pairs_bot_level: u32,
    #[serde(deserialize_with = "first_to")]
    pub first_to: u32,
    /// Pairs duel's own choices. They are `None` only while a file that lacks them is being read.
    #[serde(default)]
    pub pairs_two_players: Option<bool>,
    #[serde(default, deserialize_with = "first_to")]
    pub pairs_first_to: Option<u32>,
}

readers_in_range! {
    percent: u32 = Options::PERCENT_RANGE;
    ghost_strength: u32 = Options::GHOST_STRENGTH_RANGE;
    previews: u32 = Options::PREVIEWS_RANGE;
    touch_sensitivity: u32 = Options::TOUCH_SENSITIVITY_RANGE;
    level: u32 = Options::SHARED_LEVEL_RANGE;
    classic_level: u32 = Options::SHARED_CONSOLE_LEVEL_RANGE;
    bot_level: u32 = Mode::Versus.bot_levels();
    bot_speed: u32 = Opponent::SPEED_RANGE;
    first_to: u32 = Options::FIRST_TO_RANGE;
    pairs_bot_level: u32 = Mode::PairsDuel.bot_levels();
    length: u32 = 1..=10_000;
    garbage_per_minute: u32 = barrage::RATES;
}

impl Options {
    pub const DEFAULT: Options = Options {
        handling: Handling::DEFAULT,
        volume: 70,
        music_volume: 60,
        skin: Skin::ByMode,
        effects: 100,
        ghost: true,
        ghost_strength: 50,
        grid: true,
        previews: MAX_PREVIEWS as u32,
        fullscreen: false,
        reduced_motion: None,
        high_contrast: false,
        patterns: false,
        keys_a_piece: false,
        language: None,
        touch_scheme: TouchScheme::Gestures,
        touch_sensitivity: 100,
        swipe_up: Some(Button::Hold),
        left_handed: false,
        touch_offered: false,
        has_seen_controls: false,
        mode: Mode::Marathon,
        rule_book: RuleBook::Standard,
        start_levels: StartLevels::NONE,
        shared_level: 1,
        shared_console_level: 0,
        marathon_finish: false,
        sprint_lines: 40,
        dig_rows: 20,
        messiness: FULL_MESSINESS,
        practice_garbage: PracticeGarbage::None,
        garbage_per_minute: 30,
        custom: CustomRules::DEFAULT,
        versus_two_players: false,
        bot_level: 1,
        bot_speed: Opponent::USUAL_SPEED,
        pairs_bot_level: 1,
        first_to: 2,
        pairs_two_players: Some(false),
        pairs_first_to: Some(2),
    };

    pub const PERCENT_RANGE: RangeInclusive<u32> = 0..=100;
    pub const GHOST_STRENGTH_RANGE: RangeInclusive<u32> = 10..=100;
    pub const PREVIEWS_RANGE: RangeInclusive<u32> = 0..=MAX_PREVIEWS as u32;
    pub const TOUCH_SENSITIVITY_RANGE: RangeInclusive<u32> = 50..=200;
    const SHARED_LEVEL_RANGE: RangeInclusive<u32> = 1..=15;
    const SHARED_CONSOLE_LEVEL_RANGE: RangeInclusive<u32> = 0..=19;

    pub const FIRST_TO_RANGE: RangeInclusive<u32> = 1..=5;

    pub fn start_level(&self, mode: Mode) -> u32 {
        let own = self.start_levels.get(mode);
        own.unwrap_or(self.shared_level_in(mode))
    }

    pub fn set_start_level(&mut self, mode: Mode, level: u32) {
        let is_own = level != self.shared_level_in(mode);
        self.start_levels.set(mode, is_own.then_some(level));
    }

    /// The saved name of the level that a mode starts from until it has its own.
    pub fn shared_level_key(mode: Mode) -> &'static str {
        if mode.offers(Choice::ConsoleLevel) {
            "classic_level"
        } else {
            "level"
        }
    }

    fn shared_level_in(&self, mode: Mode) -> u32 {
        let level = if mode.is_colour() {
            // The colour modes came after the first release, so they never had a shared level.
            0
        } else if mode.offers(Choice::ConsoleLevel) {
            self.shared_console_level
        } else {
            self.shared_level
        };
        let range = mode.start_levels();
        level.clamp(*range.start(), *range.end())
    }

    /// Sets up a new game with these options. `bot_handling` is the handling that a bot opponent plays with.
    pub fn setup(&self, mode: Mode, seed: u64, bot_handling: Handling) -> Setup {
        let mut setup = Setup {
            handling: self.handling,
            ..Setup::new(mode, seed)
        };
        for choice in mode.row().choices {
            match choice {
                Choice::StartLevel | Choice::ConsoleLevel => setup.level = self.start_level(mode),
                Choice::Finish => {
                    setup.goal.lines = self.marathon_finish.then_some(MARATHON_FINISH)
                }
                Choice::Length => setup.set_length(self.length(mode)),
                Choice::GarbageRate => setup.garbage_per_minute = Some(self.garbage_per_minute),
                Choice::Messiness => setup.messiness = self.messiness,
                Choice::Garbage => self.add_practice_garbage(&mut setup),
                Choice::Opponent => setup.opponent = Some(self.opponent(mode, bot_handling)),
                Choice::Rules => setup = setup.with_custom(self.custom),
                Choice::RuleBook => setup.rule_book = self.rule_book.nearest_offered(),
                // A pasted position or a puzzle starts a game of its own.
                Choice::Fumen | Choice::Task => {}
            }
        }
        setup
    }

    fn add_practice_garbage(&self, setup: &mut Setup) {
        match self.practice_garbage {
            PracticeGarbage::None => {}
            PracticeGarbage::Cheese => {
                setup.add_cheese();
                setup.messiness = self.messiness;
            }
            PracticeGarbage::Attacks => setup.garbage_per_minute = Some(self.garbage_per_minute),
        }
    }

    /// The chosen number of lines or rows for a race, or the mode's usual one if the mode doesn't offer that.
    pub fn length(&self, mode: Mode) -> u32 {
        let row = mode.row();
        let chosen = if row.goal.rows_to_dig.is_some() {
            self.dig_rows
        } else {
            self.sprint_lines
        };
        if row.lengths.contains(&chosen) {
            chosen
        } else {
            row.goal.length().unwrap_or(chosen)
        }
    }

    pub fn set_length(&mut self, mode: Mode, length: u32) {
        if mode.row().goal.rows_to_dig.is_some() {
            self.dig_rows = length;
        } else {
            self.sprint_lines = length;
        }
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Options::serialize(self, serializer)
    }
}

/// `remote = "Self"` turns the derived code into a plain function, so that this impl can fill in missing values.
impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Options, D::Error> {
        let mut options = Options::deserialize(deserializer)?;
        options.give_pairs_its_own_opponent();
        Ok(options)
    }
}

impl Default for Options {
    fn default() -> Options {
        Options::DEFAULT
    }
}

/// A switch that can also follow the system.
impl Named<Options> for Option<bool> {
    fn names() -> Vec<(&'static str, Self)> {
        vec![("system", None), ("on", Some(true)), ("off", Some(false))]
    }
}

impl Named<Options> for Option<Language> {
    fn names() -> Vec<(&'static str, Self)> {
        let each = Language::all().map(|language| (language.code(), Some(language)));
        [("system", None)].into_iter().chain(each).collect()
    }
}

/// The actions that an upward swipe can be given.
impl Named<Options> for Option<Button> {
    fn names() -> Vec<(&'static str, Self)> {
        vec![
            ("hold", Some(Button::Hold)),
            ("half_turn", Some(Button::HalfTurn)),
            ("hard_drop", Some(Button::HardDrop)),
            ("nothing", None),
        ]
    }
}
