//! A rotation system's kicks as moves of a piece's corner. The generator has Standard's quarter turns built in, and
//! reads this table for any other variant of SRS.

use crate::bot::shape::corner_of;
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::rotation::{Rotation, Turn};

#[derive(Clone, Copy)]
pub(super) struct CornerKick {
    pub dx: i8,
    pub dy: i8,
    /// Whether this kick makes any T-spin a full one.
    pub makes_spin_full: bool,
}

/// One turn into a rotation.
#[derive(Clone)]
pub(super) struct TurnKicks {
    /// The rotation that the turn starts from.
    pub from: usize,
    /// The kicks, in the order that they are tried.
    pub kicks: Vec<CornerKick>,
}

/// For each rotation of one piece, the three turns that end in it.
pub(super) type PieceKicks = [[TurnKicks; 3]; 4];

#[derive(Clone)]
pub(super) struct KickTable {
    pub rotation: Rotation,
    /// Indexed by `Piece::kind`.
    pub pieces: [PieceKicks; TETROMINOES.len()],
}

impl KickTable {
    pub fn of(rotation: Rotation) -> KickTable {
        let turns = [Turn::Clockwise, Turn::Half, Turn::Counter];
        let kicks_of =
            |piece| [0, 1, 2, 3].map(|to| turns.map(|turn| turn_kicks(rotation, piece, turn, to)));
        KickTable {
            rotation,
            pieces: TETROMINOES.map(kicks_of),
        }
    }
}

fn turn_kicks(rotation: Rotation, piece: Piece, turn: Turn, to: u8) -> TurnKicks {
    let from = (to + 4 - turn as u8) % 4;
    let before = corner_of(piece, from.into());
    let after = corner_of(piece, to.into());
    let mut kicks = Vec::new();
    for (index, kick) in rotation.kicks_for(piece, from, turn).enumerate() {
        kicks.push(CornerKick {
            dx: kick.0 + after.0 - before.0,
            dy: kick.1 + after.1 - before.1,
            makes_spin_full: rotation.spins.is_full_by_kick(from, to, kick, index),
        });
    }
    TurnKicks {
        from: from.into(),
        kicks,
    }
}
