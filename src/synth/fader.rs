//! A level that moves to its target at a steady speed.

use crate::BLOCK_SECONDS;

#[derive(Clone, Copy, Default)]
pub struct Fader {
    pub level: f32,
}

impl Fader {
    /// Moves for one block, at a speed that would go from 0 to 1 in `seconds`.
    pub fn approach(&mut self, target: f32, seconds: f32) {
        let step = BLOCK_SECONDS / seconds;
        self.level = target.max(self.level - step).min(self.level + step);
    }

    /// The gain is the square of the level, so that equal steps sound about equal.
    pub fn gain(self) -> f32 {
        self.level * self.level
    }
}
