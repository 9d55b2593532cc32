//! The known pieces in their order, and the choices that hold gives among them.

use super::space::Space;
use super::supply::Supply;
use super::MOST_PIECES;
use crate::bot::position::Position;
use crate::rules::piece::Piece;

pub(super) struct Lineup {
    /// The held piece if there is one, and then the queue.
    pieces: Vec<Piece>,
    has_hold: bool,
    /// The piece that must be played first, because hold has already been used on this turn.
    forced_first: Option<Piece>,
}

impl Default for Lineup {
    fn default() -> Lineup {
        Lineup {
            pieces: Vec::with_capacity(MOST_PIECES + 2),
            has_hold: false,
            forced_first: None,
        }
    }
}

impl Lineup {
    pub fn set(&mut self, position: &Position) {
        self.pieces.clear();
        if position.has_hold {
            self.pieces.extend(position.hold);
        }
        self.pieces
            .extend(position.queue.iter().take(MOST_PIECES + 1));
        self.has_hold = position.has_hold;
        self.forced_first = None;
        if !position.can_hold {
            self.forced_first = position.queue.first().copied();
        }
    }

    /// The pieces that can take part in filling `space`. With hold, they may be one more than it needs. Returns `None`
    /// if there are too few.
    pub fn supply_for(&self, space: Space) -> Option<Supply> {
        let needed = space.pieces_needed();
        let is_one_spare = self.has_hold && self.pieces.len() > needed;
        let usable = self.pieces.get(..needed + usize::from(is_one_spare))?;
        Some(Supply::of(usable))
    }

    /// The piece that is waiting before the first move. There must be one.
    pub fn first(&self) -> Piece {
        self.pieces[0]
    }

    /// The pieces that can be played after `played` moves, when `waiting` is the oldest piece not yet played.
    pub fn choices(&self, played: usize, waiting: Piece) -> [Option<Piece>; 2] {
        if played == 0 && self.forced_first.is_some() {
            return [self.forced_first, None];
        }
        let next = self.pieces.get(played + 1).copied();
        let other = next.filter(|&next| self.has_hold && next != waiting);
        [Some(waiting), other]
    }

    /// The oldest piece not yet played after `played` moves, the last of which was with `piece`. There must be one.
    pub fn waiting_after(&self, played: usize, waiting: Piece, piece: Piece) -> Piece {
        if piece == waiting {
            self.pieces[played]
        } else {
            waiting
        }
    }
}
