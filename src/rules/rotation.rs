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
    let facing_after = (facing as usize + Turn::Counter as usize) % 4;
    let mut kicks = table[facing_after];
    let mut index = 0;
    while index < kicks.len() {
        let (x, y) = kicks[index];
        kicks[index] = (-x, -y);
        index += 1;
    }
    kicks
}

impl Rotation {
    /// Where a piece appears, before any first drop.
    pub fn spawn(self, piece: Piece) -> Location {
        // The console's pieces appear flat side up.
        let facing = if self == Rotation::Classic { 2 } else { 0 };
        let matrix = piece.matrix(facing);
        // A piece that can't be centred leans left, but on the console it leans right.
        let spare_columns = WIDTH as i8 - matrix.size as i8;
        let x = match self {
            Rotation::Srs | Rotation::Nudge => spare_columns / 2,
            Rotation::Classic => (spare_columns + 1) / 2,
        };
        // Just above the visible well, or just inside it.
        let extent = matrix.extent();
        let y = match self {
            Rotation::Srs => VISIBLE_ROWS as i8 - extent.bottom,
            Rotation::Nudge | Rotation::Classic => VISIBLE_ROWS as i8 - 1 - extent.top,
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
        let is_pentomino = matches!(from.piece, Piece::Pentomino(_));
        let kicks: &[Kick] = match (self, turn) {
            (Rotation::Classic, Turn::Half) => return None,
            (Rotation::Classic, _) => &[(0, 0)],
            (Rotation::Nudge, _) => &NUDGES,
            (Rotation::Srs, Turn::Counter) if is_pentomino => {
                &PENTOMINO_KICKS.map(|(x, y)| (-x, y))
            }
            (Rotation::Srs, _) if is_pentomino => &PENTOMINO_KICKS,
            (Rotation::Srs, Turn::Half) => &HALF_TURN_KICKS[usize::from(from.facing)],
            (Rotation::Srs, _) => &srs_kicks(from.piece, from.facing, turn == Turn::Clockwise),
        };
        let turned = Location {
            facing: self.facing_after(from, turn),
            ..from
        };
        for (index, &(x, y)) in kicks.iter().enumerate() {
            let kicked = turned.moved(x, y);
            if board.fits(kicked) {
                return Some((kicked, index));
            }
        }
        None
    }

    fn facing_after(self, from: Location, turn: Turn) -> u8 {
        if self == Rotation::Classic && matches!(from.piece, Piece::I | Piece::S | Piece::Z) {
            // These have two states: facing 2 is flat, and facing 1 is upright and leans right.
            return 3 - from.facing;
        }
        (from.facing + turn as u8) % 4
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::piece::{PENTOMINO_COUNT, TETROMINOES};

    fn assert_every_turn_works(board: &Board, from: Location) {
        for turn in [Turn::Clockwise, Turn::Half, Turn::Counter] {
            let turned = Rotation::Srs.turn(board, from, turn);
            assert!(turned.is_some(), "{from:?} {turn:?}");
        }
    }

    #[test]
    fn every_piece_can_turn_against_the_walls_and_on_the_floor() {
        let board = Board::default();
        let pentominoes = (0..PENTOMINO_COUNT).map(Piece::pentomino);
        for piece in TETROMINOES.into_iter().chain(pentominoes) {
            for facing in 0..4 {
                for x in -3..10 {
                    let in_the_air = Location {
                        piece,
                        facing,
                        x,
                        y: 10,
                    };
                    if board.fits(in_the_air) {
                        assert_every_turn_works(&board, in_the_air);
                        assert_every_turn_works(&board, board.landing(in_the_air));
                    }
                }
            }
        }
    }

    #[test]
    fn classic_s_has_two_states_and_leans_right() {
        let board = Board::default();
        let flat = Rotation::Classic.spawn(Piece::S).moved(0, -10);
        for turn in [Turn::Clockwise, Turn::Counter] {
            let (upright, _) = Rotation::Classic.turn(&board, flat, turn).unwrap();
            assert_eq!(upright.sorted_cells(), [(5, 9), (5, 10), (6, 8), (6, 9)]);
            let (turned_twice, _) = Rotation::Classic.turn(&board, upright, turn).unwrap();
            assert_eq!(turned_twice, flat);
        }
    }
}
