//! The notes that are sounding.

use crate::note::Note;
use crate::voice::{next_random, Voice};
use crate::Bus;

/// The limit bounds the work in a block, and means that nothing is allocated after the start.
const MOST_VOICES: usize = 96;

pub struct Voices {
    sounding: Vec<Voice>,
    /// The seed changes with each voice, so that no two drum hits have the same noise.
    seed: u32,
}

impl Default for Voices {
    fn default() -> Voices {
        Voices {
            sounding: Vec::with_capacity(MOST_VOICES),
            seed: 1,
        }
    }
}

impl Voices {
    pub fn start(&mut self, note: Note) {
        for tone in note.instrument.tones {
            if self.sounding.len() == MOST_VOICES {
                self.drop_quietest();
            }
            // Without the rotation, each voice's noise would be the previous voice's, one sample later.
            self.seed = next_random(self.seed).rotate_left(13);
            self.sounding.push(Voice::new(tone, note, self.seed));
        }
    }

    pub fn add_block_to(&mut self, bus: &mut Bus) {
        for voice in &mut self.sounding {
            voice.add_block_to(bus);
        }
        self.sounding.retain(|voice| !voice.has_ended);
    }

    pub fn is_empty(&self) -> bool {
        self.sounding.is_empty()
    }

    pub fn clear(&mut self) {
        self.sounding.clear();
    }

    fn drop_quietest(&mut self) {
        let mut quietest = 0;
        for (index, voice) in self.sounding.iter().enumerate() {
            if voice.peak_ahead() < self.sounding[quietest].peak_ahead() {
                quietest = index;
            }
        }
        self.sounding.swap_remove(quietest);
    }
}
