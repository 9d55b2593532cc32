//! Whether a stack looks like one that a person built.

use crate::bot::columns::{rows_below, Columns};
use crate::rules::board::{Board, WIDTH};

/// This leaves room for the roof of a T-spin, or for one small misdrop.
const MOST_COVERED_CELLS: u32 = 3;
/// The most that the steps between neighbouring columns may add up to, leaving out the well.
const MOST_STEPS: usize = 13;

pub fn is_tidy(board: &Board) -> bool {
    let columns = Columns::of(board);
    let garbage_rows = board.garbage_rows_among(rows_below(board.height()));
    let covered = covered_cells(&columns, garbage_rows as usize);
    covered <= MOST_COVERED_CELLS && steps_beside_the_well(&columns) <= MOST_STEPS
}

/// The empty cells that have a block above them, from row `lowest_row` up.
pub fn covered_cells(columns: &Columns, lowest_row: usize) -> u32 {
    let covered_in = |x: usize| {
        let empty = !columns.0[x] & rows_below(columns.height(x));
        (empty >> lowest_row).count_ones()
    };
    (0..WIDTH).map(covered_in).sum()
}

fn steps_beside_the_well(columns: &Columns) -> usize {
    let mut heights: Vec<usize> = (0..WIDTH).map(|x| columns.height(x)).collect();
    let well = (0..WIDTH).min_by_key(|&x| heights[x]).unwrap_or(0);
    heights.remove(well);
    let steps = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
    steps.sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deep_well_and_garbage_are_tidy_but_holes_and_towers_are_not() {
        let is_tidy = |rows: &[&str]| is_tidy(&Board::from_text(rows).unwrap());
        assert!(is_tidy(&["IIII.IIIII"; 12]));
        assert!(is_tidy(&["G.GGGGGGGG", "GGGGG.GGGG"].repeat(4)));
        assert!(!is_tidy(&["I.IIIIIIII", "IIIII.IIII"].repeat(4)));
        assert!(!is_tidy(&["I..I..I..I"; 4]));
    }
}
