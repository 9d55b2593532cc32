//! The blocks that have locked in a colour well, and how they fall.

use super::piece::ColourPiece;
use super::set::{Offset, Set};

/// Room for the largest set.
const MOST_COLUMNS: usize = 8;
const MOST_ROWS: usize = 17;
pub(crate) const SIDES: [Offset; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A column and a row, from the lower left corner.
pub(crate) type Cell = (i8, i8);

pub(crate) fn beside((x, y): Cell, (dx, dy): Offset) -> Cell {
    (x + dx, y + dy)
}

/// Colours count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    Loose(u8),
    /// With the way to its other half.
    Half(u8, Offset),
    /// It never falls.
    Target(u8),
    Garbage,
}

impl Block {
    pub fn colour(self) -> Option<u8> {
        match self {
            Block::Loose(colour) | Block::Half(colour, _) | Block::Target(colour) => Some(colour),
            Block::Garbage => None,
        }
    }
}

/// A value for each cell of any set's well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PerCell<T>([[T; MOST_COLUMNS]; MOST_ROWS]);

impl<T: Copy> PerCell<T> {
    pub fn at(&self, (x, y): Cell) -> T {
        self.0[y as usize][x as usize]
    }

    pub fn set(&mut self, (x, y): Cell, value: T) {
        self.0[y as usize][x as usize] = value;
    }
}

/// How far each block has just fallen, by the cell that it came to rest in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Falls {
    pub rows: PerCell<u8>,
    pub longest: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub set: &'static Set,
    blocks: PerCell<Option<Block>>,
}

impl Grid {
    pub fn new(set: &'static Set) -> Grid {
        Grid {
            set,
            blocks: PerCell::default(),
        }
    }

    /// Row by row, from the floor up.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let width = self.set.width as i8;
        let rows = self.set.all_rows() as i8;
        (0..rows).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> + '_ {
        self.cells().filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    fn contains(&self, (x, y): Cell) -> bool {
        (0..self.set.width as i8).contains(&x) && (0..self.set.all_rows() as i8).contains(&y)
    }

    /// `None` outside the well too.
    pub fn at(&self, cell: Cell) -> Option<Block> {
        if !self.contains(cell) {
            return None;
        }
        self.blocks.at(cell)
    }

    /// The block, unless it is too high to pop.
    pub fn poppable_at(&self, cell: Cell) -> Option<Block> {
        if cell.1 >= self.set.rows as i8 {
            return None;
        }
        self.at(cell)
    }

    /// The colour that a cell counts as in a match.
    pub fn colour_at(&self, cell: Cell) -> Option<u8> {
        self.poppable_at(cell)?.colour()
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.contains(cell) && self.blocks.at(cell).is_none()
    }

    pub fn put(&mut self, cell: Cell, block: Block) {
        self.blocks.set(cell, Some(block));
    }

    /// A half that is left behind comes loose.
    pub fn remove(&mut self, cell: Cell) {
        if let Some(Block::Half(_, way)) = self.at(cell) {
            let other = beside(cell, way);
            if let Some(Block::Half(colour, _)) = self.at(other) {
                self.put(other, Block::Loose(colour));
            }
        }
        self.blocks.set(cell, None);
    }

    /// The number of rows up to and including a column's highest block.
    pub fn column_height(&self, x: i8) -> i8 {
        let mut rows_from_top = (0..self.set.all_rows() as i8).rev();
        let highest = rows_from_top.find(|&y| self.at((x, y)).is_some());
        highest.map_or(0, |y| y + 1)
    }

    pub fn height(&self) -> i8 {
        let heights = (0..self.set.width as i8).map(|x| self.column_height(x));
        heights.max().unwrap_or(0)
    }

    pub fn targets(&self) -> u32 {
        let is_target = |(_, block): &(Cell, Block)| matches!(block, Block::Target(_));
        self.blocks().filter(is_target).count() as u32
    }

    pub fn fits(&self, piece: ColourPiece) -> bool {
        piece.blocks().all(|(cell, _)| self.is_free(cell))
    }

    /// Where a piece that fits comes to rest if it falls straight down.
    pub fn landing(&self, mut piece: ColourPiece) -> ColourPiece {
        while self.fits(piece.moved(0, -1)) {
            piece = piece.moved(0, -1);
        }
        piece
    }

    /// Where a piece's blocks end up if it is dropped, before anything pops.
    pub fn resting_blocks(
        &self,
        piece: ColourPiece,
    ) -> impl Iterator<Item = (Cell, Block)> + Clone + '_ {
        let landed = self.landing(piece);
        landed.blocks().map(move |((x, y), block)| {
            if self.set.joins_halves {
                return ((x, y), block);
            }
            let under = landed
                .cells()
                .filter(|&cell| cell.0 == x && cell.1 < y)
                .count();
            ((x, self.column_height(x) + under as i8), block)
        })
    }

    /// Writes a piece that fits into the grid. Nothing falls or pops.
    pub fn place(&mut self, piece: ColourPiece) {
        for (cell, block) in piece.blocks() {
            self.put(cell, block);
        }
    }

    /// Lets every unsupported block fall until all rest.
    pub fn settle(&mut self) -> Falls {
        let mut falls = Falls::default();
        while self.fall_one_row(&mut falls.rows) {
            falls.longest += 1;
        }
        falls
    }

    /// Lower blocks go first, so a tower falls together. Returns whether anything moved.
    fn fall_one_row(&mut self, rows_fallen: &mut PerCell<u8>) -> bool {
        let mut has_moved = false;
        for cell in self.cells() {
            if !self.is_free(beside(cell, (0, -1))) {
                continue;
            }
            match self.at(cell) {
                None | Some(Block::Target(_)) => continue,
                // Halves that lie flat fall together or not at all.
                Some(Block::Half(_, (dx, 0))) => {
                    if !self.is_free(beside(cell, (dx, -1))) {
                        continue;
                    }
                    self.lower(beside(cell, (dx, 0)), rows_fallen);
                }
                Some(_) => {}
            }
            self.lower(cell, rows_fallen);
            has_moved = true;
        }
        has_moved
    }

    fn lower(&mut self, cell: Cell, rows_fallen: &mut PerCell<u8>) {
        let below = beside(cell, (0, -1));
        self.blocks.set(below, self.blocks.at(cell));
        self.blocks.set(cell, None);
        rows_fallen.set(below, rows_fallen.at(cell) + 1);
        rows_fallen.set(cell, 0);
    }
}
