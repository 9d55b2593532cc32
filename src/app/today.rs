//! The day's game and puzzle, by this device's clock and time zone.

use super::context::Context;
use crate::game::setup::Setup;
use crate::learn::daily::Day;
use crate::learn::puzzles::PUZZLES;
use crate::learn::streak::{DayLog, Streak};

const SECONDS_AN_HOUR: i32 = 3600;

impl Context {
    pub fn today(&self) -> Day {
        Day::at(self.date, self.system.utc_offset)
    }

    /// A blank one if nothing was done that day.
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

    /// If this was a try at a day's game, it counts for that day, even when it ends after midnight.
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

    /// A place in `PUZZLES`.
    pub fn todays_puzzle(&self) -> usize {
        self.today().puzzle(PUZZLES.len())
    }

    /// Today's puzzle counts for today, wherever it was started from. Having solved it on an earlier day does not.
    pub fn note_puzzle_solved(&mut self, index: usize) {
        if index == self.todays_puzzle() {
            self.change_day(self.today(), &mut |log| log.has_solved = true);
        }
    }

    fn change_day(&mut self, day: Day, change: &mut dyn FnMut(&mut DayLog)) {
        self.store.change_day(DayLog::new(day, self.zone()), change);
    }

    fn zone(&self) -> i32 {
        self.system.utc_offset / SECONDS_AN_HOUR
    }
}
