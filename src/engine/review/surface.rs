//! The features of a stack that the review can point out to a player, such as holes, wells and pits.

use crate::bot::columns::Columns;
use crate::bot::shape::Placement;
use crate::rules::board::{RowSet, WIDTH};

/// A gap one column wide and this deep can be filled cleanly only by an I.
const PIT_DEPTH: u32 = 3;
/// A column is a well once it is the only gap in this many rows.
const WELL_ROWS: u32 = 3;
/// The damage at which a stack has no health left.
const FATAL_DAMAGE: u32 = 200;

#[derive(Clone, Copy)]
pub(super) struct Surface {
    columns: Columns,
    heights: [u32; WIDTH],
    /// Each column's empty cells that have a block somewhere above.
    holes: [RowSet; WIDTH],
}

impl Surface {
    pub fn of(columns: Columns) -> Surface {
        let heights: [u32; WIDTH] = std::array::from_fn(|x| columns.height(x) as u32);
        let holes = std::array::from_fn(|x| {
            let below_the_top: RowSet = (1 << heights[x]) - 1;
            below_the_top & !columns.0[x]
        });
        Surface {
            columns,
            heights,
            holes,
        }
    }

    /// The surface after a piece has locked and its rows have cleared, but before any garbage rises.
    pub fn after(&self, placement: Placement) -> Surface {
        let mut columns = self.columns;
        columns.lock(placement);
        Surface::of(columns)
    }

    pub fn height(&self) -> u32 {
        self.heights.into_iter().max().unwrap_or(0)
    }

    pub fn holes(&self) -> u32 {
        (0..WIDTH).map(|x| self.holes_in(x)).sum()
    }

    /// The number of holes that are new since `before`. Opening a hole in another column doesn't reduce the count.
    pub fn holes_since(&self, before: &Surface) -> u32 {
        (0..WIDTH)
            .map(|x| self.holes_in(x).saturating_sub(before.holes_in(x)))
            .sum()
    }

    pub fn has_new_hole_in(&self, x: usize, before: &Surface) -> bool {
        self.holes_in(x) > before.holes_in(x)
    }

    /// The number of blocks above the holes in the highest row that has any. They must clear before digging can go on.
    pub fn cover(&self) -> u32 {
        let Some(top_holed_row) = self.holed_rows().checked_ilog2() else {
            return 0;
        };
        let mut blocks = 0;
        for x in 0..WIDTH {
            if self.holes[x] & (1 << top_holed_row) != 0 {
                blocks += (self.columns.0[x] >> top_holed_row).count_ones();
            }
        }
        blocks
    }

    /// The well, which is a column that is open at the top and is the only gap in at least three rows.
    pub fn well(&self) -> Option<usize> {
        let lowest = self.lowest_column();
        let mut rows_full_elsewhere = RowSet::MAX;
        for x in 0..WIDTH {
            if x != lowest {
                rows_full_elsewhere &= self.columns.0[x];
            }
        }
        let depth = (rows_full_elsewhere >> self.heights[lowest]).trailing_ones();
        if depth >= WELL_ROWS {
            Some(lowest)
        } else {
            None
        }
    }

    /// Whether the one new hole is where the arm of a T would lie in a T-spin double, once the far side is built.
    pub fn has_spin_roof_since(&self, before: &Surface) -> bool {
        if self.holes_since(before) != 1 {
            return false;
        }
        let Some(x) = (0..WIDTH).find(|&x| self.has_new_hole_in(x, before)) else {
            return false;
        };
        let arm_row = self.top_hole_in(x);
        // The T's stem points down in the next column, and its other arm lies in the one after.
        let has_room_towards = |side: isize| {
            self.height_beside(x, side) < arm_row && self.height_beside(x, 2 * side) <= arm_row
        };
        has_room_towards(-1) || has_room_towards(1)
    }

    /// Whether a new hole is shut in from both sides.
    pub fn has_sealed_hole_since(&self, before: &Surface) -> bool {
        (0..WIDTH).any(|x| {
            self.has_new_hole_in(x, before) && self.lower_neighbour_height(x) > self.top_hole_in(x)
        })
    }

    /// The number of gaps that only an I fills.
    pub fn pits(&self) -> usize {
        (0..WIDTH)
            .filter(|&x| self.lower_neighbour_height(x) >= self.heights[x] + PIT_DEPTH)
            .count()
    }

    /// The sum of the height differences between neighbouring columns. The lowest column is left out, because it may be
    /// a well.
    pub fn roughness(&self) -> u32 {
        let mut heights = self.heights.to_vec();
        heights.remove(self.lowest_column());
        heights
            .windows(2)
            .map(|pair| pair[0].abs_diff(pair[1]))
            .sum()
    }

    /// The stack's health, from 100 if it is low and clean down to 0 if it is about to top out. It is shown on a graph,
    /// and affects no grade.
    pub fn health(&self, garbage_rows: u8) -> u8 {
        // Height is squared, since each row is more dangerous than the one below.
        let height = self.height() + u32::from(garbage_rows);
        let height_damage = height * height / 5;
        let hole_damage = 4 * self.holed_rows().count_ones() + self.holes() / 2 + self.cover() / 2;
        let damage = height_damage + hole_damage;

        // The divisor grows with the damage. Health thus falls fast at first and then slowly,
        // so that a bad position can still be seen to get worse.
        let remaining = FATAL_DAMAGE.saturating_sub(damage);
        let divisor = FATAL_DAMAGE + damage + damage / 2;
        (100 * remaining / divisor) as u8
    }

    pub fn holed_row_count(&self) -> u32 {
        self.holed_rows().count_ones()
    }

    pub fn blocks_in_holed_rows(&self) -> u32 {
        let rows = self.holed_rows();
        self.columns
            .0
            .iter()
            .map(|column| (column & rows).count_ones())
            .sum()
    }

    /// Whether the placement fills a hole, and so can't be reached by a plain drop.
    pub fn is_tuck(&self, placement: Placement) -> bool {
        let mut cells = placement.location().cells();
        cells.any(|(x, y)| self.holes[x as usize] & (1 << y) != 0)
    }

    fn holes_in(&self, x: usize) -> u32 {
        self.holes[x].count_ones()
    }

    /// The row of the highest hole in a column, which must have one.
    fn top_hole_in(&self, x: usize) -> u32 {
        self.holes[x].ilog2()
    }

    fn holed_rows(&self) -> RowSet {
        self.holes.iter().fold(0, |rows, holes| rows | holes)
    }

    /// The lowest column, or the leftmost of them if there is a tie.
    fn lowest_column(&self) -> usize {
        (0..WIDTH).min_by_key(|&x| self.heights[x]).unwrap_or(0)
    }

    /// The height of the column `offset` to the right of `x`. A wall counts as infinitely high.
    fn height_beside(&self, x: usize, offset: isize) -> u32 {
        match x.checked_add_signed(offset) {
            Some(column) if column < WIDTH => self.heights[column],
            _ => u32::MAX,
        }
    }

    fn lower_neighbour_height(&self, x: usize) -> u32 {
        self.height_beside(x, -1).min(self.height_beside(x, 1))
    }
}
