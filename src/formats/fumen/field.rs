//! The editor's field: rows from the top down, then one garbage row under the floor.

use crate::rules::board::{Board, GARBAGE, WIDTH};
use crate::rules::piece::{Location, Piece};

pub(super) const ROWS: usize = 23;
/// A cell is 0 when empty, then these from 1, then grey.
const PIECES: [Piece; 7] = [
    Piece::I,
    Piece::L,
    Piece::O,
    Piece::Z,
    Piece::T,
    Piece::J,
    Piece::S,
];
pub(super) const GREY: u8 = 8;

fn colour(kind: usize) -> u8 {
    PIECES
        .iter()
        .position(|piece| piece.kind() == kind)
        .map_or(GREY, |index| index as u8 + 1)
}

pub(super) struct Field(Vec<[u8; WIDTH]>);

impl Field {
    pub fn new(rows: usize) -> Field {
        Field(vec![[0; WIDTH]; rows + 1])
    }

    pub fn of(board: &Board) -> Result<Field, String> {
        if board.height() > ROWS {
            return Err(format!(
                "the board is {} rows high, and a fumen holds {ROWS}",
                board.height()
            ));
        }
        let mut field = Field::new(ROWS);
        for (y, row) in field.0[..ROWS].iter_mut().rev().enumerate() {
            *row = std::array::from_fn(|x| board.kind_at(x, y).map_or(0, colour));
        }
        Ok(field)
    }

    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for (y, row) in self.0[..self.rows()].iter().rev().enumerate() {
            for (x, &cell) in row.iter().enumerate().filter(|&(_, &cell)| cell != 0) {
                board.paint(
                    x,
                    y,
                    PIECES
                        .get(usize::from(cell) - 1)
                        .map_or(GARBAGE, |piece| piece.kind()),
                );
            }
        }
        board
    }

    pub fn cells(&self) -> &[u8] {
        self.0.as_flattened()
    }

    pub fn cells_mut(&mut self) -> &mut [u8] {
        self.0.as_flattened_mut()
    }

    /// An action's piece. Two turns that look the same are pinned to `position` by the same block.
    pub fn locate(&self, kind: usize, turn: usize, position: usize) -> Option<Location> {
        let piece = *PIECES.get(kind.checked_sub(1)?)?;
        let facing = [2, 1, 0, 3][turn];
        let (facing, pin_x, pin_y) = match (piece, facing % 2 == 1) {
            (Piece::O, _) => (0, 0, 1),
            (Piece::I, false) => (0, 1, 2),
            (Piece::I, true) => (1, 2, 2),
            (Piece::S | Piece::Z, false) => (2, 1, 1),
            (Piece::S, true) => (3, 1, 1),
            (Piece::Z, true) => (1, 1, 1),
            _ => (facing, 1, 1),
        };
        let (x, y) = (
            (position % WIDTH) as i8,
            self.rows() as i8 - 1 - (position / WIDTH) as i8,
        );
        Some(Location {
            piece,
            facing,
            x: x - pin_x,
            y: y - pin_y,
        })
    }

    /// Makes the next page's field. Blocks of the piece that lie outside are lost.
    pub fn lock(&mut self, piece: Option<Location>, rise: bool, mirror: bool) {
        let rows = self.rows();
        if let Some(at) = piece {
            for (x, y) in at
                .cells()
                .map(|(x, y)| (x as usize, y as usize))
                .filter(|&(x, y)| x < WIDTH && y < rows)
            {
                self.0[rows - 1 - y][x] = colour(at.piece.kind());
            }
        }
        for row in 0..rows {
            if !self.0[row].contains(&0) {
                self.0[row] = [0; WIDTH];
                self.0[..=row].rotate_right(1);
            }
        }
        if rise {
            self.0[0] = [0; WIDTH];
            self.0.rotate_left(1);
        }
        if mirror {
            self.0[..rows].iter_mut().for_each(|row| row.reverse());
        }
    }

    fn rows(&self) -> usize {
        self.0.len() - 1
    }
}
