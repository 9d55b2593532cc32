//! The kinds of piece, and a piece's position in the well.

pub use super::matrix::Matrix;

use super::matrix::MATRICES;
use super::notation::NotationError;

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Four in a row.
    I,
    /// The square.
    O,
    /// Three in a row, with one on the middle.
    T,
    /// The step that rises to the right.
    S,
    /// The step that rises to the left.
    Z,
    /// Three in a row, with one on the left end.
    J,
    /// Three in a row, with one on the right end.
    L,
    /// A five-block piece, dealt in Pento.
    Pentomino(Pentomino),
}

/// One of the 18 one-sided pentominoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pentomino(u8);

pub const TETROMINOES: [Piece; 7] = [
    Piece::I,
    Piece::O,
    Piece::T,
    Piece::S,
    Piece::Z,
    Piece::J,
    Piece::L,
];
pub const PENTOMINO_COUNT: u8 = 18;

impl Piece {
    /// The piece's letter in files and summaries. Every pentomino is `P`.
    pub fn letter(self) -> char {
        char::from(b"IOTSZJLP"[self.kind()])
    }

    /// The tetromino with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Piece> {
        TETROMINOES
            .into_iter()
            .find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// Parses a queue of tetrominoes, ignoring white space and commas.
    pub fn from_letters(letters: &str) -> Result<Vec<Piece>, NotationError> {
        let mut pieces = Vec::new();
        for letter in letters.chars() {
            if letter == ',' || letter.is_whitespace() {
                continue;
            }
            let piece = Piece::from_letter(letter).ok_or(NotationError::UnknownPiece { letter })?;
            pieces.push(piece);
        }
        Ok(pieces)
    }

    pub fn pentomino(number: u8) -> Piece {
        Piece::Pentomino(Pentomino(number % PENTOMINO_COUNT))
    }

    /// The piece as an index: 0-6 in the order of `TETROMINOES`, and 7 for every pentomino.
    pub const fn kind(self) -> usize {
        match self {
            Piece::I => 0,
            Piece::O => 1,
            Piece::T => 2,
            Piece::S => 3,
            Piece::Z => 4,
            Piece::J => 5,
            Piece::L => 6,
            Piece::Pentomino(_) => 7,
        }
    }

    /// The matrix after `facing` clockwise quarter turns from flat side down.
    pub const fn matrix(self, facing: u8) -> Matrix {
        let shape = match self {
            Piece::Pentomino(Pentomino(number)) => TETROMINOES.len() + number as usize,
            tetromino => tetromino.kind(),
        };
        MATRICES[shape][facing as usize % 4]
    }
}

/// A piece's position and rotation. `x` and `y` are the column and row of its matrix's lower left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub piece: Piece,
    pub facing: u8,
    pub x: i8,
    pub y: i8,
}

impl Location {
    pub fn matrix(self) -> Matrix {
        self.piece.matrix(self.facing)
    }

    pub fn moved(self, dx: i8, dy: i8) -> Location {
        Location {
            x: self.x + dx,
            y: self.y + dy,
            ..self
        }
    }

    /// The cells that the piece covers, row by row from the bottom. Two locations that cover the same cells list them
    /// in the same order.
    pub fn cells(self) -> impl Iterator<Item = (i8, i8)> + Clone {
        self.matrix()
            .cells()
            .map(move |(x, y)| (self.x + x, self.y + y))
    }

    /// The cells sorted by column and then by row, which is the order that a replay's summary prints.
    pub fn sorted_cells(self) -> Vec<(i8, i8)> {
        let mut cells: Vec<_> = self.cells().collect();
        cells.sort_unstable();
        cells
    }

    pub fn lowest_row(self) -> i8 {
        self.cells().next().map_or(self.y, |(_, y)| y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    /// The cells, measured from their lower left corner.
    fn outline(matrix: Matrix) -> Vec<(i8, i8)> {
        let extent = matrix.extent();
        matrix
            .cells()
            .map(|(x, y)| (x - extent.left, y - extent.bottom))
            .collect()
    }

    #[test]
    fn the_pentominoes_cover_all_63_fixed_shapes() {
        let mut shapes = HashSet::new();
        for number in 0..PENTOMINO_COUNT {
            for facing in 0..4 {
                shapes.insert(outline(Piece::pentomino(number).matrix(facing)));
            }
        }
        assert_eq!(shapes.len(), 63);
        assert!(shapes.iter().all(|cells| cells.len() == 5));
    }
}
