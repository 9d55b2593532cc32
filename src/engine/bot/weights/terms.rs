//! A short way to write a set of weights by hand: eleven numbers, from which all the tables are filled.

use crate::bot::tables::*;
use crate::rules::attack::LEAST_SURGE;
use crate::rules::board::WIDTH;

/// The rows above this height count as `danger`.
const SAFE_HEIGHT: usize = 10;

/// Each weight is added once for every instance of the thing that its comment describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// A row with a hole in it.
    pub holed_row: i32,
    /// A column with a hole in it. It counts half where a piece can slide in.
    pub holed_column: i32,
    /// A block over the top hole of a column.
    pub cover: i32,
    /// One row of height difference between neighbouring columns, up to 8. The sides of a quad well count too.
    pub bump: i32,
    /// A column at least three below both neighbours.
    pub pit: i32,
    /// One row of the tallest column's height.
    pub height: i32,
    /// One unit of the squared number of rows by which the tallest column passes `SAFE_HEIGHT`.
    pub danger: i32,
    /// A row that is full except for the lowest column, up to four rows.
    pub well_row: i32,
    /// A row that a waiting T-spin would clear. If this is 0, a T-slot counts as an ordinary hole.
    pub slot_row: i32,
    pub back_to_back: i32,
    /// A row of a charged surge. Each step of a back-to-back count that is still too low for one counts two thirds.
    pub surge_row: i32,
}

impl Terms {
    /// Weights that keep the stack low, flat and free of holes.
    pub const TIDY: Terms = Terms {
        holed_row: -90,
        holed_column: -90,
        cover: -10,
        bump: -10,
        pit: -30,
        height: -6,
        danger: -6,
        well_row: 0,
        slot_row: 0,
        back_to_back: 0,
        surge_row: 0,
    };
    /// Weights that build for quads and T-spins. Tuning starts from these.
    #[cfg(feature = "dev")]
    pub const ATTACKING: Terms = Terms {
        bump: -7,
        well_row: 45,
        slot_row: 130,
        back_to_back: 90,
        surge_row: 105,
        ..Terms::TIDY
    };

    /// The weight of every table entry. Tables that no term affects stay at zero.
    pub(super) fn entries(&self) -> [i16; ENTRIES] {
        let mut weights = [0; ENTRIES];
        CONTOUR.fill(&mut weights, |contour| self.pit * pits_in(contour));
        STEP.fill(&mut weights, |[_, step]| {
            self.bump * step.abs_diff(STEP_STEEPEST) as i32
        });
        PEAK.fill(&mut weights, |[part, height]| self.peak(part, height));
        WELL.fill(&mut weights, |[_, rows]| self.well_row * rows.min(4) as i32);
        HOLE.fill(&mut weights, |hole| self.hole(hole));
        ROWS.fill(&mut weights, |[kind, rows]| match kind {
            WITH_A_HOLE => self.holed_row * rows as i32,
            _ => 0,
        });
        SLOT.fill(&mut weights, |[_, _, wait, rows]| self.slot(wait, rows));
        BACK_TO_BACK.fill(&mut weights, |[ready]| self.back_to_back * ready as i32);
        SURGE.fill(&mut weights, |[index]| self.surge(index as u32 + 1));
        weights
    }

    fn surge(&self, count: u32) -> i32 {
        let weight = self.surge_row * count as i32;
        if count >= LEAST_SURGE {
            weight
        } else {
            weight * 2 / 3
        }
    }

    /// The weight of an entry of `PEAK`. Half of `danger` goes by the whole well's height, and half by the height of
    /// the spawn columns.
    fn peak(&self, part: usize, height: usize) -> i32 {
        let excess = height.saturating_sub(SAFE_HEIGHT) as i32;
        let danger = self.danger * excess.pow(2) / 2;
        if part == WHOLE_WELL {
            danger + self.height * height as i32
        } else {
            danger
        }
    }

    fn hole(&self, [lids_above, exposure, _, blocks_over_the_lid]: [usize; 4]) -> i32 {
        let mut weight = self.holed_column;
        if exposure == 2 {
            weight /= 2;
        }
        // Only the cover of the top holes counts, since they are the next to be dug out.
        if lids_above < 2 {
            weight += self.cover * (blocks_over_the_lid as i32 + 1);
        }
        weight
    }

    /// The weight of an entry of `SLOT`. An unfinished slot counts as one row, and each step of the wait for a T takes
    /// off an eighth.
    fn slot(&self, wait: usize, rows: usize) -> i32 {
        self.slot_row * rows.max(1) as i32 * (8 - wait as i32) / 8
    }
}

/// The number of pits in an entry of `CONTOUR`. So that each column is counted once, an entry counts only its second
/// column, plus any columns near a wall that are never second.
fn pits_in([x, first_step, second_step, third_step]: [usize; 4]) -> i32 {
    const DOWN: usize = 0;
    const UP: usize = 2 * CONTOUR_STEEPEST;
    let at_left_wall = x == 0;
    let at_right_wall = x + 4 == WIDTH;
    let is_pit = [
        at_left_wall && first_step == UP,
        first_step == DOWN && second_step == UP,
        at_right_wall && second_step == DOWN && third_step == UP,
        at_right_wall && third_step == DOWN,
    ];
    is_pit.into_iter().map(i32::from).sum()
}
