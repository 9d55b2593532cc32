//! Spawning a piece from the queue or from hold, and what happens when the stack is in its way.

use super::event::Event;
use super::in_play::InPlay;
use super::movement::MoveCause;
use super::phase::{Falling, Phase};
use super::{Game, Outcome};
use crate::rules::board::VISIBLE_ROWS;
use crate::rules::piece::Piece;
use crate::rules::rotation::Turn;
use crate::rules::scoring::Spin;

impl Game {
    /// Ends a delay by spawning the next piece, then applies the presses that were buffered during the delay.
    pub(super) fn deal(&mut self) {
        let Phase::Delay { buffered, .. } = self.phase else {
            return;
        };
        let Some(piece) = self.take_next_piece() else {
            return self.end(Outcome::Failed);
        };
        let had_time_to_press = self.locked_at.is_some_and(|at| at < self.now);
        self.may_be_saved =
            (self.rules.presses_save_a_top_out && had_time_to_press) || self.follows_script();
        self.hold_used = false;
        self.appear(piece);
        if buffered.hold {
            self.swap_with_hold();
        }
        if let Some(turn) = buffered.turn {
            self.turn_new_piece(turn);
        }
        if !self.awaits_placements && !self.follows_script() {
            self.top_out_if_blocked();
        }
        if let Some(direction) = buffered.shift {
            self.shift(direction, MoveCause::Press);
        }
    }

    pub(super) fn swap_with_hold(&mut self) {
        if let Some(buffered) = self.presses_for_next_piece() {
            buffered.hold = true;
        }
        let Some(InPlay::Standard(outgoing)) = self.piece_to_play() else {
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
        self.appear(self.at_spawn(incoming));
    }

    /// The falling piece, or the one that has no room to appear.
    pub(super) fn piece_to_play(&self) -> Option<InPlay> {
        match self.phase {
            Phase::Blocked(piece) => Some(piece),
            _ => self.in_play(),
        }
    }

    /// Turns a piece that has just been dealt. If it had no room to spawn, it comes into play when the turn fits
    /// without a kick.
    pub(super) fn turn_new_piece(&mut self, turn: Turn) {
        let Phase::Blocked(blocked) = self.phase else {
            return self.turn(turn);
        };
        let Some((turned, spin)) = self.turned(blocked, turn) else {
            return;
        };
        if turned.corner() == blocked.corner() {
            self.enter(turned, spin);
            self.events.push(Event::Turned);
        }
    }

    /// Tops out if the latest piece still has no room to spawn. After this, a hold or a turn can no longer save it.
    pub fn top_out_if_blocked(&mut self) {
        self.may_be_saved = false;
        if let Phase::Blocked(piece) = self.phase {
            self.appear(piece);
        }
    }

    /// Takes the next piece, or returns `None` if a puzzle has run out of pieces.
    fn take_next_piece(&mut self) -> Option<InPlay> {
        if let Some(colours) = &mut self.colours {
            return Some(InPlay::Colour(colours.well.take_piece()));
        }
        let piece = if self.pieces_in_queue() > 0 {
            self.queue.take()
        } else {
            self.hold.take()?
        };
        Some(self.at_spawn(piece))
    }

    fn at_spawn(&self, piece: Piece) -> InPlay {
        let mut location = self.rules.rotation.spawn(piece);
        location.y += self.spawn_lift();
        if self.rules.lifts_after_clear && self.clear_streak > 0 {
            let mut higher = (0..VISIBLE_ROWS as i8).map(|rows| location.moved(0, rows));
            location = higher
                .find(|&lifted| self.board.fits(lifted))
                .unwrap_or(location);
        }
        InPlay::Standard(location)
    }

    fn appear(&mut self, piece: InPlay) {
        if !self.fits(piece) {
            if self.may_be_saved {
                self.phase = Phase::Blocked(piece);
                return;
            }
            self.top_out();
        }
        if self.outcome() == Outcome::Playing {
            self.enter(piece, Spin::None);
        }
    }

    fn enter(&mut self, mut piece: InPlay, mut spin: Spin) {
        // A script has a move for each fall, the first included.
        if let (InPlay::Standard(spawned), false) = (piece, self.follows_script()) {
            let dropped = self.rules.rotation.after_spawn_drop(&self.board, spawned);
            if dropped != spawned {
                piece = InPlay::Standard(dropped);
                spin = Spin::None;
            }
        }
        self.phase = Phase::Falling(Falling::new(piece, self.now));
        self.events.push(Event::Appeared);
        self.auto_shift.piece_appeared(self.now);
        self.move_to(piece, spin, MoveCause::Fall);
    }
}
