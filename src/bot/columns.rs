//! The well as ten bit sets, which makes heights, holes and falls single operations.

use super::shape::Placement;
use crate::rules::board::{Board, RowSet, HEIGHT, WIDTH};

/// Bit `y` of column `x` is set where there is a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Columns(pub [u64; WIDTH]);

/// One more than the highest bit that is set.
#[inline(always)]
pub(super) fn bit_length(bits: u64) -> usize {
    (u64::BITS - bits.leading_zeros()) as usize
}

impl Columns {
    pub fn of(board: &Board) -> Columns {
        let rows = &board.rows()[..board.height()];
        Columns(std::array::from_fn(|x| {
            rows.iter()
                .rev()
                .fold(0, |bits, row| bits << 1 | u64::from(row >> x & 1))
        }))
    }

    #[inline(always)]
    pub fn height(&self, x: usize) -> usize {
        bit_length(self.0[x])
    }

    /// The rows that hold any block.
    #[inline(always)]
    pub fn used_rows(&self) -> RowSet {
        let [a, b, c, d, e, f, g, h, i, j] = &self.0;
        a | b | c | d | e | f | g | h | i | j
    }

    /// Adds a piece and takes out the full rows, which it returns.
    #[inline(always)]
    pub fn lock(&mut self, placement: Placement) -> RowSet {
        let piece = &placement.form().columns[WIDTH - 1 - usize::from(placement.x)..][..WIDTH];
        let mut full = u64::MAX;
        #[expect(
            clippy::needless_range_loop,
            reason = "the build for the web doesn't inline `zip`"
        )]
        for x in 0..WIDTH {
            self.0[x] |= piece[x] << placement.y;
            full &= self.0[x];
        }
        let mut left = full;
        while left != 0 {
            let below = (1 << left.ilog2()) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            left &= below;
        }
        full
    }

    /// Pushes in up to 20 rows with one hole. Blocks that go over the top vanish.
    pub fn raise(&mut self, rows: u8, hole: usize) {
        for (x, column) in self.0.iter_mut().enumerate() {
            *column = (*column << rows | if x == hole { 0 } else { (1 << rows) - 1 })
                & ((1 << HEIGHT) - 1);
        }
    }
}
