//! The modes, each as data over the one engine.

use super::ruleset::{Gravity, Levels, Locking, Ruleset, Scoring, MS, SECOND};
use crate::rules::randomizer::{Randomizer, MAX_PREVIEWS};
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
}

impl Mode {
    pub(crate) const ALL: [Mode; 11] = {
        use Mode::*;
        [
            Marathon, Sprint, Ultra, Dig, Versus, Practice, Quick, Classic, Cascade, Pento, Custom,
        ]
    };

    /// The name in files and flags.
    pub(crate) fn id(self) -> &'static str {
        [
            "marathon", "sprint", "ultra", "dig", "versus", "practice", "quick", "classic",
            "cascade", "pento", "custom",
        ][self as usize]
    }

    pub(crate) fn start_levels(self) -> RangeInclusive<u32> {
        match self {
            Mode::Marathon | Mode::Cascade | Mode::Pento | Mode::Quick | Mode::Custom => 1..=15,
            Mode::Classic => 0..=19,
            _ => 1..=1,
        }
    }

    pub(crate) fn ruleset(self, custom: &CustomRules) -> Ruleset {
        let standard = Ruleset::STANDARD;
        let marathon = Ruleset {
            levels: Levels::EveryLines(10),
            clear_delay: 200 * MS,
            ..standard
        };
        let simple = Ruleset {
            previews: 1,
            hold: false,
            locking: Locking::BlockedFall,
            ..standard
        };
        match self {
            Mode::Marathon => marathon,
            Mode::Sprint => Ruleset {
                line_goal: Some(40),
                ..standard
            },
            Mode::Ultra => Ruleset {
                time_limit: Some(120 * SECOND),
                ..standard
            },
            Mode::Dig => Ruleset {
                dig_rows: 20,
                ..standard
            },
            Mode::Versus => Ruleset {
                levels: Levels::Timed,
                ..standard
            },
            Mode::Practice => Ruleset {
                gravity: Gravity::Off,
                locking: Locking::HardDropOnly,
                ..standard
            },
            Mode::Cascade => Ruleset {
                cascade: true,
                ..marathon
            },
            Mode::Pento => Ruleset {
                pentominoes: true,
                ..marathon
            },
            Mode::Quick => Ruleset {
                rotation: Rotation::Nudge,
                gravity: Gravity::Quick,
                levels: Levels::EveryLines(5),
                scoring: Scoring::Plain,
                ..simple
            },
            Mode::Classic => Ruleset {
                ghost: false,
                hard_drop: false,
                rotation: Rotation::Classic,
                randomizer: Randomizer::Classic,
                gravity: Gravity::Classic,
                levels: Levels::Classic,
                scoring: Scoring::Classic,
                console_timing: true,
                ..simple
            },
            Mode::Custom => custom.ruleset(),
        }
    }
}

/// Custom's choices, as the player sets them and as files hold them. A 0 turns a delay, levels or a goal off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CustomRules {
    pub previews: u32,
    pub hold: bool,
    pub ghost: bool,
    pub lock_delay_ms: u32,
    pub clear_delay_ms: u32,
    pub gravity: Gravity,
    pub rotation: Rotation,
    pub randomizer: Randomizer,
    pub pentominoes: bool,
    pub cascade: bool,
    pub lines_per_level: u32,
    pub goal_lines: u32,
    pub goal_seconds: u32,
}

impl CustomRules {
    pub const DEFAULT: CustomRules = CustomRules {
        previews: 5,
        hold: true,
        ghost: true,
        lock_delay_ms: 500,
        clear_delay_ms: 200,
        gravity: Gravity::Standard,
        rotation: Rotation::Srs,
        randomizer: Randomizer::Bag,
        pentominoes: false,
        cascade: false,
        lines_per_level: 10,
        goal_lines: 0,
        goal_seconds: 0,
    };
    pub const GRAVITIES: [(&str, Gravity); 4] = [
        ("standard", Gravity::Standard),
        ("quick", Gravity::Quick),
        ("classic", Gravity::Classic),
        ("off", Gravity::Off),
    ];
    pub const ROTATIONS: [(&str, Rotation); 3] = [
        ("srs", Rotation::Srs),
        ("nudge", Rotation::Nudge),
        ("classic", Rotation::Classic),
    ];
    pub const RANDOMIZERS: [(&str, Randomizer); 3] = [
        ("bag", Randomizer::Bag),
        ("classic", Randomizer::Classic),
        ("uniform", Randomizer::Uniform),
    ];

    /// Each number with its name in files and its range.
    pub fn numbers(&mut self) -> [(&'static str, &mut u32, RangeInclusive<u32>); 6] {
        [
            ("previews", &mut self.previews, 0..=MAX_PREVIEWS as u32),
            ("lock_delay_ms", &mut self.lock_delay_ms, 0..=5000),
            ("clear_delay_ms", &mut self.clear_delay_ms, 0..=1000),
            ("lines_per_level", &mut self.lines_per_level, 0..=100),
            ("goal_lines", &mut self.goal_lines, 0..=1000),
            ("goal_seconds", &mut self.goal_seconds, 0..=3600),
        ]
    }

    pub fn switches(&mut self) -> [(&'static str, &mut bool); 4] {
        let CustomRules {
            hold,
            ghost,
            pentominoes,
            cascade,
            ..
        } = self;
        [
            ("hold", hold),
            ("ghost", ghost),
            ("pentominoes", pentominoes),
            ("cascade", cascade),
        ]
    }

    fn ruleset(&self) -> Ruleset {
        let unless_zero = |value: u32| Some(value).filter(|&value| value > 0);
        Ruleset {
            previews: self.previews as usize,
            hold: self.hold,
            ghost: self.ghost,
            rotation: self.rotation,
            randomizer: self.randomizer,
            pentominoes: self.pentominoes,
            cascade: self.cascade,
            gravity: self.gravity,
            locking: unless_zero(self.lock_delay_ms).map_or(Locking::BlockedFall, |ms| {
                Locking::Delay(u64::from(ms) * MS)
            }),
            levels: unless_zero(self.lines_per_level).map_or(Levels::Fixed, Levels::EveryLines),
            clear_delay: u64::from(self.clear_delay_ms) * MS,
            line_goal: unless_zero(self.goal_lines),
            time_limit: unless_zero(self.goal_seconds).map(|seconds| u64::from(seconds) * SECOND),
            ..Ruleset::STANDARD
        }
    }
}
