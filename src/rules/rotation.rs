//! Where pieces appear and how they turn.

use super::board::{Board, VISIBLE_ROWS, WIDTH};
use super::piece::{Location, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rotation {
    /// The Super Rotation System of today's competitive games.
    Srs,
    /// Quick's: a blocked turn tries up to two cells to either side.
    Nudge,
    /// The 1989 console rules: no kicks and no half turn.
    Classic,
}

/// The value is the number of clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise = 1,
    Half = 2,
    Counter = 3,
}

pub(crate) type Kick = (i8, i8);

/// SRS kicks for a clockwise turn out of each facing. Turning back tries the same kicks, negated.
const THREE_WIDE_KICKS: [[Kick; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[Kick; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// In place; then in the rows or columns that the piece already has; then one step across.
const HALF_TURN_KICKS: [[Kick; 4]; 4] = [
    [(0, 0), (0, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (0, 1), (0, -1)],
    [(0, 0), (0, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (0, 1), (0, -1)],
];
/// Nearest first, and far enough to free a five-long bar from a wall or the floor. Mirrored for turning back.
const PENTOMINO_KICKS: [Kick; 12] = [
    (0, 0),
    (-1, 0),
    (1, 0),
    (0, -1),
    (-1, -1),
    (1, -1),
    (0, 1),
    (-2, 0),
    (2, 0),
    (-1, 1),
    (1, 1),
    (0, 2),
];
const NUDGES: [Kick; 5] = [(0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0)];

/// The offsets that an SRS quarter turn of a tetromino tries, in order.
pub(crate) const fn srs_kicks(piece: Piece, facing: u8, clockwise: bool) -> [Kick; 5] {
    let table = if matches!(piece, Piece::I) {
        &I_KICKS
    } else {
        &THREE_WIDE_KICKS
    };
    if clockwise {
        return table[facing as usize % 4];
    }
    let mut kicks = table[(facing as usize + 3) % 4];
    let mut index = 0;
    while index < kicks.len() {
        kicks[index] = (-kicks[index].0, -kicks[index].1);
        index += 1;
    }
    kicks
}

impl Rotation {
    /// Where a piece appears, before any first drop.
    pub fn spawn(self, piece: Piece) -> Location {
        let is_classic = self == Rotation::Classic;
        let facing = if is_classic { 2 } else { 0 };
        let matrix = piece.matrix(facing);
        let (_, (bottom, top)) = matrix.bounds();
        let x = (WIDTH as i8 - matrix.size as i8 + i8::from(is_classic)) / 2;
        let y = if self == Rotation::Srs {
            VISIBLE_ROWS as i8 - bottom
        } else {
            VISIBLE_ROWS as i8 - 1 - top
        };
        Location {
            piece,
            facing,
            x,
            y,
        }
    }

    /// The turned piece and the index of the kick that let it fit, or `None` if it is blocked.
    pub fn turn(self, board: &Board, from: Location, turn: Turn) -> Option<(Location, usize)> {
        let mut facing = (from.facing + turn as u8) % 4;
        let kicks: &[Kick] = match (self, from.piece, turn) {
            (Rotation::Classic, _, Turn::Half) => &[],
            (Rotation::Classic, piece, _) => {
                // These have two states, and the upright one leans right.
                if matches!(piece, Piece::I | Piece::S | Piece::Z) {
                    facing = 3 - from.facing;
                }
                &[(0, 0)]
            }
            (Rotation::Nudge, ..) => &NUDGES,
            (_, Piece::Pentomino(_), Turn::Counter) => &PENTOMINO_KICKS.map(|(x, y)| (-x, y)),
            (_, Piece::Pentomino(_), _) => &PENTOMINO_KICKS,
            (_, _, Turn::Half) => &HALF_TURN_KICKS[usize::from(from.facing)],
            (_, piece, _) => &srs_kicks(piece, from.facing, turn == Turn::Clockwise),
        };
        let turned = Location { facing, ..from };
        kicks
            .iter()
            .map(|&(x, y)| turned.moved(x, y))
            .zip(0..)
            .find(|&(location, _)| board.fits(location))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::piece::{PENTOMINO_COUNT, TETROMINOES};

    #[test]
    fn every_piece_can_turn_against_the_walls_and_on_the_floor() {
        let board = Board::default();
        for piece in TETROMINOES
            .into_iter()
            .chain((0..PENTOMINO_COUNT).map(Piece::pentomino))
        {
            for (facing, x) in (0..4).flat_map(|facing| (-3..10).map(move |x| (facing, x))) {
                let high = Location {
                    piece,
                    facing,
                    x,
                    y: 10,
                };
                for turn in [Turn::Clockwise, Turn::Half, Turn::Counter]
                    .into_iter()
                    .filter(|_| board.fits(high))
                {
                    assert!(
                        Rotation::Srs.turn(&board, high, turn).is_some(),
                        "{high:?} {turn:?}"
                    );
                    assert!(
                        Rotation::Srs
                            .turn(&board, board.landing(high), turn)
                            .is_some(),
                        "{high:?} {turn:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn classic_s_has_two_states_and_leans_right() {
        let (board, flat) = (
            Board::default(),
            Rotation::Classic.spawn(Piece::S).moved(0, -10),
        );
        for turn in [Turn::Clockwise, Turn::Counter] {
            let (upright, _) = Rotation::Classic.turn(&board, flat, turn).unwrap();
            assert_eq!(upright.sorted_cells(), [(5, 9), (5, 10), (6, 8), (6, 9)]);
            assert_eq!(
                Rotation::Classic.turn(&board, upright, turn).unwrap().0,
                flat
            );
        }
    }
}
