//! The engine's tetrominoes and kicks, measured from the lower left corner of their cells.
//!
//! From that corner, two rotations that cover the same cells have the same coordinates.

use crate::rules::board::{VISIBLE_ROWS, WIDTH};
use crate::rules::piece::{Location, Piece, TETROMINOES};
use crate::rules::rotation::{srs_kicks, Kick};
use crate::rules::scoring::Spin;

pub(super) const SPAWN_Y: usize = VISIBLE_ROWS;

/// Where a tetromino locks. Equal cells and spin make equal placements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placement {
    pub piece: Piece,
    /// The first facing that has these cells.
    pub rotation: u8,
    /// The leftmost column and the lowest row of the cells.
    pub x: u8,
    pub y: u8,
    pub spin: Spin,
}

impl Placement {
    /// `location` must be a tetromino inside the well.
    pub fn at(location: Location, spin: Spin) -> Placement {
        let shape = Shape::of(location.piece);
        let (dx, dy) = shape.forms[usize::from(location.facing)].corner;
        let rotation = location.facing & (shape.distinct as u8 - 1);
        Placement {
            piece: location.piece,
            rotation,
            x: (location.x + dx) as u8,
            y: (location.y + dy) as u8,
            spin,
        }
    }

    pub fn location(self) -> Location {
        let (dx, dy) = self.form().corner;
        Location {
            piece: self.piece,
            facing: self.rotation,
            x: self.x as i8 - dx,
            y: self.y as i8 - dy,
        }
    }

    #[inline(always)]
    pub(super) fn form(self) -> &'static Form {
        &Shape::of(self.piece).forms[usize::from(self.rotation) % 4]
    }

    /// Everything but the piece, in 14 bits.
    #[inline(always)]
    pub(super) fn pack(self) -> u16 {
        u16::from(self.y)
            | u16::from(self.x) << 6
            | u16::from(self.rotation) << 10
            | (self.spin as u16) << 12
    }

    pub(super) fn unpack(piece: Piece, bits: u16) -> Placement {
        let spin = [Spin::None, Spin::Mini, Spin::Full, Spin::Full][usize::from(bits >> 12 & 3)];
        Placement {
            piece,
            rotation: (bits >> 10 & 3) as u8,
            x: (bits >> 6 & 15) as u8,
            y: (bits & 63) as u8,
            spin,
        }
    }
}

/// A tetromino in one rotation.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub cells: [(u8, u8); 4],
    /// The cells by column, with nine empty columns on the left, so that any ten in a row place it in the well.
    pub columns: [u64; 2 * WIDTH - 1],
    pub width: u8,
    /// The corner's place in the engine's matrix.
    corner: (i8, i8),
    /// How the corner moves under each kick that ends in this rotation: clockwise, then counter-clockwise.
    pub arrivals: [[Kick; 5]; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub forms: [Form; 4],
    /// How many rotations differ in their cells: 1, 2 or 4.
    pub distinct: usize,
    pub spawn_x: u8,
    /// Whether it is the T.
    pub spins: bool,
}

/// The eighth only spares a bounds check.
static SHAPES: [Shape; 8] = {
    let mut shapes = [Shape::of_kind(0); 8];
    let mut kind = 0;
    while kind < TETROMINOES.len() {
        shapes[kind] = Shape::of_kind(kind);
        kind += 1;
    }
    shapes
};

impl Shape {
    #[inline(always)]
    pub fn of(piece: Piece) -> &'static Shape {
        &SHAPES[piece.kind()]
    }

    pub const fn of_kind(kind: usize) -> Shape {
        let piece = TETROMINOES[kind];
        let mut forms = [
            Form::new(piece, 0),
            Form::new(piece, 1),
            Form::new(piece, 2),
            Form::new(piece, 3),
        ];
        let mut index = 0;
        while index < 4 * 2 * 5 {
            let (to, direction, kick) = (index / 10, index / 5 % 2, index % 5);
            let from = (to + 3 + 2 * direction) % 4;
            let (dx, dy) = srs_kicks(piece, from as u8, direction == 0)[kick];
            let (before, after) = (forms[from].corner, forms[to].corner);
            forms[to].arrivals[direction][kick] =
                (dx + after.0 - before.0, dy + after.1 - before.1);
            index += 1;
        }
        let distinct = match piece {
            Piece::O => 1,
            Piece::I | Piece::S | Piece::Z => 2,
            _ => 4,
        };
        Shape {
            forms,
            distinct,
            spawn_x: (WIDTH as u8 - forms[0].width) / 2,
            spins: matches!(piece, Piece::T),
        }
    }
}

impl Form {
    const fn new(piece: Piece, facing: u8) -> Form {
        let rows = piece.matrix(facing).rows;
        let used = rows[0] | rows[1] | rows[2] | rows[3];
        let left = used.trailing_zeros() as u8;
        let (mut cells, mut found, mut cell, mut bottom) = ([(0, 0); 4], 0, 0, 0);
        let mut columns = [0; 2 * WIDTH - 1];
        while found < cells.len() {
            let (x, y) = (cell % 4, cell / 4);
            if rows[y as usize] >> x & 1 == 1 {
                bottom = if found == 0 { y } else { bottom };
                cells[found] = (x - left, y - bottom);
                columns[WIDTH - 1 + (x - left) as usize] |= 1 << (y - bottom);
                found += 1;
            }
            cell += 1;
        }
        Form {
            cells,
            columns,
            width: used.count_ones() as u8,
            corner: (left as i8, bottom as i8),
            arrivals: [[(0, 0); 5]; 2],
        }
    }
}
