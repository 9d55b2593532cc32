//! The order of things in time: the game jumps from one due timer to the next, and inputs follow the timers.

use super::button::Button;
use super::phase::Phase;
use super::ruleset::{Micros, MS};
use super::{Game, Outcome};
use crate::rules::rotation::Turn;

/// Timers due together fire in the order that `next_timer` lists them. Garbage needs none: its times are compared with the clock.
#[derive(Clone, Copy)]
enum Timer {
    TimeLimit,
    DelayEnd,
    AutoShift,
    Fall,
    Lock,
}

impl Game {
    pub(crate) fn input(&mut self, ms: u32, button: Button, pressed: bool) {
        self.advance_to(ms);
        if self.outcome() != Outcome::Playing || !self.held.set(button, pressed) {
            return;
        }
        self.stats.presses += u32::from(pressed);
        match (button, pressed) {
            (Button::Left, true) => self.press_direction(-1),
            (Button::Right, true) => self.press_direction(1),
            (Button::Left, false) => self.auto_shift.release(-1, self.now),
            (Button::Right, false) => self.auto_shift.release(1, self.now),
            (Button::SoftDrop, true) => self.press_soft_drop(),
            (Button::SoftDrop, false) => self.release_soft_drop(),
            (Button::HardDrop, true) => self.hard_drop(),
            (Button::Cw, true) => self.turn(Turn::Clockwise),
            (Button::Ccw, true) => self.turn(Turn::Counter),
            (Button::HalfTurn, true) => self.turn(Turn::Half),
            (Button::Hold, true) => self.swap_with_hold(),
            (_, false) => {}
        }
        // Slides, instant soft drops and the next piece are timers that an input can make due at once.
        self.run_timers(self.now);
    }

    /// When the game next changes by itself.
    pub(super) fn next_due(&self) -> Option<Micros> {
        self.next_timer(self.auto_shift.due()).map(|(at, _)| at)
    }

    /// Like `advance_to`, to the microsecond.
    pub(super) fn advance_to_micros(&mut self, time: Micros) {
        self.events.clear();
        self.run_timers(time);
    }

    pub(super) fn run_timers(&mut self, until: Micros) {
        while let Some((at, timer)) = self
            .next_timer(self.auto_shift.due())
            .filter(|&(at, _)| at <= until)
        {
            self.now = at;
            match timer {
                Timer::TimeLimit => self.end(Outcome::Finished),
                Timer::DelayEnd => self.deal(),
                Timer::AutoShift => {
                    let next_change = self.next_timer(None).map_or(until, |(at, _)| at.min(until));
                    self.repeat_shift(next_change);
                }
                Timer::Fall => self.fall(),
                Timer::Lock => self.lock(),
            }
        }
        if self.outcome() == Outcome::Playing {
            self.now = self.now.max(until);
        }
    }

    pub(super) fn is_drop_guarded(&self) -> bool {
        self.last_lock
            .is_some_and(|lock| self.now < lock.at + Micros::from(self.handling.drop_guard_ms) * MS)
    }

    fn next_timer(&self, repeat_at: Option<Micros>) -> Option<(Micros, Timer)> {
        let (delay_end, fall_at, lock_at) = match &self.phase {
            Phase::Falling(falling) => (None, falling.fall_at, falling.lock_at),
            Phase::Delay { until, .. } => (Some(*until), None, None),
            Phase::Ended(_) => return None,
        };
        let timers = [
            (self.goal.time_limit(), Timer::TimeLimit),
            (delay_end, Timer::DelayEnd),
            (repeat_at, Timer::AutoShift),
            (fall_at, Timer::Fall),
            (lock_at, Timer::Lock),
        ];
        // A plain loop: `min` over these pairs compiles to over a thousand instructions.
        let mut first = None;
        for (at, timer) in timers {
            if let Some(at) = at.filter(|&at| first.is_none_or(|(soonest, _)| at < soonest)) {
                first = Some((at, timer));
            }
        }
        first
    }
}
