//! Pieces and moves, as the protocol writes them.

use crate::formats::text::quoted;
use crate::rules::board::{HEIGHT, WIDTH};
use crate::rules::piece::{Location, Piece};
use crate::rules::scoring::Spin;
use serde::{Deserialize, Serialize};

/// A tetromino, written as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "char")]
pub struct PieceLetter(pub Piece);

#[derive(Debug, thiserror::Error)]
#[error("{} is not one of the pieces I O T S Z J L", quoted(.0))]
pub struct NotAPiece(String);

impl TryFrom<String> for PieceLetter {
    type Error = NotAPiece;

    fn try_from(text: String) -> Result<PieceLetter, NotAPiece> {
        let letter: Option<char> = text.parse().ok();
        match letter.and_then(Piece::from_letter) {
            Some(piece) => Ok(PieceLetter(piece)),
            None => Err(NotAPiece(text)),
        }
    }
}

impl From<PieceLetter> for char {
    fn from(PieceLetter(piece): PieceLetter) -> char {
        piece.letter()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProtocolMove {
    location: CentredPiece,
    pub spin: Spin,
}

/// A piece's position in the protocol, where `x` and `y` are those of its centre block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct CentredPiece {
    #[serde(rename = "type")]
    piece: PieceLetter,
    orientation: Orientation,
    x: i64,
    y: i64,
}

/// A piece's rotation. Each value equals the engine's `facing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Orientation {
    North = 0,
    East = 1,
    South = 2,
    West = 3,
}

impl ProtocolMove {
    pub fn new(location: Location, spin: Spin) -> ProtocolMove {
        let orientation = match location.facing {
            0 => Orientation::North,
            1 => Orientation::East,
            2 => Orientation::South,
            _ => Orientation::West,
        };
        let (centre_x, centre_y) = centre(location.piece, orientation);
        let location = CentredPiece {
            piece: PieceLetter(location.piece),
            orientation,
            x: (location.x + centre_x).into(),
            y: (location.y + centre_y).into(),
        };
        ProtocolMove { location, spin }
    }

    /// The move's location, or `None` if it is outside the well. It may still overlap blocks or hang in the air.
    pub fn location(&self) -> Option<Location> {
        let CentredPiece {
            piece: PieceLetter(piece),
            orientation,
            x,
            y,
        } = self.location;
        if !is_in_well(x, y) {
            return None;
        }
        let (centre_x, centre_y) = centre(piece, orientation);
        let location = Location {
            piece,
            facing: orientation as u8,
            x: x as i8 - centre_x,
            y: y as i8 - centre_y,
        };
        let is_inside = location
            .cells()
            .all(|(x, y)| is_in_well(x.into(), y.into()));
        is_inside.then_some(location)
    }
}

fn is_in_well(x: i64, y: i64) -> bool {
    (0..WIDTH as i64).contains(&x) && (0..HEIGHT as i64).contains(&y)
}

/// The cell of the engine's matrix that the protocol calls the centre.
fn centre(piece: Piece, orientation: Orientation) -> (i8, i8) {
    match (piece, orientation) {
        (Piece::I, Orientation::North) => (1, 2),
        (Piece::I, Orientation::East) => (2, 2),
        (Piece::I, Orientation::South) => (2, 1),
        (Piece::O, Orientation::North) => (0, 0),
        (Piece::O, Orientation::East) => (0, 1),
        (Piece::O, Orientation::West) => (1, 0),
        _ => (1, 1),
    }
}
