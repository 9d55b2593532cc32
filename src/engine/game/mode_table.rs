//! The table that defines every mode, one row each.
//!
//! The app reads a mode's row instead of matching on the mode. Only a mode's name, description and picture are defined
//! elsewhere.

use super::goal::Goal;
use super::mode::Mode;
use super::mode_columns::{Aim, Choice, Group, ModeRow, Ranking, Stat};
use super::ruleset::{Gravity, Levels, Locking, Ruleset, Scoring, MS};
use crate::colour::set::{CAPSULES, JEWELS, PAIRS};
use crate::rules::randomizer::Randomizer;
use crate::rules::rotation::Rotation;
use std::ops::RangeInclusive;

const MARATHON_RULES: Ruleset = Ruleset {
    levels: Levels::EveryLines(10),
    clear_delay: 200 * MS,
    ..Ruleset::STANDARD
};

const PRACTICE_RULES: Ruleset = Ruleset {
    gravity: Gravity::Off,
    locking: Locking::HardDropOnly,
    ..Ruleset::STANDARD
};

/// The rules that Quick and Classic share.
const SIMPLE_RULES: Ruleset = Ruleset {
    previews: 1,
    hold: false,
    locking: Locking::BlockedFall,
    ..Ruleset::STANDARD
};

/// The rules that the colour modes share. `previews` is 0 because a colour well has its own queue.
const COLOUR_RULES: Ruleset = Ruleset {
    previews: 0,
    hold: false,
    gravity: Gravity::Eased(90),
    scoring: Scoring::Plain,
    ..Ruleset::STANDARD
};

const COLOUR_ROW: ModeRow = ModeRow {
    group: Some(Group::Colour),
    start_levels: 1..=15,
    choices: &[Choice::StartLevel],
    stats: &[
        Stat::Score,
        Stat::Level,
        Stat::BestChain,
        Stat::Blocks,
        Stat::Best,
    ],
    ..PLAIN_ROW
};

/// The default values of a row.
const PLAIN_ROW: ModeRow = ModeRow {
    mode: Mode::Marathon,
    id: "",
    rules: Ruleset::STANDARD,
    goal: Goal::NONE,
    start_levels: 1..=1,
    choices: &[],
    lengths: &[],
    garbage_per_minute: None,
    bot_levels: 0,
    ranking: Ranking::Score,
    group: Some(Group::Essential),
    stats: &[Stat::Score, Stat::Level, Stat::Lines, Stat::Best],
    aim: Aim::Score,
    has_coach: false,
    restarts_at_a_tap: false,
    shows_splits: false,
};

/// The rows, which must be in the same order as the variants of `Mode`.
pub(super) static MODE_TABLE: &[ModeRow] = &[
    ModeRow {
        mode: Mode::Marathon,
        id: "marathon",
        rules: MARATHON_RULES,
        start_levels: 1..=15,
        choices: &[Choice::StartLevel, Choice::Finish],
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Sprint,
        id: "sprint",
        goal: Goal::lines(40),
        choices: &[Choice::Length, Choice::RuleBook],
        lengths: &[20, 40, 100],
        ranking: Ranking::Time,
        stats: &[Stat::LinesLeft, Stat::Time, Stat::Speed, Stat::Best],
        aim: Aim::Stack,
        restarts_at_a_tap: true,
        shows_splits: true,
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Ultra,
        id: "ultra",
        goal: Goal::seconds(120),
        stats: &[Stat::Score, Stat::Time, Stat::Lines, Stat::Best],
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Dig,
        id: "dig",
        goal: Goal::rows_to_dig(20),
        choices: &[Choice::Length, Choice::Messiness, Choice::RuleBook],
        lengths: &[10, 20, 100],
        ranking: Ranking::Time,
        stats: &[Stat::RowsLeft, Stat::Time, Stat::Pieces, Stat::Best],
        aim: Aim::Dig,
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Versus,
        id: "versus",
        rules: Ruleset {
            levels: Levels::Timed,
            ..Ruleset::STANDARD
        },
        choices: &[Choice::Opponent, Choice::RuleBook],
        bot_levels: 8,
        ranking: Ranking::BotBeaten,
        stats: &[Stat::Wins, Stat::Sent, Stat::AttackRate, Stat::Speed],
        aim: Aim::Attack,
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Practice,
        id: "practice",
        group: Some(Group::Training),
        rules: PRACTICE_RULES,
        choices: &[Choice::Fumen, Choice::Garbage, Choice::RuleBook],
        ranking: Ranking::Unranked,
        stats: &[Stat::Lines, Stat::Pieces, Stat::Attack, Stat::Score],
        has_coach: true,
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Quick,
        id: "quick",
        group: Some(Group::OtherRules),
        rules: Ruleset {
            rotation: Rotation::NUDGE,
            gravity: Gravity::Quick,
            levels: Levels::EveryLines(5),
            scoring: Scoring::Plain,
            ..SIMPLE_RULES
        },
        start_levels: 1..=15,
        choices: &[Choice::StartLevel],
        aim: Aim::Quads,
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Classic,
        id: "classic",
        rules: Ruleset {
            ghost: false,
            hard_drop: false,
            rotation: Rotation::CLASSIC,
            randomizer: Randomizer::Classic,
            gravity: Gravity::Classic,
            levels: Levels::Classic,
            scoring: Scoring::Classic,
            console_timing: true,
            has_shift_counter: true,
            soft_drop_keeps_gravity: true,
            presses_save_a_top_out: false,
            ..SIMPLE_RULES
        },
        start_levels: 0..=19,
        choices: &[Choice::ConsoleLevel],
        stats: &[
            Stat::Score,
            Stat::Level,
            Stat::Lines,
            Stat::QuadRate,
            Stat::Best,
        ],
        aim: Aim::Quads,
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Cascade,
        id: "cascade",
        group: Some(Group::OtherRules),
        rules: Ruleset {
            cascade: true,
            ..MARATHON_RULES
        },
        start_levels: 1..=15,
        choices: &[Choice::StartLevel],
        stats: &[
            Stat::Score,
            Stat::Level,
            Stat::Lines,
            Stat::BestChain,
            Stat::Best,
        ],
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Pento,
        id: "pento",
        group: Some(Group::OtherRules),
        rules: Ruleset {
            pentominoes: true,
            ..MARATHON_RULES
        },
        start_levels: 1..=15,
        choices: &[Choice::StartLevel],
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Custom,
        id: "custom",
        group: Some(Group::Training),
        rules: MARATHON_RULES,
        start_levels: 1..=15,
        choices: &[Choice::StartLevel, Choice::RuleBook, Choice::Rules],
        stats: &[
            Stat::Score,
            Stat::Lines,
            Stat::Time,
            Stat::Level,
            Stat::Best,
        ],
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Puzzle,
        id: "puzzle",
        group: None,
        rules: Ruleset {
            deals_only_start: true,
            ..PRACTICE_RULES
        },
        choices: &[Choice::Task, Choice::RuleBook],
        ranking: Ranking::Unranked,
        stats: &[Stat::Pieces, Stat::Lines],
        restarts_at_a_tap: true,
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Survival,
        id: "survival",
        group: Some(Group::Training),
        choices: &[Choice::GarbageRate, Choice::RuleBook],
        garbage_per_minute: Some(30),
        ranking: Ranking::Endurance,
        stats: &[Stat::Time, Stat::Lines, Stat::Attack, Stat::Best],
        aim: Aim::Attack,
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Master,
        id: "master",
        group: Some(Group::OtherRules),
        rules: Ruleset {
            gravity: Gravity::Instant,
            shrinks_delays: true,
            ..MARATHON_RULES
        },
        goal: Goal::lines(200),
        stats: &[
            Stat::Grade,
            Stat::Score,
            Stat::Lines,
            Stat::Level,
            Stat::Best,
        ],
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Zen,
        id: "zen",
        rules: Ruleset {
            empties_a_full_well: true,
            ..Ruleset::STANDARD
        },
        stats: &[Stat::Score, Stat::Lines, Stat::Time],
        ..PLAIN_ROW
    },
    ModeRow {
        mode: Mode::Pairs,
        id: "pairs",
        group: Some(Group::Essential),
        rules: Ruleset {
            colour: Some(&PAIRS),
            levels: Levels::EveryLines(40),
            ..COLOUR_RULES
        },
        ..COLOUR_ROW
    },
    ModeRow {
        mode: Mode::PairsDuel,
        id: "pairs_duel",
        rules: Ruleset {
            colour: Some(&PAIRS),
            levels: Levels::Timed,
            ..COLOUR_RULES
        },
        start_levels: 1..=1,
        choices: &[Choice::Opponent],
        bot_levels: 3,
        ranking: Ranking::BotBeaten,
        stats: &[Stat::Wins, Stat::Sent, Stat::BestChain, Stat::Score],
        ..COLOUR_ROW
    },
    ModeRow {
        mode: Mode::Jewels,
        id: "jewels",
        rules: Ruleset {
            colour: Some(&JEWELS),
            levels: Levels::EveryLines(35),
            ..COLOUR_RULES
        },
        ..COLOUR_ROW
    },
    ModeRow {
        mode: Mode::Capsules,
        id: "capsules",
        rules: Ruleset {
            colour: Some(&CAPSULES),
            gravity: Gravity::Eased(95),
            levels: Levels::ByTargets,
            ..COLOUR_RULES
        },
        start_levels: 0..=20,
        stats: &[Stat::Score, Stat::TargetsLeft, Stat::Level, Stat::Best],
        ..COLOUR_ROW
    },
];

impl Mode {
    /// The modes that menus list, in order.
    pub fn all() -> impl Iterator<Item = Mode> {
        Mode::all_in_files().filter(|mode| mode.row().group.is_some())
    }

    pub fn all_in_files() -> impl Iterator<Item = Mode> {
        MODE_TABLE.iter().map(|row| row.mode)
    }

    /// Finds a mode by its name in files and on the command line, ignoring letter case.
    pub fn from_id(id: &str) -> Option<Mode> {
        Mode::all().find(|mode| mode.id().eq_ignore_ascii_case(id.trim()))
    }

    pub fn row(self) -> &'static ModeRow {
        &MODE_TABLE[self as usize]
    }

    pub fn id(self) -> &'static str {
        self.row().id
    }

    pub fn start_levels(self) -> RangeInclusive<u32> {
        self.row().start_levels.clone()
    }

    pub fn bot_levels(self) -> RangeInclusive<u32> {
        1..=self.row().bot_levels.into()
    }

    pub fn is_colour(self) -> bool {
        self.row().rules.colour.is_some()
    }

    pub fn gives_a_grade(self) -> bool {
        self.row().stats.contains(&Stat::Grade)
    }

    /// Whether a game goes on until its player ends it.
    pub fn is_open_ended(self) -> bool {
        self.row().has_coach || self.row().rules.empties_a_full_well
    }

    pub fn offers(self, choice: Choice) -> bool {
        self.row().choices.contains(&choice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_is_at_its_modes_place_and_has_an_id_of_its_own() {
        for (place, row) in MODE_TABLE.iter().enumerate() {
            assert_eq!(row.mode as usize, place);
            let first_with_id = Mode::all_in_files().find(|mode| mode.id() == row.id);
            assert_eq!(first_with_id, Some(row.mode));
        }
    }
}
