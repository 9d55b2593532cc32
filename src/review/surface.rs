//! The things about a stack that a player can point at.

use crate::bot::columns::Columns;
use crate::bot::shape::Placement;
use crate::rules::board::{RowSet, WIDTH};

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
        Surface {
            columns,
            heights,
            holes: std::array::from_fn(|x| !columns.0[x] & ((1 << heights[x]) - 1)),
        }
    }

    /// With a piece locked and its rows cleared, before any garbage rises.
    pub fn after(&self, placement: Placement) -> Surface {
        let mut columns = self.columns;
        columns.lock(placement);
        Surface::of(columns)
    }

    pub fn height(&self) -> u32 {
        self.heights.into_iter().max().unwrap_or(0)
    }

    pub fn holes(&self) -> u32 {
        self.holes.iter().map(|holes| holes.count_ones()).sum()
    }

    /// The holes that weren't there `before`. One opened elsewhere doesn't make up for them.
    pub fn holes_since(&self, before: &Surface) -> u32 {
        (0..WIDTH)
            .map(|x| {
                self.holes[x]
                    .count_ones()
                    .saturating_sub(before.holes[x].count_ones())
            })
            .sum()
    }

    /// The blocks over the holes of the highest row that has any: what must clear before digging goes on.
    pub fn cover(&self) -> u32 {
        let Some(top) = self.holed_rows().checked_ilog2() else {
            return 0;
        };
        (0..WIDTH)
            .filter(|&x| self.holes[x] >> top & 1 == 1)
            .map(|x| (self.columns.0[x] >> top).count_ones())
            .sum()
    }

    /// The column that is the only gap in three rows or more, open to the sky.
    pub fn well(&self) -> Option<usize> {
        let well = (0..WIDTH).min_by_key(|&x| self.heights[x])?;
        let others = (0..WIDTH)
            .filter(|&x| x != well)
            .fold(RowSet::MAX, |rows, x| rows & self.columns.0[x]);
        ((others >> self.heights[well]).trailing_ones() >= 3).then_some(well)
    }

    pub fn is_roofed_since(&self, before: &Surface, x: usize) -> bool {
        self.holes[x].count_ones() > before.holes[x].count_ones()
    }

    /// Whether the one new hole is where the arm of a T would lie in a T-spin double, once the far side is built.
    pub fn has_spin_roof_since(&self, before: &Surface) -> bool {
        let Some(x) = (0..WIDTH).find(|&x| self.is_roofed_since(before, x)) else {
            return false;
        };
        let (arm, height) = (self.holes[x].ilog2(), |dx| {
            self.wall(x.wrapping_add_signed(dx))
        });
        let is_open = |side: isize| height(side) < arm && height(2 * side) <= arm;
        self.holes_since(before) == 1 && (is_open(-1) || is_open(1))
    }

    /// Whether a new hole is shut in from both sides.
    pub fn is_sealed_since(&self, before: &Surface) -> bool {
        let is_sealed =
            |x: usize| self.wall(x.wrapping_sub(1)).min(self.wall(x + 1)) > self.holes[x].ilog2();
        (0..WIDTH).any(|x| self.is_roofed_since(before, x) && is_sealed(x))
    }

    /// The gaps one wide and three or more deep, which only an I fills.
    pub fn pits(&self) -> usize {
        (0..WIDTH)
            .filter(|&x| self.wall(x.wrapping_sub(1)).min(self.wall(x + 1)) >= self.heights[x] + 3)
            .count()
    }

    /// The steps between neighbouring columns, leaving out the lowest, which may be a well.
    pub fn roughness(&self) -> u32 {
        let lowest = (0..WIDTH).min_by_key(|&x| self.heights[x]);
        let rest = (0..WIDTH)
            .filter(|&x| Some(x) != lowest)
            .map(|x| self.heights[x]);
        rest.clone()
            .zip(rest.skip(1))
            .map(|(left, right)| left.abs_diff(right))
            .sum()
    }

    /// From 100 for a low, clean stack down to 0 for one that is about to top out.
    pub fn health(&self, pending: u8) -> u8 {
        let height = self.height() + u32::from(pending);
        let cost = height * height / 5
            + 4 * self.holed_rows().count_ones()
            + self.holes() / 2
            + self.cover() / 2;
        // Squeezed, so that a bad position can still be seen to get worse.
        (100 * 200u32.saturating_sub(cost) / (200 + cost + cost / 2)) as u8
    }

    /// A column's height. The sides of the well have no top.
    fn wall(&self, x: usize) -> u32 {
        self.heights.get(x).copied().unwrap_or(u32::MAX)
    }

    fn holed_rows(&self) -> RowSet {
        self.holes.iter().fold(0, |rows, holes| rows | holes)
    }
}
