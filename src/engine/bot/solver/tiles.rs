//! Every set of cells that one piece can fill in a perfect clear.
//!
//! Rows may clear before a piece is played, so on the current board its rows can be any distance apart.

use super::row_order::RowOrder;
use super::space::{bit_of, CELLS_PER_PIECE, MOST_LINES};
use super::supply::Supply;
use crate::bot::columns::{bit_length, has_bit};
use crate::bot::shape::{Footprint, PieceShape};
use crate::rules::piece::{Piece, TETROMINOES};
use std::sync::LazyLock;

const TILES_PER_BATCH: usize = u64::BITS as usize;
/// The cells that a tile can reach are looked up in groups of this many.
const GROUP_CELLS: usize = 4;
const GROUP_PATTERNS: usize = 1 << GROUP_CELLS;
/// A tile is at most four columns wide.
const GROUPS: usize = CELLS_PER_PIECE * MOST_LINES / GROUP_CELLS;

/// A piece against the left wall, with its bits placed as in a `Space`.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub cells: u64,
    pub piece: Piece,
    pub demands: RowOrder,
    pub ruled_out_by: RowOrder,
}

/// Up to 64 tiles, with tables that test them all at once. Each entry of a table is a bit set of the tiles.
#[derive(Default)]
pub(super) struct Batch {
    pub tiles: Vec<Tile>,
    /// For each group of cells and each pattern of empty cells in it, the tiles that would overlap a block there.
    blocked: [[u64; GROUP_PATTERNS]; GROUPS],
    of_kind: [u64; TETROMINOES.len()],
}

impl Batch {
    /// A bit set of the tiles that lie within `cells`, and whose piece is in `supply`.
    #[inline(always)]
    pub fn fitting(&self, cells: u64, supply: Supply) -> u64 {
        let mut fitting = 0;
        for piece in TETROMINOES {
            if supply.count(piece) > 0 {
                fitting |= self.of_kind[piece.kind()];
            }
        }
        for (group, blocked) in self.blocked.iter().enumerate() {
            let pattern = (cells >> (group * GROUP_CELLS)) as usize % GROUP_PATTERNS;
            fitting &= !blocked[pattern];
        }
        fitting
    }

    fn add(&mut self, tile: Tile) {
        let bit = 1 << self.tiles.len();
        self.tiles.push(tile);
        self.of_kind[tile.piece.kind()] |= bit;
        let mut cells = tile.cells;
        while cells != 0 {
            let cell = cells.trailing_zeros() as usize;
            // Clears the lowest bit that is set.
            cells &= cells - 1;
            for (pattern, blocked) in self.blocked[cell / GROUP_CELLS].iter_mut().enumerate() {
                if !has_bit(pattern as u64, cell % GROUP_CELLS) {
                    *blocked |= bit;
                }
            }
        }
    }
}

/// The tiles whose first cell is in one given row. A tile's first cell is the lowest cell of its leftmost column.
#[derive(Default)]
struct TilesOfRow {
    /// The tiles, sorted by the row of their top cell.
    batches: Vec<Batch>,
    /// `batches_within[n]` is the number of batches that have a tile in the lowest `n` rows.
    batches_within: [usize; MOST_LINES + 1],
}

impl TilesOfRow {
    /// Adds a tile that is `lines` rows tall with the rows below it. No earlier tile may be taller.
    fn add(&mut self, tile: Tile, lines: usize) {
        match self.batches.last_mut() {
            Some(batch) if batch.tiles.len() < TILES_PER_BATCH => batch.add(tile),
            _ => {
                let mut batch = Batch::default();
                batch.add(tile);
                self.batches.push(batch);
                self.batches_within[lines..].fill(self.batches.len());
            }
        }
    }
}

static TILES: LazyLock<[TilesOfRow; MOST_LINES]> = LazyLock::new(all_tiles);

/// The batches with every tile that has its first cell in row `y`, and lies in the lowest `lines` rows.
#[inline(always)]
pub(super) fn batches_from(y: usize, lines: usize) -> &'static [Batch] {
    let row = &TILES[y];
    &row.batches[..row.batches_within[lines]]
}

fn all_tiles() -> [TilesOfRow; MOST_LINES] {
    let mut by_first_row: [TilesOfRow; MOST_LINES] = Default::default();
    // Counting up visits the sets of rows in the order of their top rows.
    for rows in 1..1_u64 << MOST_LINES {
        if rows.count_ones() as usize > CELLS_PER_PIECE {
            continue;
        }
        let demands = RowOrder::demanded_by(rows);
        let ruled_out_by = RowOrder::ruling_out(rows);
        for piece in TETROMINOES {
            let shape = PieceShape::of(piece);
            for footprint in &shape.footprints[..shape.distinct_rotations] {
                if let Some(cells) = spread_over(footprint, rows) {
                    let tile = Tile {
                        cells,
                        piece,
                        demands,
                        ruled_out_by,
                    };
                    by_first_row[cells.trailing_zeros() as usize].add(tile, bit_length(rows));
                }
            }
        }
    }
    by_first_row
}

/// Spreads the footprint's rows out over the set `rows`. Returns `None` if the two have different numbers of rows.
fn spread_over(footprint: &Footprint, rows: u64) -> Option<u64> {
    // A footprint's cells go from the bottom up.
    let (_, top) = footprint.cells[CELLS_PER_PIECE - 1];
    if rows.count_ones() != u32::from(top) + 1 {
        return None;
    }
    let mut cells = 0;
    for (dx, dy) in footprint.cells {
        let mut rows_from_here = rows;
        for _ in 0..dy {
            // Clears the lowest bit that is set.
            rows_from_here &= rows_from_here - 1;
        }
        cells |= 1 << bit_of(dx.into(), rows_from_here.trailing_zeros() as usize);
    }
    Some(cells)
}
