//! The 1989 console's auto-shift (DAS), which is one frame counter shared by both directions.
//!
//! The counter rises only while a direction is held and a piece is falling. At all other times it keeps its value.

use super::common::{first_repeat_from, ShiftDirection};
use crate::game::ruleset::{frames, Micros};

/// The piece shifts when the counter reaches this.
const FULL_CHARGE: u64 = 16;
const CHARGE_AFTER_A_REPEAT: u64 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::game) struct ShiftCounter {
    /// The counter's value at `rising_since`, or its current value while it is stopped.
    charge: u64,
    rising_since: Option<Micros>,
    /// The held direction that was pressed last.
    direction: Option<ShiftDirection>,
    are_both_held: bool,
    has_piece: bool,
}

impl ShiftCounter {
    /// The time of the next shift. A counter that is already full shifts the piece on the next frame.
    pub fn due(&self) -> Option<Micros> {
        let frames_to_go = (FULL_CHARGE - self.charge).max(1);
        Some(self.rising_since? + frames(frames_to_go))
    }

    pub fn direction(&self) -> Option<ShiftDirection> {
        self.direction
    }

    pub fn press(&mut self, direction: ShiftDirection, now: Micros) {
        self.are_both_held = self.direction.is_some();
        self.direction = Some(direction);
        if self.has_piece {
            self.rise_from(0, now);
        }
    }

    pub fn release(&mut self, direction: ShiftDirection, now: Micros) {
        if self.are_both_held {
            self.are_both_held = false;
            self.direction = Some(direction.opposite());
        } else {
            self.direction = None;
            self.stop(now);
        }
    }

    pub fn repeated(&mut self, now: Micros) {
        self.rise_from(CHARGE_AFTER_A_REPEAT, now);
    }

    /// Handles a blocked shift. The console retries on every frame, but nothing can move before `quiet_until`, so the
    /// retries before then are skipped.
    pub fn blocked(&mut self, now: Micros, quiet_until: Micros) {
        let frame = frames(1);
        let next_try = first_repeat_from(now + frame, frame, quiet_until);
        self.rise_from(FULL_CHARGE, next_try - frame);
    }

    pub fn piece_appeared(&mut self, now: Micros) {
        self.has_piece = true;
        if self.direction.is_some() {
            self.rising_since = Some(now);
        }
    }

    pub fn piece_locked(&mut self, now: Micros) {
        self.has_piece = false;
        self.stop(now);
    }

    fn rise_from(&mut self, charge: u64, at: Micros) {
        self.charge = charge;
        self.rising_since = Some(at);
    }

    /// Stops the counter, after adding the whole frames that have passed.
    fn stop(&mut self, now: Micros) {
        let Some(since) = self.rising_since.take() else {
            return;
        };
        let has_passed = |&count: &u64| since + frames(count) <= now;
        let frames_to_go = FULL_CHARGE - self.charge;
        self.charge += (1..=frames_to_go).take_while(has_passed).count() as u64;
    }
}
