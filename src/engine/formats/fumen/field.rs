//! The fumen editor's field, which has its rows from the top down and then one garbage row under the floor.

use super::action::PageAction;
use super::error::FumenError;
use crate::rules::board::{Board, GARBAGE, WIDTH};
use crate::rules::piece::{Location, Piece};

/// The rows above the floor, in the current version and in version 110.
pub(super) const ROWS: usize = 23;
pub(super) const OLD_ROWS: usize = 21;

/// A cell's colour is 0 for empty, 1-7 for these pieces in order, and 8 for grey.
const PIECES: [Piece; 7] = [
    Piece::I,
    Piece::L,
    Piece::O,
    Piece::Z,
    Piece::T,
    Piece::J,
    Piece::S,
];
const EMPTY: u8 = 0;
pub(super) const GREY: u8 = 8;
/// A page stores each cell as its change of colour plus this offset, so that the number is never negative.
pub(super) const UNCHANGED: usize = 8;

fn colour_of_kind(kind: usize) -> u8 {
    match PIECES.iter().position(|piece| piece.kind() == kind) {
        Some(index) => index as u8 + 1,
        None => GREY,
    }
}

/// The piece of a colour, or `None` for empty and grey.
fn piece_of_colour(colour: usize) -> Option<Piece> {
    PIECES.get(colour.checked_sub(1)?).copied()
}

#[derive(Clone)]
pub(super) struct EditorField {
    rows: Vec<[u8; WIDTH]>,
}

impl EditorField {
    pub fn new(height: usize) -> EditorField {
        EditorField {
            rows: vec![[EMPTY; WIDTH]; height + 1],
        }
    }

    pub fn from_board(board: &Board) -> Result<EditorField, FumenError> {
        if board.height() > ROWS {
            return Err(FumenError::BoardTooHigh {
                rows: board.height(),
                limit: ROWS,
            });
        }
        let mut field = EditorField::new(ROWS);
        for y in 0..ROWS {
            for x in 0..WIDTH {
                if let Some(kind) = board.kind_at(x, y) {
                    field.paint(x, y, kind);
                }
            }
        }
        Ok(field)
    }

    pub fn to_board(&self) -> Board {
        let mut board = Board::default();
        let rows_from_floor = self.rows[..self.height()].iter().rev();
        for (y, row) in rows_from_floor.enumerate() {
            for (x, &colour) in row.iter().enumerate() {
                if colour != EMPTY {
                    let kind = piece_of_colour(colour.into()).map_or(GARBAGE, Piece::kind);
                    board.paint(x, y, kind);
                }
            }
        }
        board
    }

    pub fn cells(&self) -> &[u8] {
        self.rows.as_flattened()
    }

    pub fn cells_mut(&mut self) -> &mut [u8] {
        self.rows.as_flattened_mut()
    }

    /// Where an action puts its piece. Fumen stores the cell of one anchor block, and uses the same anchor for two
    /// rotations that look alike.
    pub fn locate(&self, action: &PageAction) -> Option<Location> {
        let piece = piece_of_colour(action.colour)?;
        let written_facing = match action.rotation {
            0 => 2,
            1 => 1,
            2 => 0,
            _ => 3,
        };
        let is_upright = written_facing % 2 == 1;
        let facing = match piece {
            Piece::O => 0,
            Piece::I | Piece::Z if is_upright => 1,
            Piece::S if is_upright => 3,
            Piece::I => 0,
            Piece::S | Piece::Z => 2,
            _ => written_facing,
        };
        // The position of the anchor block in the piece's matrix.
        let (pin_x, pin_y) = match piece {
            Piece::O => (0, 1),
            Piece::I if is_upright => (2, 2),
            Piece::I => (1, 2),
            _ => (1, 1),
        };
        let x = (action.cell % WIDTH) as i8;
        let y = self.height() as i8 - 1 - (action.cell / WIDTH) as i8;
        Some(Location {
            piece,
            facing,
            x: x - pin_x,
            y: y - pin_y,
        })
    }

    /// Adds a piece's blocks, and drops any that lie outside the field.
    pub fn place(&mut self, location: Location) {
        let height = self.height() as i8;
        for (x, y) in location.cells() {
            if (0..WIDTH as i8).contains(&x) && (0..height).contains(&y) {
                self.paint(x as usize, y as usize, location.piece.kind());
            }
        }
    }

    pub fn clear_full_rows(&mut self) {
        for index in 0..self.height() {
            if !self.rows[index].contains(&EMPTY) {
                self.rows[index] = [EMPTY; WIDTH];
                self.rows[..=index].rotate_right(1);
            }
        }
    }

    /// Lifts everything by one row, so that the garbage row comes in and the top row is lost.
    pub fn raise(&mut self) {
        self.rows[0] = [EMPTY; WIDTH];
        self.rows.rotate_left(1);
    }

    /// Flips the field from left to right, except for the garbage row.
    pub fn mirror(&mut self) {
        let height = self.height();
        for row in &mut self.rows[..height] {
            row.reverse();
        }
    }

    /// Sets one cell. `y` counts up from the floor, as it does on a `Board`.
    fn paint(&mut self, x: usize, y: usize, kind: usize) {
        let index = self.height() - 1 - y;
        self.rows[index][x] = colour_of_kind(kind);
    }

    /// The rows above the floor.
    fn height(&self) -> usize {
        self.rows.len() - 1
    }
}
