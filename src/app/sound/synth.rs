//! One instrument: a sine struck like a wooden bar, with an overtone that dies away first.

use std::sync::Arc;

use crate::app::platform::SAMPLE_RATE;

const SAMPLES_A_MS: usize = SAMPLE_RATE as usize / 1000;
const ATTACK: usize = 3 * SAMPLES_A_MS;
const SLICE_MS: usize = 10;

#[derive(Clone, Copy)]
pub struct Note {
    pub at_ms: usize,
    pub length_ms: usize,
    pub hz: f32,
    /// The pitch at the end, as a multiple of the first.
    pub bend: f32,
    pub level: f32,
    /// The overtone's level, as a share of the note's. It lets a phone's speaker carry low notes.
    pub ring: f32,
}

pub struct Clip {
    pub samples: Arc<[f32]>,
    /// For each slice of time, the highest level from there to the end.
    peaks: Vec<f32>,
}

impl Clip {
    pub fn peak_after(&self, ms: f64) -> f32 {
        self.peaks
            .get(ms as usize / SLICE_MS)
            .copied()
            .unwrap_or(0.0)
    }
}

pub fn render(notes: &[Note]) -> Clip {
    let length_ms = notes
        .iter()
        .map(|note| note.at_ms + note.length_ms)
        .max()
        .unwrap_or(0);
    let mut samples = vec![0.0; length_ms * SAMPLES_A_MS];
    for note in notes {
        strike(
            note,
            &mut samples[note.at_ms * SAMPLES_A_MS..][..note.length_ms * SAMPLES_A_MS],
        );
    }
    let mut peaks = vec![0.0; length_ms.div_ceil(SLICE_MS)];
    let mut highest = 0.0;
    for (peak, slice) in peaks
        .iter_mut()
        .zip(samples.chunks(SLICE_MS * SAMPLES_A_MS))
        .rev()
    {
        highest = slice
            .iter()
            .fold(highest, |highest: f32, sample| highest.max(sample.abs()));
        *peak = highest;
    }
    Clip {
        samples: samples.into(),
        peaks,
    }
}

/// The envelope leaves zero and returns to it smoothly, so there is no click at either end.
fn strike(note: &Note, samples: &mut [f32]) {
    let step = 1.0 / samples.len() as f32;
    let mut turns = 0.0;
    for (index, sample) in samples.iter_mut().enumerate() {
        let rise = (index as f32 / ATTACK as f32).min(1.0);
        let left = 1.0 - index as f32 * step;
        let decay = left * left * left;
        let wave = sine(turns) + note.ring * decay * decay * sine(turns * 3.0);
        *sample += note.level * rise * rise * (3.0 - 2.0 * rise) * decay * wave;
        turns += note.hz * (note.bend + (1.0 - note.bend) * decay) / SAMPLE_RATE as f32;
        turns -= turns as u32 as f32;
    }
}

/// A sine of whole `turns`, to a thousandth: far cheaper than the library's, in time and in wasm size.
fn sine(turns: f32) -> f32 {
    let x = 1.0 - 2.0 * (turns - turns as u32 as f32);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}
