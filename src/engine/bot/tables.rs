//! The layout of the weights, which has one small table for each feature of a stack.
//!
//! All the weights are in one array, and an *entry* is an index into it. The comment on each table lists its axes in
//! order.

use crate::rules::board::WIDTH;

/// A block of the weights, indexed like a nested array with up to four axes.
#[derive(Clone, Copy)]
pub(super) struct WeightTable<const AXES: usize> {
    start: usize,
    sizes: [usize; AXES],
}

impl<const AXES: usize> WeightTable<AXES> {
    const fn end(self) -> usize {
        let mut length = 1;
        let mut axis = 0;
        while axis < AXES {
            length *= self.sizes[axis];
            axis += 1;
        }
        self.start + length
    }

    /// The table whose entries come right after this one's.
    const fn next<const NEXT_AXES: usize>(
        self,
        sizes: [usize; NEXT_AXES],
    ) -> WeightTable<NEXT_AXES> {
        WeightTable {
            start: self.end(),
            sizes,
        }
    }

    /// The entry at `at`. A coordinate past the end of its axis counts as the last one.
    #[inline(always)]
    pub fn entry(self, at: [usize; AXES]) -> usize {
        // This isn't a loop because the web build, which is optimised for size, doesn't unroll loops.
        let mut offset = self.add_axis(0, &at, 0);
        offset = self.add_axis(offset, &at, 1);
        offset = self.add_axis(offset, &at, 2);
        offset = self.add_axis(offset, &at, 3);
        self.start + offset
    }

    #[inline(always)]
    fn add_axis(self, offset: usize, at: &[usize; AXES], axis: usize) -> usize {
        if axis >= AXES {
            return offset;
        }
        let size = self.sizes[axis];
        let coordinate = if at[axis] < size { at[axis] } else { size - 1 };
        offset * size + coordinate
    }

    /// Sets each of this table's entries in `weights` to what `weight_at` gives for its coordinates.
    pub fn fill(self, weights: &mut [i16; ENTRIES], weight_at: impl Fn([usize; AXES]) -> i32) {
        for (offset, weight) in weights[self.start..self.end()].iter_mut().enumerate() {
            let mut rest = offset;
            let mut at = [0; AXES];
            for axis in (0..AXES).rev() {
                at[axis] = rest % self.sizes[axis];
                rest /= self.sizes[axis];
            }
            *weight = weight_at(at).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT) as i16;
        }
    }
}

const LARGEST_WEIGHT: i32 = 30_000;

/// The steepest steps that `CONTOUR` and `STEP` tell apart. A step's coordinate is its rise plus this.
pub(super) const CONTOUR_STEEPEST: usize = 3;
pub(super) const STEP_STEEPEST: usize = 8;

/// The values of `PEAK`'s first axis.
pub(super) const WHOLE_WELL: usize = 0;
pub(super) const SPAWN_COLUMNS: usize = 1;

/// The values of the first axis of `ROWS`. A *lid* is a block directly above a hole.
pub(super) const WITH_A_HOLE: usize = 0;
pub(super) const WITH_SEVERAL_HOLES: usize = 1;
pub(super) const UNDER_A_LID: usize = 2;
pub(super) const WITH_ONE_EMPTY_CELL: usize = 3;

/// Indexed by the leftmost of four neighbouring columns, then the three height steps between them, each from -3 to 3.
pub(super) const CONTOUR: WeightTable<4> = WeightTable {
    start: 0,
    sizes: [7, 7, 7, 7],
};
/// Indexed by a column, and the height step to the next column, from -8 to 8.
pub(super) const STEP: WeightTable<2> = CONTOUR.next([9, 17]);
/// Indexed by a column and its height.
pub(super) const COLUMN: WeightTable<2> = STEP.next([WIDTH, 22]);
/// Indexed by `WHOLE_WELL` or `SPAWN_COLUMNS`, and the greatest height there.
pub(super) const PEAK: WeightTable<2> = COLUMN.next([2, 24]);
/// Indexed by the lowest column, and the number of rows from its floor up that are full except for that column.
pub(super) const WELL: WeightTable<2> = PEAK.next([WIDTH, 9]);
/// Indexed by the wait for an I, and the same number of rows as in `WELL`.
pub(super) const QUAD: WeightTable<2> = WELL.next([4, 6]);
/// Describes the top hole of a column. Indexed by the number of rows above it that have a hole under a lid, its
/// exposure, the empty cells directly below it, and the blocks on top of its lid.
pub(super) const HOLE: WeightTable<4> = QUAD.next([3, 3, 3, 8]);
/// Indexed by a kind of row, and how many such rows there are.
pub(super) const ROWS: WeightTable<2> = HOLE.next([4, 16]);
/// Indexed by the greatest height divided by three, and the number of rows with a hole directly under a block.
pub(super) const BURIED: WeightTable<2> = ROWS.next([7, 7]);
/// Describes a T-slot. Indexed by the number of slots found before it, whether the T is upright, the wait for a T, and
/// the rows that it would clear.
pub(super) const SLOT: WeightTable<4> = BURIED.next([2, 2, 4, 4]);
/// Describes an unfinished T-slot. Indexed by whether the T is upright, whether its rows have other holes, and the
/// cells that they lack.
pub(super) const UNFINISHED: WeightTable<3> = SLOT.next([2, 2, 12]);
/// Indexed by the piece that hold offers, with one more entry for none.
pub(super) const RESERVE: WeightTable<1> = UNFINISHED.next([8]);
/// Indexed by whether back-to-back is ready.
pub(super) const BACK_TO_BACK: WeightTable<1> = RESERVE.next([2]);
/// Indexed by the combo count, and the number of rows from the floor of the lowest column up that lack three cells or
/// fewer.
pub(super) const COMBO: WeightTable<2> = BACK_TO_BACK.next([7, 4]);
/// Describes a notch that a roof would turn into a T-slot. Indexed by the wait for a T, and the cells that its rows
/// lack.
pub(super) const NOTCH: WeightTable<2> = COMBO.next([4, 8]);
/// Describes a stack with no holes that is low enough for a perfect clear. Indexed by its greatest height, and half its
/// number of blocks.
pub(super) const LOW: WeightTable<2> = NOTCH.next([5, 18]);
/// Indexed by the back-to-back count minus one. It applies only under rules that have a surge.
pub(super) const SURGE: WeightTable<1> = LOW.next([20]);

pub const ENTRIES: usize = SURGE.end();

/// Each table's name and the sizes of its axes, in the order of their entries.
#[cfg(feature = "dev")]
pub const LAYOUT: [(&str, &[usize]); 17] = [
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
    ("surge", &SURGE.sizes),
];

/// The entry of `STEP` for column `x` and the one to its right.
#[inline(always)]
pub(super) fn step_entry(x: usize, height: usize, next_height: usize) -> usize {
    let step = (next_height + STEP_STEEPEST).saturating_sub(height);
    STEP.entry([x, step])
}
