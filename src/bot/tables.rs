//! The layout of the weights: one small table for each thing that the bot notices about a stack.

use crate::rules::board::WIDTH;

/// A block of the weight table, indexed like a nested array.
#[derive(Clone, Copy)]
pub(crate) struct Table<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Table<N> {
    pub(crate) const fn end(self) -> usize {
        let (mut length, mut axis) = (1, 0);
        while axis < N {
            length *= self.sizes[axis];
            axis += 1;
        }
        self.start + length
    }

    /// The entry at `at`. A coordinate past the end of its axis counts as the last one.
    #[inline(always)]
    pub(crate) fn entry(self, at: [usize; N]) -> usize {
        // Written out, since the build for the web doesn't unroll loops.
        let index = self.along(0, &at, 0);
        self.start + self.along(self.along(self.along(index, &at, 1), &at, 2), &at, 3)
    }

    #[inline(always)]
    fn along(self, index: usize, at: &[usize; N], axis: usize) -> usize {
        if axis >= N {
            return index;
        }
        let size = self.sizes[axis];
        index * size + if at[axis] < size { at[axis] } else { size - 1 }
    }

    /// Every entry with its coordinates.
    pub(crate) fn entries(self) -> impl Iterator<Item = (usize, [usize; N])> {
        (self.start..self.end()).map(move |index| {
            let (mut rest, mut at) = (index - self.start, [0; N]);
            for axis in (0..N).rev() {
                at[axis] = rest % self.sizes[axis];
                rest /= self.sizes[axis];
            }
            (index, at)
        })
    }
}

const fn table<const N: usize>(start: usize, sizes: [usize; N]) -> Table<N> {
    Table { start, sizes }
}

/// Four neighbouring columns: the first one, then the three steps between them, each from -3 to 3.
pub(crate) const CONTOUR: Table<4> = table(0, [7, 7, 7, 7]);
/// Two neighbouring columns: the first one and the step, from -8 to 8.
pub(crate) const STEP: Table<2> = table(CONTOUR.end(), [9, 17]);
/// A column and its height.
pub(crate) const COLUMN: Table<2> = table(STEP.end(), [WIDTH, 22]);
/// The greatest height, and whether it is that of the four columns where pieces appear.
pub(crate) const PEAK: Table<2> = table(COLUMN.end(), [2, 24]);
/// The lowest column, and how many rows above its floor lack only that column.
pub(crate) const WELL: Table<2> = table(PEAK.end(), [WIDTH, 9]);
/// The wait for an I, and those same rows.
pub(crate) const QUAD: Table<2> = table(WELL.end(), [4, 6]);
/// The top hole of a column: how far below the stack's top hole, how exposed, how tall, and the blocks over it.
pub(crate) const HOLE: Table<4> = table(QUAD.end(), [3, 3, 3, 8]);
/// The number of rows with a hole; with several; with a hole right under a block; with one empty cell.
pub(crate) const ROWS: Table<2> = table(HOLE.end(), [4, 16]);
/// The greatest height in steps of three, and the number of rows with a hole right under a block.
pub(crate) const BURIED: Table<2> = table(ROWS.end(), [7, 7]);
/// A T-slot: how many came before it, whether it stands upright, the wait for a T, and the rows it would clear.
pub(crate) const SLOT: Table<4> = table(BURIED.end(), [2, 2, 4, 4]);
/// An unfinished T-slot: whether it stands upright, whether its rows have other holes, and the cells they lack.
pub(crate) const UNFINISHED: Table<3> = table(SLOT.end(), [2, 2, 12]);
/// The piece in reserve, or none.
pub(crate) const RESERVE: Table<1> = table(UNFINISHED.end(), [8]);
/// Whether the last clear was a difficult one.
pub(crate) const BACK_TO_BACK: Table<1> = table(RESERVE.end(), [2]);
/// Clears in a row, and the rows near the surface that lack three cells or fewer.
pub(crate) const COMBO: Table<2> = table(BACK_TO_BACK.end(), [7, 4]);
/// The notch that a roof would make into a T-slot: the wait for a T, and the cells that its rows lack.
pub(crate) const NOTCH: Table<2> = table(COMBO.end(), [4, 8]);
/// A stack without holes that is low enough to clear away: its greatest height, and half its blocks.
pub(crate) const LOW: Table<2> = table(NOTCH.end(), [5, 18]);
pub(crate) const ENTRIES: usize = LOW.end();

/// Each table's name and the sizes of its axes, in the order of their entries.
pub(crate) const LAYOUT: [(&str, &[usize]); 16] = [
    ("contour", &CONTOUR.sizes),
    ("step", &STEP.sizes),
    ("column", &COLUMN.sizes),
    ("peak", &PEAK.sizes),
    ("well", &WELL.sizes),
    ("quad", &QUAD.sizes),
    ("hole", &HOLE.sizes),
    ("rows", &ROWS.sizes),
    ("buried", &BURIED.sizes),
    ("slot", &SLOT.sizes),
    ("unfinished", &UNFINISHED.sizes),
    ("reserve", &RESERVE.sizes),
    ("back_to_back", &BACK_TO_BACK.sizes),
    ("combo", &COMBO.sizes),
    ("notch", &NOTCH.sizes),
    ("low", &LOW.sizes),
];

/// The entry for column `x` and the one to its right.
#[inline(always)]
pub(crate) fn step_entry(x: usize, height: usize, next_height: usize) -> usize {
    STEP.entry([x, (next_height + 8).saturating_sub(height)])
}
