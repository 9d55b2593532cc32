//! The tetrominoes and their kicks in the bot's coordinates, which measure from the lower left corner of a piece's
//! cells.
//!
//! In these coordinates, two rotations that cover the same cells have the same position.

use crate::rules::board::{VISIBLE_ROWS, WIDTH};
use crate::rules::piece::{Location, Piece, TETROMINOES};
use crate::rules::rotation::{srs_kicks, Kick};
use crate::rules::scoring::Spin;

pub(super) const SPAWN_Y: usize = VISIBLE_ROWS;

/// The directions of a quarter turn, as indices into `Footprint::kicks_into`.
const CLOCKWISE: usize = 0;
const COUNTER_CLOCKWISE: usize = 1;
const KICKS_PER_TURN: usize = 5;
/// The empty columns to the left of a piece in `Footprint::padded_columns`.
const PADDING: usize = WIDTH - 1;

/// Where a tetromino locks. Two placements are equal if they have the same cells and the same spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub piece: Piece,
    /// The lowest-numbered facing that covers these cells.
    pub rotation: u8,
    /// The leftmost column and the lowest row of the cells.
    pub x: u8,
    pub y: u8,
    pub spin: Spin,
}

impl Placement {
    /// Converts a location, which must be of a tetromino inside the well.
    pub fn at(location: Location, spin: Spin) -> Placement {
        let shape = PieceShape::of(location.piece);
        let (dx, dy) = shape.footprints[usize::from(location.facing)].corner;
        // The count is a power of two, so this mask takes the remainder without dividing.
        let rotation_mask = shape.distinct_rotations as u8 - 1;
        Placement {
            piece: location.piece,
            rotation: location.facing & rotation_mask,
            x: (location.x + dx) as u8,
            y: (location.y + dy) as u8,
            spin,
        }
    }

    pub fn location(self) -> Location {
        let (dx, dy) = self.footprint().corner;
        Location {
            piece: self.piece,
            facing: self.rotation,
            x: self.x as i8 - dx,
            y: self.y as i8 - dy,
        }
    }

    #[inline(always)]
    pub(super) fn footprint(self) -> &'static Footprint {
        &PieceShape::of(self.piece).footprints[usize::from(self.rotation) % 4]
    }

    /// Packs everything but the piece into 14 bits. From the lowest, there are six for `y`, four for `x`, two for the
    /// rotation and two for the spin.
    #[inline(always)]
    pub(super) fn pack(self) -> u16 {
        let x = u16::from(self.x) << 6;
        let rotation = u16::from(self.rotation) << 10;
        let spin = (self.spin as u16) << 12;
        spin | rotation | x | u16::from(self.y)
    }

    pub(super) fn unpack(piece: Piece, bits: u16) -> Placement {
        let spin = match (bits >> 12) & 0b11 {
            0 => Spin::None,
            1 => Spin::Mini,
            _ => Spin::Full,
        };
        Placement {
            piece,
            rotation: ((bits >> 10) & 0b11) as u8,
            x: ((bits >> 6) & 0b1111) as u8,
            y: (bits & 0b11_1111) as u8,
            spin,
        }
    }
}

/// A tetromino in all its rotations.
#[derive(Clone, Copy)]
pub(super) struct PieceShape {
    pub footprints: [Footprint; 4],
    /// How many rotations differ in their cells: 1, 2 or 4.
    pub distinct_rotations: usize,
    pub spawn_x: u8,
    /// Whether the piece can score a spin by the three-corner rule, which only the T can.
    pub can_spin: bool,
}

/// The shapes, indexed by `Piece::kind`. The eighth is never used, but lets the compiler drop a bounds check.
static SHAPES: [PieceShape; 8] = {
    let mut shapes = [PieceShape::of_kind(0); 8];
    let mut kind = 0;
    while kind < TETROMINOES.len() {
        shapes[kind] = PieceShape::of_kind(kind);
        kind += 1;
    }
    shapes
};

impl PieceShape {
    #[inline(always)]
    pub fn of(piece: Piece) -> &'static PieceShape {
        &SHAPES[piece.kind()]
    }

    pub const fn of_kind(kind: usize) -> PieceShape {
        let piece = TETROMINOES[kind];
        let footprints = [
            Footprint::new(piece, 0),
            Footprint::new(piece, 1),
            Footprint::new(piece, 2),
            Footprint::new(piece, 3),
        ];
        let distinct_rotations = match piece {
            Piece::O => 1,
            Piece::I | Piece::S | Piece::Z => 2,
            _ => 4,
        };
        PieceShape {
            footprints,
            distinct_rotations,
            spawn_x: (WIDTH as u8 - footprints[0].width) / 2,
            can_spin: matches!(piece, Piece::T),
        }
    }
}

/// A tetromino in one rotation.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    pub cells: [(u8, u8); 4],
    pub width: u8,
    /// How the corner moves under each of Standard's kicks that ends in this rotation: clockwise, then
    /// counter-clockwise.
    pub kicks_into: [[Kick; KICKS_PER_TURN]; 2],
    /// The piece's cells by column, with empty columns on both sides. Any ten consecutive entries put the piece
    /// somewhere in the well.
    padded_columns: [u64; PADDING + WIDTH],
    /// The position of the cells' lower left corner in the piece's `Matrix`.
    corner: (i8, i8),
}

impl Footprint {
    const fn new(piece: Piece, rotation: usize) -> Footprint {
        let rows = piece.matrix(rotation as u8).rows;
        let corner = corner_of(piece, rotation);
        let mut cells = [(0, 0); 4];
        let mut padded_columns = [0; PADDING + WIDTH];
        let mut found = 0;
        let mut index = 0;
        while found < cells.len() {
            let matrix_x = index % 4;
            let matrix_y = index / 4;
            if (rows[matrix_y] >> matrix_x) & 1 == 1 {
                let x = matrix_x - corner.0 as usize;
                let y = matrix_y - corner.1 as usize;
                cells[found] = (x as u8, y as u8);
                padded_columns[PADDING + x] |= 1 << y;
                found += 1;
            }
            index += 1;
        }
        let used_columns = rows[0] | rows[1] | rows[2] | rows[3];
        Footprint {
            cells,
            width: used_columns.count_ones() as u8,
            kicks_into: [
                corner_kicks(piece, rotation, CLOCKWISE),
                corner_kicks(piece, rotation, COUNTER_CLOCKWISE),
            ],
            padded_columns,
            corner,
        }
    }

    /// The cells of one column, counted from the piece's left.
    #[inline(always)]
    pub fn column(&self, dx: usize) -> u64 {
        self.padded_columns[PADDING + dx]
    }

    /// The ten columns of an empty well with the piece on its floor, starting at column `x`.
    #[inline(always)]
    pub fn across_the_well(&self, x: u8) -> &[u64] {
        let start = PADDING - usize::from(x);
        &self.padded_columns[start..][..WIDTH]
    }
}

/// The rotation from which a quarter turn in `direction` leads to `rotation`.
#[inline(always)]
pub(super) const fn rotation_before(rotation: usize, direction: usize) -> usize {
    if direction == CLOCKWISE {
        (rotation + 3) % 4
    } else {
        (rotation + 1) % 4
    }
}

/// The leftmost column and the lowest row that the piece uses in the engine's matrix.
pub(super) const fn corner_of(piece: Piece, rotation: usize) -> (i8, i8) {
    let rows = piece.matrix(rotation as u8).rows;
    let used_columns = rows[0] | rows[1] | rows[2] | rows[3];
    let mut bottom = 0;
    while rows[bottom] == 0 {
        bottom += 1;
    }
    (used_columns.trailing_zeros() as i8, bottom as i8)
}

/// The engine's kicks into `rotation`, as moves of the corner.
const fn corner_kicks(piece: Piece, rotation: usize, direction: usize) -> [Kick; KICKS_PER_TURN] {
    let from = rotation_before(rotation, direction);
    let before = corner_of(piece, from);
    let after = corner_of(piece, rotation);
    let mut kicks = [(0, 0); KICKS_PER_TURN];
    let mut index = 0;
    while index < KICKS_PER_TURN {
        let (dx, dy) = srs_kicks(piece, from as u8, direction == CLOCKWISE)[index];
        kicks[index] = (dx + after.0 - before.0, dy + after.1 - before.1);
        index += 1;
    }
    kicks
}
