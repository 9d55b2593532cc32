//! The settings that make one engine play every mode: gravity, locking, levels, scoring and so on.

use crate::colour::set::Set;
use crate::rules::attack::AttackRules;
use crate::rules::randomizer::Randomizer;
use crate::rules::rotation::Rotation;

/// A time or a duration on a game's clock, in microseconds.
pub type Micros = u64;
pub const MS: Micros = 1000;
pub const SECOND: Micros = 1000 * MS;

pub const fn micros(ms: u32) -> Micros {
    ms as Micros * MS
}

/// The duration of `count` frames of the 1989 console, which runs at 60.0988 frames a second, rounded to a microsecond.
pub const fn frames(count: u64) -> Micros {
    const FRAMES_IN_10_000_SECONDS: u64 = 600_988;
    divide_rounded(count * 10_000 * SECOND, FRAMES_IN_10_000_SECONDS)
}

const fn divide_rounded(numerator: u64, denominator: u64) -> u64 {
    (numerator + denominator / 2) / denominator
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    Standard,
    Quick,
    Classic,
    /// A piece falls to rest the moment that it appears or leaves a ledge.
    Instant,
    /// The gravity of colour wells. At each level, a row takes this percentage of the time that it took at the level
    /// before.
    Eased(u64),
    /// Only soft drop moves a piece down, at the speed it has under standard gravity.
    Off,
}

/// The time to fall one row at level L, which is (0.8 - 0.007 (L-1))^(L-1) seconds. It is a table so that the rules
/// don't depend on floating point.
const STANDARD_ROW_TIMES: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

impl Gravity {
    pub fn row_time(self, level: u32) -> Micros {
        match self {
            Gravity::Standard | Gravity::Off => standard_row_time(level),
            Gravity::Quick => quick_row_time(level),
            Gravity::Instant => 0,
            Gravity::Eased(percent) => eased_row_time(level, percent),
            Gravity::Classic => frames(classic_frames_per_row(level)),
        }
    }
}

fn standard_row_time(level: u32) -> Micros {
    let capped_level = (level as usize).clamp(1, STANDARD_ROW_TIMES.len());
    STANDARD_ROW_TIMES[capped_level - 1].into()
}

/// A row takes 800 ms at level 1, and four fifths as long at each level after that, down to 60 ms.
fn quick_row_time(level: u32) -> Micros {
    // Twelve steps are already under 60 ms, and many more would overflow.
    let steps = level.saturating_sub(1).min(12);
    let row_time = divide_rounded(800 * MS * 4u64.pow(steps), 5u64.pow(steps));
    row_time.max(60 * MS)
}

/// A row takes 800 ms up to level 1, and `percent` as long at each level after that, down to 80 ms.
fn eased_row_time(level: u32, percent: u64) -> Micros {
    // After 50 steps even the slowest colour mode has reached its top speed.
    let steps = level.saturating_sub(1).min(50);
    let row_time = (0..steps).fold(800 * MS, |time, _| time * percent / 100);
    row_time.max(80 * MS)
}

fn classic_frames_per_row(level: u32) -> u64 {
    match level {
        0..=8 => 48 - 5 * u64::from(level),
        9 => 6,
        10..=12 => 5,
        13..=15 => 4,
        16..=18 => 3,
        19..=28 => 2,
        _ => 1,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locking {
    /// A piece locks after resting for this long.
    Delay(Micros),
    /// A piece locks when it tries to fall and can't. Each piece then needs a fresh press of soft drop.
    BlockedFall,
    HardDropOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    Fixed,
    EveryLines(u32),
    Classic,
    /// The level rises after the first minute, and then every 20 seconds.
    Timed,
    /// The level rises each time that a colour well's targets are cleared. `Game::level` counts those levels.
    ByTargets,
}

impl Levels {
    pub fn level(self, start: u32, lines: u32, now: Micros) -> u32 {
        let levels_gained = match self {
            Levels::Fixed | Levels::ByTargets => 0,
            Levels::EveryLines(step) => lines / step,
            Levels::Classic => steps_taken(lines.into(), classic_first_level_up(start).into(), 10),
            Levels::Timed => steps_taken(now, 60 * SECOND, 20 * SECOND),
        };
        start + levels_gained
    }
}

/// Counts one step when `progress` reaches `first`, and another for each `interval` after it.
fn steps_taken(progress: u64, first: u64, interval: u64) -> u32 {
    if progress < first {
        return 0;
    }
    1 + ((progress - first) / interval) as u32
}

/// The lines at which the console first raises the level. A high start level shortens the wait.
fn classic_first_level_up(start_level: u32) -> u32 {
    let as_from_level_0 = 10 * start_level + 10;
    let shortened = (10 * start_level).saturating_sub(50).max(100);
    as_from_level_0.min(shortened)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Standard,
    /// Only line clears and drops score. There are no bonuses for spins, combos or back-to-back.
    Plain,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruleset {
    pub previews: usize,
    pub hold: bool,
    pub ghost: bool,
    pub hard_drop: bool,
    pub rotation: Rotation,
    pub attack: AttackRules,
    /// How long garbage waits after it arrives before it may rise.
    pub garbage_delay: Micros,
    /// For this many pieces an attack cancels twice its size, while pending garbage is at least what has been sent.
    pub doubly_cancelling_pieces: u32,
    /// Whether locking a piece wholly above the well, with no clear, is a top-out.
    pub locks_out: bool,
    /// Whether a piece that would appear inside the stack just after a clear is lifted until it fits.
    pub lifts_after_clear: bool,
    pub randomizer: Randomizer,
    pub pentominoes: bool,
    pub cascade: bool,
    pub gravity: Gravity,
    pub locking: Locking,
    pub levels: Levels,
    pub scoring: Scoring,
    pub clear_delay: Micros,
    /// Whether the 1989 console's fixed auto-shift, soft drop and entry delay replace the player's handling.
    pub console_timing: bool,
    /// Whether auto-shift uses the console's single counter, which stops between pieces.
    pub has_shift_counter: bool,
    /// Whether the fall timer keeps running when soft drop is released, so that a tap never slows a piece.
    pub soft_drop_keeps_gravity: bool,
    /// Whether a hold or a turn pressed during a delay can save a piece that has no room to spawn.
    pub presses_save_a_top_out: bool,
    /// Whether only the starting queue and hold are dealt, as in a puzzle. The held piece can then be played last.
    pub deals_only_start: bool,
    /// Whether the lock delay and the entry delay shrink as the level rises, as in Master.
    pub shrinks_delays: bool,
    /// Whether topping out empties the well instead of ending the game, as in Zen.
    pub empties_a_full_well: bool,
    /// The colour-matching rules, or `None` for a standard well.
    pub colour: Option<&'static Set>,
}

impl Ruleset {
    pub const STANDARD: Ruleset = Ruleset {
        previews: 5,
        hold: true,
        ghost: true,
        hard_drop: true,
        rotation: Rotation::SRS,
        attack: AttackRules::Added,
        garbage_delay: 500 * MS,
        doubly_cancelling_pieces: 0,
        locks_out: true,
        lifts_after_clear: false,
        randomizer: Randomizer::Bag,
        pentominoes: false,
        cascade: false,
        gravity: Gravity::Standard,
        locking: Locking::Delay(500 * MS),
        levels: Levels::Fixed,
        scoring: Scoring::Standard,
        clear_delay: 0,
        console_timing: false,
        has_shift_counter: false,
        soft_drop_keeps_gravity: false,
        presses_save_a_top_out: true,
        deals_only_start: false,
        shrinks_delays: false,
        empties_a_full_well: false,
        colour: None,
    };

    /// The lock delay at a level, or `None` if pieces don't lock on a timer.
    pub fn lock_delay(&self, level: u32) -> Option<Micros> {
        let Locking::Delay(delay) = self.locking else {
            return None;
        };
        if self.shrinks_delays {
            Some(delay - LOCK_DELAY_STEP * shrinking_steps(level))
        } else {
            Some(delay)
        }
    }

    /// The wait for the next piece after any lock. A line clear's delay is added to it.
    pub fn entry_delay(&self, level: u32) -> Micros {
        if self.shrinks_delays {
            FIRST_ENTRY_DELAY - ENTRY_DELAY_STEP * shrinking_steps(level)
        } else {
            0
        }
    }
}

const LOCK_DELAY_STEP: Micros = 15 * MS;
const FIRST_ENTRY_DELAY: Micros = 400 * MS;
const ENTRY_DELAY_STEP: Micros = 16 * MS;

/// How many times Master's delays have shrunk: once for each level from 2 to 20.
fn shrinking_steps(level: u32) -> u64 {
    u64::from(level.clamp(1, 20) - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn row_times_follow_their_formulas() {
        for level in 1..30u32 {
            let steps = level as i32 - 1;
            let capped_steps = steps.min(19);
            let standard = (0.8 - 0.007 * f64::from(capped_steps)).powi(capped_steps) * 1e6;
            assert_eq!(Gravity::Standard.row_time(level), standard.round() as u64);
            let quick = (800e3 * 0.8f64.powi(steps)).max(60e3);
            assert_eq!(Gravity::Quick.row_time(level), quick.round() as u64);
        }
        for (level, row_time) in [(0, 798_685), (8, 133_114), (9, 99_836), (29, 16_639)] {
            assert_eq!(Gravity::Classic.row_time(level), row_time);
        }
    }

    #[test]
    fn classic_levels_wait_longer_from_a_high_start() {
        for (start, first) in [(0, 10), (9, 100), (15, 100), (16, 110), (19, 140)] {
            let level_at = |lines| Levels::Classic.level(start, lines, 0);
            assert_eq!(level_at(first - 1), start);
            assert_eq!(level_at(first), start + 1);
            assert_eq!(level_at(first + 9), start + 1);
            assert_eq!(level_at(first + 10), start + 2);
        }
    }

    #[test]
    fn versus_speeds_up_after_a_minute() {
        for (seconds, level) in [(59, 1), (60, 2), (79, 2), (80, 3)] {
            assert_eq!(Levels::Timed.level(1, 0, seconds * SECOND), level);
        }
    }
}
