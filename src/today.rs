//! The day's game and puzzle, by this device's clock and time zone.

use crate::content::PUZZLES;
use crate::context::Context;
use crate::platform::ClockSpan;
use engine::game::setup::Setup;
use engine::learn::daily::{Day, LocalTime, SECONDS_A_DAY};
use engine::learn::streak::{DayLog, Streak};

const SECONDS_AN_HOUR: i32 = 3600;

impl Context {
    /// Sets the date. Every frame calls this, so that the day follows summer time, travel and changes to the clock.
    pub(crate) fn set_clock(&mut self, date: i64, utc_offset: i32) {
        self.date = date.max(0) as u64;
        self.system.utc_offset = utc_offset;
    }

    pub fn local_time(&self) -> LocalTime {
        LocalTime {
            date: self.date,
            utc_offset: self.system.utc_offset,
        }
    }

    pub fn today(&self) -> Day {
        self.local_time().day()
    }

    /// The time from the last midnight to the next. Once the clock leaves it, a screen that shows the day is stale.
    pub fn todays_span(&self) -> ClockSpan {
        let utc_offset = self.system.utc_offset;
        let start = self.today().start() - i64::from(utc_offset);
        ClockSpan {
            start,
            end: start + SECONDS_A_DAY as i64,
            utc_offset,
        }
    }

    pub fn local_date(&self, date: u64) -> String {
        self.language()
            .date(date as i64 + i64::from(self.system.utc_offset))
    }

    /// Returns a day's log, which is blank if nothing was done that day.
    pub fn log_of(&self, day: Day) -> DayLog {
        match self.store.day_log(day) {
            Some(&log) => log,
            None => DayLog::new(day, self.zone()),
        }
    }

    pub fn streak(&self) -> Streak {
        Streak::of(self.store.day_logs(), self.today(), self.zone())
    }

    /// Counts a try at today's game, and returns whether it is the first in any window.
    pub fn start_try(&mut self) -> bool {
        let mut is_first = false;
        self.change_day(self.today(), &mut |log| {
            is_first = log.tries == 0;
            log.tries = log.tries.saturating_add(1);
        });
        is_first
    }

    /// If this game was a try at a daily game, logs its result and returns that day. A try that ends after midnight
    /// still counts for the day on which it began.
    pub fn finish_try(&mut self, setup: &Setup, result: Option<u64>) -> Option<Day> {
        let day = Day::of_game(setup).filter(|&day| self.log_of(day).tries > 0)?;
        let played = DayLog {
            has_played: true,
            best: result,
            ..self.log_of(day)
        };
        self.change_day(day, &mut |log| log.merge(&played));
        Some(day)
    }

    /// Logs a daily puzzle as solved if it was opened or solved on its day, whichever page it was started from.
    pub fn note_puzzle_solved(&mut self, index: usize, opened_on: Day) {
        let days = [opened_on, self.today()];
        if let Some(day) = days.into_iter().find(|&day| puzzle_of(day) == index) {
            self.change_day(day, &mut |log| log.has_solved = true);
        }
    }

    fn change_day(&mut self, day: Day, change: &mut dyn FnMut(&mut DayLog)) {
        self.store.change_day(DayLog::new(day, self.zone()), change);
    }

    fn zone(&self) -> i32 {
        self.system.utc_offset / SECONDS_AN_HOUR
    }
}

/// Returns the index in `PUZZLES` of a day's puzzle.
pub(crate) fn puzzle_of(day: Day) -> usize {
    engine::learn::puzzles::of_day(day, &PUZZLES)
}
