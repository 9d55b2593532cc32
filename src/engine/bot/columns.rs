//! The board as one bit set for each column, which makes heights, holes and drops quick to compute.

use super::shape::Placement;
use crate::rules::board::{Board, RowSet, HEIGHT, WIDTH};

/// The height that a wall counts as, which is above any column.
pub(super) const WALL_HEIGHT: usize = 64;

/// Bit `y` of column `x` is set where there is a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns(pub [u64; WIDTH]);

/// The index of the highest set bit plus one, or 0 if no bit is set. For a column, that is its height.
#[inline(always)]
pub(crate) fn bit_length(bits: u64) -> usize {
    (u64::BITS - bits.leading_zeros()) as usize
}

#[inline(always)]
pub(super) fn has_bit(bits: u64, index: usize) -> bool {
    (bits >> index) & 1 == 1
}

/// The set of rows from 0 to `y - 1`.
#[inline(always)]
pub(crate) fn rows_below(y: usize) -> RowSet {
    (1 << y) - 1
}

impl Columns {
    pub fn of(board: &Board) -> Columns {
        let mut columns = Columns::default();
        for (y, row) in board.rows()[..board.height()].iter().enumerate() {
            for (x, column) in columns.0.iter_mut().enumerate() {
                let block = (row >> x) & 1;
                *column |= u64::from(block) << y;
            }
        }
        columns
    }

    #[inline(always)]
    pub fn height(&self, x: usize) -> usize {
        bit_length(self.0[x])
    }

    /// The rows that hold any block.
    #[inline(always)]
    pub fn used_rows(&self) -> RowSet {
        // This isn't a loop because the web build, which is optimised for size, doesn't unroll loops.
        let [a, b, c, d, e, f, g, h, i, j] = &self.0;
        a | b | c | d | e | f | g | h | i | j
    }

    #[inline(always)]
    pub(super) fn is_taller_than(&self, rows: u32) -> bool {
        self.used_rows() >> rows != 0
    }

    /// Adds a piece and removes the full rows. Returns the rows that it removed.
    #[inline(always)]
    pub fn lock(&mut self, placement: Placement) -> RowSet {
        let piece = placement.footprint().across_the_well(placement.x);
        let mut full = RowSet::MAX;
        #[expect(
            clippy::needless_range_loop,
            reason = "the build for the web doesn't inline `zip`"
        )]
        for x in 0..WIDTH {
            self.0[x] |= piece[x] << placement.y;
            full &= self.0[x];
        }
        self.remove_rows(full);
        full
    }

    /// Removes rows from the top down, so that those still to be removed keep their indices.
    #[inline(always)]
    fn remove_rows(&mut self, mut rows: RowSet) {
        while rows != 0 {
            let below = rows_below(rows.ilog2() as usize);
            for column in &mut self.0 {
                let lowered = (*column >> 1) & !below;
                *column = (*column & below) | lowered;
            }
            rows &= below;
        }
    }

    /// Raises up to 20 garbage rows that share one hole. Blocks pushed over the top are lost.
    pub fn raise(&mut self, rows: u8, hole: usize) {
        for (x, column) in self.0.iter_mut().enumerate() {
            *column <<= rows;
            if x != hole {
                *column |= rows_below(rows.into());
            }
            *column &= rows_below(HEIGHT);
        }
    }
}
