//! When a held direction repeats.

use super::handling::Handling;
use super::ruleset::{frames, Micros, MS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    delay: Micros,
    /// 0 slides all the way.
    interval: Micros,
    /// How long repeats wait after a piece appears or turns.
    cut: Micros,
    /// How soon a blocked shift is tried again, where that differs from the rhythm.
    retry: Option<Micros>,
    /// When left's and right's charges end, while they are held.
    charged_at: [Option<Micros>; 2],
    /// -1 or 1 for the direction that wins, else 0.
    direction: i8,
    /// The next repeat. A charged slide has none until the piece gets a new chance to move.
    due: Option<Micros>,
    not_before: Micros,
}

fn side(direction: i8) -> usize {
    usize::from(direction > 0)
}

impl AutoShift {
    pub fn set_timing(&mut self, handling: &Handling, console_timing: bool) {
        let [delay, interval, cut] =
            [handling.das_ms, handling.arr_ms, handling.dcd_ms].map(|ms| u64::from(ms) * MS);
        (self.delay, self.interval, self.cut, self.retry) = if console_timing {
            (frames(16), frames(6), 0, Some(frames(1)))
        } else {
            (delay, interval, cut, None)
        };
    }

    pub fn due(&self) -> Option<Micros> {
        self.due
    }

    pub fn direction(&self) -> i8 {
        self.direction
    }

    pub fn slides(&self) -> bool {
        self.interval == 0
    }

    pub fn press(&mut self, direction: i8, now: Micros) {
        self.charged_at[side(direction)] = Some(now + self.delay);
        self.direction = direction;
        self.schedule(now + self.delay);
    }

    pub fn release(&mut self, direction: i8, now: Micros) {
        self.charged_at[side(direction)] = None;
        if self.direction != direction {
            return;
        }
        match self.charged_at[side(-direction)] {
            Some(charged_at) => {
                self.direction = -direction;
                self.schedule(charged_at.max(now + self.interval));
            }
            None => (self.direction, self.due) = (0, None),
        }
    }

    /// Sets the next repeat after one at `now`.
    pub fn repeated(&mut self, now: Micros) {
        self.due = (!self.slides()).then_some(now + self.interval);
    }

    /// A shift met a wall. Nothing can move before `quiet_until`, so the repeats until then are skipped in rhythm.
    pub fn blocked(&mut self, now: Micros, quiet_until: Micros) {
        if let Some(retry) = self.retry {
            self.due = Some(now + retry);
        }
        let step = self.retry.unwrap_or(self.interval);
        if let Some(due) = self.due.as_mut().filter(|_| step > 0) {
            *due += quiet_until.saturating_sub(*due).div_ceil(step) * step;
        }
    }

    pub fn piece_appeared_or_turned(&mut self, now: Micros) {
        self.not_before = now + self.cut;
        self.piece_fell(now);
    }

    pub fn piece_fell(&mut self, now: Micros) {
        if self.direction != 0 {
            self.schedule(self.due.unwrap_or(now));
        }
    }

    fn schedule(&mut self, at: Micros) {
        self.due = Some(at.max(self.not_before));
    }
}
