//! The opener book. A move is a book move if it is a piece of a shape that the player went on to complete.

use super::move_log::LoggedMove;
use crate::rules::board::Board;
use crate::rules::scoring::Spin;
use serde::Deserialize;
use std::sync::LazyLock;

const BOOK_FILE: &str = include_str!("../../assets/openers.json");
/// An opener takes two bags, and hold may bring in a piece of the third.
pub(super) const MOST_MOVES: usize = 16;

#[derive(Deserialize)]
struct Entry {
    name: &'static str,
    /// Boards, each from its top row down, before any row clears.
    shapes: Vec<Vec<&'static str>>,
}

/// A place in the book. Every move has room for one, so it is small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opener(u8);

impl Opener {
    pub fn all() -> impl Iterator<Item = Opener> {
        (0..ENTRIES.len() as u8).map(Opener)
    }

    /// As the book draws them, and then their mirror images.
    pub fn shapes(self) -> Vec<&'static Shape> {
        let own = || BOOK.iter().filter(move |shape| shape.opener == self);
        let as_drawn = own().skip(1).step_by(2);
        as_drawn.chain(own().step_by(2)).collect()
    }

    pub fn name(self) -> &'static str {
        ENTRIES[usize::from(self.0)].name
    }
}

static ENTRIES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| serde_json::from_str(BOOK_FILE).expect("the built-in book is valid"));

pub(crate) struct Shape {
    pub opener: Opener,
    pub board: Board,
}

/// Each shape, after its mirror image.
pub(crate) static BOOK: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let mut shapes = Vec::new();
    for (place, entry) in ENTRIES.iter().enumerate() {
        for rows in &entry.shapes {
            let board = Board::from_text(rows).expect("the book's shapes are boards");
            for board in [board.mirrored(), board] {
                shapes.push(Shape {
                    opener: Opener(place as u8),
                    board,
                });
            }
        }
    }
    shapes
});

/// The opener of each move, for moves that start from an empty well. The list ends with the first clear.
pub(super) fn find(moves: &[LoggedMove]) -> Vec<Option<Opener>> {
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
    pub fn piece_count(&self) -> usize {
        let blocks: u32 = self.board.rows().iter().map(|row| row.count_ones()).sum();
        blocks as usize / 4
    }

    /// The places in `moves` of those that put a piece where this shape has it.
    fn pieces_among(&self, moves: &[LoggedMove]) -> Vec<usize> {
        let mut found = Vec::new();
        // Garbage lifts the shape as it is built.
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
