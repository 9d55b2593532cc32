//! The three games, as data.

/// Columns to the right and rows up.
pub(crate) type Offset = (i8, i8);

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Set {
    pub width: usize,
    /// One more row lies above these. Its blocks never pop.
    pub rows: usize,
    pub colours: u8,
    /// In clockwise order. A piece appears in the first.
    pub facings: &'static [Facing],
    /// Where a piece appears.
    pub entry: Offset,
    /// A piece's two blocks fall as one, until either pops.
    pub joins_halves: bool,
    pub matching: Matching,
    pub scoring: LinkScoring,
    /// Each level deals targets, and ends when they are gone.
    pub has_targets: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Facing {
    /// Where each of the piece's blocks is.
    pub cells: &'static [Offset],
    /// What a turn into this facing tries, in order.
    pub kicks: &'static [Offset],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Matching {
    /// This many or more, joined side to side.
    Group(u32),
    /// This many or more in a line, along any of the directions.
    Line(usize, &'static [Offset]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkScoring {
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

/// The second block turns round the first, and pushes it away from whatever is in the way.
pub(crate) const PAIRS: Set = Set {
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

/// Every facing fills the same cells, so a turn only cycles the colours.
pub(crate) const JEWELS: Set = Set {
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

/// A turn keeps the lower left cell filled.
pub(crate) const CAPSULES: Set = Set {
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
