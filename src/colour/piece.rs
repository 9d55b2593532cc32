//! A piece of coloured blocks at a place in the well.

use super::grid::{beside, Block, Cell, Grid};
use super::set::Set;
use crate::rules::rotation::Turn;

const MOST_BLOCKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ColourPiece {
    pub set: &'static Set,
    colours: [u8; MOST_BLOCKS],
    pub facing: u8,
    pub x: i8,
    pub y: i8,
}

impl ColourPiece {
    /// The piece as it appears, made of the first few of `colours`.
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

    /// A quarter turn with no room goes on to a half turn, so that a piece can flip in a narrow shaft.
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
