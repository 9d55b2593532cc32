//! A two-pole state-variable filter, in the trapezoidal form, which stays stable as its cutoff moves.

use crate::{Block, NOT_QUITE_ZERO, SAMPLE_RATE};
use std::f32::consts::PI;

const HIGHEST_CUTOFF_HZ: f32 = 20_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pass {
    Low,
    Band,
}

#[derive(Clone, Copy, Default)]
pub struct Filter {
    band_state: f32,
    low_state: f32,
}

impl Filter {
    /// A resonance of 0.7 is flat.
    pub fn apply(&mut self, block: &mut Block, pass: Pass, cutoff_hz: f32, resonance: f32) {
        let slope = (PI * cutoff_hz.min(HIGHEST_CUTOFF_HZ) / SAMPLE_RATE as f32).tan();
        let damping = 1.0 / resonance;
        let state_share = 1.0 / (1.0 + slope * (slope + damping));
        let input_share = slope * state_share;
        for sample in block {
            let input = *sample + NOT_QUITE_ZERO - self.low_state;
            let band = state_share * self.band_state + input_share * input;
            let low = self.low_state + slope * band;
            self.band_state = 2.0 * band - self.band_state;
            self.low_state = 2.0 * low - self.low_state;
            *sample = match pass {
                Pass::Low => low,
                Pass::Band => band * damping,
            };
        }
    }
}
