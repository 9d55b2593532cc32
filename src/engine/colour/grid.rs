//! The blocks that have locked in a colour well, and how they fall.

use super::set::{Offset, Set};

/// The size of the largest well of any colour game.
const MOST_COLUMNS: usize = 8;
const MOST_ROWS: usize = 17;
pub const SIDES: [Offset; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A column and a row, from the lower left corner.
pub type Cell = (i8, i8);

pub fn beside((x, y): Cell, (dx, dy): Offset) -> Cell {
    (x + dx, y + dy)
}

/// A block in a colour well. Colours are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Loose(u8),
    /// Half of a capsule, with the offset to its other half.
    Half(u8, Offset),
    /// A block that must be popped to clear a level in Capsules. It never falls.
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

/// One value for each cell of a colour well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerCell<T>([[T; MOST_COLUMNS]; MOST_ROWS]);

impl<T: Copy> PerCell<T> {
    pub fn at(&self, (x, y): Cell) -> T {
        self.0[y as usize][x as usize]
    }

    pub fn set(&mut self, (x, y): Cell, value: T) {
        self.0[y as usize][x as usize] = value;
    }
}

/// How many rows each block has just fallen, indexed by the cell where it landed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Falls {
    pub rows: PerCell<u8>,
    pub longest: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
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

    /// Every cell of the well, row by row from the floor up.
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

    /// The block in a cell, or `None` if the cell is empty or outside the well.
    pub fn at(&self, cell: Cell) -> Option<Block> {
        if !self.contains(cell) {
            return None;
        }
        self.blocks.at(cell)
    }

    /// Like `at`, but returns `None` in the extra top row, where blocks never pop.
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

    /// Empties a cell. If it held half of a capsule, the other half becomes a loose block.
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

    /// Lets every unsupported block fall until all rest.
    pub fn settle(&mut self) -> Falls {
        let mut falls = Falls::default();
        while self.fall_one_row(&mut falls.rows) {
            falls.longest += 1;
        }
        falls
    }

    /// Lowers every unsupported block by one row, lowest first so that a whole column falls together. Returns whether
    /// anything moved.
    fn fall_one_row(&mut self, rows_fallen: &mut PerCell<u8>) -> bool {
        let mut has_moved = false;
        for cell in self.cells() {
            if !self.is_free(beside(cell, (0, -1))) {
                continue;
            }
            match self.at(cell) {
                None | Some(Block::Target(_)) => continue,
                // The two halves of a horizontal capsule fall together or not at all.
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
