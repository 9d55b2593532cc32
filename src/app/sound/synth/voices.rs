//! The notes that are sounding.

use super::tone::Instrument;
use super::voice::{next_random, Voice};
use super::Bus;
use crate::app::sound::key::Pitch;

/// It bounds the work in a block, and nothing is allocated after the start.
const MOST_VOICES: usize = 96;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    pub instrument: &'static Instrument,
    pub pitch: Pitch,
    pub level: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    pub after_seconds: f32,
    /// How long it is held.
    pub seconds: f32,
}

pub(crate) struct Voices {
    sounding: Vec<Voice>,
    /// No two drum hits have the same noise.
    seed: u32,
}

impl Voices {
    pub fn new() -> Voices {
        Voices {
            sounding: Vec::with_capacity(MOST_VOICES),
            seed: 1,
        }
    }

    pub fn start(&mut self, note: Note) {
        for tone in note.instrument.tones {
            if self.sounding.len() == MOST_VOICES {
                self.drop_quietest();
            }
            // Rotated, or one voice's noise would be the next one's, a sample later.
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
            if voice.level_to_come() < self.sounding[quietest].level_to_come() {
                quietest = index;
            }
        }
        self.sounding.swap_remove(quietest);
    }
}
