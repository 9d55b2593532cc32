//! A seeded digging race without a clock: one-hole garbage rows, hold and five previews.

use crate::bot::bag::FULL_BAG;
use crate::bot::dig::{garbage_rows, DigWeights};
use crate::bot::position::Position;
use crate::bot::search::{Limits, Search};
use crate::bot::shape::Placement;
use crate::bot::weights::Weights;
use crate::rules::board::WIDTH;
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::randomizer::Dice;

/// The garbage is topped up to this many rows after a lock that clears nothing.
pub(super) const FULL_GARBAGE: u8 = 9;
/// The garbage is topped up to this many rows after a lock that clears lines.
const LEAST_GARBAGE: u8 = 2;
/// The falling piece and the previews.
pub(super) const KNOWN_PIECES: usize = 6;

/// Bad weights can stay alive for ever without digging, so a race is given up after this many pieces for each row.
const MOST_PIECES_PER_ROW: u32 = 10;

const LIMITS: Limits = Limits {
    width: 1024,
    depth: KNOWN_PIECES,
    guesses: 0,
};

/// How many pieces the built-in dig weights take to clear `rows`, searching `nodes` for each move. Returns `None` if
/// they fail.
pub fn pieces_to_dig(rows: u32, nodes: u32, seed: u64) -> Option<u32> {
    Race::new(rows, seed).run(Weights::digging(DigWeights::TUNED), nodes)
}

pub(super) struct Race {
    pub position: Position,
    /// The garbage rows that have yet to rise.
    rows_to_come: u32,
    last_hole: usize,
    /// What is left of the bag, with the next piece last.
    bag: Vec<Piece>,
    /// Pieces and holes have separate random generators, so that a seed gives the same sequence of each however the
    /// race is played.
    piece_dice: Dice,
    hole_dice: Dice,
}

impl Race {
    pub fn new(rows: u32, seed: u64) -> Race {
        let mut race = Race {
            position: Position::new(&[]),
            rows_to_come: rows,
            last_hole: 0,
            bag: Vec::new(),
            piece_dice: Dice::new(seed),
            hole_dice: Dice::new(!seed),
        };
        race.position.bag = Some(FULL_BAG);
        race.top_up(FULL_GARBAGE);
        race.deal(KNOWN_PIECES);
        race
    }

    /// Plays to the end, and counts the pieces. `None` after a top-out, or if it takes far too many.
    pub fn run(mut self, weights: Weights, nodes: u32) -> Option<u32> {
        let mut search = Search::new(weights, LIMITS);
        let rows = self.rows_to_come + u32::from(self.position.stack.to_dig);
        let mut pieces = 0;
        while self.position.stack.to_dig > 0 {
            // The search sees only what it would over the protocol.
            let mut seen = self.position.clone();
            seen.stack.to_dig = garbage_rows(&seen.stack.columns);
            search.start(&seen, None);
            search.think_until(nodes);
            self.play(search.best_line()?.placements[0]);
            pieces += 1;
            if self.position.stack.is_blocked() || pieces / MOST_PIECES_PER_ROW > rows {
                return None;
            }
        }
        Some(pieces)
    }

    /// Plays a placement, which must be for the falling piece or the one that hold offers.
    pub fn play(&mut self, placement: Placement) {
        let clear = self.position.play(placement);
        if clear.is_some_and(|clear| clear.lines > 0) {
            self.top_up(LEAST_GARBAGE);
        } else {
            self.top_up(FULL_GARBAGE);
        }
        self.deal(KNOWN_PIECES);
    }

    /// Raises garbage until there are `rows` rows of it. No two neighbouring rows have their hole in the same column.
    pub fn top_up(&mut self, rows: u8) {
        let stack = &mut self.position.stack;
        while stack.to_dig < rows && self.rows_to_come > 0 {
            let shift = 1 + self.hole_dice.roll(WIDTH as u32 - 1) as usize;
            self.last_hole = (self.last_hole + shift) % WIDTH;
            stack.columns.raise(1, self.last_hole);
            stack.to_dig += 1;
            self.rows_to_come -= 1;
        }
    }

    /// Makes the queue at least `length` long.
    pub fn deal(&mut self, length: usize) {
        while self.position.queue.len() < length {
            match self.bag.pop() {
                Some(piece) => self.position.reveal(piece),
                None => {
                    self.bag.extend(TETROMINOES);
                    self.piece_dice.shuffle(&mut self.bag);
                }
            }
        }
    }
}
