//! The well and the blocks that have locked in it.

use super::notation::NotationError;
use super::piece::Location;

pub const WIDTH: usize = 10;
pub const HEIGHT: usize = 40;
pub const VISIBLE_ROWS: usize = 20;
pub const FULL_ROW: u16 = (1 << WIDTH) - 1;

/// A set of rows: bit `y` stands for row `y`.
pub type RowSet = u64;

/// The rows in a set, from the floor up.
pub fn rows_in(rows: RowSet) -> impl DoubleEndedIterator<Item = usize> {
    (0..HEIGHT).filter(move |y| rows & (1 << y) != 0)
}

/// The block kind of garbage. Kinds 0-7 are those of `Piece::kind`.
pub const GARBAGE: usize = 8;
/// The letter that stands for each block kind in a board's text.
const LETTERS: &[u8; 9] = b"IOTSZJLPG";

/// One cell: 0 when empty, else its kind plus one, with the flags below.
pub(super) type CellBits = u8;
pub(super) const EMPTY: CellBits = 0;
const KIND_BITS: CellBits = 0x0f;
/// The block belongs to the same piece as the one on its right. Linked blocks fall together in Cascade.
pub(super) const LINKED_RIGHT: CellBits = 0x10;
/// The block belongs to the same piece as the one above it.
pub(super) const LINKED_UP: CellBits = 0x20;
/// Marks a block in a garbage row that counts towards Dig's goal.
const TO_DIG: CellBits = 0x40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Which cells are filled: bit `x` of row `y`. It mirrors `cells`, for fast collision tests.
    rows: [u16; HEIGHT],
    cells: [[CellBits; WIDTH]; HEIGHT],
}

impl Default for Board {
    fn default() -> Board {
        Board {
            rows: [0; HEIGHT],
            cells: [[EMPTY; WIDTH]; HEIGHT],
        }
    }
}

impl Board {
    /// Reads rows from the top down to the floor. Neighbours with the same letter are linked.
    pub fn from_text<S: AsRef<str>>(rows_from_top: &[S]) -> Result<Board, NotationError> {
        let board = Board::from_sketch(rows_from_top)?;
        let rows = rows_from_top.len();
        match (0..rows).find(|&y| board.rows[y] == FULL_ROW) {
            Some(y) => Err(NotationError::FullRow { row: rows - y }),
            None => Ok(board),
        }
    }

    /// Like `from_text`, but allows full rows. A board drawn in the editor may have them, though no game can start with
    /// one.
    pub fn from_sketch<S: AsRef<str>>(rows_from_top: &[S]) -> Result<Board, NotationError> {
        let rows = rows_from_top.len();
        if rows > HEIGHT {
            return Err(NotationError::TooManyRows {
                rows,
                limit: HEIGHT,
            });
        }
        let mut board = Board::default();
        for (y, text) in rows_from_top.iter().rev().enumerate() {
            board.paint_row(y, text.as_ref(), rows - y)?;
        }
        Ok(board)
    }

    /// Fills row `y` from its text. `row` is the row number to report in an error.
    fn paint_row(&mut self, y: usize, text: &str, row: usize) -> Result<(), NotationError> {
        let width = text.chars().count();
        if width != WIDTH {
            return Err(NotationError::WrongWidth {
                row,
                width,
                expected: WIDTH,
            });
        }
        for (x, letter) in text.chars().enumerate() {
            if matches!(letter, '.' | '_') {
                continue;
            }
            let kind = kind_of_letter(letter).ok_or(NotationError::UnknownCell { row, letter })?;
            self.paint(x, y, kind);
        }
        Ok(())
    }

    /// The rows from the highest block down to the floor.
    pub fn to_text(&self) -> Vec<String> {
        (0..self.height()).rev().map(|y| self.row_text(y)).collect()
    }

    fn row_text(&self, y: usize) -> String {
        let letter_at = |x| match self.kind_at(x, y) {
            Some(kind) => char::from(LETTERS[kind]),
            None => '.',
        };
        (0..WIDTH).map(letter_at).collect()
    }

    /// Bit `x` of row `y` is set where there is a block.
    pub fn rows(&self) -> &[u16; HEIGHT] {
        &self.rows
    }

    pub fn kind_at(&self, x: usize, y: usize) -> Option<usize> {
        usize::from(self.cells[y][x] & KIND_BITS).checked_sub(1)
    }

    /// The number of rows up to and including the highest block.
    pub fn height(&self) -> usize {
        match self.rows.iter().rposition(|&row| row != 0) {
            Some(highest) => highest + 1,
            None => 0,
        }
    }

    /// Whether a cell is blocked. Everything outside the well counts as blocked.
    pub fn is_solid(&self, x: i8, y: i8) -> bool {
        let is_inside = (0..WIDTH as i8).contains(&x) && (0..HEIGHT as i8).contains(&y);
        !is_inside || self.rows[y as usize] & 1 << x != 0
    }

    pub fn fits(&self, location: Location) -> bool {
        location.cells().all(|(x, y)| !self.is_solid(x, y))
    }

    /// Where a piece that fits comes to rest if it falls straight down.
    pub fn landing(&self, mut location: Location) -> Location {
        while self.fits(location.moved(0, -1)) {
            location.y -= 1;
        }
        location
    }

    /// Adds a piece's blocks to the board, without clearing any rows. The piece must fit.
    pub fn place(&mut self, location: Location) {
        let is_own = |_: &Board, x, y| location.cells().any(|cell| cell == (x as i8, y as i8));
        for (x, y) in location.cells() {
            self.fill_linked(x as usize, y as usize, location.piece.kind(), is_own);
        }
    }

    /// Places a piece, and takes out the rows that are then full.
    pub fn place_and_clear(&mut self, location: Location) {
        self.place(location);
        self.remove_rows(self.full_rows());
    }

    /// Sets one block, and links it to blocks of the same kind on its left and below it.
    pub fn paint(&mut self, x: usize, y: usize, kind: usize) {
        self.fill_linked(x, y, kind, |board, x, y| board.kind_at(x, y) == Some(kind));
    }

    pub fn full_rows(&self) -> RowSet {
        let mut full = 0;
        for (y, &row) in self.rows.iter().enumerate() {
            if row == FULL_ROW {
                full |= 1 << y;
            }
        }
        full
    }

    /// Empties rows without lowering the rows above, and unlinks the blocks that were joined to them.
    pub fn empty_rows(&mut self, rows: RowSet) {
        for y in rows_in(rows) {
            self.rows[y] = 0;
            self.cells[y] = [EMPTY; WIDTH];
            if y > 0 {
                for below in &mut self.cells[y - 1] {
                    *below &= !LINKED_UP;
                }
            }
        }
    }

    /// Takes rows out, and lowers everything above them.
    pub fn remove_rows(&mut self, rows: RowSet) {
        self.empty_rows(rows);
        for y in rows_in(rows).rev() {
            self.rows[y..].rotate_left(1);
            self.cells[y..].rotate_left(1);
        }
    }

    /// Pushes one garbage row in at the floor. Returns whether a block went over the top.
    pub fn raise(&mut self, hole: u8, to_dig: bool) -> bool {
        let overflowed = self.rows[HEIGHT - 1] != 0;
        self.empty_rows(1 << (HEIGHT - 1));
        self.rows.rotate_right(1);
        self.cells.rotate_right(1);
        for x in 0..WIDTH {
            if x == usize::from(hole) {
                continue;
            }
            self.paint(x, 0, GARBAGE);
            if to_dig {
                self.cells[0][x] |= TO_DIG;
            }
        }
        overflowed
    }

    /// How many of these rows have garbage in them.
    pub fn garbage_rows_among(&self, rows: RowSet) -> u32 {
        let has_garbage = |&y: &usize| (0..WIDTH).any(|x| self.kind_at(x, y) == Some(GARBAGE));
        rows_in(rows).filter(has_garbage).count() as u32
    }

    /// How many of Dig's rows are still in the well.
    pub fn rows_to_dig(&self) -> u32 {
        let is_to_dig = |row: &&[CellBits; WIDTH]| row.iter().any(|cell| cell & TO_DIG != 0);
        self.cells.iter().filter(is_to_dig).count() as u32
    }

    pub(super) fn cell(&self, x: usize, y: usize) -> CellBits {
        self.cells[y][x]
    }

    pub(super) fn set_cell(&mut self, x: usize, y: usize, cell: CellBits) {
        self.cells[y][x] = cell;
        if cell == EMPTY {
            self.rows[y] &= !(1 << x);
        } else {
            self.rows[y] |= 1 << x;
        }
    }

    /// Fills a cell, and links it to the blocks on its left and below it for which `is_related` is true. Garbage is
    /// only linked sideways.
    fn fill_linked(
        &mut self,
        x: usize,
        y: usize,
        kind: usize,
        is_related: impl Fn(&Board, usize, usize) -> bool,
    ) {
        self.set_cell(x, y, kind as CellBits + 1);
        if x > 0 && is_related(self, x - 1, y) {
            self.cells[y][x - 1] |= LINKED_RIGHT;
        }
        if y > 0 && kind != GARBAGE && is_related(self, x, y - 1) {
            self.cells[y - 1][x] |= LINKED_UP;
        }
    }
}

fn kind_of_letter(letter: char) -> Option<usize> {
    match letter.to_ascii_uppercase() {
        '#' | 'X' => Some(GARBAGE),
        upper => LETTERS.iter().position(|&known| char::from(known) == upper),
    }
}
