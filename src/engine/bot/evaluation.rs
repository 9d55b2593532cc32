//! Describes a stack as a short list of table entries. Its value is the sum of their weights.
//!
//! `tables.rs` says what each coordinate of each table means.

use super::bag::bag_has;
use super::columns::{bit_length, has_bit, rows_below, Columns};
use super::outline::{Outline, POINTING_DOWN};
use super::shape::Placement;
use super::tables::*;
use crate::rules::board::{RowSet, WIDTH};
use crate::rules::piece::{Piece, TETROMINOES};

/// The most T-slots that the evaluation fills with an imagined T, one after the other.
const MOST_SLOTS: usize = 2;
/// A stack up to this height may be on its way to a perfect clear.
const PERFECT_CLEAR_ROWS: usize = 4;

/// What matters about a position besides its blocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct StackContext {
    /// The piece that hold offers.
    pub reserve: Option<Piece>,
    pub back_to_back: bool,
    /// As `Stack::surge_streak` gives it.
    pub surge_streak: u8,
    pub combo: u8,
    /// How soon the queue brings a T and an I, as `wait_for` gives it.
    pub t_wait: u8,
    pub i_wait: u8,
}

impl StackContext {
    /// The wait for `piece`, which is 0 if hold offers it.
    #[inline(always)]
    fn wait_with_hold(&self, piece: Piece, queue_wait: u8) -> usize {
        if self.reserve == Some(piece) {
            0
        } else {
            usize::from(queue_wait)
        }
    }
}

/// How soon `piece` comes, from 0 (at once) to 3 (not for a long while). If it isn't in the previews, this uses its
/// average position in the bag.
pub fn wait_for(piece: Piece, previews: &[Piece], bag: u8) -> u8 {
    let left_in_bag = bag.count_ones() as usize;
    let pieces_before = match previews.iter().position(|&preview| preview == piece) {
        Some(place) => place,
        None if bag_has(bag, piece) => previews.len() + left_in_bag / 2,
        None => previews.len() + left_in_bag + TETROMINOES.len() / 2,
    };
    match pieces_before {
        0 => 0,
        1..=2 => 1,
        3..=5 => 2,
        _ => 3,
    }
}

/// The piece that hold offers as a table index: its kind, or 7 if there is none.
#[inline(always)]
pub(super) fn reserve_kind(reserve: Option<Piece>) -> usize {
    reserve.map_or(TETROMINOES.len(), Piece::kind)
}

/// Calls `emit` with each table entry that describes the position. With `sees_t_slots`, finished T-slots are first
/// filled with an imagined T, so that the cells under their roofs don't count as holes.
#[inline(always)]
pub fn describe(
    columns: &Columns,
    context: StackContext,
    sees_t_slots: bool,
    mut emit: impl FnMut(usize),
) {
    let t_wait = context.wait_with_hold(Piece::T, context.t_wait);
    let i_wait = context.wait_with_hold(Piece::I, context.i_wait);

    let peak = bit_length(columns.used_rows());
    let spawn_peak = bit_length(columns.0[3] | columns.0[4] | columns.0[5] | columns.0[6]);
    emit(PEAK.entry([WHOLE_WELL, peak]));
    emit(PEAK.entry([SPAWN_COLUMNS, spawn_peak]));
    emit(RESERVE.entry([reserve_kind(context.reserve)]));
    emit(BACK_TO_BACK.entry([usize::from(context.back_to_back)]));
    if context.surge_streak > 1 {
        emit(SURGE.entry([usize::from(context.surge_streak) - 2]));
    }

    let mut columns = *columns;
    let mut outline = Outline::of(&columns);
    if sees_t_slots {
        play_out_t_slots(&mut columns, &mut outline, t_wait, &mut emit);
    }

    let lacking = RowsLacking::of(&columns);
    let well = describe_outline(&outline, &mut emit);
    let quad_rows = rows_until(lacking.two, well.floor);
    let combo_rows = rows_until(lacking.four, well.floor);
    let nearly_full_rows = lacking.two.count_zeros() as usize;
    emit(WELL.entry([well.x, quad_rows]));
    emit(QUAD.entry([i_wait, quad_rows]));
    emit(ROWS.entry([WITH_ONE_EMPTY_CELL, nearly_full_rows]));
    emit(COMBO.entry([context.combo.into(), combo_rows]));

    describe_holes(&columns, &outline, peak, &mut emit);
    if peak <= PERFECT_CLEAR_ROWS && outline.holed_columns.is_empty() {
        let blocks: usize = outline.heights.iter().sum();
        emit(LOW.entry([peak, blocks / 2]));
    }

    // If the columns on both sides of the lowest one are level, adding a roof would make a T-slot.
    let rim = outline.height_beside(well.x, -1);
    if rim == outline.height_beside(well.x, 1) && rim > well.floor {
        // The T itself would fill one cell of the row below the rim, and three of the row above.
        let lower_gaps = lacking.beyond_the_first(rim - 1);
        let upper_has_gaps = has_bit(lacking.four, rim);
        emit(NOTCH.entry([t_wait, lower_gaps * 2 + usize::from(upper_has_gaps)]));
    }
}

/// The rows that lack at least two, three and four cells.
struct RowsLacking {
    two: RowSet,
    three: RowSet,
    four: RowSet,
}

impl RowsLacking {
    /// Counts the empty cells of all rows in parallel. Each empty cell moves its row into the next set.
    #[inline(always)]
    fn of(columns: &Columns) -> RowsLacking {
        let mut one = 0;
        let mut two = 0;
        let mut three = 0;
        let mut four = 0;
        for &column in &columns.0 {
            let empty = !column;
            four |= three & empty;
            three |= two & empty;
            two |= one & empty;
            one |= empty;
        }
        RowsLacking { two, three, four }
    }

    /// The number of empty cells in row `y` minus one, capped at three.
    #[inline(always)]
    fn beyond_the_first(&self, y: usize) -> usize {
        usize::from(has_bit(self.two, y))
            + usize::from(has_bit(self.three, y))
            + usize::from(has_bit(self.four, y))
    }
}

/// How many rows lie between `floor` and the lowest of `rows` at or above it.
#[inline(always)]
fn rows_until(rows: RowSet, floor: usize) -> usize {
    (rows >> floor).trailing_zeros() as usize
}

/// Describes the T-slots, and plays a T into each that would clear at least two rows.
#[inline(always)]
fn play_out_t_slots(
    columns: &mut Columns,
    outline: &mut Outline,
    t_wait: usize,
    emit: &mut impl FnMut(usize),
) {
    for earlier_slots in 0..MOST_SLOTS {
        let Some(slot) = outline.t_slot(columns) else {
            return;
        };
        let is_upright = slot.rotation != POINTING_DOWN;
        let mut after = *columns;
        let lines = after.lock(slot).count_ones() as usize;
        emit(SLOT.entry([earlier_slots, is_upright.into(), t_wait, lines]));
        if lines < 2 {
            emit(unfinished_slot_entry(columns, outline, slot));
            return;
        }
        *columns = after;
        *outline = Outline::of(columns);
    }
}

/// Describes what the slot's two lowest rows still need.
#[inline(always)]
fn unfinished_slot_entry(columns: &Columns, outline: &Outline, slot: Placement) -> usize {
    let is_upright = slot.rotation != POINTING_DOWN;
    let slot_width = if is_upright { 2 } else { 3 };
    let filled_by_the_t = if is_upright { 3 } else { 4 };
    let slot_columns = usize::from(slot.x)..usize::from(slot.x) + slot_width;
    let rows: RowSet = 0b11 << slot.y;

    let mut empty_cells = 0;
    let mut other_holes = 0;
    for x in 0..WIDTH {
        empty_cells += (!columns.0[x] & rows).count_ones() as usize;
        if !slot_columns.contains(&x) {
            other_holes |= outline.holes[x] & rows;
        }
    }
    UNFINISHED.entry([
        is_upright.into(),
        usize::from(other_holes != 0),
        empty_cells - filled_by_the_t,
    ])
}

/// The leftmost of the lowest columns, where a quad would go.
struct LowestColumn {
    x: usize,
    floor: usize,
}

/// Describes the column heights and the steps between them. Returns the lowest column.
#[inline(always)]
fn describe_outline(outline: &Outline, emit: &mut impl FnMut(usize)) -> LowestColumn {
    // Packing a column's height above its `x` in one number lets `min` find both without a branch.
    const X_BITS: usize = 4;
    let heights = &outline.heights;
    let mut lowest = heights[0] << X_BITS;
    let mut step_before_last = 0;
    let mut last_step = 0;
    emit(COLUMN.entry([0, heights[0]]));
    for x in 1..WIDTH {
        emit(COLUMN.entry([x, heights[x]]));
        emit(step_entry(x - 1, heights[x - 1], heights[x]));
        let step = (heights[x] + CONTOUR_STEEPEST)
            .saturating_sub(heights[x - 1])
            .min(2 * CONTOUR_STEEPEST);
        if x >= 3 {
            emit(CONTOUR.entry([x - 3, step_before_last, last_step, step]));
        }
        step_before_last = last_step;
        last_step = step;
        lowest = lowest.min((heights[x] << X_BITS) | x);
    }
    LowestColumn {
        x: lowest % (1 << X_BITS),
        floor: lowest >> X_BITS,
    }
}

#[inline(always)]
fn describe_holes(columns: &Columns, outline: &Outline, peak: usize, emit: &mut impl FnMut(usize)) {
    let mut with_a_hole: RowSet = 0;
    let mut with_several: RowSet = 0;
    let mut under_a_lid: RowSet = 0;
    for x in 0..WIDTH {
        let holes = outline.holes[x];
        let under_a_block = columns.0[x] >> 1;
        with_several |= with_a_hole & holes;
        with_a_hole |= holes;
        under_a_lid |= holes & under_a_block;
    }
    let lids = under_a_lid.count_ones() as usize;
    emit(ROWS.entry([WITH_A_HOLE, with_a_hole.count_ones() as usize]));
    emit(ROWS.entry([WITH_SEVERAL_HOLES, with_several.count_ones() as usize]));
    emit(ROWS.entry([UNDER_A_LID, lids]));
    emit(BURIED.entry([peak / 3, lids]));

    for x in outline.holed_columns {
        let top = outline.top_hole(x);
        let lids_above = (under_a_lid >> top >> 1).count_ones() as usize;
        let exposure = outline.exposure(x, top);
        let empty_below = top - bit_length(columns.0[x] & rows_below(top));
        let blocks_over_the_lid = outline.heights[x] - top - 2;
        emit(HOLE.entry([lids_above, exposure, empty_below, blocks_over_the_lid]));
    }
}
