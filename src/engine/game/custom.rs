//! The rules that a player chooses for the Custom mode.

use super::goal::Goal;
use super::ruleset::{Gravity, Levels, Locking, Ruleset, MS};
use crate::rules::randomizer::{Randomizer, MAX_PREVIEWS};
use crate::rules::rotation::Rotation;
use std::ops::RangeInclusive;

/// The settings of the Custom mode, as they appear in menus and files. A value of 0 turns off a delay, level-ups,
/// garbage or a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomRules {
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
    pub garbage_per_minute: u32,
}

impl CustomRules {
    pub const DEFAULT: CustomRules = CustomRules {
        previews: 5,
        hold: true,
        ghost: true,
        lock_delay_ms: 500,
        clear_delay_ms: 200,
        gravity: Gravity::Standard,
        rotation: Rotation::SRS,
        randomizer: Randomizer::Bag,
        pentominoes: false,
        cascade: false,
        lines_per_level: 10,
        goal_lines: 0,
        goal_seconds: 0,
        garbage_per_minute: 0,
    };
    pub const PREVIEWS_RANGE: RangeInclusive<u32> = 0..=MAX_PREVIEWS as u32;
    pub const LOCK_DELAY_MS_RANGE: RangeInclusive<u32> = 0..=5000;
    pub const CLEAR_DELAY_MS_RANGE: RangeInclusive<u32> = 0..=1000;
    pub const LINES_PER_LEVEL_RANGE: RangeInclusive<u32> = 0..=100;
    pub const GOAL_LINES_RANGE: RangeInclusive<u32> = 0..=1000;
    pub const GOAL_SECONDS_RANGE: RangeInclusive<u32> = 0..=3600;

    pub const GARBAGE_PER_MINUTE_RANGE: RangeInclusive<u32> = 0..=200;

    // These tables give each choice its name in files.
    pub const GRAVITIES: [(&str, Gravity); 4] = [
        ("standard", Gravity::Standard),
        ("quick", Gravity::Quick),
        ("classic", Gravity::Classic),
        ("off", Gravity::Off),
    ];
    pub const ROTATIONS: [(&str, Rotation); 3] = [
        ("srs", Rotation::SRS),
        ("nudge", Rotation::NUDGE),
        ("classic", Rotation::CLASSIC),
    ];
    pub const RANDOMIZERS: [(&str, Randomizer); 3] = [
        ("bag", Randomizer::Bag),
        ("classic", Randomizer::Classic),
        ("uniform", Randomizer::Uniform),
    ];

    pub fn goal(&self) -> Goal {
        Goal {
            lines: unless_zero(self.goal_lines),
            seconds: unless_zero(self.goal_seconds),
            ..Goal::NONE
        }
    }

    pub fn garbage_rate(&self) -> Option<u32> {
        unless_zero(self.garbage_per_minute)
    }

    pub fn ruleset(&self) -> Ruleset {
        let locking = match self.lock_delay_ms {
            0 => Locking::BlockedFall,
            ms => Locking::Delay(u64::from(ms) * MS),
        };
        let levels = match self.lines_per_level {
            0 => Levels::Fixed,
            lines => Levels::EveryLines(lines),
        };
        Ruleset {
            previews: self.previews as usize,
            hold: self.hold,
            ghost: self.ghost,
            rotation: self.rotation,
            randomizer: self.randomizer,
            pentominoes: self.pentominoes,
            cascade: self.cascade,
            gravity: self.gravity,
            locking,
            levels,
            clear_delay: u64::from(self.clear_delay_ms) * MS,
            ..Ruleset::STANDARD
        }
    }
}

impl Default for CustomRules {
    fn default() -> CustomRules {
        CustomRules::DEFAULT
    }
}

fn unless_zero(value: u32) -> Option<u32> {
    (value > 0).then_some(value)
}
