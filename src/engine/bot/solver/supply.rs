//! The pieces that are left to play, counted without regard to their order.

use crate::rules::piece::{Piece, TETROMINOES};

const BITS_PER_KIND: usize = 8;

/// The number of pieces of each kind, one byte for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Supply(pub u64);

impl Supply {
    pub fn of(pieces: &[Piece]) -> Supply {
        Supply(pieces.iter().map(|&piece| one_of(piece)).sum())
    }

    pub fn count(self, piece: Piece) -> u32 {
        let lowest_byte = (self.0 >> (piece.kind() * BITS_PER_KIND)) as u8;
        lowest_byte.into()
    }

    pub fn total(self) -> usize {
        self.0.to_le_bytes().into_iter().map(usize::from).sum()
    }

    /// The supply with one `piece` removed. It must have one.
    pub fn without(self, piece: Piece) -> Supply {
        Supply(self.0 - one_of(piece))
    }

    /// The column parity test: whether these pieces can cover `imbalance` more cells in the even columns than in the
    /// odd ones, or the reverse. With `is_one_spare`, any one piece may be left out.
    #[inline(always)]
    pub fn can_balance(self, imbalance: u32, is_one_spare: bool) -> bool {
        if !is_one_spare {
            return self.can_all_balance(imbalance);
        }
        TETROMINOES
            .into_iter()
            .any(|spare| self.count(spare) > 0 && self.without(spare).can_all_balance(imbalance))
    }

    /// A J or an L always changes the balance by two cells. An upright T changes it by two, and an upright I by four.
    /// No other piece changes it.
    #[inline(always)]
    fn can_all_balance(self, imbalance: u32) -> bool {
        let always_tipping = self.count(Piece::J) + self.count(Piece::L);
        let t_count = self.count(Piece::T);
        let most = 2 * (always_tipping + t_count) + 4 * self.count(Piece::I);
        imbalance <= most && (t_count > 0 || imbalance % 4 == 2 * always_tipping % 4)
    }
}

fn one_of(piece: Piece) -> u64 {
    1 << (piece.kind() * BITS_PER_KIND)
}
