//! The opener book. A move is a book move if it is a piece of a shape that the player went on to complete.

use crate::rules::board::Board;
use serde::Deserialize;
use std::sync::LazyLock;

const BOOK_FILE: &str = include_str!("openers.json");

#[derive(Deserialize)]
struct BookEntry {
    name: &'static str,
    /// The opener's boards before any row clears, each written from its top row down.
    shapes: Vec<Vec<&'static str>>,
}

/// An opener, as its index in the book. It is one byte because every logged move can hold one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opener(u8);

impl Opener {
    pub fn all() -> impl Iterator<Item = Opener> {
        (0..ENTRIES.len() as u8).map(Opener)
    }

    /// The opener's shapes as the book draws them, followed by their mirror images.
    pub fn shapes(self) -> Vec<&'static Shape> {
        let own = || BOOK.iter().filter(move |shape| shape.opener == self);
        let as_drawn = own().skip(1).step_by(2);
        as_drawn.chain(own().step_by(2)).collect()
    }

    pub fn name(self) -> &'static str {
        ENTRIES[usize::from(self.0)].name
    }
}

static ENTRIES: LazyLock<Vec<BookEntry>> =
    LazyLock::new(|| serde_json::from_str(BOOK_FILE).expect("the built-in book is valid"));

pub struct Shape {
    pub opener: Opener,
    pub board: Board,
}

/// Every shape in the book. Each comes directly after its mirror image.
pub static BOOK: LazyLock<Vec<Shape>> = LazyLock::new(|| {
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

impl Shape {
    pub fn piece_count(&self) -> usize {
        let blocks: u32 = self.board.rows().iter().map(|row| row.count_ones()).sum();
        blocks as usize / 4
    }
}
