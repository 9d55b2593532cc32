//! Which settings are on which page.

use super::knobs::{Dial, Knob, Panel};
use crate::app::language::Text as T;
use crate::app::platform;
use crate::app::settings::{Options, TouchScheme};
use crate::game::custom::CustomRules;
use crate::game::handling::Handling;
use crate::game::mode::Mode;

const fn knob(label: T, dial: Dial) -> Knob {
    Knob {
        label,
        about: None,
        dial,
        is_shown: |_| true,
    }
}

const fn switch(label: T, key: &'static str) -> Knob {
    knob(label, Dial::Switch(key))
}

const fn number(
    label: T,
    key: &'static str,
    step: u32,
    unit: &'static str,
    zero: Option<T>,
) -> Knob {
    knob(
        label,
        Dial::Number {
            key,
            step,
            unit,
            zero,
        },
    )
}

/// A field of the options that takes the values in a table of `(name in files, value)`.
macro_rules! choice {
    ($label:expr, $($field:ident).+, $table:expr, $names:expr) => {
        knob($label, Dial::Choice {
            names: &$names,
            get: |options| $table.iter().position(|&(_, value)| value == options.$($field).+),
            set: |options, index| options.$($field).+ = $table[index].1,
        })
    };
}

impl Knob {
    const fn about(self, about: T) -> Knob {
        Knob {
            about: Some(about),
            ..self
        }
    }

    const fn when(self, is_shown: fn(&Options) -> bool) -> Knob {
        Knob { is_shown, ..self }
    }
}

const PRESETS: [((), Handling); 4] = [
    (
        (),
        Handling {
            das_ms: 230,
            arr_ms: 60,
            soft_drop_factor: 10,
            drop_guard_ms: 150,
            ..Handling::DEFAULT
        },
    ),
    ((), Handling::DEFAULT),
    (
        (),
        Handling {
            das_ms: 120,
            arr_ms: 15,
            soft_drop_factor: 40,
            drop_guard_ms: 50,
            ..Handling::DEFAULT
        },
    ),
    (
        (),
        Handling {
            das_ms: 90,
            arr_ms: 0,
            soft_drop_factor: 0,
            drop_guard_ms: 0,
            ..Handling::DEFAULT
        },
    ),
];
const MATCH_LENGTHS: [((), u32); 4] = [((), 1), ((), 2), ((), 3), ((), 5)];
const OPPONENTS: [((), bool); 2] = [((), false), ((), true)];

pub(super) const GENERAL: &[Knob] = &[
    number(T::Volume, "volume", 10, "%", Some(T::Off)),
    choice!(
        T::Language,
        language,
        Options::LANGUAGES,
        [T::System, T::English, T::Spanish]
    ),
];

pub(super) const HANDLING: &[Knob] = &[
    choice!(
        T::Preset,
        handling,
        PRESETS,
        [T::Relaxed, T::Standard, T::Fast, T::Expert]
    ),
    number(T::Das, "das_ms", 1, " ms", None).about(T::AboutDas),
    number(T::Arr, "arr_ms", 1, " ms", Some(T::Instant)).about(T::AboutArr),
    number(
        T::SoftDropSpeed,
        "soft_drop_factor",
        1,
        "×",
        Some(T::Instant),
    )
    .about(T::AboutSoftDropSpeed),
    number(T::Dcd, "dcd_ms", 1, " ms", Some(T::Off)).about(T::AboutDcd),
    number(T::DropGuard, "drop_guard_ms", 5, " ms", Some(T::Off)).about(T::AboutDropGuard),
];

pub(in crate::app::scenes) static DISPLAY: Panel = Panel {
    title: T::Display,
    knobs: &[
        switch(T::Ghost, "show_ghost"),
        switch(T::Grid, "grid"),
        number(T::Previews, "previews_shown", 1, "", None).about(T::AboutPreviews),
        switch(T::FullScreen, "fullscreen").when(|_| platform::CAN_FULLSCREEN),
        choice!(
            T::ReducedMotion,
            reduced_motion,
            Options::MOTIONS,
            [T::System, T::On, T::Off]
        ),
        switch(T::HighContrast, "high_contrast"),
        switch(T::Patterns, "patterns").about(T::AboutPatterns),
    ],
};

pub(in crate::app::scenes) static TOUCH: Panel = Panel {
    title: T::Touch,
    knobs: &[
        choice!(
            T::Scheme,
            touch_scheme,
            Options::SCHEMES,
            [T::Gestures, T::Buttons]
        ),
        number(T::Sensitivity, "touch_sensitivity", 10, "%", None)
            .about(T::AboutSensitivity)
            .when(uses_gestures),
        choice!(
            T::SwipeUp,
            swipe_up,
            Options::SWIPES,
            [T::Hold, T::HalfTurn, T::HardDrop, T::Nothing]
        )
        .when(uses_gestures),
        switch(T::LeftHanded, "left_handed").when(|options| !uses_gestures(options)),
    ],
};

fn uses_gestures(options: &Options) -> bool {
    options.touch_scheme == TouchScheme::Gestures
}

const LEVEL: Knob = number(T::StartLevel, "level", 1, "", None);
const LEVEL_ONLY: &[Knob] = &[LEVEL];
const MARATHON: &[Knob] = &[LEVEL, switch(T::FinishAt150, "marathon_finish")];
const CLASSIC: &[Knob] = &[number(T::StartLevel, "classic_level", 1, "", None)];
const VERSUS: &[Knob] = &[
    choice!(
        T::Opponent,
        two_players,
        OPPONENTS,
        [T::Bot, T::SecondPerson]
    ),
    number(T::BotLevel, "bot_level", 1, "", None)
        .about(T::AboutBotLevel)
        .when(|options| !options.two_players),
    choice!(
        T::FirstTo,
        first_to,
        MATCH_LENGTHS,
        [T::OneWin, T::TwoWins, T::ThreeWins, T::FiveWins]
    ),
];
const CUSTOM: &[Knob] = &[
    LEVEL,
    number(T::LinesALevel, "lines_per_level", 1, "", Some(T::Off)),
    number(T::GoalLines, "goal_lines", 10, "", Some(T::Off)),
    number(T::TimeLimit, "goal_seconds", 30, " s", Some(T::Off)),
    choice!(
        T::Gravity,
        custom.gravity,
        CustomRules::GRAVITIES,
        [T::Standard, T::Quick, T::Classic, T::Off]
    ),
    number(T::LockDelay, "lock_delay_ms", 50, " ms", Some(T::Off)),
    number(T::ClearDelay, "clear_delay_ms", 50, " ms", Some(T::Off)),
    choice!(
        T::RotationSystem,
        custom.rotation,
        CustomRules::ROTATIONS,
        [T::Srs, T::Quick, T::Classic]
    ),
    choice!(
        T::Randomizer,
        custom.randomizer,
        CustomRules::RANDOMIZERS,
        [T::Bag, T::Classic, T::Uniform]
    ),
    number(T::Previews, "previews", 1, "", None),
    switch(T::Hold, "hold"),
    switch(T::Ghost, "ghost"),
    switch(T::Pentominoes, "pentominoes"),
    switch(T::Cascade, "cascade"),
];

/// What can be chosen before a mode starts. `None` for one that starts at once.
pub(in crate::app::scenes) fn for_mode(mode: Mode) -> Option<&'static [Knob]> {
    match mode {
        Mode::Marathon => Some(MARATHON),
        Mode::Cascade | Mode::Pento | Mode::Quick => Some(LEVEL_ONLY),
        Mode::Classic => Some(CLASSIC),
        Mode::Versus => Some(VERSUS),
        Mode::Custom => Some(CUSTOM),
        Mode::Practice => Some(&[]),
        Mode::Sprint | Mode::Ultra | Mode::Dig => None,
    }
}
