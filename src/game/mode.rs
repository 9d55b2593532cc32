//! The mode table: each mode is one row of data over the one engine.
//!
//! The app reads a mode's row. Only its name and description are elsewhere, in `app/language`.

use super::goal::Goal;
use super::mode_columns::{Aim, Choice, Group, Ranking, Stat};
use super::ruleset::{Gravity, Levels, Locking, Ruleset, Scoring, MS};
use crate::rules::randomizer::Randomizer;
use crate::rules::rotation::Rotation;
use std::ops::RangeInclusive;

/// A ruleset and a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Play for score as the pieces speed up.
    Marathon,
    /// Clear 40 lines.
    Sprint,
    /// Score for two minutes.
    Ultra,
    /// Clear 20 garbage rows.
    Dig,
    /// Two wells that attack each other. A lone [`Game`](crate::Game) is one of them.
    Versus,
    /// No gravity and no lock timer.
    Practice,
    /// A short, simple game with no hold and no lock delay.
    Quick,
    /// The 1989 console rules.
    Classic,
    /// Marathon in which loose blocks fall and clear in chains.
    Cascade,
    /// Marathon with two pentominoes in each bag.
    Pento,
    /// Rules of the player's choice, which start as Marathon's.
    Custom,
    /// A given position, pieces and goal, under Practice's rules. They come from a file: a new game has no pieces.
    Puzzle,
}

/// One mode.
pub(crate) struct ModeRow {
    pub mode: Mode,
    /// The name in files and flags.
    pub id: &'static str,
    pub rules: Ruleset,
    pub goal: Goal,
    pub start_levels: RangeInclusive<u32>,
    /// With none, the mode starts as soon as it is chosen.
    pub choices: &'static [Choice],
    pub ranking: Ranking,
    /// `None` for a mode that menus and flags don't offer.
    pub group: Option<Group>,
    /// The numbers beside the well, five at most. The first is shown large, and a phone shows three.
    pub stats: &'static [Stat],
    pub aim: Aim,
    /// Undo, hints and live finesse. Such a game has no countdown, and ends when the player says.
    pub has_coach: bool,
    /// Elsewhere the key must be held, so that a slip can't wipe a long game.
    pub restarts_at_a_tap: bool,
    /// Every ten lines, the gap to the best game.
    pub shows_splits: bool,
}

impl Mode {
    /// Those that menus list, in their order.
    pub(crate) fn all() -> impl Iterator<Item = Mode> {
        Mode::all_in_files().filter(|mode| mode.row().group.is_some())
    }

    pub(crate) fn all_in_files() -> impl Iterator<Item = Mode> {
        MODE_TABLE.iter().map(|row| row.mode)
    }

    /// Finds a mode by its name in files and flags, in either letter case.
    pub(crate) fn from_id(id: &str) -> Option<Mode> {
        Mode::all().find(|mode| mode.id().eq_ignore_ascii_case(id.trim()))
    }

    pub(crate) fn row(self) -> &'static ModeRow {
        &MODE_TABLE[self as usize]
    }

    pub(crate) fn id(self) -> &'static str {
        self.row().id
    }

    pub(crate) fn start_levels(self) -> RangeInclusive<u32> {
        self.row().start_levels.clone()
    }

    pub(crate) fn offers(self, choice: Choice) -> bool {
        self.row().choices.contains(&choice)
    }
}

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

/// What Quick and Classic share.
const SIMPLE_RULES: Ruleset = Ruleset {
    previews: 1,
    hold: false,
    locking: Locking::BlockedFall,
    ..Ruleset::STANDARD
};

/// What a row has unless it says otherwise.
const PLAIN_ROW: ModeRow = ModeRow {
    mode: Mode::Marathon,
    id: "",
    rules: Ruleset::STANDARD,
    goal: Goal::NONE,
    start_levels: 1..=1,
    choices: &[],
    ranking: Ranking::Score,
    group: Some(Group::Essential),
    stats: &[Stat::Score, Stat::Level, Stat::Lines, Stat::Best],
    aim: Aim::Score,
    has_coach: false,
    restarts_at_a_tap: false,
    shows_splits: false,
};

/// In the order of `Mode`.
static MODE_TABLE: &[ModeRow] = &[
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
        group: Some(Group::Training),
        goal: Goal::rows_to_dig(20),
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
        choices: &[Choice::Opponent],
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
        choices: &[Choice::Fumen],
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
            rotation: Rotation::Nudge,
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
        group: Some(Group::OtherRules),
        rules: Ruleset {
            ghost: false,
            hard_drop: false,
            rotation: Rotation::Classic,
            randomizer: Randomizer::Classic,
            gravity: Gravity::Classic,
            levels: Levels::Classic,
            scoring: Scoring::Classic,
            console_timing: true,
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
        choices: &[Choice::StartLevel, Choice::Rules],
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
        choices: &[Choice::Task],
        ranking: Ranking::Unranked,
        stats: &[Stat::Pieces, Stat::Lines],
        restarts_at_a_tap: true,
        ..PLAIN_ROW
    },
];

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
