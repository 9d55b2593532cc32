//! How a game makes the moves of a `Script`.

use super::auto_shift::ShiftDirection;
use super::event::Event;
use super::in_play::InPlay;
use super::movement::MoveCause;
use super::phase::Phase;
use super::ruleset::{micros, Micros};
use super::script::{Move, Site, TimedMove};
use super::{Game, Outcome};
use crate::rules::scoring::Spin;
use std::sync::Arc;

/// A game's place in its script.
#[derive(Clone, Debug)]
pub(super) struct Scripted {
    pub site: Site,
    moves: Arc<[TimedMove]>,
    next: usize,
    has_handed_over: bool,
}

impl Scripted {
    pub fn new(site: Site, moves: Arc<[TimedMove]>) -> Scripted {
        Scripted {
            site,
            moves,
            next: 0,
            has_handed_over: site == Site::Room,
        }
    }

    pub fn next_due(&self) -> Option<Micros> {
        Some(micros(self.moves.get(self.next)?.ms))
    }
}

impl Game {
    /// Whether a script moves the pieces. Buttons are then only counted, and no timer of the game's own runs.
    pub fn follows_script(&self) -> bool {
        self.script
            .as_ref()
            .is_some_and(|script| !script.has_handed_over)
    }

    /// How many rows above the usual place its pieces spawn. It is 0 except in an imported game, or a retry of one.
    pub fn spawn_lift(&self) -> i8 {
        match &self.script {
            Some(script) if self.follows_script() => script.site.spawn_lift(),
            _ => self.carried.spawn_lift,
        }
    }

    /// Makes a move that is not in the script yet. An importer writes a script by trying each move this way.
    pub fn try_move(&mut self, timed: TimedMove) {
        self.advance_to(timed.ms);
        if self.outcome() == Outcome::Playing {
            self.make_move(timed.what);
        }
    }

    pub(super) fn make_next_scripted_move(&mut self) {
        let Some(script) = &mut self.script else {
            return;
        };
        let next = script.moves[script.next].what;
        script.next += 1;
        self.make_move(next);
    }

    fn make_move(&mut self, what: Move) {
        match what {
            Move::Incoming { rows } => self.schedule_garbage(self.now, rows.into(), None),
            Move::TopOut => self.end(Outcome::ToppedOut),
            _ if !self.follows_script() => {}
            Move::Deal => self.deal(),
            Move::Left => _ = self.shift(ShiftDirection::Left, MoveCause::Press),
            Move::Right => _ = self.shift(ShiftDirection::Right, MoveCause::Press),
            Move::Fall => self.fall(),
            Move::Turn(turn) => self.turn(turn),
            Move::Hold => self.swap_with_hold(),
            Move::HardDrop => self.hard_drop(),
            Move::Lock => self.lock_if_resting(),
            Move::Rise { hole } => self.raise_scripted_row(hole),
            Move::Finish => self.end(Outcome::Finished),
            Move::HandOver => self.hand_over(),
        }
    }

    fn lock_if_resting(&mut self) {
        if self.in_play().is_some_and(|piece| self.rests(piece)) {
            self.lock();
        }
    }

    fn raise_scripted_row(&mut self, hole: u8) {
        let is_attack = self.incoming.take_ready(1, Micros::MAX) == 1;
        self.stats.garbage_risen += u32::from(is_attack);
        let has_rows_to_deal = self.dig_rows_dealt < self.goal.rows_to_dig.unwrap_or(0);
        let is_to_dig = !is_attack && has_rows_to_deal;
        self.dig_rows_dealt += u32::from(is_to_dig);
        self.board.raise(hole, is_to_dig);
        if let Some(piece) = self.in_play().filter(|&piece| !self.fits(piece)) {
            self.push_up(piece);
        }
        // The rows that rise after one lock are one event, as in any other game.
        match self.events.last_mut() {
            Some(Event::GarbageRose { rows }) => *rows += 1,
            _ => self.events.push(Event::GarbageRose { rows: 1 }),
        }
    }

    /// Moves a piece out of the way of a row that has risen into it.
    fn push_up(&mut self, piece: InPlay) {
        let lifted = piece.moved(0, 1);
        if self.fits(lifted) {
            self.move_to(lifted, self.spin(), MoveCause::Fall);
        } else {
            self.end(Outcome::ToppedOut);
        }
    }

    fn hand_over(&mut self) {
        if let Some(script) = &mut self.script {
            script.has_handed_over = true;
        }
        match &mut self.phase {
            Phase::Delay { until, .. } => *until = self.now,
            // Moving the piece to where it is starts its fall and lock timers.
            &mut Phase::Falling(falling) => {
                self.move_to(falling.piece, Spin::None, MoveCause::Fall)
            }
            Phase::Blocked(_) | Phase::Ended(_) => self.top_out_if_blocked(),
        }
    }
}
