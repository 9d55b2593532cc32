//! The falling piece of a colour well.

use super::grid::{beside, Block, Cell, Grid};
use super::set::Set;
use crate::rules::rotation::Turn;

const MOST_BLOCKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourPiece {
    pub set: &'static Set,
    colours: [u8; MOST_BLOCKS],
    pub facing: u8,
    pub x: i8,
    pub y: i8,
}

impl ColourPiece {
    /// A piece at its spawn position. It takes as many of `colours` as it has blocks.
    pub fn entering(set: &'static Set, colours: impl Iterator<Item = u8>) -> ColourPiece {
        let (x, y) = set.entry;
        let mut piece = ColourPiece {
            set,
            colours: [0; MOST_BLOCKS],
            facing: 0,
            x,
            y,
        };
        for (index, colour) in colours.take(set.blocks_a_piece()).enumerate() {
            piece.colours[index] = colour;
        }
        piece
    }

    pub fn colours(&self) -> &[u8] {
        &self.colours[..self.set.blocks_a_piece()]
    }

    pub fn blocks(self) -> impl Iterator<Item = (Cell, Block)> + Clone {
        let offsets = self.set.facings[usize::from(self.facing)].cells;
        offsets.iter().enumerate().map(move |(index, &(dx, dy))| {
            let colour = self.colours[index];
            let block = if self.set.joins_halves {
                let (other_dx, other_dy) = offsets[1 - index];
                Block::Half(colour, (other_dx - dx, other_dy - dy))
            } else {
                Block::Loose(colour)
            };
            (beside((self.x, self.y), (dx, dy)), block)
        })
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.blocks().map(|(cell, _)| cell)
    }

    pub fn lowest_row(self) -> i8 {
        self.cells().map(|(_, y)| y).min().unwrap_or(self.y)
    }

    pub fn moved(self, dx: i8, dy: i8) -> ColourPiece {
        ColourPiece {
            x: self.x + dx,
            y: self.y + dy,
            ..self
        }
    }

    /// The piece after a turn, or `None` if it is blocked. A blocked quarter turn becomes a half turn, so that a piece
    /// can flip in a gap one column wide.
    pub fn turned(self, grid: &Grid, turn: Turn) -> Option<ColourPiece> {
        let steps = match turn {
            Turn::Clockwise => 1,
            Turn::Half => 2,
            Turn::Counter => self.set.facings.len() as u8 - 1,
        };
        self.kicked(grid, steps).or_else(|| self.kicked(grid, 2))
    }

    fn kicked(self, grid: &Grid, steps: u8) -> Option<ColourPiece> {
        let facing = (self.facing + steps) % self.set.facings.len() as u8;
        let turned = ColourPiece { facing, ..self };
        let kicks = self.set.facings[usize::from(facing)].kicks;
        let mut tries = kicks.iter().map(|&(dx, dy)| turned.moved(dx, dy));
        tries.find(|&piece| grid.fits(piece))
    }
}

impl Grid {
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

    /// Adds a piece's blocks to the grid, without letting anything fall or pop. The piece must fit.
    pub fn place(&mut self, piece: ColourPiece) {
        for (cell, block) in piece.blocks() {
            self.put(cell, block);
        }
    }
}
