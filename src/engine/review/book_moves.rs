//! Finds the book moves of a game: those that place a piece of an opener which the player went on to complete.

use super::move_log::{LoggedMove, MoveLog};
use super::openers::{Opener, Shape, BOOK};
use crate::rules::scoring::Spin;

/// An opener takes two bags, and hold may bring in a piece of the third.
const MOST_MOVES: usize = 16;

impl MoveLog {
    /// Looks for an opener wherever the well is empty: at a round's start, and after a perfect clear.
    pub fn name_openers(&mut self) {
        for start in 0..self.moves.len() {
            if self.moves[start].starts_from_empty_well {
                let names = find_openers(&self.moves[start..]);
                for (logged, name) in self.moves[start..].iter_mut().zip(names) {
                    logged.opener = name;
                }
            }
        }
    }
}

/// The opener, if any, that each move belongs to. `moves` must start from an empty well, and the result ends at the
/// first clear.
fn find_openers(moves: &[LoggedMove]) -> Vec<Option<Opener>> {
    let round = moves.first().map(|first| first.round);
    let builds = |logged: &&LoggedMove| logged.clear.lines == 0 && Some(logged.round) == round;
    let length = moves.iter().take(MOST_MOVES).take_while(builds).count();
    let building = &moves[..length];

    let mut openers = vec![None; length];
    let mut completed = None;
    for shape in BOOK.iter() {
        let pieces = shape.pieces_among(building);
        if pieces.len() == shape.piece_count() {
            completed = Some(shape.opener);
            for index in pieces {
                openers[index] = completed;
            }
        }
    }
    // The T-spin that the shape was built for belongs to it too.
    let ends_in_spin = moves
        .get(length)
        .is_some_and(|logged| logged.clear.spin == Spin::Full && Some(logged.round) == round);
    if ends_in_spin {
        openers.push(completed);
    }
    openers
}

impl Shape {
    /// The indices of the moves that put a piece where this shape has one.
    fn pieces_among(&self, moves: &[LoggedMove]) -> Vec<usize> {
        let mut found = Vec::new();
        // Garbage that rises while the shape is being built lifts it.
        let mut floor = 0;
        for (index, logged) in moves.iter().enumerate() {
            let location = logged.player_move.location();
            let is_in_shape = location.cells().all(|(x, y)| {
                let row = (y as usize).checked_sub(floor);
                row.and_then(|row| self.board.kind_at(x as usize, row))
                    == Some(location.piece.kind())
            });
            if is_in_shape {
                found.push(index);
            }
            floor += usize::from(logged.garbage_after);
        }
        found
    }
}
