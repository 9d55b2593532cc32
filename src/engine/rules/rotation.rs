//! The rotation systems: where pieces spawn, and how they rotate and kick.

use super::board::{Board, VISIBLE_ROWS, WIDTH};
use super::piece::{Location, Piece};
use super::scoring::Spin;
use super::spin::{SpinTest, Turning};

/// How pieces spawn and turn, and which turns are spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation {
    pub kicks: Kicks,
    pub spins: SpinTest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kicks {
    /// The Super Rotation System of today's competitive games, with our own kicks for the half turn.
    Srs,
    /// SRS with kicks for the I that are the same on both sides, and deeper kicks for the half turn.
    SrsPlus,
    /// SRS with a single kick for the half turn.
    SrsOneHalfKick,
    /// A blocked turn tries up to two cells to either side.
    Nudge,
    /// The 1989 console has no kicks and no half turn.
    None,
}

/// A rotation. Its value is the number of clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Counter = 3,
}

pub type Kick = (i8, i8);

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
/// Kicks for a half turn out of each facing. They try no move, then the rows or columns that the piece already covers,
/// then one step to either side of that.
const HALF_TURN_KICKS: [[Kick; 4]; 4] = [
    [(0, 0), (0, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (0, 1), (0, -1)],
    [(0, 0), (0, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (0, 1), (0, -1)],
];
/// SRS+'s kicks for the I, for a clockwise turn out of each facing and then for a counter-clockwise one.
const PLUS_I_KICKS: [[[Kick; 5]; 4]; 2] = [
    [
        [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
        [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    ],
    [
        [(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
        [(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
        [(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
        [(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
    ],
];
/// SRS+'s kicks for a half turn out of each facing. The I tries only the first two.
const PLUS_HALF_TURN_KICKS: [[Kick; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];
/// Kicks for a pentomino, nearest first. They reach far enough to free a five-long bar from a wall or the floor. A
/// counter-clockwise turn mirrors them.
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
pub const fn srs_kicks(piece: Piece, facing: u8, clockwise: bool) -> [Kick; 5] {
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
    pub const SRS: Rotation = Rotation {
        kicks: Kicks::Srs,
        spins: SpinTest::CornersOrFifthKick,
    };
    pub const LEAGUE: Rotation = Rotation {
        kicks: Kicks::SrsPlus,
        spins: SpinTest::AnyPiece,
    };
    pub const OLD_LEAGUE: Rotation = Rotation {
        kicks: Kicks::SrsPlus,
        spins: SpinTest::RestingCorners,
    };
    pub const JSTRIS: Rotation = Rotation {
        kicks: Kicks::SrsOneHalfKick,
        spins: SpinTest::CornersOrFifthKick,
    };
    pub const NUDGE: Rotation = Rotation {
        kicks: Kicks::Nudge,
        spins: SpinTest::Corners,
    };
    pub const CLASSIC: Rotation = Rotation {
        kicks: Kicks::None,
        spins: SpinTest::Corners,
    };

    /// Whether it is a variant of SRS. In all of those, pieces spawn above the well and have the same four facings.
    pub fn is_srs(self) -> bool {
        matches!(
            self.kicks,
            Kicks::Srs | Kicks::SrsPlus | Kicks::SrsOneHalfKick
        )
    }

    pub fn has_half_turn(self) -> bool {
        !self.is_console()
    }

    /// Whether it is the 1989 console's, which also has no hard drop and a slow auto-shift.
    pub fn is_console(self) -> bool {
        self.kicks == Kicks::None
    }

    /// Where a piece spawns, before `after_spawn_drop`.
    pub fn spawn(self, piece: Piece) -> Location {
        // The console's pieces appear flat side up.
        let facing = if self.is_console() { 2 } else { 0 };
        let matrix = piece.matrix(facing);
        // A piece that can't be centred leans left, but on the console it leans right.
        let spare_columns = WIDTH as i8 - matrix.size as i8;
        let x = (spare_columns + i8::from(self.is_console())) / 2;
        // SRS pieces spawn just above the visible well, and the others just inside it.
        let extent = matrix.extent();
        let y = if self.is_srs() {
            VISIBLE_ROWS as i8 - extent.bottom
        } else {
            VISIBLE_ROWS as i8 - 1 - extent.top
        };
        Location {
            piece,
            facing,
            x,
            y,
        }
    }

    /// A piece that spawns above the well drops one row at once, if it can.
    pub fn after_spawn_drop(self, board: &Board, spawned: Location) -> Location {
        let dropped = spawned.moved(0, -1);
        if self.is_srs() && board.fits(dropped) {
            dropped
        } else {
            spawned
        }
    }

    /// The offsets that a turn out of `facing` tries, in order. There are none if the system lacks that turn.
    pub fn kicks_for(self, piece: Piece, facing: u8, turn: Turn) -> impl Iterator<Item = Kick> {
        let is_pentomino = matches!(piece, Piece::Pentomino(_));
        let is_i = piece == Piece::I;
        let row = usize::from(facing);
        let kicks: &[Kick] = match (self.kicks, turn) {
            (Kicks::None, Turn::Half) => &[],
            (Kicks::None, _) => &[(0, 0)],
            (Kicks::Nudge, _) => &NUDGES,
            (_, Turn::Counter) if is_pentomino => &PENTOMINO_KICKS.map(|(x, y)| (-x, y)),
            _ if is_pentomino => &PENTOMINO_KICKS,
            (Kicks::Srs, Turn::Half) => &HALF_TURN_KICKS[row],
            (Kicks::SrsPlus, Turn::Half) if !is_i => &PLUS_HALF_TURN_KICKS[row],
            (_, Turn::Half) => &PLUS_HALF_TURN_KICKS[row][..2],
            (Kicks::SrsPlus, _) if is_i => &PLUS_I_KICKS[usize::from(turn == Turn::Counter)][row],
            _ => &srs_kicks(piece, facing, turn == Turn::Clockwise),
        };
        let mut copy = [(0, 0); PENTOMINO_KICKS.len()];
        copy[..kicks.len()].copy_from_slice(kicks);
        copy.into_iter().take(kicks.len())
    }

    /// The turned piece and the spin that it would score there, or `None` if it is blocked.
    pub fn turn(self, board: &Board, from: Location, turn: Turn) -> Option<(Location, Spin)> {
        let turned = Location {
            facing: self.facing_after(from, turn),
            ..from
        };
        for (kick_index, (x, y)) in self.kicks_for(from.piece, from.facing, turn).enumerate() {
            let to = turned.moved(x, y);
            if board.fits(to) {
                let turning = Turning {
                    from,
                    to,
                    kick_index,
                };
                return Some((to, self.spins.judge(board, turning)));
            }
        }
        None
    }

    fn facing_after(self, from: Location, turn: Turn) -> u8 {
        if self.is_console() && matches!(from.piece, Piece::I | Piece::S | Piece::Z) {
            // On the console these pieces have only two states: facing 2 is flat, and facing 1 is upright and right of
            // centre.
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
            let turned = Rotation::SRS.turn(board, from, turn);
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
        let flat = Rotation::CLASSIC.spawn(Piece::S).moved(0, -10);
        for turn in [Turn::Clockwise, Turn::Counter] {
            let (upright, _) = Rotation::CLASSIC.turn(&board, flat, turn).unwrap();
            assert_eq!(upright.sorted_cells(), [(5, 9), (5, 10), (6, 8), (6, 9)]);
            let (turned_twice, _) = Rotation::CLASSIC.turn(&board, upright, turn).unwrap();
            assert_eq!(turned_twice, flat);
        }
    }
}
