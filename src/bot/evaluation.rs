//! Describes a stack as a short list of table entries. Its value is the sum of their weights.

use super::columns::{bit_length, Columns};
use super::shape::Placement;
use super::tables::*;
use crate::rules::board::WIDTH;
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;

/// What matters about a position besides its blocks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outlook {
    pub(crate) reserve: Option<Piece>,
    pub(crate) back_to_back: bool,
    pub(crate) combo: u8,
    /// How soon the queue brings a T, from 0 (at once) to 3 (not for a long while).
    pub(crate) t_wait: u8,
    pub(crate) i_wait: u8,
}

/// The outline of a stack.
struct Surface {
    heights: [usize; WIDTH],
    holes: [u64; WIDTH],
    /// One bit for each column that has a hole.
    holed: u32,
}

impl Surface {
    #[inline(always)]
    fn of(columns: &Columns) -> Self {
        let mut surface = Self {
            heights: [0; WIDTH],
            holes: [0; WIDTH],
            holed: 0,
        };
        for x in 0..WIDTH {
            surface.heights[x] = columns.height(x);
            surface.holes[x] = !columns.0[x] & ((1 << surface.heights[x]) - 1);
            surface.holed |= u32::from(surface.holes[x] != 0) << x;
        }
        surface
    }

    /// Walls count as very high.
    #[inline(always)]
    fn height(&self, x: usize) -> usize {
        self.heights.get(x).copied().unwrap_or(64)
    }

    /// How many of the next two columns on one `side` leave row `y` open to the sky.
    #[inline(always)]
    fn opening(&self, x: usize, side: usize, y: usize) -> usize {
        let near = x.wrapping_add(side);
        usize::from(self.height(near) <= y)
            << usize::from(self.height(near.wrapping_add(side)) <= y)
    }

    /// A full T-spin waiting under the top roof of some column.
    #[inline(always)]
    fn slot(&self, columns: &Columns) -> Option<Placement> {
        let spin = |rotation, x: usize, y: usize| {
            Some(Placement {
                piece: Piece::T,
                rotation,
                x: x as u8,
                y: y as u8,
                spin: Spin::Full,
            })
        };
        let mut holed = self.holed;
        while let Some(x) = take_lowest(&mut holed) {
            let top = bit_length(self.holes[x]) - 1;
            for &side in &[1, usize::MAX] {
                let (near, far) = (
                    x.wrapping_add(side),
                    x.wrapping_add(side).wrapping_add(side),
                );
                let (near_height, far_height) = (self.height(near), self.height(far));
                if far_height > top {
                    continue;
                }
                if near_height < top && far_height == top && columns.0[x] >> (top - 1) & 1 == 1 {
                    return spin(2, near - 1, top - 1);
                }
                if near_height == top && top >= 3 && columns.0[x] >> (top - 3) & 15 == 0 {
                    let back = columns
                        .0
                        .get(x.wrapping_sub(side))
                        .map_or(u64::MAX, |column| column >> (top - 3));
                    if columns.0[near] >> (top - 2) & 1 == 0 && back & 5 == 5 {
                        return spin(if side == 1 { 1 } else { 3 }, x.min(near), top - 3);
                    }
                }
            }
        }
        None
    }
}

/// Calls `emit` with each entry that describes the position. With `spins`, finished T-slots are played out first,
/// so that their roofs don't count as holes.
#[inline(always)]
pub(crate) fn describe(
    columns: &Columns,
    outlook: Outlook,
    spins: bool,
    mut emit: impl FnMut(usize),
) {
    let wait = |piece, wait| {
        if outlook.reserve == Some(piece) {
            0
        } else {
            usize::from(wait)
        }
    };
    let (t_wait, i_wait) = (
        wait(Piece::T, outlook.t_wait),
        wait(Piece::I, outlook.i_wait),
    );
    let mut columns = *columns;
    let peak = bit_length(columns.used_rows());
    emit(PEAK.entry([0, peak]));
    emit(PEAK.entry([
        1,
        bit_length(columns.0[3] | columns.0[4] | columns.0[5] | columns.0[6]),
    ]));
    emit(RESERVE.entry([outlook.reserve.map_or(7, Piece::kind)]));
    emit(BACK_TO_BACK.entry([usize::from(outlook.back_to_back)]));

    let mut surface = Surface::of(&columns);
    for earlier in 0..if spins { 2 } else { 0 } {
        let Some(slot) = surface.slot(&columns) else {
            break;
        };
        let upright = usize::from(slot.rotation != 2);
        let mut after = columns;
        let lines = after.lock(slot).count_ones() as usize;
        emit(SLOT.entry([earlier, upright, t_wait, lines]));
        if lines < 2 {
            let rows = 3 << slot.y;
            let (mut lacking, mut covered) = (0, 0);
            for x in 0..WIDTH {
                lacking += (!columns.0[x] & rows).count_ones() as usize;
                covered |= if x.wrapping_sub(slot.x.into()) < 3 - upright {
                    0
                } else {
                    surface.holes[x] & rows
                };
            }
            emit(UNFINISHED.entry([upright, usize::from(covered != 0), lacking + upright - 4]));
            break;
        }
        columns = after;
        surface = Surface::of(&columns);
    }

    // Rows with at least one, two, three and four empty cells.
    let mut empty = [0u64; 4];
    for &column in &columns.0 {
        empty = [
            empty[0] | !column,
            empty[1] | empty[0] & !column,
            empty[2] | empty[1] & !column,
            empty[3] | empty[2] & !column,
        ];
    }
    let (floor, well) = describe_outline(&surface, &mut emit);
    let ready = (empty[1] >> floor).trailing_zeros() as usize;
    emit(WELL.entry([well, ready]));
    emit(QUAD.entry([i_wait, ready]));
    emit(ROWS.entry([3, (!empty[1]).count_ones() as usize]));
    emit(COMBO.entry([
        outlook.combo.into(),
        (empty[3] >> floor).trailing_zeros() as usize,
    ]));
    describe_holes(&columns, &surface, peak, &mut emit);
    if peak < 5 && surface.holed == 0 {
        emit(LOW.entry([peak, surface.heights.iter().sum::<usize>() / 2]));
    }

    // Level ground on both sides of the well lacks only a roof to be a T-slot.
    let (left, right) = (
        surface.height(well.wrapping_sub(1)),
        surface.height(well + 1),
    );
    if left == right && left > floor {
        let lacking = |row: usize| {
            empty[1..]
                .iter()
                .map(|rows| (rows >> row & 1) as usize)
                .sum::<usize>()
        };
        emit(NOTCH.entry([
            t_wait,
            lacking(left - 1) * 2 + usize::from(empty[3] >> left & 1 == 1),
        ]));
    }
}

/// Returns the height and place of the lowest column.
#[inline(always)]
fn describe_outline(surface: &Surface, emit: &mut impl FnMut(usize)) -> (usize, usize) {
    let heights = &surface.heights;
    let (mut lowest, mut earlier_steps) = (heights[0] << 4, (0, 0));
    emit(COLUMN.entry([0, heights[0]]));
    for x in 1..WIDTH {
        emit(COLUMN.entry([x, heights[x]]));
        emit(step_entry(x - 1, heights[x - 1], heights[x]));
        let step = (heights[x] + 3).saturating_sub(heights[x - 1]).min(6);
        if x >= 3 {
            emit(CONTOUR.entry([x - 3, earlier_steps.0, earlier_steps.1, step]));
        }
        earlier_steps = (earlier_steps.1, step);
        lowest = lowest.min(heights[x] << 4 | x);
    }
    (lowest >> 4, lowest & 15)
}

#[inline(always)]
fn describe_holes(columns: &Columns, surface: &Surface, peak: usize, emit: &mut impl FnMut(usize)) {
    let (mut any, mut several, mut lids) = (0u64, 0u64, 0u64);
    for x in 0..WIDTH {
        several |= any & surface.holes[x];
        any |= surface.holes[x];
        lids |= surface.holes[x] & columns.0[x] >> 1;
    }
    emit(ROWS.entry([0, any.count_ones() as usize]));
    emit(ROWS.entry([1, several.count_ones() as usize]));
    emit(ROWS.entry([2, lids.count_ones() as usize]));
    emit(BURIED.entry([peak / 3, lids.count_ones() as usize]));
    let mut holed = surface.holed;
    while let Some(x) = take_lowest(&mut holed) {
        let top = bit_length(surface.holes[x]) - 1;
        let exposure = surface
            .opening(x, 1, top)
            .max(surface.opening(x, usize::MAX, top));
        let tall = top - bit_length(columns.0[x] & ((1 << top) - 1));
        let rank = (lids >> top >> 1).count_ones() as usize;
        emit(HOLE.entry([rank, exposure, tall, surface.heights[x] - top - 2]));
    }
}

#[inline(always)]
fn take_lowest(set: &mut u32) -> Option<usize> {
    let lowest = set.trailing_zeros() as usize;
    *set &= set.wrapping_sub(1);
    (lowest < WIDTH).then_some(lowest)
}
