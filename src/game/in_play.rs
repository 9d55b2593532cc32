//! The falling piece of either kind of well. Movement and its timers see only this.

use super::ruleset::Scoring;
use super::Game;
use crate::colour::piece::ColourPiece;
use crate::rules::piece::Location;
use crate::rules::rotation::{Rotation, Turn};
use crate::rules::scoring::Spin;

/// The index of SRS's fifth kick, which makes any T-spin a full one.
const FIFTH_KICK: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InPlay {
    Standard(Location),
    Colour(ColourPiece),
}

impl InPlay {
    pub fn moved(self, dx: i8, dy: i8) -> InPlay {
        match self {
            InPlay::Standard(location) => InPlay::Standard(location.moved(dx, dy)),
            InPlay::Colour(piece) => InPlay::Colour(piece.moved(dx, dy)),
        }
    }

    pub fn lowest_row(self) -> i8 {
        match self {
            InPlay::Standard(location) => location.lowest_row(),
            InPlay::Colour(piece) => piece.lowest_row(),
        }
    }

    /// Its row, column and facing.
    pub fn pose(self) -> (i8, i8, u8) {
        match self {
            InPlay::Standard(location) => (location.y, location.x, location.facing),
            InPlay::Colour(piece) => (piece.y, piece.x, piece.facing),
        }
    }
}

impl Game {
    pub(super) fn fits(&self, piece: InPlay) -> bool {
        match piece {
            InPlay::Standard(location) => self.board.fits(location),
            InPlay::Colour(piece) => self
                .colour_well()
                .is_some_and(|well| well.grid().fits(piece)),
        }
    }

    pub(super) fn rests(&self, piece: InPlay) -> bool {
        !self.fits(piece.moved(0, -1))
    }

    pub(super) fn landing(&self, mut piece: InPlay) -> InPlay {
        while !self.rests(piece) {
            piece = piece.moved(0, -1);
        }
        piece
    }

    /// The piece after a turn, and what it would then score. `None` if it has no room.
    pub(super) fn turned(&self, piece: InPlay, turn: Turn) -> Option<(InPlay, Spin)> {
        match piece {
            InPlay::Standard(from) => {
                let (location, kick) = self.rules.rotation.turn(&self.board, from, turn)?;
                let used_fifth_kick = kick == FIFTH_KICK && self.rules.rotation == Rotation::Srs;
                let spin = match self.rules.scoring {
                    Scoring::Standard => Spin::after_turn(&self.board, location, used_fifth_kick),
                    Scoring::Plain | Scoring::Classic => Spin::None,
                };
                Some((InPlay::Standard(location), spin))
            }
            InPlay::Colour(from) => {
                let turned = from.turned(self.colour_well()?.grid(), turn)?;
                Some((InPlay::Colour(turned), Spin::None))
            }
        }
    }
}
