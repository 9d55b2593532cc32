//! Which settings are on which page. To show a setting, add its row to a page's list.

use super::controls::{Choices, LanguageChoice, Number, Switch};
use super::scale::Scale;
use super::setting::Setting;
use crate::language::Text;
use crate::platform;
use crate::settings::{Options, PracticeGarbage, Skin, TouchScheme};
use engine::game::barrage;
use engine::game::button::Button;
use engine::game::custom::CustomRules;
use engine::game::handling::Handling;
use engine::game::mode::Mode;
use engine::game::mode_columns::Choice;
use engine::game::rule_book::RuleBook;
use engine::game::ruleset::Gravity;
use engine::game::setup::Opponent;
use engine::rules::randomizer::Randomizer;
use engine::rules::rotation::Rotation;

const PERCENT_STEP: u32 = 5;
const PERCENT_SCALE: Scale = Scale::new(0, &[(PERCENT_STEP, 100)]);
/// Most of the track goes to the times that people play with.
const DELAY_SCALE: Scale = Scale::new(0, &[(5, 300), (50, 1000)]);
const REPEAT_SCALE: Scale = Scale::new(0, &[(1, 50), (5, 100), (50, 500)]);
const WAIT_SCALE: Scale = Scale::new(0, &[(5, 200), (25, 500)]);
/// The stop after the highest speed is Instant.
const SOFT_DROP_SCALE: Scale = Scale::new(1, &[(1, 40), (10, 100), (1, 101)]);

pub(super) const GENERAL: &[Setting] = &[
    Setting::new(
        Text::MusicVolume,
        &Number::new(|options| &mut options.music_volume, Options::PERCENT_RANGE)
            .step(PERCENT_STEP)
            .slider(PERCENT_SCALE)
            .unit("%")
            .zero(Text::Off),
    ),
    Setting::new(
        Text::Volume,
        &Number::new(|options| &mut options.volume, Options::PERCENT_RANGE)
            .step(PERCENT_STEP)
            .slider(PERCENT_SCALE)
            .unit("%")
            .zero(Text::Off),
    ),
    Setting::new(Text::Language, &LanguageChoice).overrides_flag(|launch| launch.language = None),
];

const RELAXED: Handling = Handling {
    das_ms: 230,
    arr_ms: 60,
    soft_drop_factor: 10,
    drop_guard_ms: 150,
    ..Handling::DEFAULT
};
const FAST: Handling = Handling {
    das_ms: 120,
    arr_ms: 15,
    soft_drop_factor: 40,
    drop_guard_ms: 50,
    ..Handling::DEFAULT
};
const EXPERT: Handling = Handling {
    das_ms: 90,
    arr_ms: 0,
    soft_drop_factor: 0,
    drop_guard_ms: 0,
    ..Handling::DEFAULT
};

pub(super) const HANDLING: &[Setting] = &[
    Setting::new(
        Text::Preset,
        &Choices {
            field: |options| &mut options.handling,
            values: &[
                (Text::Relaxed, RELAXED),
                (Text::Standard, Handling::DEFAULT),
                (Text::Fast, FAST),
                (Text::Expert, EXPERT),
            ],
        },
    )
    .side_by_side(),
    Setting::new(
        Text::Das,
        &Number::new(
            |options| &mut options.handling.das_ms,
            Handling::DAS_MS_RANGE,
        )
        .slider(DELAY_SCALE)
        .unit(" ms"),
    )
    .in_frames_too()
    .about(Text::AboutDas),
    Setting::new(
        Text::Arr,
        &Number::new(
            |options| &mut options.handling.arr_ms,
            Handling::ARR_MS_RANGE,
        )
        .slider(REPEAT_SCALE)
        .unit(" ms")
        .zero(Text::Instant),
    )
    .in_frames_too()
    .about(Text::AboutArr),
    Setting::new(
        Text::SoftDropSpeed,
        &Number::new(
            |options| &mut options.handling.soft_drop_factor,
            Handling::SOFT_DROP_FACTOR_RANGE,
        )
        .slider(SOFT_DROP_SCALE)
        .unit("×")
        .zero_last(Text::Instant),
    )
    .about(Text::AboutSoftDropSpeed),
    Setting::new(
        Text::Dcd,
        &Number::new(
            |options| &mut options.handling.dcd_ms,
            Handling::DCD_MS_RANGE,
        )
        .slider(WAIT_SCALE)
        .unit(" ms")
        .zero(Text::Off),
    )
    .in_frames_too()
    .about(Text::AboutDcd),
    Setting::new(
        Text::DropGuard,
        &Number::new(
            |options| &mut options.handling.drop_guard_ms,
            Handling::DROP_GUARD_MS_RANGE,
        )
        .slider(WAIT_SCALE)
        .unit(" ms")
        .zero(Text::Off),
    )
    .in_frames_too()
    .about(Text::AboutDropGuard),
];

pub(super) const DISPLAY: &[Setting] = &[
    Setting::new(
        Text::Skin,
        &Choices {
            field: |options| &mut options.skin,
            values: &[
                (Text::SkinByMode, Skin::ByMode),
                (Text::SkinGem, Skin::Gem),
                (Text::SkinFlat, Skin::Flat),
                (Text::SkinRetro, Skin::Retro),
            ],
        },
    )
    .side_by_side(),
    Setting::new(
        Text::Effects,
        &Number::new(|options| &mut options.effects, Options::PERCENT_RANGE)
            .step(PERCENT_STEP)
            .slider(PERCENT_SCALE)
            .unit("%")
            .zero(Text::Off),
    )
    .about(Text::AboutEffects),
    Setting::new(Text::Ghost, &Switch(|options| &mut options.ghost)),
    Setting::new(
        Text::GhostStrength,
        &Number::new(
            |options| &mut options.ghost_strength,
            Options::GHOST_STRENGTH_RANGE,
        )
        .step(PERCENT_STEP)
        .slider(Scale::new(10, &[(PERCENT_STEP, 100)]))
        .unit("%"),
    )
    .shown_when(|options| options.ghost),
    Setting::new(Text::Grid, &Switch(|options| &mut options.grid)),
    Setting::new(
        Text::Previews,
        &Number::new(|options| &mut options.previews, Options::PREVIEWS_RANGE),
    )
    .about(Text::AboutPreviews),
    Setting::new(Text::FullScreen, &Switch(|options| &mut options.fullscreen))
        .shown_when(|_| platform::CAN_FULLSCREEN),
    Setting::new(
        Text::ReducedMotion,
        &Choices {
            field: |options| &mut options.reduced_motion,
            values: &[
                (Text::System, None),
                (Text::On, Some(true)),
                (Text::Off, Some(false)),
            ],
        },
    )
    .side_by_side(),
    Setting::new(
        Text::HighContrast,
        &Switch(|options| &mut options.high_contrast),
    ),
    Setting::new(
        Text::ShowKeysAPiece,
        &Switch(|options| &mut options.keys_a_piece),
    ),
    Setting::new(Text::Patterns, &Switch(|options| &mut options.patterns))
        .about(Text::AboutPatterns),
];

pub(super) const TOUCH: &[Setting] = &[
    Setting::new(
        Text::Scheme,
        &Choices {
            field: |options| &mut options.touch_scheme,
            values: &[
                (Text::Gestures, TouchScheme::Gestures),
                (Text::Buttons, TouchScheme::Buttons),
            ],
        },
    )
    .side_by_side(),
    Setting::new(
        Text::Sensitivity,
        &Number::new(
            |options| &mut options.touch_sensitivity,
            Options::TOUCH_SENSITIVITY_RANGE,
        )
        .step(PERCENT_STEP)
        .slider(Scale::new(50, &[(PERCENT_STEP, 200)]))
        .unit("%"),
    )
    .about(Text::AboutSensitivity)
    .shown_when(|options| options.touch_scheme == TouchScheme::Gestures),
    Setting::new(
        Text::SwipeUp,
        &Choices {
            field: |options| &mut options.swipe_up,
            values: &[
                (Text::Hold, Some(Button::Hold)),
                (Text::HalfTurn, Some(Button::HalfTurn)),
                (Text::HardDrop, Some(Button::HardDrop)),
                (Text::Nothing, None),
            ],
        },
    )
    .side_by_side()
    .shown_when(|options| options.touch_scheme == TouchScheme::Gestures),
    Setting::new(
        Text::LeftHanded,
        &Switch(|options| &mut options.left_handed),
    )
    .about(Text::AboutLeftHanded)
    .shown_when(|options| options.touch_scheme == TouchScheme::Buttons),
];

/// The rows for something that a mode lets its player choose.
pub(crate) fn for_choice(mode: Mode, choice: Choice) -> &'static [Setting] {
    match choice {
        Choice::Finish => FINISH,
        Choice::GarbageRate => &[GARBAGE_RATE],
        Choice::Messiness => &[MESSINESS],
        Choice::Garbage => PRACTICE_GARBAGE,
        Choice::Opponent if mode.is_colour() => PAIRS_OPPONENT,
        Choice::Opponent => VERSUS_OPPONENT,
        Choice::Rules => RULES,
        Choice::RuleBook => RULE_BOOK,
        // The mode's page draws these itself.
        Choice::StartLevel
        | Choice::ConsoleLevel
        | Choice::Length
        | Choice::Fumen
        | Choice::Task => &[],
    }
}

const RULE_BOOK: &[Setting] = &[Setting::new(
    Text::RuleBook,
    &Choices {
        field: |options| &mut options.rule_book,
        values: &[
            (Text::Standard, RuleBook::Standard),
            (Text::League, RuleBook::League),
        ],
    },
)
.about(Text::AboutRuleBook)];

const FINISH: &[Setting] = &[Setting::new(
    Text::FinishAt150,
    &Switch(|options| &mut options.marathon_finish),
)];

const GARBAGE_RATE: Setting = Setting::new(
    Text::GarbageRate,
    &Number::new(|options| &mut options.garbage_per_minute, barrage::RATES)
        .step(5)
        .slider(Scale::new(5, &[(5, 100), (10, 200)])),
)
.about(Text::AboutGarbageRate);

const MESSINESS: Setting = Setting::new(
    Text::Messiness,
    &Number::new(|options| &mut options.messiness, Options::PERCENT_RANGE)
        .step(PERCENT_STEP)
        .slider(PERCENT_SCALE)
        .unit("%"),
)
.about(Text::AboutMessiness);

const PRACTICE_GARBAGE: &[Setting] = &[
    Setting::new(
        Text::PracticeGarbage,
        &Choices {
            field: |options| &mut options.practice_garbage,
            values: &[
                (Text::Off, PracticeGarbage::None),
                (Text::Cheese, PracticeGarbage::Cheese),
                (Text::TimedAttacks, PracticeGarbage::Attacks),
            ],
        },
    )
    .side_by_side(),
    MESSINESS.shown_when(|options| options.practice_garbage == PracticeGarbage::Cheese),
    GARBAGE_RATE.shown_when(|options| options.practice_garbage == PracticeGarbage::Attacks),
];

/// This row goes under the rivals' portraits.
pub(crate) const BOT_SPEED: &[Setting] = &[Setting::new(
    Text::BotSpeed,
    &Number::new(|options| &mut options.bot_speed, Opponent::SPEED_RANGE)
        .step(PERCENT_STEP)
        .slider(Scale::new(50, &[(PERCENT_STEP, 200)]))
        .unit("%"),
)
.about(Text::AboutBotSpeed)];

const OPPONENTS: &[(Text, bool)] = &[(Text::Bot, false), (Text::SecondPerson, true)];
const MATCH_LENGTHS: &[(Text, u32)] = &[
    (Text::OneWin, 1),
    (Text::TwoWins, 2),
    (Text::ThreeWins, 3),
    (Text::FiveWins, 5),
];

const VERSUS_OPPONENT: &[Setting] = &[
    Setting::new(
        Text::Opponent,
        &Choices {
            field: |options| options.two_players_mut(Mode::Versus),
            values: OPPONENTS,
        },
    ),
    Setting::new(
        Text::FirstTo,
        &Choices {
            field: |options| options.first_to_mut(Mode::Versus),
            values: MATCH_LENGTHS,
        },
    ),
];

const PAIRS_OPPONENT: &[Setting] = &[
    Setting::new(
        Text::Opponent,
        &Choices {
            field: |options| options.two_players_mut(Mode::PairsDuel),
            values: OPPONENTS,
        },
    ),
    Setting::new(
        Text::FirstTo,
        &Choices {
            field: |options| options.first_to_mut(Mode::PairsDuel),
            values: MATCH_LENGTHS,
        },
    ),
];

const RULES: &[Setting] = &[
    Setting::new(
        Text::LinesALevel,
        &Number::new(
            |options| &mut options.custom.lines_per_level,
            CustomRules::LINES_PER_LEVEL_RANGE,
        )
        .zero(Text::Off),
    ),
    Setting::new(
        Text::GoalLines,
        &Number::new(
            |options| &mut options.custom.goal_lines,
            CustomRules::GOAL_LINES_RANGE,
        )
        .step(10)
        .zero(Text::Off),
    ),
    Setting::new(
        Text::TimeLimit,
        &Number::new(
            |options| &mut options.custom.goal_seconds,
            CustomRules::GOAL_SECONDS_RANGE,
        )
        .step(30)
        .unit(" s")
        .zero(Text::Off),
    ),
    Setting::new(
        Text::GarbageRate,
        &Number::new(
            |options| &mut options.custom.garbage_per_minute,
            CustomRules::GARBAGE_PER_MINUTE_RANGE,
        )
        .step(5)
        .zero(Text::Off),
    ),
    Setting::new(
        Text::Gravity,
        &Choices {
            field: |options| &mut options.custom.gravity,
            values: &[
                (Text::Standard, Gravity::Standard),
                (Text::Quick, Gravity::Quick),
                (Text::Classic, Gravity::Classic),
                (Text::Off, Gravity::Off),
            ],
        },
    ),
    Setting::new(
        Text::LockDelay,
        &Number::new(
            |options| &mut options.custom.lock_delay_ms,
            CustomRules::LOCK_DELAY_MS_RANGE,
        )
        .step(50)
        .unit(" ms")
        .zero(Text::Off),
    ),
    Setting::new(
        Text::ClearDelay,
        &Number::new(
            |options| &mut options.custom.clear_delay_ms,
            CustomRules::CLEAR_DELAY_MS_RANGE,
        )
        .step(50)
        .unit(" ms")
        .zero(Text::Off),
    ),
    Setting::new(
        Text::RotationSystem,
        &Choices {
            field: |options| &mut options.custom.rotation,
            values: &[
                (Text::Srs, Rotation::SRS),
                (Text::Quick, Rotation::NUDGE),
                (Text::Classic, Rotation::CLASSIC),
            ],
        },
    ),
    Setting::new(
        Text::Randomizer,
        &Choices {
            field: |options| &mut options.custom.randomizer,
            values: &[
                (Text::Bag, Randomizer::Bag),
                (Text::Classic, Randomizer::Classic),
                (Text::Uniform, Randomizer::Uniform),
            ],
        },
    ),
    Setting::new(
        Text::Previews,
        &Number::new(
            |options| &mut options.custom.previews,
            CustomRules::PREVIEWS_RANGE,
        ),
    ),
    Setting::new(Text::Hold, &Switch(|options| &mut options.custom.hold)),
    Setting::new(Text::Ghost, &Switch(|options| &mut options.custom.ghost)),
    Setting::new(
        Text::Pentominoes,
        &Switch(|options| &mut options.custom.pentominoes),
    ),
    Setting::new(
        Text::Cascade,
        &Switch(|options| &mut options.custom.cascade),
    ),
];
