//! The empty cells that a perfect clear has to fill, as one 128-bit set.

use crate::bot::columns::{bit_length, rows_below, Columns};
use crate::bot::shape::Placement;
use crate::rules::board::WIDTH;
use std::ops::RangeInclusive;

/// The tallest perfect clear that can be searched for. Ten columns of it fit in 128 bits.
pub const MOST_LINES: usize = 12;
pub(super) const CELLS_PER_PIECE: usize = 4;

const FIRST_COLUMN: u128 = (1 << MOST_LINES) - 1;
const BOTTOM_ROW: u128 = bottom_of_columns(1);
const TOP_ROW: u128 = BOTTOM_ROW << (MOST_LINES - 1);
const EVEN_COLUMNS: u128 = bottom_of_columns(2) * FIRST_COLUMN;

/// The lowest cell of every `step`th column.
const fn bottom_of_columns(step: usize) -> u128 {
    let mut cells = 0;
    let mut x = 0;
    while x < WIDTH {
        cells |= 1 << bit_of(x, 0);
        x += step;
    }
    cells
}

pub(super) const fn bit_of(x: usize, y: usize) -> usize {
    x * MOST_LINES + y
}

/// A set of cells, column by column from the left. `bit_of` gives each one's place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Space(pub u128);

impl Space {
    /// What a clear has to fill at each of `heights`, from the lowest. It leaves out the heights that are below the top
    /// of the stack, or that don't take a whole number of pieces.
    pub fn of_each_clear(
        columns: Columns,
        heights: RangeInclusive<usize>,
    ) -> impl DoubleEndedIterator<Item = Space> {
        let lowest = bit_length(columns.used_rows()).max(*heights.start());
        let highest = MOST_LINES.min(*heights.end());
        (lowest..=highest)
            .map(move |lines| Space::of(&columns, lines))
            .filter(|space| !space.is_filled())
            .filter(|space| space.cell_count().is_multiple_of(CELLS_PER_PIECE))
    }

    /// The empty cells in the lowest `lines` rows.
    fn of(columns: &Columns, lines: usize) -> Space {
        let mut cells = 0;
        for (x, column) in columns.0.iter().enumerate() {
            let empty = !column & rows_below(lines);
            cells |= u128::from(empty) << bit_of(x, 0);
        }
        Space(cells)
    }

    /// The blocks around the space.
    pub fn blocks(self) -> Columns {
        let rows = self.rows();
        Columns(std::array::from_fn(|x| !self.column(x) & rows))
    }

    pub fn is_filled(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn cell_count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn pieces_needed(self) -> usize {
        self.cell_count() / CELLS_PER_PIECE
    }

    fn column(self, x: usize) -> u64 {
        ((self.0 >> bit_of(x, 0)) & FIRST_COLUMN) as u64
    }

    /// The rows that have an empty cell.
    pub fn rows(self) -> u64 {
        // Folds the right half of the well onto the left, and then each column of that onto the first.
        let half = (self.0 | (self.0 >> bit_of(WIDTH / 2, 0))) as u64;
        let mut rows = 0;
        for x in 0..WIDTH / 2 {
            rows |= half >> bit_of(x, 0);
        }
        rows & FIRST_COLUMN as u64
    }

    /// What is left after `placement`, with full rows cleared. `None` if it sticks out above the space.
    pub fn after(self, placement: Placement) -> Option<Space> {
        let mut piece: u64 = 0;
        for (dx, dy) in placement.footprint().cells {
            let y = usize::from(placement.y + dy);
            if y >= MOST_LINES {
                return None;
            }
            piece |= 1 << bit_of(dx.into(), y);
        }
        let piece = u128::from(piece) << bit_of(placement.x.into(), 0);
        if piece & !self.0 != 0 {
            return None;
        }
        Some(Space(self.0 & !piece).without_full_rows())
    }

    fn without_full_rows(mut self) -> Space {
        loop {
            let rows = self.rows();
            let lowest_full_row = rows.trailing_ones() as usize;
            if rows >> lowest_full_row == 0 {
                return self;
            }
            let below = BOTTOM_ROW * u128::from(rows_below(lowest_full_row));
            let lowered = (self.0 & !below) >> 1;
            self.0 = (self.0 & below) | lowered;
        }
    }

    /// Whether the space splits into separate parts, one of which isn't a multiple of four cells.
    ///
    /// A piece can span two columns only in a row where both are empty. Clearing rows never changes that.
    #[inline(always)]
    pub fn has_uneven_part(self) -> bool {
        let crossings = Space(self.0 & (self.0 >> bit_of(1, 0)));
        let mut walls = self.column_marks() & !crossings.column_marks();
        // Skip the last wall, which is only the right edge of the space.
        while walls != 0 && !walls.is_power_of_two() {
            let to_the_right = Space(self.0 >> (walls.trailing_zeros() + 1));
            if !to_the_right.cell_count().is_multiple_of(CELLS_PER_PIECE) {
                return true;
            }
            // Clears the lowest bit that is set.
            walls &= walls - 1;
        }
        false
    }

    /// A set that has the top bit of each column in which the space has any cell.
    fn column_marks(self) -> u128 {
        // Adding all ones to a column's lower bits carries into its top bit, unless they are all zero.
        let lower_cells = TOP_ROW - BOTTOM_ROW;
        let carried = (self.0 & lower_cells) + lower_cells;
        (carried | self.0) & TOP_ROW
    }

    /// The difference between the number of cells in even columns and in odd ones.
    #[inline(always)]
    pub fn column_imbalance(self) -> u32 {
        let even = (self.0 & EVEN_COLUMNS).count_ones();
        let odd = (self.0 & !EVEN_COLUMNS).count_ones();
        even.abs_diff(odd)
    }

    /// A guess at how hard the space is to fill: ragged edges are bad, and roofs are worse.
    pub fn roughness(self) -> u8 {
        const ROOF_WEIGHT: u32 = 3;
        let below_the_top = BOTTOM_ROW * u128::from(self.rows() >> 1);
        let under_a_roof = self.0 & !(self.0 >> 1) & below_the_top;
        let left_of_a_block = self.0 & !(self.0 >> bit_of(1, 0));
        let roughness = left_of_a_block.count_ones() + ROOF_WEIGHT * under_a_roof.count_ones();
        u8::try_from(roughness).unwrap_or(u8::MAX)
    }
}
