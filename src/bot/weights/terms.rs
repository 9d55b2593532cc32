//! A short way to write weights down: ten figures, from which the tables are filled.

use crate::bot::tables::*;
use crate::rules::board::WIDTH;

/// The rows above this height count as `danger`.
const SAFE_HEIGHT: usize = 10;

/// Each figure is added once for each thing that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// A row with a hole in it.
    pub holed_row: i32,
    /// A column with a hole in it. It counts half where a piece can slide in.
    pub holed_column: i32,
    /// A block over the top hole of a column.
    pub cover: i32,
    /// A cell of difference between neighbouring columns, up to 8. The walls of a well count too.
    pub bump: i32,
    /// A column at least three below both neighbours.
    pub pit: i32,
    /// A row of the highest column.
    pub height: i32,
    /// The square of the highest column's rows over 10.
    pub danger: i32,
    /// A row that lacks only the lowest column, up to 4.
    pub well_row: i32,
    /// A row that a waiting T-spin would clear. With 0, a T-slot is just a hole.
    pub slot_row: i32,
    pub back_to_back: i32,
}

impl Terms {
    /// Low, flat and without holes.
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
    };
    /// Builds for quads and T-spins. Tuning starts here.
    #[cfg(feature = "dev")]
    pub const ATTACKING: Terms = Terms {
        bump: -7,
        well_row: 45,
        slot_row: 130,
        back_to_back: 90,
        ..Terms::TIDY
    };

    /// The weight of every entry. The tables that no term speaks of stay at zero.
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
        weights
    }

    /// Half of the danger goes by the whole well, and half by the columns where pieces appear.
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

    /// An unfinished slot counts as one row. Each step of the wait for a T takes off an eighth.
    fn slot(&self, wait: usize, rows: usize) -> i32 {
        self.slot_row * rows.max(1) as i32 * (8 - wait as i32) / 8
    }
}

/// The pits that one entry of `CONTOUR` counts. That is its second column, and those near a wall that are no entry's
/// second.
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
