//! A first look at a placement, several times cheaper than its value, which spares the search most of them.

use super::columns::{bit_length, Columns};
use super::shape::Placement;
use super::tables::step_entry;
use super::weights::Weights;
use crate::rules::board::{RowSet, WIDTH};

/// How far behind the best of its piece a placement may look and still be valued.
pub(super) const MARGIN: i32 = 105;
/// For each column where the piece leaves a gap under itself.
const SEALED_GAP: i32 = -130;
/// The same where the gap stays open to one side, as under the roof of a T-slot.
const OPEN_GAP: i32 = -30;
/// For each row of height at which the piece lands.
const LANDING: i32 = -30;

/// What is worked out once for all placements on one stack.
pub(super) struct Glance<'a> {
    columns: &'a Columns,
    weights: &'a Weights,
    /// With a wall at each end.
    heights: [usize; WIDTH + 2],
    /// The rows that are full to the left of each column, and those that are full from it to the right.
    full_before: [RowSet; WIDTH + 1],
    full_from: [RowSet; WIDTH + 1],
    /// The value of the steps to the left of each column.
    steps_before: [i32; WIDTH],
}

impl<'a> Glance<'a> {
    #[inline(always)]
    pub fn new(columns: &'a Columns, weights: &'a Weights) -> Glance<'a> {
        let (full_before, full_from) = ([u64::MAX; WIDTH + 1], [u64::MAX; WIDTH + 1]);
        let mut glance = Glance {
            columns,
            weights,
            heights: [64; WIDTH + 2],
            full_before,
            full_from,
            steps_before: [0; WIDTH],
        };
        for x in 0..WIDTH {
            glance.heights[x + 1] = columns.height(x);
            glance.full_before[x + 1] = glance.full_before[x] & columns.0[x];
            glance.full_from[WIDTH - 1 - x] =
                glance.full_from[WIDTH - x] & columns.0[WIDTH - 1 - x];
            if x > 0 {
                glance.steps_before[x] = glance.steps_before[x - 1]
                    + glance.step(x - 1, glance.heights[x], glance.heights[x + 1]);
            }
        }
        glance
    }

    /// Roughly what a placement does to the outline. `None` for a clear or a tuck, which an outline can't judge.
    #[inline(always)]
    pub fn at(&self, placement: Placement) -> Option<i32> {
        let (form, left, y) = (
            placement.form(),
            usize::from(placement.x),
            usize::from(placement.y),
        );
        let right = left + usize::from(form.width);
        let mut full = self.full_before[left] & self.full_from[right];
        let (mut worth, mut before) = (LANDING * y as i32, self.heights[left]);
        for x in left..right {
            let cells = form.columns[WIDTH - 1 + x - left] << y;
            let (bottom, top) = (cells.trailing_zeros() as usize, bit_length(cells));
            if bottom < self.heights[x + 1] {
                return None;
            }
            let is_open = (x == left) & (self.heights[x] < bottom)
                | (x + 1 == right) & (self.heights[x + 2] < bottom);
            worth += i32::from(bottom > self.heights[x + 1])
                * if is_open { OPEN_GAP } else { SEALED_GAP };
            worth += if x > 0 {
                self.step(x - 1, before, top)
            } else {
                0
            };
            full &= self.columns.0[x] | cells;
            before = top;
        }
        worth += if right < WIDTH {
            self.step(right - 1, before, self.heights[right + 1])
        } else {
            0
        };
        let replaced =
            self.steps_before[right.min(WIDTH - 1)] - self.steps_before[left.saturating_sub(1)];
        (full == 0).then_some(worth - replaced)
    }

    #[inline(always)]
    fn step(&self, x: usize, height: usize, next_height: usize) -> i32 {
        self.weights.table[step_entry(x, height, next_height)].into()
    }
}
