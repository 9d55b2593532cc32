//! The heights and holes of a stack, and the T-slots among them.

use super::columns::{bit_length, has_bit, rows_below, Columns, WALL_HEIGHT};
use super::shape::Placement;
use crate::rules::board::{RowSet, WIDTH};
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;

/// The two sides of a column, as steps in `x`.
const LEFT: isize = -1;
const RIGHT: isize = 1;

/// Rotations of the T.
const POINTING_RIGHT: u8 = 1;
pub(super) const POINTING_DOWN: u8 = 2;
const POINTING_LEFT: u8 = 3;

pub(super) struct Outline {
    pub heights: [usize; WIDTH],
    /// The empty cells below the top of each column.
    pub holes: [RowSet; WIDTH],
    pub holed_columns: ColumnSet,
}

/// A set of columns, one bit each. As an iterator it yields them from left to right.
#[derive(Clone, Copy)]
pub(super) struct ColumnSet(u32);

impl ColumnSet {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for ColumnSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        // An empty set gives 32 here. Comparing with the width also lets the compiler drop the caller's bounds checks.
        let x = self.0.trailing_zeros() as usize;
        if x >= WIDTH {
            return None;
        }
        // Clears the lowest bit that is set.
        self.0 &= self.0 - 1;
        Some(x)
    }
}

impl Outline {
    #[inline(always)]
    pub fn of(columns: &Columns) -> Outline {
        let mut outline = Outline {
            heights: [0; WIDTH],
            holes: [0; WIDTH],
            holed_columns: ColumnSet(0),
        };
        for x in 0..WIDTH {
            outline.heights[x] = columns.height(x);
            outline.holes[x] = !columns.0[x] & rows_below(outline.heights[x]);
            outline.holed_columns.0 |= u32::from(outline.holes[x] != 0) << x;
        }
        outline
    }

    /// The height of the column `dx` to the right of `x`, which may be a wall.
    #[inline(always)]
    pub fn height_beside(&self, x: usize, dx: isize) -> usize {
        match self.heights.get(x.wrapping_add_signed(dx)) {
            Some(&height) => height,
            None => WALL_HEIGHT,
        }
    }

    /// The row of the highest hole in column `x`, which must have one.
    #[inline(always)]
    pub fn top_hole(&self, x: usize) -> usize {
        bit_length(self.holes[x]) - 1
    }

    /// How open a hole is from the side: the number of adjacent columns, up to two, that are too low to block it. The
    /// more open side counts.
    #[inline(always)]
    pub fn exposure(&self, x: usize, y: usize) -> usize {
        let right = self.open_columns(x, y, RIGHT);
        let left = self.open_columns(x, y, LEFT);
        right.max(left)
    }

    #[inline(always)]
    fn open_columns(&self, x: usize, y: usize, side: isize) -> usize {
        let near_is_open = self.height_beside(x, side) <= y;
        let far_is_open = self.height_beside(x, 2 * side) <= y;
        // This gives 0 if the near column is closed, 1 if only the near one is open and 2 if both are, without a
        // branch.
        usize::from(near_is_open) << usize::from(far_is_open)
    }

    /// Finds a slot for a full T-spin under the highest roof of some column.
    #[inline(always)]
    pub fn t_slot(&self, columns: &Columns) -> Option<Placement> {
        for x in self.holed_columns {
            for &side in &[RIGHT, LEFT] {
                if let Some(slot) = self.t_slot_open_to(side, x, columns) {
                    return Some(slot);
                }
            }
        }
        None
    }

    /// Looks for these two slots under the roof `R` of column `x`. They are drawn open to the right, and the top hole
    /// is the cell under the roof.
    ///
    /// ```text
    ///  R..      R..
    ///  TTT      ...
    ///  #T#     #T#
    ///           TT
    ///          #T
    /// ```
    #[inline(always)]
    fn t_slot_open_to(&self, side: isize, x: usize, columns: &Columns) -> Option<Placement> {
        let top = self.top_hole(x);
        let near = x.wrapping_add_signed(side);
        let near_height = self.height_beside(x, side);
        let far_height = self.height_beside(x, 2 * side);
        if far_height > top {
            return None;
        }
        if near_height < top && far_height == top && has_bit(columns.0[x], top - 1) {
            return Some(t_spin(POINTING_DOWN, near - 1, top - 1));
        }
        if near_height != top || top < 3 {
            return None;
        }

        let bottom = top - 3;
        let shaft_is_empty = (columns.0[x] >> bottom) & 0b1111 == 0;
        if !shaft_is_empty || has_bit(columns.0[near], bottom + 1) {
            return None;
        }
        let behind = match columns.0.get(x.wrapping_add_signed(-side)) {
            Some(&column) => column,
            None => RowSet::MAX,
        };
        let back_corners = 0b101 << bottom;
        if behind & back_corners != back_corners {
            None
        } else if side == RIGHT {
            Some(t_spin(POINTING_RIGHT, x, bottom))
        } else {
            Some(t_spin(POINTING_LEFT, near, bottom))
        }
    }
}

#[inline(always)]
fn t_spin(rotation: u8, x: usize, y: usize) -> Placement {
    Placement {
        piece: Piece::T,
        rotation,
        x: x as u8,
        y: y as u8,
        spin: Spin::Full,
    }
}
