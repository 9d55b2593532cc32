//! What stands between the pieces and each of the garbage's next holes.

use super::rubble::Rubble;
use super::terms::{pair, CLEARING, COVER, FIRST_COVER, HIGHEST_RIM, NEAR_DEPTHS, RIM};
use crate::rules::board::{RowSet, WIDTH};

const CELLS_A_PIECE: u32 = 4;

/// Takes the holes in turn. Each is charged for the rows that must clear to open it and that no earlier hole needed.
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

        let rows = with_their_lids(rubble, blocks) & !cleared;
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

/// A row with a sealed cell can't clear until the rows over that cell have, and those may have sealed cells too.
#[inline(always)]
fn with_their_lids(rubble: &Rubble, mut rows: RowSet) -> RowSet {
    let mut unchecked = rows;
    while unchecked & rubble.sealed_rows != 0 {
        unchecked = rubble.lids_over(unchecked) & !rows;
        rows |= unchecked;
    }
    rows
}

/// What it takes to fill some rows.
struct Filling {
    cells: u32,
    /// The groups of those cells that touch from column to column. No piece is likely to serve two.
    pockets: u32,
    /// The fewest pieces for each pocket, added up.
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
            // Products in place of branches, which would be hard to predict.
            let is_apart = empty & empty_to_the_left == 0;
            filling.pieces += u32::from(is_apart) * cells_in_pocket.div_ceil(CELLS_A_PIECE);
            filling.pockets += u32::from(is_apart & (empty != 0));
            cells_in_pocket *= u32::from(!is_apart);

            cells_in_pocket += empty.count_ones();
            filling.cells += empty.count_ones();
            empty_to_the_left = empty;
        }
        filling.pieces += cells_in_pocket.div_ceil(CELLS_A_PIECE);
        filling
    }
}

/// The heights on both sides of column `x`, which decide what pieces can reach down it.
#[inline(always)]
fn rim(rubble: &Rubble, x: usize) -> usize {
    let height_of = |x: usize| match rubble.heights.get(x) {
        Some(&height) => height.min(HIGHEST_RIM),
        None => HIGHEST_RIM,
    };
    pair(height_of(x.wrapping_sub(1)), height_of(x + 1))
}

/// How many bare columns adjoin column `x`, on both sides together.
#[inline(always)]
fn bare_beside(bare_columns: u32, x: usize) -> usize {
    let to_the_right = (bare_columns >> x >> 1).trailing_ones();
    let to_the_left = (bare_columns << (u32::BITS as usize - 1 - x) << 1).leading_ones();
    (to_the_left + to_the_right) as usize
}
