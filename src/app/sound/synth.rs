//! One instrument: a sine struck like a wooden bar, with an overtone that dies away first.

use crate::app::platform::SAMPLE_RATE;
use std::sync::Arc;

const SAMPLES_A_MS: usize = SAMPLE_RATE as usize / 1000;
const ATTACK_SAMPLES: usize = 3 * SAMPLES_A_MS;
/// The overtone's pitch, as a multiple of the note's.
const OVERTONE_RATIO: f32 = 3.0;
/// A clip's peaks are measured in slices this long.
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
    pub overtone: f32,
}

impl Note {
    pub fn after_ms(self, at_ms: usize) -> Note {
        Note { at_ms, ..self }
    }

    pub fn bent(self, bend: f32) -> Note {
        Note { bend, ..self }
    }

    pub fn with_overtone(self, overtone: f32) -> Note {
        Note { overtone, ..self }
    }
}

pub struct Clip {
    pub samples: Arc<[f32]>,
    /// For each slice of time, the highest level from there to the end.
    peaks: Vec<f32>,
}

impl Clip {
    /// The highest level still to come at this time. A negative time counts as the start.
    pub fn peak_after(&self, ms: f64) -> f32 {
        let slice = ms as usize / SLICE_MS;
        self.peaks.get(slice).copied().unwrap_or(0.0)
    }
}

pub fn render(notes: &[Note]) -> Clip {
    let ends_ms = notes.iter().map(|note| note.at_ms + note.length_ms);
    let length_ms = ends_ms.max().unwrap_or(0);
    let mut samples = vec![0.0; length_ms * SAMPLES_A_MS];
    for note in notes {
        let start = note.at_ms * SAMPLES_A_MS;
        let end = start + note.length_ms * SAMPLES_A_MS;
        strike(note, &mut samples[start..end]);
    }
    Clip {
        peaks: remaining_peaks(&samples),
        samples: samples.into(),
    }
}

fn remaining_peaks(samples: &[f32]) -> Vec<f32> {
    let mut peaks = Vec::new();
    let mut highest: f32 = 0.0;
    for slice in samples.chunks(SLICE_MS * SAMPLES_A_MS).rev() {
        for sample in slice {
            highest = highest.max(sample.abs());
        }
        peaks.push(highest);
    }
    peaks.reverse();
    peaks
}

/// Adds a note to the samples. Its envelope leaves zero and returns to it smoothly, so there is no
/// click at either end.
fn strike(note: &Note, samples: &mut [f32]) {
    let step = 1.0 / samples.len() as f32;
    let mut phase = 0.0;
    for (index, sample) in samples.iter_mut().enumerate() {
        let rise = (index as f32 / ATTACK_SAMPLES as f32).min(1.0);
        let smoothed_level = note.level * rise * rise * (3.0 - 2.0 * rise);
        let share_left = 1.0 - index as f32 * step;
        let decay = share_left * share_left * share_left;
        let overtone = note.overtone * decay * decay * sine(phase * OVERTONE_RATIO);
        *sample += smoothed_level * decay * (sine(phase) + overtone);

        let hz = note.hz * (note.bend + (1.0 - note.bend) * decay);
        phase = fraction(phase + hz / SAMPLE_RATE as f32);
    }
}

/// The sine of a phase in whole turns, to a thousandth. It is far quicker than the library's, which
/// matters because a sound is made within the frame that first plays it.
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * fraction(phase);
    let parabola = 4.0 * x * (1.0 - x.abs());
    // A blend of the parabola and its square lies closer to the sine than either.
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// `f32::fract` for a number that isn't negative, without its call to the library on some processors.
fn fraction(number: f32) -> f32 {
    number - (number as u32) as f32
}
