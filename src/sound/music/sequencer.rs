//! A place in a piece, which moves on a block at a time and gives the notes that start there.

use super::{Entry, Piece};
use crate::sound::command::Mix;
use synth::Note;

/// A new layer enters at the start of a phrase of this many bars. The danger part is urgent, and enters at the next
/// bar.
const BARS_A_PHRASE: usize = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Sequencer {
    bar: usize,
    block: u32,
    layers: u8,
    is_in_danger: bool,
}

impl Sequencer {
    /// A piece that comes back starts again at the section where it left off.
    pub fn rewind_to_section(&mut self, piece: &Piece) {
        while !piece.bars[self.bar].starts_section {
            self.bar -= 1;
        }
        self.block = 0;
    }

    pub fn advance(&mut self, piece: &Piece, mix: &Mix, mut play: impl FnMut(Note)) {
        let bar = &piece.bars[self.bar];
        if self.block == 0 {
            self.is_in_danger = mix.is_in_danger;
            if bar.starts_section || self.bar.is_multiple_of(BARS_A_PHRASE) {
                self.layers = mix.layers;
            }
        }
        for part_note in &bar.notes {
            if part_note.block == self.block && self.has_entered(part_note.entry) {
                play(part_note.note);
            }
        }
        self.block += 1;
        if self.block == piece.blocks_a_bar {
            self.block = 0;
            self.bar = (self.bar + 1) % piece.bars.len();
        }
    }

    fn has_entered(&self, entry: Entry) -> bool {
        match entry {
            Entry::FromLayer(layer) => layer <= self.layers,
            Entry::InDanger => self.is_in_danger,
        }
    }
}
