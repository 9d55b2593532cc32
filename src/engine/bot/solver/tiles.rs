//! Every set of cells that one piece can fill in a perfect clear.
//!
//! Rows may clear before a piece is played, so on the current board its rows can be any distance apart.

use super::space::{bit_of, CELLS_PER_PIECE, MOST_LINES};
use crate::bot::columns::bit_length;
use crate::bot::shape::{Footprint, PieceShape};
use crate::rules::piece::{Piece, TETROMINOES};
use std::sync::LazyLock;

/// A piece against the left wall, with its bits placed as in a `Space`.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub cells: u64,
    pub piece: Piece,
}

/// The tiles whose first cell is in one given row. A tile's first cell is the lowest cell of its leftmost column.
#[derive(Default)]
struct TilesOfRow {
    /// The tiles, sorted by the row of their top cell.
    tiles: Vec<Tile>,
    /// `count_within[n]` is the number of tiles that fit in the lowest `n` rows.
    count_within: [usize; MOST_LINES + 1],
}

static TILES: LazyLock<[TilesOfRow; MOST_LINES]> = LazyLock::new(all_tiles);

/// The tiles that have their first cell in row `y`, and lie in the lowest `lines` rows.
pub(super) fn tiles_from(y: usize, lines: usize) -> &'static [Tile] {
    let row = &TILES[y];
    &row.tiles[..row.count_within[lines]]
}

fn all_tiles() -> [TilesOfRow; MOST_LINES] {
    let mut by_first_row: [TilesOfRow; MOST_LINES] = Default::default();
    // Counting up visits the sets of rows in the order of their top rows.
    for rows in 1..1_u64 << MOST_LINES {
        if rows.count_ones() as usize > CELLS_PER_PIECE {
            continue;
        }
        for piece in TETROMINOES {
            let shape = PieceShape::of(piece);
            for footprint in &shape.footprints[..shape.distinct_rotations] {
                if let Some(cells) = spread_over(footprint, rows) {
                    let row = &mut by_first_row[cells.trailing_zeros() as usize];
                    row.tiles.push(Tile { cells, piece });
                    row.count_within[bit_length(rows)..].fill(row.tiles.len());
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
