//! The rules that differ between Pairs, Jewels and Capsules.

/// A step of some columns to the right and some rows up.
pub type Offset = (i8, i8);

#[derive(Debug, PartialEq, Eq)]
pub struct Set {
    pub width: usize,
    /// The number of rows in which blocks can pop. The well has one more row above them.
    pub rows: usize,
    pub colours: u8,
    /// The piece's rotations in clockwise order. It spawns in the first.
    pub facings: &'static [Facing],
    /// Where a piece appears.
    pub entry: Offset,
    /// Whether a piece's two blocks stay joined and fall together until one of them pops.
    pub joins_halves: bool,
    pub matching: Matching,
    pub scoring: LinkScoring,
    /// Whether each level starts with targets, and ends when they have all popped.
    pub has_targets: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Facing {
    /// Where each of the piece's blocks is.
    pub cells: &'static [Offset],
    /// The offsets that a turn into this facing tries, in order.
    pub kicks: &'static [Offset],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matching {
    /// At least this many blocks of one colour that touch side to side.
    Group(u32),
    /// At least this many blocks of one colour in a straight line, in any of these directions.
    Line(usize, &'static [Offset]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkScoring {
    /// Bonuses for the link, the colours and the groups add up to a multiplier.
    Bonuses,
    /// The link's number is the multiplier.
    ByLink,
    /// Each target is worth twice the one before it.
    Targets,
}

impl Set {
    pub fn blocks_a_piece(&self) -> usize {
        self.facings[0].cells.len()
    }

    pub fn all_rows(&self) -> usize {
        self.rows + 1
    }
}

const NO_KICK: &[Offset] = &[(0, 0)];

/// In Pairs the second block rotates around the first. If something is in the way, the piece is kicked away from it.
pub const PAIRS: Set = Set {
    width: 6,
    rows: 12,
    colours: 4,
    facings: &[
        Facing {
            cells: &[(0, 0), (0, 1)],
            kicks: &[(0, 0), (0, -1)],
        },
        Facing {
            cells: &[(0, 0), (1, 0)],
            kicks: &[(0, 0), (-1, 0)],
        },
        Facing {
            cells: &[(0, 0), (0, -1)],
            kicks: &[(0, 0), (0, 1)],
        },
        Facing {
            cells: &[(0, 0), (-1, 0)],
            kicks: &[(0, 0), (1, 0)],
        },
    ],
    entry: (2, 11),
    joins_halves: false,
    matching: Matching::Group(4),
    scoring: LinkScoring::Bonuses,
    has_targets: false,
};

/// In Jewels every facing fills the same three cells, so a turn only cycles the colours.
pub const JEWELS: Set = Set {
    width: 6,
    rows: 13,
    colours: 6,
    facings: &[
        Facing {
            cells: &[(0, 0), (0, 1), (0, 2)],
            kicks: NO_KICK,
        },
        Facing {
            cells: &[(0, 2), (0, 0), (0, 1)],
            kicks: NO_KICK,
        },
        Facing {
            cells: &[(0, 1), (0, 2), (0, 0)],
            kicks: NO_KICK,
        },
    ],
    entry: (2, 11),
    joins_halves: false,
    matching: Matching::Line(3, &[(1, 0), (0, 1), (1, 1), (1, -1)]),
    scoring: LinkScoring::ByLink,
    has_targets: false,
};

/// In Capsules the lower left cell stays filled through every turn.
pub const CAPSULES: Set = Set {
    width: 8,
    rows: 16,
    colours: 3,
    facings: &[
        Facing {
            cells: &[(0, 0), (1, 0)],
            kicks: &[(0, 0), (-1, 0)],
        },
        Facing {
            cells: &[(0, 1), (0, 0)],
            kicks: &[(0, 0), (1, 0)],
        },
        Facing {
            cells: &[(1, 0), (0, 0)],
            kicks: &[(0, 0), (-1, 0)],
        },
        Facing {
            cells: &[(0, 0), (0, 1)],
            kicks: &[(0, 0), (1, 0)],
        },
    ],
    entry: (3, 15),
    joins_halves: true,
    matching: Matching::Line(4, &[(1, 0), (0, 1)]),
    scoring: LinkScoring::Targets,
    has_targets: true,
};
