//! The action of a fumen page: its piece and its flags, packed into one number.

const RISE: usize = 1;
const MIRROR: usize = 2;
const STANDARD_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const UNLOCKED: usize = 16;

const COLOURS: usize = 8;
const ROTATIONS: usize = 4;

pub(super) struct PageAction {
    /// The piece's colour, or 0 for no piece.
    pub colour: usize,
    /// The rotation in the fumen editor's numbering: 0 is flat side up, and each step is a counter-clockwise quarter
    /// turn.
    pub rotation: usize,
    /// The index of the field's cell that holds the piece's anchor block.
    pub cell: usize,
    /// Whether the garbage row under the floor rises into the field.
    pub rises: bool,
    pub mirrors: bool,
    pub has_comment: bool,
    pub locks: bool,
}

impl PageAction {
    pub fn from_number(number: usize, field_cells: usize) -> PageAction {
        let flags = number / (COLOURS * ROTATIONS * field_cells);
        PageAction {
            colour: number % COLOURS,
            rotation: number / COLOURS % ROTATIONS,
            cell: number / (COLOURS * ROTATIONS) % field_cells,
            rises: flags & RISE != 0,
            mirrors: flags & MIRROR != 0,
            has_comment: flags & HAS_COMMENT != 0,
            locks: flags & UNLOCKED == 0,
        }
    }

    /// The number for a page that shows no piece.
    pub fn number_without_piece(has_comment: bool, field_cells: usize) -> usize {
        let mut flags = STANDARD_COLOURS;
        if has_comment {
            flags |= HAS_COMMENT;
        }
        flags * COLOURS * ROTATIONS * field_cells
    }
}
