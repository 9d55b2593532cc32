//! A note for an instrument to play.

use crate::tone::Instrument;

/// A pitch in semitones, numbered as in MIDI: middle C is 60.
pub type Pitch = i32;

pub const OCTAVE: Pitch = 12;
const CONCERT_A: Pitch = 69;
const CONCERT_A_HZ: f32 = 440.0;

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub instrument: &'static Instrument,
    pub pitch: Pitch,
    pub level: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    pub after_seconds: f32,
    /// How long it is held.
    pub seconds: f32,
}

pub(crate) fn hertz(pitch: Pitch) -> f32 {
    CONCERT_A_HZ * ((pitch - CONCERT_A) as f32 / OCTAVE as f32).exp2()
}
