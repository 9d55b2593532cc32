//! Testing the falling piece against either kind of well: whether it fits, where it lands and how it turns.

use super::in_play::InPlay;
use super::ruleset::Scoring;
use super::Game;
use crate::rules::rotation::Turn;
use crate::rules::scoring::Spin;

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

    /// The piece after a turn, and the spin that it would score there. Returns `None` if the turn is blocked.
    pub(super) fn turned(&self, piece: InPlay, turn: Turn) -> Option<(InPlay, Spin)> {
        match piece {
            InPlay::Standard(from) => {
                let (location, spin) = self.rules.rotation.turn(&self.board, from, turn)?;
                let spin = match self.rules.scoring {
                    Scoring::Standard => spin,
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
