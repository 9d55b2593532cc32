//! The switches and numbers that make one engine play every mode.

use crate::rules::randomizer::Randomizer;
use crate::rules::rotation::Rotation;

/// A time on a game's clock, or a span of it.
pub(crate) type Micros = u64;
pub(crate) const MS: Micros = 1000;
pub(crate) const SECOND: Micros = 1000 * MS;

/// A span of frames at the 1989 console's 60.0988 a second.
pub(crate) const fn frames(count: u64) -> Micros {
    (count * 10_000_000_000 + 600_988 / 2) / 600_988
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gravity {
    Standard,
    Quick,
    Classic,
    /// Only soft drop moves a piece down, at the speed it has under standard gravity.
    Off,
}

/// (0.8 - 0.007 (L-1))^(L-1) seconds. A table, so that no float takes part in a rule.
const STANDARD_ROW_TIMES: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

impl Gravity {
    pub fn row_time(self, level: u32) -> Micros {
        let steps = level.saturating_sub(1);
        match self {
            Gravity::Standard | Gravity::Off => STANDARD_ROW_TIMES[steps.min(19) as usize].into(),
            Gravity::Quick => {
                let (over, under) = (4u64.pow(steps.min(12)), 5u64.pow(steps.min(12)));
                ((800 * MS * over + under / 2) / under).max(60 * MS)
            }
            Gravity::Classic => frames(match level {
                0..=8 => 48 - 5 * u64::from(level),
                9 => 6,
                10..=12 => 5,
                13..=15 => 4,
                16..=18 => 3,
                19..=28 => 2,
                _ => 1,
            }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Locking {
    /// After resting this long.
    Delay(Micros),
    /// When a fall is blocked. Each piece then needs a fresh soft-drop press.
    BlockedFall,
    HardDropOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Levels {
    Fixed,
    EveryLines(u32),
    Classic,
    /// Level 2 after a minute, then one more every 20 seconds.
    Timed,
}

impl Levels {
    pub fn level(self, start: u32, lines: u32, now: Micros) -> u32 {
        start
            + match self {
                Levels::Fixed => 0,
                Levels::EveryLines(step) => lines / step,
                Levels::Classic => {
                    let first = (10 * start + 10).min((10 * start).saturating_sub(50).max(100));
                    (lines + 10).saturating_sub(first) / 10
                }
                Levels::Timed => (now.saturating_sub(40 * SECOND) / (20 * SECOND)) as u32,
            }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    Standard,
    /// Plain clears and drops only.
    Plain,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ruleset {
    pub previews: usize,
    pub hold: bool,
    pub ghost: bool,
    pub hard_drop: bool,
    pub rotation: Rotation,
    pub randomizer: Randomizer,
    pub pentominoes: bool,
    pub cascade: bool,
    pub gravity: Gravity,
    pub locking: Locking,
    pub levels: Levels,
    pub scoring: Scoring,
    pub clear_delay: Micros,
    /// The 1989 console's fixed auto-shift, soft drop and entry delay, in place of the player's handling.
    pub console_timing: bool,
}

impl Ruleset {
    pub const STANDARD: Ruleset = Ruleset {
        previews: 5,
        hold: true,
        ghost: true,
        hard_drop: true,
        rotation: Rotation::Srs,
        randomizer: Randomizer::Bag,
        pentominoes: false,
        cascade: false,
        gravity: Gravity::Standard,
        locking: Locking::Delay(500 * MS),
        levels: Levels::Fixed,
        scoring: Scoring::Standard,
        clear_delay: 0,
        console_timing: false,
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn row_times_follow_their_formulas() {
        for level in 1..30u32 {
            let steps = level as i32 - 1;
            let standard = (0.8 - 0.007 * f64::from(steps.min(19))).powi(steps.min(19)) * 1e6;
            assert_eq!(Gravity::Standard.row_time(level), standard.round() as u64);
            assert_eq!(
                Gravity::Quick.row_time(level),
                (800e3 * 0.8f64.powi(steps)).round().max(60e3) as u64
            );
        }
        assert_eq!(
            [0, 8, 9, 29].map(|level| Gravity::Classic.row_time(level)),
            [798_685, 133_114, 99_836, 16_639]
        );
    }

    #[test]
    fn classic_levels_wait_longer_from_a_high_start() {
        for (start, first) in [(0, 10), (9, 100), (15, 100), (16, 110), (19, 140)] {
            let levels = [first - 1, first, first + 9, first + 10]
                .map(|lines| Levels::Classic.level(start, lines, 0));
            assert_eq!(levels, [start, start + 1, start + 1, start + 2]);
        }
    }

    #[test]
    fn versus_speeds_up_after_a_minute() {
        assert_eq!(
            [59, 60, 79, 80].map(|seconds| Levels::Timed.level(1, 0, seconds * SECOND)),
            [1, 2, 2, 3]
        );
    }
}
