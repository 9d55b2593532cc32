//! The layout of the digger's weights. All are in one array, and an entry is an index into it.
//!
//! *Rubble* is whatever lies on the garbage, and heights count from the garbage's top. A hole's *depth* is the number
//! of garbage rows above it.

/// A small table of weights.
#[derive(Clone, Copy)]
pub(crate) struct Term {
    #[cfg_attr(not(feature = "dev"), allow(dead_code))]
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

    /// A row or a column past the last counts as the last.
    #[inline(always)]
    pub fn entry(self, row: usize, column: usize) -> usize {
        self.start + row.min(self.rows - 1) * self.columns + column.min(self.columns - 1)
    }
}

/// How many of the garbage's holes are looked at one by one.
pub(super) const DEPTHS: usize = 6;
/// How many of those have the ground around them described too.
pub(super) const NEAR_DEPTHS: usize = 3;
/// The steepest step that `CONTOUR` and `EDGE` tell apart.
pub(super) const STEEPEST: usize = 3;
/// The highest neighbour that `RIM` tells apart.
pub(super) const HIGHEST_RIM: usize = 4;

/// The piece in reserve, or none.
pub(crate) const RESERVE: Term = Term {
    name: "reserve",
    start: 0,
    rows: 1,
    columns: 8,
};
/// The top garbage row or all of them, and the amounts that `Garbage::describe` lists.
pub(crate) const PATTERN: Term = RESERVE.next("pattern", 2, 6);
/// The amounts that `Rubble::describe` lists.
pub(crate) const RUBBLE: Term = PATTERN.next("rubble", 1, 11);
/// For each row of a column's height, by the column's distance from a wall.
pub(crate) const HEIGHT: Term = RUBBLE.next("height", 1, 5);
/// The greatest height.
pub(crate) const PEAK: Term = HEIGHT.next("peak", 1, 7);
/// The step from a column at a wall to its neighbour.
pub(crate) const EDGE: Term = PEAK.next("edge", 1, 2 * STEEPEST + 1);
/// The steps from any other column to its two neighbours, as a `pair`.
pub(crate) const CONTOUR: Term = EDGE.next("contour", 1, pairs_up_to(2 * STEEPEST));
/// A hole's depth, and the amounts that `cover::describe` lists for the rows that must clear to open it.
pub(crate) const COVER: Term = CONTOUR.next("cover", DEPTHS, 6);
/// The depth of the first hole that is covered, and the pieces that would open it.
pub(crate) const FIRST_COVER: Term = COVER.next("first_cover", 4, 8);
/// An open hole's depth, and the heights of its two neighbours, as a `pair`.
pub(crate) const RIM: Term = FIRST_COVER.next("rim", NEAR_DEPTHS, pairs_up_to(HIGHEST_RIM));
/// An open hole's depth, and how many more columns the bare ground around it has.
pub(crate) const CLEARING: Term = RIM.next("clearing", NEAR_DEPTHS, 6);

pub(crate) const DIG_ENTRIES: usize = CLEARING.end();

/// In the order of their entries.
#[cfg(feature = "dev")]
pub(crate) const TERMS: [Term; 11] = [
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

/// Numbers the pairs without regard to order, so that a shape and its mirror image share a weight.
#[inline(always)]
pub(super) fn pair(a: usize, b: usize) -> usize {
    let larger = a.max(b);
    larger * (larger + 1) / 2 + a.min(b)
}

const fn pairs_up_to(largest: usize) -> usize {
    (largest + 1) * (largest + 2) / 2
}
