//! Auto-shift (DAS and ARR), which repeats a sideways move while its button is held.

mod common;
mod counter;
mod rhythm;

pub(super) use common::ShiftDirection;

use super::handling::Handling;
use super::ruleset::{Micros, Ruleset};
use counter::ShiftCounter;
use rhythm::ShiftRhythm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AutoShift {
    Rhythm(ShiftRhythm),
    Counter(ShiftCounter),
}

impl AutoShift {
    pub fn new(rules: &Ruleset) -> AutoShift {
        if rules.has_shift_counter {
            AutoShift::Counter(ShiftCounter::default())
        } else {
            AutoShift::Rhythm(ShiftRhythm::default())
        }
    }

    pub fn set_timing(&mut self, handling: &Handling, console_timing: bool) {
        if let AutoShift::Rhythm(rhythm) = self {
            rhythm.set_timing(handling, console_timing);
        }
    }

    /// The time of the next repeat.
    pub fn due(&self) -> Option<Micros> {
        match self {
            AutoShift::Rhythm(rhythm) => rhythm.due(),
            AutoShift::Counter(counter) => counter.due(),
        }
    }

    /// The held direction that was pressed last.
    pub fn direction(&self) -> Option<ShiftDirection> {
        match self {
            AutoShift::Rhythm(rhythm) => rhythm.direction(),
            AutoShift::Counter(counter) => counter.direction(),
        }
    }

    /// Whether a repeat moves the piece all the way to the wall, as it does when ARR is 0.
    pub fn slides(&self) -> bool {
        matches!(self, AutoShift::Rhythm(rhythm) if rhythm.slides())
    }

    pub fn press(&mut self, direction: ShiftDirection, now: Micros) {
        match self {
            AutoShift::Rhythm(rhythm) => rhythm.press(direction, now),
            AutoShift::Counter(counter) => counter.press(direction, now),
        }
    }

    pub fn release(&mut self, direction: ShiftDirection, now: Micros) {
        match self {
            AutoShift::Rhythm(rhythm) => rhythm.release(direction, now),
            AutoShift::Counter(counter) => counter.release(direction, now),
        }
    }

    /// Schedules the repeat that follows the one at `now`.
    pub fn repeated(&mut self, now: Micros) {
        match self {
            AutoShift::Rhythm(rhythm) => rhythm.repeated(now),
            AutoShift::Counter(counter) => counter.repeated(now),
        }
    }

    /// Handles a blocked shift. Nothing can move before `quiet_until`, so the repeats before then are skipped.
    pub fn blocked(&mut self, now: Micros, quiet_until: Micros) {
        match self {
            AutoShift::Rhythm(rhythm) => rhythm.blocked(now, quiet_until),
            AutoShift::Counter(counter) => counter.blocked(now, quiet_until),
        }
    }

    pub fn piece_appeared(&mut self, now: Micros) {
        match self {
            AutoShift::Rhythm(rhythm) => rhythm.piece_appeared_or_turned(now),
            AutoShift::Counter(counter) => counter.piece_appeared(now),
        }
    }

    pub fn piece_turned(&mut self, now: Micros) {
        if let AutoShift::Rhythm(rhythm) = self {
            rhythm.piece_appeared_or_turned(now);
        }
    }

    pub fn piece_fell(&mut self, now: Micros) {
        if let AutoShift::Rhythm(rhythm) = self {
            rhythm.piece_fell(now);
        }
    }

    pub fn piece_locked(&mut self, now: Micros) {
        if let AutoShift::Counter(counter) = self {
            counter.piece_locked(now);
        }
    }
}
