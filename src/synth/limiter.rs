//! Keeps the output under full scale. It looks one block ahead, so that it turns down before a peak
//! and never cuts one.

use crate::{Bus, Frame, BLOCK_FRAMES, BLOCK_SECONDS};

/// 1 dB under full scale, which leaves room for a device's resampler.
const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f32 = 0.15;

pub struct Limiter {
    waiting: Bus,
    /// The most gain that the waiting block can take.
    waiting_limit: f32,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Limiter {
        Limiter {
            waiting: Bus::SILENT,
            waiting_limit: 1.0,
            gain: 1.0,
        }
    }
}

impl Limiter {
    /// Takes a block, and returns the previous one with its gain limited.
    pub fn exchange(&mut self, next: Bus) -> [Frame; BLOCK_FRAMES] {
        let mut peak = CEILING;
        for index in 0..BLOCK_FRAMES {
            peak = peak.max(next.left[index].abs());
            peak = peak.max(next.right[index].abs());
        }
        let next_limit = CEILING / peak;
        let recovered = self.gain + (1.0 - self.gain) * BLOCK_SECONDS / RECOVERY_SECONDS;
        let last_gain = recovered.min(self.waiting_limit).min(next_limit);

        let mut limited = Bus::SILENT;
        limited.add(&self.waiting, self.gain, last_gain);
        self.waiting = next;
        self.waiting_limit = next_limit;
        self.gain = last_gain;
        std::array::from_fn(|index| [limited.left[index], limited.right[index]])
    }
}
