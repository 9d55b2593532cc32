//! Describes the blocks that cover each of the next holes in the garbage.

use super::rubble::Rubble;
use super::terms::{pair, CLEARING, COVER, FIRST_COVER, HIGHEST_RIM, NEAR_DEPTHS, RIM};
use crate::rules::board::{RowSet, WIDTH};

const CELLS_PER_PIECE: u32 = 4;

/// Describes the holes from the top down. Each is charged only for the rows that must clear to open it and that no
/// earlier hole needed.
#[inline(always)]
pub(super) fn describe(holes: &[usize], rubble: &Rubble, emit: &mut impl FnMut(usize, u32)) {
    // Bit `x` is set where column `x` has no rubble.
    let mut bare_columns = 0;
    for x in 0..WIDTH {
        bare_columns |= u32::from(rubble.blocks[x] == 0) << x;
    }

    let mut cleared: RowSet = 0;
    for (depth, &x) in holes.iter().enumerate() {
        let blocks = rubble.blocks[x];
        if blocks == 0 {
            if depth < NEAR_DEPTHS {
                emit(RIM.entry(depth, rim(rubble, x)), 1);
                emit(CLEARING.entry(depth, bare_beside(bare_columns, x)), 1);
            }
            continue;
        }
        emit(COVER.entry(depth, 0), 1);
        emit(COVER.entry(depth, 1), blocks.count_ones());
        if blocks & !cleared == 0 {
            continue;
        }

        let rows = with_rows_above_sealed_cells(rubble, blocks) & !cleared;
        let filling = Filling::of(rubble, rows);
        emit(COVER.entry(depth, 2), rows.count_ones());
        emit(COVER.entry(depth, 3), filling.cells);
        emit(COVER.entry(depth, 4), filling.pieces);
        emit(COVER.entry(depth, 5), filling.pockets);
        if cleared == 0 {
            emit(FIRST_COVER.entry(depth, filling.pieces as usize), 1);
        }
        cleared |= rows;
    }
}

/// Extends `rows` with every row that must clear first. A row with a sealed cell can't clear until the rows over that
/// cell have, and those may have sealed cells too.
#[inline(always)]
fn with_rows_above_sealed_cells(rubble: &Rubble, mut rows: RowSet) -> RowSet {
    let mut unchecked = rows;
    while unchecked & rubble.sealed_rows != 0 {
        unchecked = rubble.lids_over(unchecked) & !rows;
        rows |= unchecked;
    }
    rows
}

/// How much it takes to fill the empty cells of some rows.
struct Filling {
    cells: u32,
    /// The number of separate groups of empty cells. One piece is unlikely to reach into two of them.
    pockets: u32,
    /// The sum of the fewest pieces that could fill each pocket.
    pieces: u32,
}

impl Filling {
    #[inline(always)]
    fn of(rubble: &Rubble, rows: RowSet) -> Filling {
        let mut filling = Filling {
            cells: 0,
            pockets: 0,
            pieces: 0,
        };
        let mut cells_in_pocket: u32 = 0;
        let mut empty_to_the_left = 0;
        for &blocks in &rubble.blocks {
            let empty = rows & !blocks;
            // Multiply by 0 or 1 instead of branching, because these branches would be hard to predict.
            let is_apart = empty & empty_to_the_left == 0;
            filling.pieces += u32::from(is_apart) * cells_in_pocket.div_ceil(CELLS_PER_PIECE);
            filling.pockets += u32::from(is_apart & (empty != 0));
            cells_in_pocket *= u32::from(!is_apart);

            cells_in_pocket += empty.count_ones();
            filling.cells += empty.count_ones();
            empty_to_the_left = empty;
        }
        filling.pieces += cells_in_pocket.div_ceil(CELLS_PER_PIECE);
        filling
    }
}

/// The heights of the two neighbours of column `x`, as a `pair`. They decide which pieces can reach down it.
#[inline(always)]
fn rim(rubble: &Rubble, x: usize) -> usize {
    let height_of = |x: usize| match rubble.heights.get(x) {
        Some(&height) => height.min(HIGHEST_RIM),
        None => HIGHEST_RIM,
    };
    pair(height_of(x.wrapping_sub(1)), height_of(x + 1))
}

/// How many consecutive columns with no rubble lie next to column `x`, counting both sides.
#[inline(always)]
fn bare_beside(bare_columns: u32, x: usize) -> usize {
    let to_the_right = (bare_columns >> x >> 1).trailing_ones();
    let to_the_left = (bare_columns << (u32::BITS as usize - 1 - x) << 1).leading_ones();
    (to_the_left + to_the_right) as usize
}
