//! The log of each day's play, and the streak of consecutive days. The streak is computed from the log and never
//! stored, so a wrong clock can't destroy it.

use super::daily::Day;
use super::medals::better_of;
use std::fmt::{self, Display};

/// The least change of time zone, in hours, that counts as travel. Daylight saving's one hour doesn't.
const LEAST_ZONE_CHANGE: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayLog {
    pub day: Day,
    /// The player's time zone, in whole hours east of UTC.
    pub zone: i32,
    /// How many times the daily game was started.
    pub tries: u32,
    /// Whether any try at the daily game was played to its end.
    pub has_played: bool,
    /// The best result in the daily game, in the units of `PastGame::result`.
    pub best: Option<u64>,
    pub has_solved: bool,
}

impl DayLog {
    pub fn new(day: Day, zone: i32) -> DayLog {
        DayLog {
            day,
            zone,
            tries: 0,
            has_played: false,
            best: None,
            has_solved: false,
        }
    }

    /// Whether the day counts towards a streak.
    pub fn is_done(&self) -> bool {
        self.has_played || self.has_solved
    }

    /// Merges in another copy of the same day.
    pub fn merge(&mut self, other: &DayLog) {
        self.zone = self.zone.min(other.zone);
        self.tries = self.tries.max(other.tries);
        self.has_played |= other.has_played;
        self.best = better_of(self.day.mode(), self.best, other.best);
        self.has_solved |= other.has_solved;
    }

    /// Whether `later` continues a streak from this day. Travelling east shortens or skips a day, so one missing day is
    /// allowed then.
    fn is_continued_by(&self, later: &DayLog) -> bool {
        let has_gone_east = later.zone - self.zone >= LEAST_ZONE_CHANGE;
        let longest_step = if has_gone_east { 2 } else { 1 };
        later.day.number() - self.day.number() <= longest_step
    }

    /// Reads `DAY ZONE TRIES GAME PUZZLE`, as `Display` writes it.
    pub fn from_line(line: &str) -> Option<DayLog> {
        let mut words = line.split_ascii_whitespace();
        let day = Day::new(words.next()?.parse().ok()?)?;
        let zone: i8 = words.next()?.parse().ok()?;
        let mut log = DayLog::new(day, zone.into());
        log.tries = words.next()?.parse().ok()?;
        let game = words.next()?;
        log.has_played = game != "-";
        if log.has_played && game != "played" {
            log.best = Some(game.parse().ok()?);
        }
        log.has_solved = match words.next()? {
            "solved" => true,
            "-" => false,
            _ => return None,
        };
        Some(log)
    }
}

impl Display for DayLog {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {} ", self.day.number(), self.zone, self.tries)?;
        match self.best {
            Some(best) => write!(out, "{best}")?,
            None if self.has_played => out.write_str("played")?,
            None => out.write_str("-")?,
        }
        out.write_str(if self.has_solved { " solved" } else { " -" })
    }
}

/// The current and the longest streak, counted in days that were played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    /// Computes the streaks from `logs`, which must be sorted by day. A streak is still current if today hasn't been
    /// played yet.
    pub fn of(logs: &[DayLog], today: Day, zone: i32) -> Streak {
        let now = DayLog::new(today, zone);
        let mut streak = Streak::default();
        let mut run = 0;
        let mut previous: Option<&DayLog> = None;
        for log in logs.iter().filter(|log| log.is_done()) {
            if !previous.is_some_and(|previous| previous.is_continued_by(log)) {
                run = 0;
            }
            run += 1;
            previous = Some(log);
            let is_alive = if log.day <= today {
                log.is_continued_by(&now)
            } else {
                // This day is in the future, so the clock has gone back. If it is a lone day far ahead, it was logged
                // with a wrong clock and doesn't count.
                run > 1 || now.is_continued_by(log)
            };
            if is_alive {
                streak.current = streak.current.max(run);
            }
            streak.longest = streak.longest.max(run);
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: u64) -> Day {
        Day::new(number).unwrap()
    }

    fn solved(number: u64, zone: i32) -> DayLog {
        DayLog {
            has_solved: true,
            ..DayLog::new(day(number), zone)
        }
    }

    fn current(played: &[u64], today: u64) -> u32 {
        let logs: Vec<DayLog> = played.iter().map(|&number| solved(number, 0)).collect();
        Streak::of(&logs, day(today), 0).current
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let played = [1, 2, 3, 4, 10, 11, 12];
        assert_eq!(current(&played, 12), 3);
        assert_eq!(current(&played, 13), 3);
        assert_eq!(current(&played, 14), 0);
        let only_started = DayLog::new(day(5), 0);
        assert_eq!(Streak::of(&[only_started], day(5), 0), Streak::default());
    }

    #[test]
    fn a_clock_that_went_back_keeps_the_streak_and_one_that_was_ahead_adds_none() {
        assert_eq!(current(&[10, 11, 12], 11), 3);
        assert_eq!(current(&[10, 11, 12], 0), 3);
        assert_eq!(current(&[10, 11, 12, 400], 13), 3);
        assert_eq!(current(&[10, 11, 12, 400], 20), 0);
    }

    #[test]
    fn a_day_that_a_journey_east_skipped_breaks_nothing() {
        let logs = [solved(1, -10), solved(2, -10), solved(4, 13)];
        assert_eq!(Streak::of(&logs[..2], day(4), 13).current, 2);
        assert_eq!(Streak::of(&logs, day(4), 13).current, 3);
        assert_eq!(Streak::of(&logs[..2], day(4), -9).current, 0);
    }

    #[test]
    fn a_line_comes_back_as_it_was_written() {
        for line in ["9 -5 0 - solved", "9 0 2 played -", "9 13 1 71432 solved"] {
            assert_eq!(DayLog::from_line(line).unwrap().to_string(), line);
        }
        for wrong in ["", "9 0 1 -", "9 999 1 - -", "99999999 0 1 - -"] {
            assert_eq!(DayLog::from_line(wrong), None, "{wrong}");
        }
    }
}
