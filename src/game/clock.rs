//! The order of things in time: the game jumps from one due timer to the next, and inputs follow the timers.

use super::auto_shift::ShiftDirection;
use super::button::Button;
use super::ruleset::Micros;
use super::{Game, Outcome};
use crate::rules::rotation::Turn;

/// Garbage that has arrived needs no timer: its times are compared with the clock.
#[derive(Clone, Copy)]
enum Timer {
    TimeLimit,
    Attack,
    DelayEnd,
    AutoShift,
    Fall,
    Lock,
}

impl Game {
    pub(crate) fn input(&mut self, ms: u32, button: Button, pressed: bool) {
        self.advance_to(ms);
        if self.outcome() != Outcome::Playing || self.held.has(button) == pressed {
            return;
        }
        self.held.set(button, pressed);
        if pressed {
            self.stats.presses += 1;
            self.apply_press(button);
        } else {
            self.apply_release(button);
        }
        // Slides, instant soft drops and the next piece are timers that an input can make due at once.
        self.run_timers(self.now);
    }

    fn apply_press(&mut self, button: Button) {
        match button {
            Button::Left => self.press_direction(ShiftDirection::Left),
            Button::Right => self.press_direction(ShiftDirection::Right),
            Button::SoftDrop => self.press_soft_drop(),
            Button::HardDrop => self.hard_drop(),
            Button::Cw => self.turn(Turn::Clockwise),
            Button::Ccw => self.turn(Turn::Counter),
            Button::HalfTurn => self.turn(Turn::Half),
            Button::Hold => self.swap_with_hold(),
        }
    }

    fn apply_release(&mut self, button: Button) {
        match button {
            Button::Left => self.auto_shift.release(ShiftDirection::Left, self.now),
            Button::Right => self.auto_shift.release(ShiftDirection::Right, self.now),
            Button::SoftDrop => self.release_soft_drop(),
            Button::HardDrop | Button::Cw | Button::Ccw | Button::HalfTurn | Button::Hold => {}
        }
    }

    /// When the game next changes by itself.
    pub(super) fn next_due(&self) -> Option<Micros> {
        let (at, _) = self.next_timer(self.auto_shift.due())?;
        Some(at)
    }

    /// Like `advance_to`, to the microsecond.
    pub(super) fn advance_to_micros(&mut self, time: Micros) {
        self.events.clear();
        self.run_timers(time);
    }

    pub(super) fn run_timers(&mut self, until: Micros) {
        while let Some((at, timer)) = self.next_timer(self.auto_shift.due()) {
            if at > until {
                break;
            }
            self.now = at;
            match timer {
                Timer::TimeLimit => self.end(Outcome::Finished),
                Timer::Attack => self.take_timed_attack(),
                Timer::DelayEnd => self.end_delay(),
                Timer::AutoShift => self.repeat_shift(self.next_change_besides_repeats(until)),
                Timer::Fall => self.fall(),
                Timer::Lock => self.lock(),
            }
        }
        if self.outcome() == Outcome::Playing {
            self.now = self.now.max(until);
        }
    }

    /// No later than `until`, since an input may come then.
    fn next_change_besides_repeats(&self, until: Micros) -> Micros {
        match self.next_timer(None) {
            Some((at, _)) => at.min(until),
            None => until,
        }
    }

    /// The timer that is due first, with auto-shift due at `repeat_at`.
    fn next_timer(&self, repeat_at: Option<Micros>) -> Option<(Micros, Timer)> {
        if self.outcome() != Outcome::Playing {
            return None;
        }
        let falling = self.phase.falling();
        // Timers that are due together fire in this order.
        let timers = [
            (self.goal.time_limit(), Timer::TimeLimit),
            (
                self.barrage.as_ref().map(|barrage| barrage.next_at),
                Timer::Attack,
            ),
            (self.delay_ends_at(), Timer::DelayEnd),
            (repeat_at, Timer::AutoShift),
            (falling.and_then(|piece| piece.fall_at), Timer::Fall),
            (falling.and_then(|piece| piece.lock_at), Timer::Lock),
        ];
        let mut first = None;
        for (due, timer) in timers {
            let Some(at) = due else {
                continue;
            };
            if first.is_none_or(|(soonest, _)| at < soonest) {
                first = Some((at, timer));
            }
        }
        first
    }
}
