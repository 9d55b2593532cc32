//! The queue of upcoming colours. Saved replays depend on the exact order of the random draws here.

use super::piece::ColourPiece;
use super::set::Set;
use crate::rules::randomizer::Dice;
use std::collections::VecDeque;

pub(super) const PREVIEWS: usize = 2;
/// Colours come from a shuffled bag with this many of each, so that no colour is missing for long.
const BLOCKS_PER_COLOUR: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Dealer {
    set: &'static Set,
    dice: Dice,
    upcoming: VecDeque<u8>,
}

impl Dealer {
    /// The colours in `first` are dealt before any random ones.
    pub fn new(set: &'static Set, seed: u64, first: &[u8]) -> Dealer {
        // Reserve enough space that nothing is allocated during play.
        let mut upcoming = VecDeque::with_capacity(64);
        upcoming.extend(first);
        let mut dealer = Dealer {
            set,
            dice: Dice::new(seed),
            upcoming,
        };
        dealer.top_up();
        dealer
    }

    pub fn take(&mut self) -> ColourPiece {
        let piece = self.peek(0);
        self.upcoming.drain(..self.set.blocks_a_piece());
        self.top_up();
        piece
    }

    pub fn peek(&self, place: usize) -> ColourPiece {
        let colours = self.upcoming.iter().skip(place * self.set.blocks_a_piece());
        ColourPiece::entering(self.set, colours.copied())
    }

    fn top_up(&mut self) {
        let left = self.upcoming.len();
        if left >= PREVIEWS * self.set.blocks_a_piece() {
            return;
        }
        for colour in 0..self.set.colours {
            self.upcoming.extend([colour; BLOCKS_PER_COLOUR]);
        }
        self.dice
            .shuffle(&mut self.upcoming.make_contiguous()[left..]);
    }
}
