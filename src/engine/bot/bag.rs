//! The pieces left in a seven-piece bag, as a bit set indexed by `Piece::kind`.

use crate::rules::piece::Piece;

pub const FULL_BAG: u8 = 0b111_1111;

pub(super) fn bag_has(bag: u8, piece: Piece) -> bool {
    bag & (1 << piece.kind()) != 0
}

/// The bag after `piece` is drawn from it. Drawing the last one opens the next bag.
pub(super) fn bag_without(bag: u8, piece: Piece) -> u8 {
    match bag & !(1 << piece.kind()) {
        0 => FULL_BAG,
        left => left,
    }
}
