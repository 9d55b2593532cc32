//! Driving a game with placements instead of buttons. This is how the sender's game is replayed in a challenge.

use super::in_play::InPlay;
use super::phase::Phase;
use super::ruleset::{micros, Gravity, Locking, MS};
use super::setup::Setup;
use super::Game;
use crate::rules::board::{HEIGHT, WIDTH};
use crate::rules::rotation::Turn;
use crate::rules::scoring::Spin;

/// One way to play a piece: where it locks, and with what spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockChoice {
    /// Whether hold is pressed first.
    pub holds: bool,
    pub piece: InPlay,
    pub spin: Spin,
}

/// The corner of a piece's matrix is always fewer than this many cells outside the well.
const MARGIN: usize = 5;
const COLUMNS: usize = WIDTH + MARGIN;
const FACINGS: usize = 4;
const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::Half, Turn::Counter];
const SPINS: usize = 3;
const STATES: usize = (HEIGHT + MARGIN) * COLUMNS * FACINGS * SPINS;

/// A unique number for a piece's state, ordered by row, then column, facing and spin.
fn state_index(piece: InPlay, spin: Spin) -> usize {
    let (y, x, facing) = piece.pose();
    let row = MARGIN.saturating_add_signed(y.into());
    let column = MARGIN.saturating_add_signed(x.into());
    ((row * COLUMNS + column) * FACINGS + usize::from(facing)) * SPINS + spin as usize
}

impl Game {
    /// Starts a game in which each piece waits for a call to `place`. Everything else follows the usual rules and
    /// timers.
    pub fn by_placements(setup: &Setup) -> Game {
        let mut rules = setup.ruleset();
        rules.locking = Locking::HardDropOnly;
        // Instant gravity is kept, because it limits where a piece can go.
        if rules.gravity != Gravity::Instant {
            rules.gravity = Gravity::Off;
        }
        Game {
            awaits_placements: true,
            ..Game::with_rules(setup, rules)
        }
    }

    /// Advances to the recorded time of a lock. That time was rounded down, so this also spawns a piece that is due
    /// later in the same millisecond.
    pub fn advance_to_lock(&mut self, ms: u32) {
        self.advance_to(ms);
        if let Some(appears_at) = self.delay_ends_at() {
            if appears_at < micros(ms) + MS {
                self.run_timers(appears_at);
            }
        }
    }

    /// Every placement that buttons could reach, with and without hold. Challenge links store indices into this list,
    /// so its order must not change.
    pub fn placements(&self) -> Vec<LockChoice> {
        let mut placements = self.resting_places(false);
        if self.can_hold() && self.piece_to_play().is_some() {
            let mut swapped = self.clone();
            swapped.swap_with_hold();
            placements.extend(swapped.resting_places(true));
        }
        placements
    }

    fn resting_places(&self, holds: bool) -> Vec<LockChoice> {
        let mut places = Vec::new();
        let mut seen = vec![false; STATES];
        let mut waiting = self.starting_places();
        while let Some((piece, spin)) = waiting.pop() {
            let (piece, spin) = self.after_instant_fall(piece, spin);
            if std::mem::replace(&mut seen[state_index(piece, spin)], true) {
                continue;
            }
            if self.rests(piece) {
                places.push(LockChoice { holds, piece, spin });
            }
            for (dx, dy) in [(-1, 0), (1, 0), (0, -1)] {
                if self.fits(piece.moved(dx, dy)) {
                    waiting.push((piece.moved(dx, dy), Spin::None));
                }
            }
            for turn in TURNS {
                waiting.extend(self.turned(piece, turn));
            }
        }
        places.sort_by_key(|place| state_index(place.piece, place.spin));
        places
    }

    /// Where the search for placements starts. That is the piece's position or, if it had no room to spawn, the result
    /// of each turn that saves it.
    fn starting_places(&self) -> Vec<(InPlay, Spin)> {
        let place_in = |game: &Game| Some((game.in_play()?, game.spin()));
        if !matches!(self.phase, Phase::Blocked(_)) {
            return Vec::from_iter(place_in(self));
        }
        let mut places = Vec::new();
        for turn in TURNS {
            let mut turned = self.clone();
            turned.turn_new_piece(turn);
            places.extend(place_in(&turned));
        }
        places
    }

    /// Locks the piece at one of `placements`, as if by a hard drop that scores `drop_points`.
    pub fn place(&mut self, placement: LockChoice, drop_points: u64) {
        self.events.clear();
        if placement.holds {
            self.swap_with_hold();
        }
        let Some(waiting) = self.piece_to_play() else {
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
