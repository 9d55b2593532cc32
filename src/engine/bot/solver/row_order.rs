//! What a tiling demands of the order in which rows clear.
//!
//! A piece whose rows are apart can be played only after the rows between them have cleared, and its own rows can't
//! clear until it is played. Two pieces that make opposite demands can't both be in a solution.

use crate::bot::columns::{bit_length, has_bit, rows_below};

/// Demands on higher rows are ignored, so that all the pairs fit in 64 bits. That only rules out less.
const ROWS: usize = 8;

/// A set of pairs of rows, in each of which the first must clear before the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RowOrder(u64);

impl RowOrder {
    pub const ANY: RowOrder = RowOrder(0);

    /// The order that a piece with cells in `rows` demands.
    pub fn demanded_by(rows: u64) -> RowOrder {
        RowOrder::of_pairs(gaps_in(rows), rows)
    }

    /// The pairs that each rule out a piece with cells in `rows`.
    pub fn ruling_out(rows: u64) -> RowOrder {
        RowOrder::of_pairs(rows, gaps_in(rows))
    }

    fn of_pairs(earlier: u64, later: u64) -> RowOrder {
        let mut pairs = 0;
        for row in 0..ROWS {
            if has_bit(earlier, row) {
                pairs |= (later & rows_below(ROWS)) << (row * ROWS);
            }
        }
        RowOrder(pairs)
    }

    #[inline(always)]
    pub fn with(self, other: RowOrder) -> RowOrder {
        RowOrder(self.0 | other.0)
    }

    #[inline(always)]
    pub fn without(self, other: RowOrder) -> RowOrder {
        RowOrder(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn shared_with(self, other: RowOrder) -> RowOrder {
        RowOrder(self.0 & other.0)
    }

    #[inline(always)]
    pub fn includes(self, other: RowOrder) -> bool {
        other.without(self) == RowOrder::ANY
    }
}

/// The rows between the lowest and the highest of `rows` that aren't among them.
fn gaps_in(rows: u64) -> u64 {
    let below_the_lowest = rows_below(rows.trailing_zeros() as usize);
    rows_below(bit_length(rows)) & !below_the_lowest & !rows
}
