//! One tone of one note, as it sounds.

use crate::filter::Filter;
use crate::note::{hertz, Note};
use crate::tone::{Tone, Wave};
use crate::{blocks_in, Block, Bus, BLOCK_FRAMES, BLOCK_SECONDS, SAMPLE_RATE};

/// 76 dB under full scale. A voice that has decayed to this ends.
const INAUDIBLE: f32 = 0.000_15;
const VIBRATO_HZ: f32 = 5.2;
/// Vibrato fades in over this time, as a musician's does.
const VIBRATO_ONSET_SECONDS: f32 = 0.5;
const CENTS_AN_OCTAVE: f32 = 1200.0;
/// Above this pitch the modulation thins out, or its sidebands would be shrill, and then alias.
const FULL_MODULATION_HZ: f32 = 600.0;
const HIGHEST_HZ: f32 = 16_000.0;

/// Falls from 1 towards 0 by the same share in each block.
struct Decay {
    value: f32,
    share_kept: f32,
}

impl Decay {
    fn new(seconds: f32) -> Decay {
        Decay {
            value: 1.0,
            share_kept: (-BLOCK_SECONDS / seconds).exp(),
        }
    }

    fn next(&mut self) -> f32 {
        let value = self.value;
        // Stopping short of zero keeps it out of the slow subnormal numbers.
        self.value = (value * self.share_kept).max(1e-9);
        value
    }
}

pub(crate) struct Voice {
    tone: &'static Tone,
    note: Note,
    hz: f32,
    left_gain: f32,
    right_gain: f32,
    blocks_to_wait: u32,
    age_seconds: f32,
    body: Decay,
    release: Decay,
    brightness: Decay,
    bend: Decay,
    level: f32,
    /// The position within the wave's cycle, from 0 to 1.
    phase: f32,
    modulator_phase: f32,
    noise: u32,
    filter: Filter,
    pub has_ended: bool,
}

impl Voice {
    pub fn new(tone: &'static Tone, note: Note, seed: u32) -> Voice {
        let pan = (note.pan + tone.pan).clamp(-1.0, 1.0);
        let hz = tone.fixed_hz.unwrap_or(hertz(note.pitch) * tone.ratio);
        // Detuned tones that started in step would sweep the same way in every note.
        let phase = match tone.wave {
            Wave::Saw | Wave::Square if tone.ratio != 1.0 => seed as f32 / u32::MAX as f32,
            _ => 0.0,
        };
        Voice {
            tone,
            note,
            hz,
            // The square roots keep the power the same at every pan.
            left_gain: (1.0 - pan).sqrt(),
            right_gain: (1.0 + pan).sqrt(),
            blocks_to_wait: blocks_in(note.after_seconds),
            age_seconds: 0.0,
            body: Decay::new(tone.decay),
            release: Decay::new(tone.release.unwrap_or(f32::INFINITY)),
            brightness: Decay::new(tone.brightness_decay),
            bend: Decay::new(tone.bend_decay),
            level: 0.0,
            phase: fraction(phase),
            modulator_phase: 0.0,
            noise: seed,
            filter: Filter::default(),
            has_ended: false,
        }
    }

    /// The loudest that this voice will be from now on.
    pub fn peak_ahead(&self) -> f32 {
        if self.age_seconds < self.tone.attack {
            self.tone.level * self.note.level
        } else {
            self.level
        }
    }

    pub fn add_block_to(&mut self, bus: &mut Bus) {
        if self.blocks_to_wait > 0 {
            self.blocks_to_wait -= 1;
            return;
        }
        self.age_seconds += BLOCK_SECONDS;
        let brightness = self.brightness.next();
        let mut block = self.oscillate(brightness);
        if let Some(shape) = &self.tone.filter {
            let cutoff_hz = shape.last_hz + (shape.first_hz - shape.last_hz) * brightness;
            self.filter
                .apply(&mut block, shape.pass, cutoff_hz, shape.resonance);
        }

        let mut level = self.level;
        self.level = self.next_level();
        let level_step = (self.level - level) / BLOCK_FRAMES as f32;
        let instrument = self.note.instrument;
        for (index, &wave) in block.iter().enumerate() {
            level += level_step;
            let sample = wave * level;
            bus.left[index] += sample * self.left_gain;
            bus.right[index] += sample * self.right_gain;
            bus.echo[index] += sample * instrument.echo;
            bus.reverb[index] += sample * instrument.reverb;
        }
    }

    /// The envelope leaves zero and returns to it, so there is no click at either end.
    fn next_level(&mut self) -> f32 {
        let tone = self.tone;
        let mut level = tone.level * self.note.level;
        if self.age_seconds > self.note.seconds {
            level *= self.release.next();
        }
        if self.age_seconds < tone.attack {
            let rise = self.age_seconds / tone.attack;
            return level * rise * rise * (3.0 - 2.0 * rise);
        }
        level *= tone.sustain + (1.0 - tone.sustain) * self.body.next();
        if level < INAUDIBLE {
            self.has_ended = true;
            return 0.0;
        }
        level
    }

    fn turns_a_frame(&mut self) -> f32 {
        let onset = (self.age_seconds / VIBRATO_ONSET_SECONDS).min(1.0);
        let shake = onset * onset * sine(self.age_seconds * VIBRATO_HZ);
        let vibrato = shake * self.tone.vibrato_cents / CENTS_AN_OCTAVE;
        let bend = self.tone.bend_octaves * self.bend.next();
        let hz = self.hz * (bend + vibrato).exp2();
        hz.min(HIGHEST_HZ) / SAMPLE_RATE as f32
    }

    fn oscillate(&mut self, brightness: f32) -> Block {
        let step = self.turns_a_frame();
        let mut phase = self.phase;
        let mut block = [0.0; BLOCK_FRAMES];
        match self.tone.wave {
            Wave::Sine => {
                for sample in &mut block {
                    *sample = sine_within_turn(phase);
                    phase = wrapped(phase + step);
                }
            }
            Wave::Modulated { ratio, depth } => {
                let thinning = (FULL_MODULATION_HZ / self.hz).min(1.0).powi(2);
                // The depth glides, since a step in it would be a step in the wave.
                let mut glided_depth = depth * thinning * brightness;
                let last_depth = depth * thinning * self.brightness.value;
                let depth_step = (last_depth - glided_depth) / BLOCK_FRAMES as f32;
                let modulator_step = fraction(step * ratio);
                for sample in &mut block {
                    let shift = glided_depth * sine_within_turn(self.modulator_phase);
                    *sample = sine(phase + shift + 1.0);
                    glided_depth += depth_step;
                    phase = wrapped(phase + step);
                    self.modulator_phase = wrapped(self.modulator_phase + modulator_step);
                }
            }
            Wave::Saw => {
                for sample in &mut block {
                    *sample = saw(phase, step);
                    phase = wrapped(phase + step);
                }
            }
            Wave::Square => {
                for sample in &mut block {
                    *sample = saw(phase, step) - saw(wrapped(phase + 0.5), step);
                    phase = wrapped(phase + step);
                }
            }
            Wave::Noise => {
                for sample in &mut block {
                    self.noise = next_random(self.noise);
                    *sample = self.noise.cast_signed() as f32 / i32::MAX as f32;
                }
            }
        }
        self.phase = phase;
        block
    }
}

/// A linear congruential generator, whose high bits are white enough to hear as noise.
pub(crate) fn next_random(state: u32) -> u32 {
    state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)
}

/// A falling saw whose jump is rounded over a sample on each side. A sharp one would alias.
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 1.0 - 2.0 * phase;
    if phase < step {
        let nearness = 1.0 - phase / step;
        ramp - nearness * nearness
    } else if phase > 1.0 - step {
        let nearness = 1.0 - (1.0 - phase) / step;
        ramp + nearness * nearness
    } else {
        ramp
    }
}

/// The sine of a phase that is measured in cycles, and isn't negative.
fn sine(phase: f32) -> f32 {
    sine_within_turn(fraction(phase))
}

/// A polynomial that is right to a ten-thousandth, and far quicker than the library's sine.
fn sine_within_turn(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * phase;
    let square = x * x;
    let shape = 3.141_521 + square * (-2.024_773 + square * (0.517_491 - square * 0.063_69));
    x * (1.0 - square) * shape
}

fn wrapped(phase: f32) -> f32 {
    if phase >= 1.0 {
        phase - 1.0
    } else {
        phase
    }
}

/// `f32::fract` for a number that isn't negative, without its call to the library on some processors.
fn fraction(number: f32) -> f32 {
    number - (number as i32) as f32
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_quick_sine_is_close_to_the_true_one() {
        for step in 0..3000 {
            let phase = step as f32 / 1000.0;
            let error = super::sine(phase) - (phase * std::f32::consts::TAU).sin();
            assert!(error.abs() < 0.0001, "{error} at {phase}");
        }
    }
}
