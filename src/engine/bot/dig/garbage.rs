//! The garbage rows at the bottom of a stack, and where their holes are.

use super::terms::{DEPTHS, PATTERN};
use crate::bot::columns::{has_bit, rows_below, Columns};
use crate::bot::position::Stack;
use crate::rules::board::{RowSet, HEIGHT, WIDTH};

/// Guesses how many of the lowest rows are garbage, for a front end that doesn't say. They are the rows with exactly
/// one hole.
///
/// A top row whose hole is directly above the next row's isn't counted. It covers nothing, and may well be the player's
/// own.
pub fn garbage_rows(columns: &Columns) -> u8 {
    let mut rows = 0;
    let mut hole_below = None;
    for y in 0..HEIGHT {
        let mut holes = (0..WIDTH).filter(|&x| !has_bit(columns.0[x], y));
        let hole = holes.next();
        if hole.is_none() || holes.next().is_some() {
            break;
        }
        if hole != hole_below {
            rows = y as u8 + 1;
        }
        hole_below = hole;
    }
    rows
}

pub(super) struct Garbage {
    rows: usize,
    /// For each column, the rows whose hole is in that column.
    holes: [RowSet; WIDTH],
    /// The column of the hole at each depth.
    next_holes: [usize; DEPTHS],
}

impl Garbage {
    #[inline(always)]
    pub fn of(stack: &Stack) -> Garbage {
        let rows = usize::from(stack.to_dig);
        let holes = stack.columns.0.map(|column| !column & rows_below(rows));

        // Find each hole's column without a search: for each of the four bits of a column's number, collect the rows
        // whose hole has that bit set.
        let mut rows_by_bit = [0; 4];
        for (x, &holes) in holes.iter().enumerate() {
            for (bit, rows) in rows_by_bit.iter_mut().enumerate() {
                if has_bit(x as u64, bit) {
                    *rows |= holes;
                }
            }
        }
        let mut next_holes = [0; DEPTHS];
        for (depth, hole) in next_holes.iter_mut().enumerate() {
            let y = rows.saturating_sub(depth + 1);
            for (bit, &rows) in rows_by_bit.iter().enumerate() {
                *hole |= usize::from(has_bit(rows, y)) << bit;
            }
            // The number can be out of range only if a row has several holes.
            *hole = (*hole).min(WIDTH - 1);
        }
        Garbage {
            rows,
            holes,
            next_holes,
        }
    }

    /// The columns of the top holes, in the order in which they must be filled.
    #[inline(always)]
    pub fn next_holes(&self) -> &[usize] {
        &self.next_holes[..self.rows.min(DEPTHS)]
    }

    /// Describes the pattern of holes. Some rows take more pieces than others, because a piece that fills one hole
    /// tends to cover another nearby.
    #[inline(always)]
    pub fn describe(&self, emit: &mut impl FnMut(usize, u32)) {
        let top_row = rows_below(self.rows) ^ (rows_below(self.rows) >> 1);
        let kinds_of_row = [
            self.holes[0] | self.holes[WIDTH - 1],
            self.holes[1] | self.holes[WIDTH - 2],
            self.rows_with_another_hole(1, 1),
            self.rows_with_another_hole(1, 2),
            self.rows_with_another_hole(2, 0),
            self.rows_with_another_hole(2, 1),
        ];
        for (kind, &rows) in kinds_of_row.iter().enumerate() {
            emit(PATTERN.entry(0, kind), u32::from(rows & top_row != 0));
            emit(PATTERN.entry(1, kind), rows.count_ones());
        }
    }

    /// The rows whose hole has another `down` rows below it and `across` columns to either side.
    #[inline(always)]
    fn rows_with_another_hole(&self, down: usize, across: usize) -> RowSet {
        let mut rows = 0;
        for x in across..WIDTH {
            let left = self.holes[x - across];
            let right = self.holes[x];
            rows |= (left & (right << down)) | (right & (left << down));
        }
        rows
    }
}
