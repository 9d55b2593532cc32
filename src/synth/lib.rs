//! Stackwell's synthesiser: oscillators, filters, an echo, a reverb and a limiter.
//!
//! It works in blocks of 64 frames. Envelopes and filters are updated once for each block, and levels are
//! interpolated across it. It is a crate of its own so that it is optimised in every build, since unoptimised code
//! is too slow to make sound in real time.

#![deny(unsafe_code)]

mod echo;
mod fader;
mod filter;
mod limiter;
mod note;
mod reverb;
mod tone;
mod voice;
mod voices;

pub use echo::Echo;
pub use fader::Fader;
pub use filter::{Filter, Pass};
pub use limiter::Limiter;
pub use note::{Note, Pitch, OCTAVE};
pub use reverb::Reverb;
pub use tone::{Instrument, Tone, Wave};
pub use voices::Voices;

/// The number of frames in a second.
pub const SAMPLE_RATE: u32 = 48_000;
pub const BLOCK_FRAMES: usize = 64;
pub const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / SAMPLE_RATE as f32;
/// Added to whatever feeds back. Without it a tail decays into subnormal numbers, which are very slow.
const NOT_QUITE_ZERO: f32 = 1e-18;

/// The left and right samples of one instant, from -1 to 1.
pub type Frame = [f32; 2];
/// One channel's samples.
pub type Block = [f32; BLOCK_FRAMES];

pub const fn blocks_in(seconds: f32) -> u32 {
    (seconds / BLOCK_SECONDS) as u32
}

/// Where voices add up: the two channels, and what they send to the echo and the reverb.
pub struct Bus {
    pub left: Block,
    pub right: Block,
    pub echo: Block,
    pub reverb: Block,
}

impl Bus {
    pub const SILENT: Bus = Bus {
        left: [0.0; BLOCK_FRAMES],
        right: [0.0; BLOCK_FRAMES],
        echo: [0.0; BLOCK_FRAMES],
        reverb: [0.0; BLOCK_FRAMES],
    };

    /// Adds another bus, at a gain that changes smoothly across the block. Its echo channel is left out, since the echo
    /// has already been applied.
    pub fn add(&mut self, other: &Bus, first_gain: f32, last_gain: f32) {
        let step = (last_gain - first_gain) / BLOCK_FRAMES as f32;
        let mut gain = first_gain;
        for index in 0..BLOCK_FRAMES {
            gain += step;
            self.left[index] += other.left[index] * gain;
            self.right[index] += other.right[index] * gain;
            self.reverb[index] += other.reverb[index] * gain;
        }
    }
}
