//! The falling piece: appearing, shifting, turning, falling, and what each does to its timers.

use super::auto_shift::ShiftDirection;
use super::event::{ColourEvent, Event};
use super::in_play::InPlay;
use super::phase::{Falling, KeptPresses, Phase};
use super::ruleset::{frames, micros, Gravity, Locking, Micros};
use super::{Game, Outcome};
use crate::rules::piece::Piece;
use crate::rules::rotation::{Rotation, Turn};
use crate::rules::scoring::Spin;

/// The presses that may restart the lock timer at one height.
const MOVE_LIMIT: u8 = 15;

const SOFT_DROP_POINTS_A_ROW: u64 = 1;
const HARD_DROP_POINTS_A_ROW: u64 = 2;
const CONSOLE_SOFT_DROP_ROW_TIME: Micros = frames(2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum MoveCause {
    Press,
    Repeat,
    /// Falling a row, or appearing.
    Fall,
}

impl Game {
    /// Ends a delay with the next piece, then applies the presses kept during it.
    pub(super) fn deal(&mut self) {
        let Phase::Delay { kept, .. } = self.phase else {
            return;
        };
        self.hold_used = false;
        if let Some(colours) = &mut self.colours {
            let piece = colours.well.take_piece();
            self.enter(InPlay::Colour(piece));
        } else if self.pieces_in_queue() > 0 {
            let piece = self.queue.take();
            self.appear(piece);
        } else if let Some(held) = self.hold.take() {
            self.appear(held);
        } else {
            return self.end(Outcome::Failed);
        }
        if kept.hold {
            self.swap_with_hold();
        }
        if let Some(turn) = kept.turn {
            self.turn(turn);
        }
        if let Some(direction) = kept.shift {
            self.shift(direction, MoveCause::Press);
        }
    }

    pub(super) fn swap_with_hold(&mut self) {
        if let Some(kept) = self.presses_for_next_piece() {
            kept.hold = true;
        }
        let Some(outgoing) = self.active() else {
            return;
        };
        if !self.can_hold() {
            return;
        }
        let incoming = match self.hold {
            Some(held) => held,
            None => self.queue.take(),
        };
        self.hold = Some(outgoing.piece);
        self.hold_used = true;
        self.events.push(Event::Held);
        self.appear(incoming);
    }

    pub(super) fn press_direction(&mut self, direction: ShiftDirection) {
        self.auto_shift.press(direction, self.now);
        if let Some(kept) = self.presses_for_next_piece() {
            kept.shift = Some(direction);
        }
        if self.in_play().is_none() {
            return;
        }
        let moved = self.shift(direction, MoveCause::Press);
        if !moved {
            self.auto_shift.blocked(self.now, self.now);
        }
    }

    /// Nothing else can move the piece before `next_change`.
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
        if let Some(kept) = self.presses_for_next_piece() {
            kept.turn = Some(turn);
        }
        let Some(from) = self.in_play() else {
            return;
        };
        let Some((piece, spin)) = self.turned(from, turn) else {
            return;
        };
        self.events.push(Event::Turned);
        self.auto_shift.piece_appeared_or_turned(self.now);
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
        let fall_at = self.next_fall(false);
        let is_in_the_air = self.in_play().is_some_and(|piece| !self.rests(piece));
        let Phase::Falling(falling) = &mut self.phase else {
            return;
        };
        if is_in_the_air || self.rules.locking == Locking::BlockedFall {
            falling.fall_at = fall_at;
        }
    }

    pub(super) fn fall(&mut self) {
        let Some(piece) = self.in_play() else {
            return;
        };
        let below = piece.moved(0, -1);
        if self.fits(below) {
            if self.soft_dropping {
                self.score += SOFT_DROP_POINTS_A_ROW;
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
        self.score += HARD_DROP_POINTS_A_ROW * u64::from(rows);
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
        self.locked_at.is_some_and(|at| self.now < at + guard)
    }

    fn appear(&mut self, piece: Piece) {
        let mut location = self.rules.rotation.spawn(piece);
        if !self.board.fits(location) {
            self.top_out();
        }
        if self.outcome() != Outcome::Playing {
            return;
        }
        // Only SRS pieces appear above the well.
        if self.rules.rotation == Rotation::Srs && self.board.fits(location.moved(0, -1)) {
            location.y -= 1;
        }
        self.enter(InPlay::Standard(location));
    }

    fn enter(&mut self, piece: InPlay) {
        if !self.fits(piece) {
            return self.end(Outcome::ToppedOut);
        }
        self.phase = Phase::Falling(Falling::new(piece));
        self.events.push(Event::Appeared);
        self.auto_shift.piece_appeared_or_turned(self.now);
        self.move_to(piece, Spin::None, MoveCause::Fall);
    }

    /// Returns whether the piece moved.
    fn shift(&mut self, direction: ShiftDirection, cause: MoveCause) -> bool {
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

    /// Every movement ends here, so that one place keeps the fall and lock timers right.
    fn move_to(&mut self, piece: InPlay, spin: Spin, cause: MoveCause) {
        let (piece, spin) = self.after_instant_fall(piece, spin);
        let Phase::Falling(falling) = &mut self.phase else {
            return;
        };
        falling.piece = piece;
        falling.spin = spin;
        let rests = self.rests(piece);
        self.update_fall_timer(rests, cause);
        if let Some(delay) = self.rules.lock_delay(self.level()) {
            self.update_lock_timer(rests, cause, delay);
        }
    }

    /// Where a piece that has just moved ends up. Under any other gravity than Master's, it stays.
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
        // A slide that lands in the middle of an instant soft drop finds that drop's next row still due.
        let is_in_instant_drop = is_dropping_instantly && falling.fall_at == Some(self.now);
        if rests && self.rules.locking != Locking::BlockedFall {
            falling.fall_at = None;
        } else if cause == MoveCause::Fall || falling.fall_at.is_none() || is_in_instant_drop {
            falling.fall_at = next_fall;
        }
    }

    /// Locks a resting piece at once if it has used up its moves.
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

    /// When a fall timer started now would run out.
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
            // Otherwise an instant soft drop would lock at once where a blocked fall locks.
            0 if rests => ordinary,
            0 => 0,
            factor => (ordinary / factor).max(1),
        }
    }

    /// Where a press is kept during a delay. The console keeps none.
    fn presses_for_next_piece(&mut self) -> Option<&mut KeptPresses> {
        match &mut self.phase {
            Phase::Delay { kept, .. } if !self.rules.console_timing => Some(kept),
            _ => None,
        }
    }
}
