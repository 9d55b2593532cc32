//! Describes the rubble, which is the blocks on top of the garbage: its heights, its holes, and how well pieces will
//! fit on it.

use super::terms::{pair, CONTOUR, EDGE, HEIGHT, PEAK, RUBBLE, STEEPEST};
use crate::bot::columns::{bit_length, rows_below};
use crate::bot::position::Stack;
use crate::rules::board::{RowSet, WIDTH};

/// The blocks on top of the garbage. Row 0 is the row directly above the garbage.
pub(super) struct Rubble {
    pub blocks: [RowSet; WIDTH],
    pub heights: [usize; WIDTH],
    /// The empty cells under a block that no piece can slide into. Only a clear opens them.
    pub sealed: [RowSet; WIDTH],
    /// The rows that have a sealed cell.
    pub sealed_rows: RowSet,
}

impl Rubble {
    #[inline(always)]
    pub fn of(stack: &Stack) -> Rubble {
        let blocks = stack.columns.0.map(|column| column >> stack.to_dig);
        let heights = blocks.map(bit_length);

        // `shut[x + 2]` holds the rows below the top of column `x`. Two columns of wall pad each end.
        let mut shut = [RowSet::MAX; WIDTH + 4];
        for x in 0..WIDTH {
            shut[x + 2] = rows_below(heights[x]);
        }
        let mut sealed = [0; WIDTH];
        let mut sealed_rows = 0;
        for x in 0..WIDTH {
            let holes = shut[x + 2] & !blocks[x];
            let shut_on_the_left = shut[x] | shut[x + 1];
            let shut_on_the_right = shut[x + 3] | shut[x + 4];
            sealed[x] = holes & shut_on_the_left & shut_on_the_right;
            sealed_rows |= sealed[x];
        }
        Rubble {
            blocks,
            heights,
            sealed,
            sealed_rows,
        }
    }

    /// The rows of the blocks that lie above a sealed cell in `rows`.
    #[inline(always)]
    pub fn lids_over(&self, rows: RowSet) -> RowSet {
        let mut lids = 0;
        for x in 0..WIDTH {
            let sealed = self.sealed[x] & rows;
            // Negating a number flips every bit above its lowest set bit, and leaves zero as zero.
            let from_the_lowest_up = sealed | sealed.wrapping_neg();
            lids |= self.blocks[x] & from_the_lowest_up;
        }
        lids
    }

    #[inline(always)]
    pub fn describe(&self, emit: &mut impl FnMut(usize, u32)) {
        let mut blocks = 0;
        let mut sealed_cells = 0;
        let mut used_rows = 0;
        let mut holed_rows = 0;
        let mut overhangs = 0;
        let mut rows_with_a_gap = 0;
        let mut rows_with_two_gaps = 0;
        let mut gaps = 0;
        let mut blocks_to_the_left = RowSet::MAX;
        for x in 0..WIDTH {
            let column = self.blocks[x];
            blocks += column.count_ones();
            sealed_cells += self.sealed[x].count_ones();
            used_rows |= column;
            holed_rows |= !column & rows_below(self.heights[x]);
            overhangs += ((column >> 1) & !column).count_ones();

            // A gap is a run of empty cells in a row.
            let gap_starts = blocks_to_the_left & !column;
            rows_with_two_gaps |= rows_with_a_gap & gap_starts;
            rows_with_a_gap |= gap_starts;
            if x > 0 {
                gaps += gap_starts.count_ones();
            } else {
                gaps += (gap_starts & self.used_rows()).count_ones();
            }
            blocks_to_the_left = column;
        }
        let peak = bit_length(used_rows);
        let amounts = [
            blocks,
            peak as u32,
            sealed_cells,
            self.sealed_rows.count_ones(),
            u32::from(self.sealed_rows != 0),
            self.lids_over(RowSet::MAX).count_ones(),
            holed_rows.count_ones(),
            overhangs,
            gaps,
            rows_with_two_gaps.count_ones(),
            self.bumps(),
        ];
        for (kind, &amount) in amounts.iter().enumerate() {
            emit(RUBBLE.entry(0, kind), amount);
        }
        emit(PEAK.entry(0, peak), 1);
        self.describe_outline(emit);
    }

    #[inline(always)]
    fn used_rows(&self) -> RowSet {
        self.blocks.iter().fold(0, |rows, column| rows | column)
    }

    /// The sum of the height differences between neighbouring columns.
    #[inline(always)]
    fn bumps(&self) -> u32 {
        let mut bumps = 0;
        for x in 1..WIDTH {
            bumps += self.heights[x].abs_diff(self.heights[x - 1]);
        }
        bumps as u32
    }

    #[inline(always)]
    fn describe_outline(&self, emit: &mut impl FnMut(usize, u32)) {
        for x in 0..WIDTH {
            let from_a_wall = x.min(WIDTH - 1 - x);
            emit(HEIGHT.entry(0, from_a_wall), self.heights[x] as u32);
        }
        emit(EDGE.entry(0, self.step(0, 1)), 1);
        emit(EDGE.entry(0, self.step(WIDTH - 1, WIDTH - 2)), 1);
        for x in 1..WIDTH - 1 {
            let steps = pair(self.step(x, x - 1), self.step(x, x + 1));
            emit(CONTOUR.entry(0, steps), 1);
        }
    }

    /// The height difference from one column to another, clamped to `STEEPEST` either way and offset so that it isn't
    /// negative.
    #[inline(always)]
    fn step(&self, from: usize, to: usize) -> usize {
        (self.heights[to] + STEEPEST)
            .saturating_sub(self.heights[from])
            .min(2 * STEEPEST)
    }
}
