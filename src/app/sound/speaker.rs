//! Plays sounds on the platform's output, at the player's volume.

use super::gain::GainPlanner;
use super::score::Sound;
use crate::app::platform::{now_ms, SoundOut};

/// Silent where there is no sound device.
pub struct Speaker {
    out: SoundOut,
    planner: GainPlanner,
    volume: f32,
}

impl Default for Speaker {
    fn default() -> Self {
        Self::new()
    }
}

impl Speaker {
    pub fn new() -> Self {
        Self {
            out: SoundOut::default(),
            planner: GainPlanner::default(),
            volume: 1.0,
        }
    }

    pub fn set_volume(&mut self, percent: u8) {
        // Squared, so that equal steps sound about equal.
        let share = f32::from(percent.min(100)) / 100.0;
        self.volume = share * share;
    }

    pub fn play(&mut self, sound: Sound) {
        if self.volume == 0.0 {
            return;
        }
        if let Some((clip, gain)) = self.planner.start(sound, now_ms()) {
            self.out.play(&clip.samples, gain * self.volume);
        }
    }
}
