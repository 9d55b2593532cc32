//! Pieces and boards as a mirror shows them.

use super::board::{Board, HEIGHT, WIDTH};
use super::piece::{Piece, TETROMINOES};

impl Piece {
    /// S and Z change places, and so do J and L. A pentomino stays as it is.
    pub(crate) fn mirrored(self) -> Piece {
        match self {
            Piece::S => Piece::Z,
            Piece::Z => Piece::S,
            Piece::J => Piece::L,
            Piece::L => Piece::J,
            other => other,
        }
    }
}

impl Board {
    /// A board with the kind of block that `kind_at` gives for each column and row.
    pub fn painted(kind_at: &dyn Fn(usize, usize) -> Option<usize>) -> Board {
        let mut board = Board::default();
        for y in 0..HEIGHT {
            for x in 0..WIDTH {
                if let Some(kind) = kind_at(x, y) {
                    board.paint(x, y, kind);
                }
            }
        }
        board
    }

    /// Each block takes the colour of its piece's mirror image.
    pub fn mirrored(&self) -> Board {
        Board::painted(&|x, y| {
            let kind = self.kind_at(WIDTH - 1 - x, y)?;
            match TETROMINOES.get(kind) {
                Some(piece) => Some(piece.mirrored().kind()),
                None => Some(kind),
            }
        })
    }
}
