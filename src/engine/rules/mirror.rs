//! Flipping pieces and boards from left to right.

use super::board::{Board, HEIGHT, WIDTH};
use super::piece::{Piece, TETROMINOES};

impl Piece {
    /// The piece's mirror image: S and Z swap, and so do J and L. Pentominoes are left unchanged.
    pub fn mirrored(self) -> Piece {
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
    /// Builds a board by asking `kind_at` for the block at each column and row.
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

    /// The board flipped from left to right. Blocks change colour to match, so an S block becomes a Z block.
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
