//! The falling piece of either kind of well, so that movement and timers need only one implementation.

use crate::colour::piece::ColourPiece;
use crate::rules::piece::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InPlay {
    Standard(Location),
    Colour(ColourPiece),
}

impl InPlay {
    pub fn moved(self, dx: i8, dy: i8) -> InPlay {
        match self {
            InPlay::Standard(location) => InPlay::Standard(location.moved(dx, dy)),
            InPlay::Colour(piece) => InPlay::Colour(piece.moved(dx, dy)),
        }
    }

    pub fn lowest_row(self) -> i8 {
        match self {
            InPlay::Standard(location) => location.lowest_row(),
            InPlay::Colour(piece) => piece.lowest_row(),
        }
    }

    /// The piece's row and column, which a turn changes only if it kicks.
    pub fn corner(self) -> (i8, i8) {
        let (y, x, _) = self.pose();
        (y, x)
    }

    /// The piece's row, column and facing.
    pub fn pose(self) -> (i8, i8, u8) {
        match self {
            InPlay::Standard(location) => (location.y, location.x, location.facing),
            InPlay::Colour(piece) => (piece.y, piece.x, piece.facing),
        }
    }
}
