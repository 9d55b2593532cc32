//! The daily game and puzzle. They are computed from the day's number with integer arithmetic, so they need no server
//! and are the same on every platform.

use crate::game::mode::Mode;
use crate::game::setup::Setup;

pub const SECONDS_A_DAY: u64 = 86_400;
/// The modes of the daily game. They are short, and have no options that would make one player's game differ from
/// another's.
const MODES: [Mode; 3] = [Mode::Sprint, Mode::Ultra, Mode::Dig];
/// A day's seed is this plus its number, so a saved game says which day it belongs to.
const FIRST_SEED: u64 = 0xda11_0000_0000;
/// The last day of the year 9999.
const LAST_DAY: u32 = 2_932_896;
/// How far the daily puzzle moves through the list each day. It is a large prime, so that every puzzle comes up before
/// any repeats, and neighbours in the list come days apart.
const PUZZLE_STRIDE: u64 = 7919;

/// A point in time, with the player's time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    /// The time in seconds since 1970, UTC.
    pub date: u64,
    /// Local time minus UTC, in seconds.
    pub utc_offset: i32,
}

impl LocalTime {
    pub fn day(self) -> Day {
        Day::at(self.date, self.utc_offset)
    }
}

/// Days since 1970, by the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(u32);

impl Day {
    pub fn new(number: u64) -> Option<Day> {
        (number <= LAST_DAY.into()).then_some(Day(number as u32))
    }

    /// The local day at `date`. Both arguments are in seconds.
    fn at(date: u64, utc_offset: i32) -> Day {
        let local = date.saturating_add_signed(utc_offset.into());
        Day::new(local / SECONDS_A_DAY).unwrap_or(Day(LAST_DAY))
    }

    /// The day whose daily game has this setup, if any.
    pub fn of_game(setup: &Setup) -> Option<Day> {
        let day = Day::new(setup.seed.checked_sub(FIRST_SEED)?)?;
        let days_game = Setup {
            version: setup.version,
            handling: setup.handling,
            ..day.game()
        };
        (*setup == days_game).then_some(day)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn before(self, days: u32) -> Option<Day> {
        self.0.checked_sub(days).map(Day)
    }

    /// The midnight that starts this day, as a local time in seconds since 1970.
    pub fn start(self) -> i64 {
        i64::from(self.0) * SECONDS_A_DAY as i64
    }

    /// The day of the week, where 0 is Monday. 1970 began on a Thursday.
    pub fn weekday(self) -> usize {
        (self.0 as usize + 3) % 7
    }

    pub fn mode(self) -> Mode {
        MODES[self.0 as usize % MODES.len()]
    }

    pub fn game(self) -> Setup {
        Setup::new(self.mode(), FIRST_SEED + u64::from(self.0))
    }

    /// The index of this day's puzzle in a list of `count` puzzles.
    pub fn puzzle(self, count: usize) -> usize {
        (u64::from(self.0) * PUZZLE_STRIDE % count.max(1) as u64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::summary::summary;
    use crate::replay::Replay;
    use std::collections::BTreeSet;

    #[test]
    fn each_days_game_and_puzzle_never_change() {
        let mut seen = Vec::new();
        // Noon on 29, 30 and 31 December 2026.
        for date in [1_798_545_600, 1_798_632_000, 1_798_718_400] {
            let day = Day::at(date, 0);
            let start = summary(&Replay::new(day.game()).play());
            seen.push(format!(
                "{} {} {} {} {}",
                day.weekday(),
                day.mode().id(),
                day.game().seed,
                start["next"].as_str().unwrap(),
                day.puzzle(300),
            ));
        }
        assert_eq!(
            seen,
            [
                "1 dig 239766549320016 ZOJSI 4",
                "2 sprint 239766549320017 LJOTS 123",
                "3 ultra 239766549320018 TZIJO 242"
            ]
        );
    }

    #[test]
    fn the_day_turns_at_local_midnight_and_any_clock_has_one() {
        let midnight = 20_000 * SECONDS_A_DAY;
        assert_eq!(Day::at(midnight - 1, 0), Day(19_999));
        assert_eq!(Day::at(midnight - 3600, 3600), Day(20_000));
        assert_eq!(Day::at(midnight, -1), Day(19_999));
        assert_eq!(Day::at(0, -3600), Day(0));
        assert_eq!(Day::at(u64::MAX, 3600), Day(LAST_DAY));
    }

    #[test]
    fn only_the_days_own_setup_is_its_game() {
        let day = Day(20_000);
        let mut setup = day.game();
        setup.handling.das_ms += 1;
        setup.version = crate::game::version::RulesVersion::First;
        assert_eq!(Day::of_game(&setup), Some(day));
        setup.start.hold = Some(crate::Piece::I);
        assert_eq!(Day::of_game(&setup), None);
        assert_eq!(Day::of_game(&Setup::new(day.mode(), 20_000)), None);
    }

    #[test]
    fn no_puzzle_comes_twice_before_all_have_come() {
        let puzzles: BTreeSet<usize> = (0..300).map(|day| Day(day).puzzle(300)).collect();
        assert_eq!(puzzles.len(), 300);
    }
}
