//! The standard auto-shift. Each direction charges from the moment that it is pressed, and then repeats at a fixed
//! interval.

use super::common::{first_repeat_from, ShiftDirection};
use crate::game::handling::Handling;
use crate::game::ruleset::{frames, micros, Micros};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct ShiftTiming {
    /// How long a direction is held before it repeats, which is called charging.
    delay: Micros,
    /// The time between repeats. With 0, the piece slides all the way at once.
    interval: Micros,
    /// How long repeats wait after a piece appears or turns.
    pause: Micros,
    /// How soon a blocked shift is retried, if that differs from `interval`.
    retry: Option<Micros>,
}

/// The timing that Classic uses under version 1 of the rules.
const CONSOLE_TIMING: ShiftTiming = ShiftTiming {
    delay: frames(16),
    interval: frames(6),
    pause: 0,
    retry: Some(frames(1)),
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::game) struct ShiftRhythm {
    timing: ShiftTiming,
    /// When each direction is fully charged. It is `None` while that direction isn't held.
    left_charged_at: Option<Micros>,
    right_charged_at: Option<Micros>,
    /// The held direction that was pressed last.
    direction: Option<ShiftDirection>,
    /// The time of the next repeat. After an instant slide there is none until the piece spawns, turns or falls.
    due: Option<Micros>,
    paused_until: Micros,
}

impl ShiftRhythm {
    pub fn set_timing(&mut self, handling: &Handling, console_timing: bool) {
        self.timing = if console_timing {
            CONSOLE_TIMING
        } else {
            ShiftTiming {
                delay: micros(handling.das_ms),
                interval: micros(handling.arr_ms),
                pause: micros(handling.dcd_ms),
                retry: None,
            }
        };
    }

    pub fn due(&self) -> Option<Micros> {
        self.due
    }

    pub fn direction(&self) -> Option<ShiftDirection> {
        self.direction
    }

    pub fn slides(&self) -> bool {
        self.timing.interval == 0
    }

    pub fn press(&mut self, direction: ShiftDirection, now: Micros) {
        let charged_at = now + self.timing.delay;
        *self.charged_at(direction) = Some(charged_at);
        self.direction = Some(direction);
        self.schedule(charged_at);
    }

    pub fn release(&mut self, direction: ShiftDirection, now: Micros) {
        *self.charged_at(direction) = None;
        if self.direction != Some(direction) {
            return;
        }
        let other = direction.opposite();
        if let Some(charged_at) = *self.charged_at(other) {
            self.direction = Some(other);
            self.schedule(charged_at.max(now + self.timing.interval));
        } else {
            self.direction = None;
            self.due = None;
        }
    }

    /// Schedules the repeat that follows the one at `now`.
    pub fn repeated(&mut self, now: Micros) {
        if self.slides() {
            self.due = None;
        } else {
            self.due = Some(now + self.timing.interval);
        }
    }

    /// Handles a blocked shift. Nothing can move before `quiet_until`, so the repeats before then are skipped. Later
    /// repeats keep their original times.
    pub fn blocked(&mut self, now: Micros, quiet_until: Micros) {
        if let Some(retry) = self.timing.retry {
            self.due = Some(now + retry);
        }
        let step = self.timing.retry.unwrap_or(self.timing.interval);
        if step == 0 {
            return;
        }
        if let Some(due) = self.due {
            self.due = Some(first_repeat_from(due, step, quiet_until));
        }
    }

    pub fn piece_appeared_or_turned(&mut self, now: Micros) {
        self.paused_until = now + self.timing.pause;
        self.piece_fell(now);
    }

    /// Retries an instant slide, because the piece may now have room to move.
    pub fn piece_fell(&mut self, now: Micros) {
        if self.direction.is_some() {
            self.schedule(self.due.unwrap_or(now));
        }
    }

    fn charged_at(&mut self, direction: ShiftDirection) -> &mut Option<Micros> {
        match direction {
            ShiftDirection::Left => &mut self.left_charged_at,
            ShiftDirection::Right => &mut self.right_charged_at,
        }
    }

    fn schedule(&mut self, at: Micros) {
        self.due = Some(at.max(self.paused_until));
    }
}
