//! Playing by placements in place of buttons, as the sender's well does in a challenge.

use super::in_play::InPlay;
use super::ruleset::{micros, Gravity, Locking, MS};
use super::setup::Setup;
use super::Game;
use crate::rules::board::{HEIGHT, WIDTH};
use crate::rules::rotation::Turn;
use crate::rules::scoring::Spin;

/// Where a piece locks, and what that scores as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    /// Hold was pressed first.
    pub holds: bool,
    pub piece: InPlay,
    pub spin: Spin,
}

/// A piece's corner lies outside the well by less than this.
const MARGIN: usize = 5;
const COLUMNS: usize = WIDTH + MARGIN;
const FACINGS: usize = 4;
const SPINS: usize = 3;
const STATES: usize = (HEIGHT + MARGIN) * COLUMNS * FACINGS * SPINS;

/// By row, then column, facing and spin.
fn state_index(piece: InPlay, spin: Spin) -> usize {
    let (y, x, facing) = piece.pose();
    let row = MARGIN.saturating_add_signed(y.into());
    let column = MARGIN.saturating_add_signed(x.into());
    ((row * COLUMNS + column) * FACINGS + usize::from(facing)) * SPINS + spin as usize
}

impl Game {
    /// A game whose pieces wait for `place`. All else goes by the rules and the clock.
    pub(crate) fn by_placements(setup: &Setup) -> Game {
        let mut rules = setup.ruleset();
        rules.locking = Locking::HardDropOnly;
        // Instant gravity stays, since it narrows where a piece can go.
        if rules.gravity != Gravity::Instant {
            rules.gravity = Gravity::Off;
        }
        Game::with_rules(setup, rules)
    }

    /// Advances to a lock's time, which was rounded down. So its piece may appear within that millisecond.
    pub(crate) fn advance_to_lock(&mut self, ms: u32) {
        self.advance_to(ms);
        if let Some(appears_at) = self.delay_ends_at() {
            if appears_at < micros(ms) + MS {
                self.run_timers(appears_at);
            }
        }
    }

    /// All that buttons could do with the falling piece. Links depend on the order.
    pub(crate) fn placements(&self) -> Vec<Placement> {
        let mut placements = self.resting_places(false);
        if self.can_hold() && self.in_play().is_some() {
            let mut swapped = self.clone();
            swapped.swap_with_hold();
            placements.extend(swapped.resting_places(true));
        }
        placements
    }

    fn resting_places(&self, holds: bool) -> Vec<Placement> {
        let mut places = Vec::new();
        let mut seen = vec![false; STATES];
        let mut waiting = Vec::from_iter(self.in_play().map(|piece| (piece, Spin::None)));
        while let Some((piece, spin)) = waiting.pop() {
            let (piece, spin) = self.after_instant_fall(piece, spin);
            if std::mem::replace(&mut seen[state_index(piece, spin)], true) {
                continue;
            }
            if self.rests(piece) {
                places.push(Placement { holds, piece, spin });
            }
            for (dx, dy) in [(-1, 0), (1, 0), (0, -1)] {
                if self.fits(piece.moved(dx, dy)) {
                    waiting.push((piece.moved(dx, dy), Spin::None));
                }
            }
            for turn in [Turn::Clockwise, Turn::Half, Turn::Counter] {
                waiting.extend(self.turned(piece, turn));
            }
        }
        places.sort_by_key(|place| state_index(place.piece, place.spin));
        places
    }

    /// Makes one of `placements`, as if by a hard drop that scores `drop_points`.
    pub(crate) fn place(&mut self, placement: Placement, drop_points: u64) {
        self.events.clear();
        if placement.holds {
            self.swap_with_hold();
        }
        let Some(waiting) = self.in_play() else {
            return;
        };
        let most_rows = waiting.lowest_row() - placement.piece.lowest_row();
        let is_open = |&rows: &i8| self.fits(placement.piece.moved(0, rows));
        let rows = (1..=most_rows).take_while(is_open).count() as i8;
        self.note_hard_drop(placement.piece.moved(0, rows), rows as u8);
        self.score += drop_points;
        self.lock_at(placement.piece, placement.spin);
        self.run_timers(self.now);
    }
}
