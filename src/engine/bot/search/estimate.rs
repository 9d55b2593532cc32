//! A rough score for a placement, which is several times cheaper than a full evaluation. The search uses it to skip
//! most placements.

use crate::bot::columns::{bit_length, Columns, WALL_HEIGHT};
use crate::bot::shape::Placement;
use crate::bot::tables::step_entry;
use crate::bot::weights::Weights;
use crate::rules::board::{RowSet, WIDTH};

/// The cost for each column where the piece leaves a gap under itself.
const SEALED_GAP: i32 = -130;
/// The cost of such a gap if it stays open to one side, as under the roof of a T-slot.
const OPEN_GAP: i32 = -30;
/// The cost for each row of the height at which the piece lands.
const LANDING: i32 = -30;

/// The figures for one stack, computed once and used for all of its placements.
pub(super) struct Estimator<'a> {
    columns: &'a Columns,
    weights: &'a Weights,
    /// The height of column `x` is at `x + 1`, with a wall at each end.
    walled_heights: [usize; WIDTH + 2],
    /// The rows that are full to the left of each column, and those that are full from it to the right.
    full_before: [RowSet; WIDTH + 1],
    full_from: [RowSet; WIDTH + 1],
    /// For each column, the total weight of the height steps to its left.
    steps_before: [i32; WIDTH],
}

impl<'a> Estimator<'a> {
    #[inline(always)]
    pub fn new(columns: &'a Columns, weights: &'a Weights) -> Estimator<'a> {
        let mut estimator = Estimator {
            columns,
            weights,
            walled_heights: [WALL_HEIGHT; WIDTH + 2],
            full_before: [RowSet::MAX; WIDTH + 1],
            full_from: [RowSet::MAX; WIDTH + 1],
            steps_before: [0; WIDTH],
        };
        for x in 0..WIDTH {
            let mirrored = WIDTH - 1 - x;
            estimator.walled_heights[x + 1] = columns.height(x);
            estimator.full_before[x + 1] = estimator.full_before[x] & columns.0[x];
            estimator.full_from[mirrored] = estimator.full_from[mirrored + 1] & columns.0[mirrored];
            if x > 0 {
                let step = estimator.step(x - 1, estimator.height_left_of(x), estimator.height(x));
                estimator.steps_before[x] = estimator.steps_before[x - 1] + step;
            }
        }
        estimator
    }

    /// Estimates how a placement changes the stack's outline. Returns `None` for a clear or a tuck, which the outline
    /// can't judge.
    #[inline(always)]
    pub fn estimate(&self, placement: Placement) -> Option<i32> {
        let footprint = placement.footprint();
        let y = usize::from(placement.y);
        // The piece's first column, and the one after its last.
        let start = usize::from(placement.x);
        let end = start + usize::from(footprint.width);

        let mut full_rows = self.full_before[start] & self.full_from[end];
        let mut score = LANDING * y as i32;
        let mut previous_height = self.height_left_of(start);
        for x in start..end {
            let cells = footprint.column(x - start) << y;
            let bottom = cells.trailing_zeros() as usize;
            let new_height = bit_length(cells);
            if bottom < self.height(x) {
                return None;
            }

            // Use `&`, `|` and a multiplication instead of branches, which would be hard to predict.
            let opens_left = (x == start) & (self.height_left_of(x) < bottom);
            let opens_right = (x + 1 == end) & (self.height(x + 1) < bottom);
            let gap_cost = if opens_left | opens_right {
                OPEN_GAP
            } else {
                SEALED_GAP
            };
            let has_gap = bottom > self.height(x);
            score += i32::from(has_gap) * gap_cost;

            if x > 0 {
                score += self.step(x - 1, previous_height, new_height);
            }
            full_rows &= self.columns.0[x] | cells;
            previous_height = new_height;
        }
        if end < WIDTH {
            score += self.step(end - 1, previous_height, self.height(end));
        }
        if full_rows != 0 {
            return None;
        }
        let replaced_steps =
            self.steps_before[end.min(WIDTH - 1)] - self.steps_before[start.saturating_sub(1)];
        Some(score - replaced_steps)
    }

    #[inline(always)]
    fn height(&self, x: usize) -> usize {
        self.walled_heights[x + 1]
    }

    #[inline(always)]
    fn height_left_of(&self, x: usize) -> usize {
        self.walled_heights[x]
    }

    /// The weight of the step from column `x` to the next.
    #[inline(always)]
    fn step(&self, x: usize, height: usize, next_height: usize) -> i32 {
        self.weights.entries[step_entry(x, height, next_height)].into()
    }
}
