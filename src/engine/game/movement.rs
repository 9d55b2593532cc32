//! Shifting, turning and dropping the falling piece, and how each affects its fall and lock timers.

use super::auto_shift::ShiftDirection;
use super::event::{ColourEvent, Event};
use super::in_play::InPlay;
use super::phase::{BufferedPresses, Falling, Phase};
use super::ruleset::{frames, micros, Gravity, Locking, Micros};
use super::Game;
use crate::rules::rotation::Turn;
use crate::rules::scoring::Spin;

/// How many moves can reset the lock timer before the piece reaches a lower row.
const MOVE_LIMIT: u8 = 15;

const SOFT_DROP_POINTS_PER_ROW: u64 = 1;
const HARD_DROP_POINTS_PER_ROW: u64 = 2;
const CONSOLE_SOFT_DROP_ROW_TIME: Micros = frames(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveCause {
    Press,
    Repeat,
    /// The piece fell a row, or has just spawned.
    Fall,
}

impl Game {
    pub(super) fn press_direction(&mut self, direction: ShiftDirection) {
        self.auto_shift.press(direction, self.now);
        if let Some(buffered) = self.presses_for_next_piece() {
            buffered.shift = Some(direction);
        }
        if self.in_play().is_none() {
            return;
        }
        let moved = self.shift(direction, MoveCause::Press);
        if !moved {
            self.auto_shift.blocked(self.now, self.now);
        }
    }

    /// Makes one auto-shift repeat. `next_change` is the earliest time at which anything else can move the piece.
    pub(super) fn repeat_shift(&mut self, next_change: Micros) {
        self.auto_shift.repeated(self.now);
        let Some(direction) = self.auto_shift.direction() else {
            return;
        };
        if self.auto_shift.slides() {
            while self.shift(direction, MoveCause::Repeat) {}
            return;
        }
        let moved = self.shift(direction, MoveCause::Repeat);
        if !moved {
            self.auto_shift.blocked(self.now, next_change);
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        if let Some(buffered) = self.presses_for_next_piece() {
            buffered.turn = Some(turn);
        }
        let Some(from) = self.in_play() else {
            return;
        };
        let Some((piece, spin)) = self.turned(from, turn) else {
            return;
        };
        self.events.push(Event::Turned);
        self.auto_shift.piece_turned(self.now);
        self.move_to(piece, spin, MoveCause::Press);
    }

    pub(super) fn press_soft_drop(&mut self) {
        // The console forgets a press made during a delay.
        self.soft_dropping = self.in_play().is_some() || !self.rules.console_timing;
        self.fall();
    }

    pub(super) fn release_soft_drop(&mut self) {
        if !self.soft_dropping {
            return;
        }
        self.soft_dropping = false;
        let fall_at = self.fall_after_soft_drop();
        let is_in_the_air = self.in_play().is_some_and(|piece| !self.rests(piece));
        let Phase::Falling(falling) = &mut self.phase else {
            return;
        };
        if is_in_the_air || self.rules.locking == Locking::BlockedFall {
            falling.fall_at = fall_at;
        }
    }

    /// When the piece next falls, now that soft drop has been released.
    fn fall_after_soft_drop(&self) -> Option<Micros> {
        if !self.rules.soft_drop_keeps_gravity {
            return self.next_fall(false);
        }
        let row_time = self.rules.gravity.row_time(self.level());
        Some(self.phase.falling()?.fell_at + row_time)
    }

    pub(super) fn fall(&mut self) {
        let Some(piece) = self.in_play() else {
            return;
        };
        let below = piece.moved(0, -1);
        if self.fits(below) {
            if self.soft_dropping {
                self.score += SOFT_DROP_POINTS_PER_ROW;
            }
            self.auto_shift.piece_fell(self.now);
            self.move_to(below, Spin::None, MoveCause::Fall);
        } else if self.rules.locking == Locking::BlockedFall {
            self.lock();
        }
    }

    pub(super) fn hard_drop(&mut self) {
        if !self.rules.hard_drop || self.is_drop_guarded() {
            return;
        }
        let Some(&Falling { piece, spin, .. }) = self.phase.falling() else {
            return;
        };
        let landed = self.landing(piece);
        let rows = (piece.lowest_row() - landed.lowest_row()) as u8;
        self.score += HARD_DROP_POINTS_PER_ROW * u64::from(rows);
        self.note_hard_drop(piece, rows);
        self.lock_at(landed, if rows > 0 { Spin::None } else { spin });
    }

    pub(super) fn note_hard_drop(&mut self, from: InPlay, rows: u8) {
        self.events.push(match from {
            InPlay::Standard(from) => Event::HardDropped { from, rows },
            InPlay::Colour(from) => Event::Colour(ColourEvent::HardDropped { from, rows }),
        });
    }

    fn is_drop_guarded(&self) -> bool {
        let guard = micros(self.handling.drop_guard_ms);
        !self.follows_script() && self.locked_at.is_some_and(|at| self.now < at + guard)
    }

    /// Returns whether the piece moved.
    pub(super) fn shift(&mut self, direction: ShiftDirection, cause: MoveCause) -> bool {
        let Some(from) = self.in_play() else {
            return false;
        };
        let to = from.moved(direction.dx(), 0);
        if !self.fits(to) {
            return false;
        }
        self.events.push(Event::Shifted);
        self.move_to(to, Spin::None, cause);
        true
    }

    /// Moves the piece. Every kind of movement goes through here, so that the fall and lock timers are updated in one
    /// place.
    pub(super) fn move_to(&mut self, piece: InPlay, spin: Spin, cause: MoveCause) {
        let (piece, spin) = self.after_instant_fall(piece, spin);
        let Phase::Falling(falling) = &mut self.phase else {
            return;
        };
        falling.piece = piece;
        falling.spin = spin;
        if cause == MoveCause::Fall {
            falling.fell_at = self.now;
        }
        if self.follows_script() {
            return;
        }
        let rests = self.rests(piece);
        self.update_fall_timer(rests, cause);
        if let Some(delay) = self.rules.lock_delay(self.level()) {
            self.update_lock_timer(rests, cause, delay);
        }
    }

    /// Drops a piece to the stack if gravity is instant, as in Master. Otherwise returns it unchanged.
    pub(super) fn after_instant_fall(&self, piece: InPlay, spin: Spin) -> (InPlay, Spin) {
        if self.rules.gravity == Gravity::Instant && !self.rests(piece) {
            (self.landing(piece), Spin::None)
        } else {
            (piece, spin)
        }
    }

    fn update_fall_timer(&mut self, rests: bool, cause: MoveCause) {
        let next_fall = self.next_fall(rests);
        let is_dropping_instantly = self.next_fall(false) == Some(self.now);
        let Phase::Falling(falling) = &mut self.phase else {
            return;
        };
        // If an auto-shift happens in the middle of an instant soft drop, the drop's next row is still due now and must
        // be scheduled again.
        let is_in_instant_drop = is_dropping_instantly && falling.fall_at == Some(self.now);
        if rests && self.rules.locking != Locking::BlockedFall {
            falling.fall_at = None;
        } else if cause == MoveCause::Fall || falling.fall_at.is_none() || is_in_instant_drop {
            falling.fall_at = next_fall;
        }
    }

    /// Restarts or stops the lock timer. A resting piece that has used up its moves locks at once.
    fn update_lock_timer(&mut self, rests: bool, cause: MoveCause, delay: Micros) {
        let Phase::Falling(falling) = &mut self.phase else {
            return;
        };
        let row = falling.piece.lowest_row();
        if row < falling.lowest_row {
            falling.lowest_row = row;
            falling.moves_since_rest = None;
        } else if cause == MoveCause::Press {
            falling.moves_since_rest = falling
                .moves_since_rest
                .map(|moves| moves.saturating_add(1));
        }
        if !rests {
            falling.lock_at = None;
            return;
        }
        let moves = falling.moves_since_rest.unwrap_or(0);
        falling.moves_since_rest = Some(moves);
        falling.lock_at = Some(self.now + delay);
        if moves > MOVE_LIMIT {
            self.lock();
        }
    }

    /// When the piece would next fall if its fall timer started now.
    fn next_fall(&self, rests: bool) -> Option<Micros> {
        let ordinary = self.rules.gravity.row_time(self.level());
        if self.soft_dropping {
            Some(self.now + self.soft_drop_row_time(ordinary, rests))
        } else if self.rules.gravity == Gravity::Off {
            None
        } else {
            Some(self.now + ordinary)
        }
    }

    fn soft_drop_row_time(&self, ordinary: Micros, rests: bool) -> Micros {
        if self.rules.console_timing {
            return ordinary.min(CONSOLE_SOFT_DROP_ROW_TIME);
        }
        match u64::from(self.handling.soft_drop_factor) {
            // Under rules where a blocked fall locks the piece, an instant soft drop would otherwise lock it the moment
            // it lands.
            0 if rests => ordinary,
            0 => 0,
            factor => (ordinary / factor).max(1),
        }
    }

    /// The buffer for presses made during a delay. Returns `None` outside a delay, and under console timing, which
    /// buffers nothing.
    pub(super) fn presses_for_next_piece(&mut self) -> Option<&mut BufferedPresses> {
        match &mut self.phase {
            Phase::Delay { buffered, .. } if !self.rules.console_timing => Some(buffered),
            _ => None,
        }
    }
}
