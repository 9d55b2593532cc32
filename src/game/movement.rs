//! The falling piece: appearing, shifting, turning, falling, and what each does to its timers.

use super::event::Event;
use super::phase::{Falling, KeptPresses, Phase};
use super::ruleset::{frames, Gravity, Locking, Micros, Scoring};
use super::{Game, Outcome};
use crate::rules::piece::{Location, Piece};
use crate::rules::rotation::{Rotation, Turn};
use crate::rules::scoring::Spin;

/// The presses that may restart the lock timer at one height.
const MOVE_LIMIT: u8 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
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
        let piece = self.queue.take();
        self.appear(piece);
        if kept.hold {
            self.swap_with_hold();
        }
        if let Some(turn) = kept.turn {
            self.turn(turn);
        }
        if let Some(direction) = kept.shift {
            self.shift(direction, Cause::Press);
        }
    }

    pub(super) fn swap_with_hold(&mut self) {
        self.keep_for_next_piece(|kept| kept.hold = true);
        let Some(outgoing) = self.active().filter(|_| self.can_hold()) else {
            return;
        };
        let incoming = self
            .hold
            .replace(outgoing.piece)
            .unwrap_or_else(|| self.queue.take());
        self.hold_used = true;
        self.events.push(Event::Held);
        self.appear(incoming);
    }

    pub(super) fn press_direction(&mut self, direction: i8) {
        self.auto_shift.press(direction, self.now);
        self.keep_for_next_piece(|kept| kept.shift = Some(direction));
        if self.active().is_some() && !self.shift(direction, Cause::Press) {
            self.auto_shift.blocked(self.now, self.now);
        }
    }

    /// Nothing else can move the piece before `next_change`.
    pub(super) fn repeat_shift(&mut self, next_change: Micros) {
        let direction = self.auto_shift.direction();
        self.auto_shift.repeated(self.now);
        if self.auto_shift.slides() {
            while self.shift(direction, Cause::Repeat) {}
        } else if !self.shift(direction, Cause::Repeat) {
            self.auto_shift.blocked(self.now, next_change);
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        self.keep_for_next_piece(|kept| kept.turn = Some(turn));
        let turned = self
            .active()
            .and_then(|from| self.rules.rotation.turn(&self.board, from, turn));
        let Some((location, kick)) = turned else {
            return;
        };
        let used_fifth_kick = kick == 4 && self.rules.rotation == Rotation::Srs;
        let spin = match self.rules.scoring {
            Scoring::Standard => Spin::after_turn(&self.board, location, used_fifth_kick),
            Scoring::Plain | Scoring::Classic => Spin::None,
        };
        self.events.push(Event::Turned);
        self.auto_shift.piece_appeared_or_turned(self.now);
        self.move_to(location, spin, Cause::Press);
    }

    pub(super) fn press_soft_drop(&mut self) {
        self.soft_dropping = self.active().is_some() || !self.rules.console_timing;
        self.fall();
    }

    pub(super) fn release_soft_drop(&mut self) {
        if !std::mem::take(&mut self.soft_dropping) {
            return;
        }
        let fall_at = self.next_fall(false);
        if let Phase::Falling(falling) = &mut self.phase {
            if self.rules.locking == Locking::BlockedFall
                || self.board.fits(falling.location.moved(0, -1))
            {
                falling.fall_at = fall_at;
            }
        }
    }

    pub(super) fn fall(&mut self) {
        let Some(below) = self.active().map(|location| location.moved(0, -1)) else {
            return;
        };
        if self.board.fits(below) {
            self.score += u64::from(self.soft_dropping);
            self.auto_shift.piece_fell(self.now);
            self.move_to(below, Spin::None, Cause::Fall);
        } else if self.rules.locking == Locking::BlockedFall {
            self.lock();
        }
    }

    pub(super) fn hard_drop(&mut self) {
        let allowed = self.rules.hard_drop && !self.is_drop_guarded();
        let (Phase::Falling(falling), true) = (&mut self.phase, allowed) else {
            return;
        };
        let from = falling.location;
        falling.location = self.board.landing(from);
        let rows = (from.y - falling.location.y) as u8;
        if rows > 0 {
            falling.spin = Spin::None;
        }
        self.score += 2 * u64::from(rows);
        self.events.push(Event::HardDropped { from, rows });
        self.lock();
    }

    fn appear(&mut self, piece: Piece) {
        let mut location = self.rules.rotation.spawn(piece);
        if !self.board.fits(location) {
            return self.end(Outcome::ToppedOut);
        }
        // Only SRS pieces appear above the well.
        if self.rules.rotation == Rotation::Srs && self.board.fits(location.moved(0, -1)) {
            location.y -= 1;
        }
        let (lowest_row, spin) = (location.lowest_row(), Spin::None);
        let fresh = Falling {
            location,
            fall_at: None,
            lock_at: None,
            moves_since_rest: None,
            lowest_row,
            spin,
        };
        self.phase = Phase::Falling(fresh);
        self.events.push(Event::Appeared);
        self.auto_shift.piece_appeared_or_turned(self.now);
        self.move_to(location, spin, Cause::Fall);
    }

    fn shift(&mut self, direction: i8, cause: Cause) -> bool {
        let shifted = self
            .active()
            .map(|from| from.moved(direction, 0))
            .filter(|&to| self.board.fits(to));
        let Some(location) = shifted else {
            return false;
        };
        self.events.push(Event::Shifted);
        self.move_to(location, Spin::None, cause);
        true
    }

    /// Every movement ends here, so that one place keeps the fall and lock timers right.
    fn move_to(&mut self, location: Location, spin: Spin, cause: Cause) {
        let rests = !self.board.fits(location.moved(0, -1));
        let next_fall = self.next_fall(rests);
        let is_dropping_instantly = self.next_fall(false) == Some(self.now);
        let Phase::Falling(falling) = &mut self.phase else {
            return;
        };
        (falling.location, falling.spin) = (location, spin);

        // A slide that lands in the middle of an instant soft drop finds that drop's next row still due.
        if cause == Cause::Fall
            || falling
                .fall_at
                .is_none_or(|due| is_dropping_instantly && due == self.now)
        {
            falling.fall_at = next_fall;
        }
        if rests && self.rules.locking != Locking::BlockedFall {
            falling.fall_at = None;
        }

        let Locking::Delay(delay) = self.rules.locking else {
            return;
        };
        if let (Some(moves), Cause::Press) = (&mut falling.moves_since_rest, cause) {
            *moves = moves.saturating_add(1);
        }
        if location.lowest_row() < falling.lowest_row {
            (falling.lowest_row, falling.moves_since_rest) = (location.lowest_row(), None);
        }
        falling.lock_at = rests.then_some(self.now + delay);
        if rests && *falling.moves_since_rest.get_or_insert(0) > MOVE_LIMIT {
            self.lock();
        }
    }

    /// When a fall timer started now would run out.
    fn next_fall(&self, rests: bool) -> Option<Micros> {
        let ordinary = self.rules.gravity.row_time(self.level());
        let row_time = match Micros::from(self.handling.soft_drop_factor) {
            _ if !self.soft_dropping => (self.rules.gravity != Gravity::Off).then_some(ordinary)?,
            _ if self.rules.console_timing => ordinary.min(frames(2)),
            // Otherwise an instant soft drop would lock at once where a blocked fall locks.
            0 if rests => ordinary,
            0 => 0,
            factor => (ordinary / factor).max(1),
        };
        Some(self.now + row_time)
    }

    fn keep_for_next_piece(&mut self, keep: impl FnOnce(&mut KeptPresses)) {
        if let (Phase::Delay { kept, .. }, false) = (&mut self.phase, self.rules.console_timing) {
            keep(kept);
        }
    }
}
