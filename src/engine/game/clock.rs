//! Advancing a game's clock. The game jumps from one timer to the next, and timers fire before an input at the same
//! time.

use super::auto_shift::ShiftDirection;
use super::button::Button;
use super::ruleset::{micros, Micros};
use super::scripted::Scripted;
use super::{Game, Outcome};
use crate::rules::rotation::Turn;

/// The things that happen without an input. Pending garbage needs no timer, because a lock compares its times with the
/// clock.
#[derive(Clone, Copy)]
enum Timer {
    Script,
    TimeLimit,
    Attack,
    DelayEnd,
    AutoShift,
    Fall,
    Lock,
}

impl Game {
    pub fn input(&mut self, ms: u32, button: Button, pressed: bool) {
        self.advance_to(ms);
        if self.outcome() != Outcome::Playing || self.held.has(button) == pressed {
            return;
        }
        self.held.set(button, pressed);
        self.stats.presses += u32::from(pressed);
        if self.follows_script() {
            return;
        }
        if pressed {
            self.apply_press(button);
        } else {
            self.apply_release(button);
        }
        // An input can make a timer due immediately, as with an instant slide, an instant soft drop or the next piece.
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

    /// The time of the next timer, which is when the game next changes without an input.
    pub fn next_due(&self) -> Option<Micros> {
        let (at, _) = self.next_timer(self.auto_shift.due())?;
        Some(at)
    }

    /// Runs every timer that is due before `ms`, and none that is due at it.
    pub(crate) fn advance_to_just_before(&mut self, ms: u32) {
        self.advance_to_micros(micros(ms).saturating_sub(1));
    }

    /// Tops out at `ms`. The game must have been advanced to just before then.
    pub(crate) fn forfeit_at(&mut self, ms: u32) {
        self.events.clear();
        if self.outcome() == Outcome::Playing {
            self.now = micros(ms);
            self.end(Outcome::ToppedOut);
        }
    }

    /// Like `advance_to`, but takes microseconds.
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
                Timer::Script => self.make_next_scripted_move(),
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

    /// The earliest time at which anything but auto-shift can change the game. It is at most `until`, because an input
    /// may come then.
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
        let next_move_at = self.script.as_ref().and_then(Scripted::next_due);
        if self.follows_script() {
            return Some((next_move_at?, Timer::Script));
        }
        let falling = self.phase.falling();
        // Timers that are due together fire in this order.
        let timers = [
            (next_move_at, Timer::Script),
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
