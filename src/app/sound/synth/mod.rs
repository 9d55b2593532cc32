//! The synthesiser. It works in short blocks: envelopes and filters move once a block, and levels
//! glide across it.

mod echo;
mod fader;
mod filter;
mod limiter;
mod reverb;
mod tone;
mod voice;
mod voices;

pub(super) use echo::Echo;
pub(super) use fader::Fader;
pub(super) use filter::{Filter, Pass};
pub(super) use limiter::Limiter;
pub(super) use reverb::Reverb;
pub(super) use tone::{Instrument, Tone, Wave};
pub(super) use voices::{Note, Voices};

/// Frames a second.
pub(crate) const SAMPLE_RATE: u32 = 48_000;
pub(super) const BLOCK_FRAMES: usize = 64;
pub(super) const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / SAMPLE_RATE as f32;
/// Added to whatever feeds back. Without it a tail decays into subnormal numbers, which are very slow.
const NOT_QUITE_ZERO: f32 = 1e-18;

/// The left and right samples of one instant, from -1 to 1.
pub(crate) type Frame = [f32; 2];
/// One channel's samples.
pub(super) type Block = [f32; BLOCK_FRAMES];

pub(super) const fn blocks_in(seconds: f32) -> u32 {
    (seconds / BLOCK_SECONDS) as u32
}

/// Where voices add up: the two channels, and what they send to the echo and the reverb.
pub(super) struct Bus {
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

    /// Adds a bus whose echo has been played, at a gain that glides across the block.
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
