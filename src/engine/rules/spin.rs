//! Whether a turn has put a piece where it counts as a spin.

use super::board::Board;
use super::piece::Location;
use super::rotation::Kick;
use super::scoring::Spin;

/// The index of SRS's fifth kick.
const FIFTH_KICK: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpinTest {
    /// A T with three corners filled. It is full if both front corners are.
    Corners,
    /// The same, but the fifth kick makes any T-spin full.
    CornersOrFifthKick,
    /// A T that can't fall and has three corners filled. The kick into a triple's slot makes it full.
    RestingCorners,
    /// The same, and any other piece or T that can't move in any direction is a mini.
    AnyPiece,
}

/// A turn that has succeeded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turning {
    pub from: Location,
    pub to: Location,
    /// The kick's place in its table.
    pub kick_index: usize,
}

impl SpinTest {
    pub(super) fn judge(self, board: &Board, turning: Turning) -> Spin {
        let Turning {
            from,
            to,
            kick_index,
        } = turning;
        let kick = (to.x - from.x, to.y - from.y);
        let is_full_by_kick = self.is_full_by_kick(from.facing, to.facing, kick, kick_index);
        let must_rest = matches!(self, SpinTest::RestingCorners | SpinTest::AnyPiece);
        if must_rest && board.fits(to.moved(0, -1)) {
            return Spin::None;
        }
        match Spin::after_turn(board, to, is_full_by_kick) {
            Spin::None if self.counts_every_piece() && is_immobile(board, to) => Spin::Mini,
            spin => spin,
        }
    }

    /// Whether a kick between two facings makes any T-spin a full one.
    pub fn is_full_by_kick(self, from: u8, to: u8, kick: Kick, kick_index: usize) -> bool {
        match self {
            SpinTest::Corners => false,
            SpinTest::CornersOrFifthKick => kick_index == FIFTH_KICK,
            SpinTest::RestingCorners | SpinTest::AnyPiece => {
                let was_flat = matches!(from, 0 | 2);
                was_flat && matches!((to, kick), (1, (-1, -2)) | (3, (1, -2)))
            }
        }
    }

    pub fn counts_every_piece(self) -> bool {
        self == SpinTest::AnyPiece
    }
}

fn is_immobile(board: &Board, at: Location) -> bool {
    let directions = [(0, -1), (0, 1), (-1, 0), (1, 0)];
    directions.iter().all(|&(x, y)| !board.fits(at.moved(x, y)))
}
