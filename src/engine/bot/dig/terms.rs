//! The layout of the weights for digging. They are all in one array, and an *entry* is an index into it.
//!
//! *Rubble* is the blocks on top of the garbage, and heights count from the top of the garbage. A hole's *depth* is the
//! number of garbage rows above it.

/// A small table of weights.
#[derive(Clone, Copy)]
pub struct Term {
    pub name: &'static str,
    start: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Term {
    const fn end(self) -> usize {
        self.start + self.rows * self.columns
    }

    /// The term whose entries come right after this one's.
    const fn next(self, name: &'static str, rows: usize, columns: usize) -> Term {
        Term {
            name,
            start: self.end(),
            rows,
            columns,
        }
    }

    /// The entry at a row and column. An index past the end counts as the last one.
    #[inline(always)]
    pub fn entry(self, row: usize, column: usize) -> usize {
        self.start + row.min(self.rows - 1) * self.columns + column.min(self.columns - 1)
    }
}

/// How many of the garbage's top holes are described individually.
pub(super) const DEPTHS: usize = 6;
/// How many of the top holes also have the rubble around them described.
pub(super) const NEAR_DEPTHS: usize = 3;
/// The steepest step that `CONTOUR` and `EDGE` tell apart.
pub(super) const STEEPEST: usize = 3;
/// The highest neighbour that `RIM` tells apart.
pub(super) const HIGHEST_RIM: usize = 4;

/// Indexed by the piece that hold offers, with one more entry for none.
pub const RESERVE: Term = Term {
    name: "reserve",
    start: 0,
    rows: 1,
    columns: 8,
};
/// The row is 0 for the top garbage row and 1 for all of them. The columns are the amounts that `Garbage::describe`
/// lists.
pub const PATTERN: Term = RESERVE.next("pattern", 2, 6);
/// One entry for each amount that `Rubble::describe` lists.
pub const RUBBLE: Term = PATTERN.next("rubble", 1, 11);
/// The weight for each row of a column's height, indexed by the column's distance from a wall.
pub const HEIGHT: Term = RUBBLE.next("height", 1, 5);
/// Indexed by the height of the tallest column.
pub const PEAK: Term = HEIGHT.next("peak", 1, 7);
/// Indexed by the step from a column at a wall to its neighbour.
pub const EDGE: Term = PEAK.next("edge", 1, 2 * STEEPEST + 1);
/// Indexed by the steps from an inner column to its two neighbours, as a `pair`.
pub const CONTOUR: Term = EDGE.next("contour", 1, pairs_up_to(2 * STEEPEST));
/// The row is a hole's depth. The columns are the amounts that `cover::describe` lists for the rows that must clear to
/// open it.
pub const COVER: Term = CONTOUR.next("cover", DEPTHS, 6);
/// Indexed by the depth of the first covered hole, and the number of pieces needed to open it.
pub const FIRST_COVER: Term = COVER.next("first_cover", 4, 8);
/// Indexed by an open hole's depth, and the heights of its two neighbours as a `pair`.
pub const RIM: Term = FIRST_COVER.next("rim", NEAR_DEPTHS, pairs_up_to(HIGHEST_RIM));
/// Indexed by an open hole's depth, and the number of columns next to it that have no rubble.
pub const CLEARING: Term = RIM.next("clearing", NEAR_DEPTHS, 6);

pub const DIG_ENTRIES: usize = CLEARING.end();

/// Every term, in the order of their entries.
#[cfg(feature = "dev")]
pub const TERMS: [Term; 11] = [
    RESERVE,
    PATTERN,
    RUBBLE,
    HEIGHT,
    PEAK,
    EDGE,
    CONTOUR,
    COVER,
    FIRST_COVER,
    RIM,
    CLEARING,
];

/// Gives each unordered pair of numbers an index, so that a shape and its mirror image share a weight.
#[inline(always)]
pub(super) fn pair(a: usize, b: usize) -> usize {
    let larger = a.max(b);
    larger * (larger + 1) / 2 + a.min(b)
}

const fn pairs_up_to(largest: usize) -> usize {
    (largest + 1) * (largest + 2) / 2
}
