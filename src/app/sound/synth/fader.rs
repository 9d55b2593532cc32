//! A level that moves to its target at a steady speed.

use super::BLOCK_SECONDS;

#[derive(Clone, Copy, Default)]
pub(crate) struct Fader {
    pub level: f32,
}

impl Fader {
    /// Moves for one block, at a speed that would go from 0 to 1 in `seconds`.
    pub fn approach(&mut self, target: f32, seconds: f32) {
        let step = BLOCK_SECONDS / seconds;
        self.level = target.max(self.level - step).min(self.level + step);
    }

    /// Squared, so that equal steps sound about equal.
    pub fn gain(self) -> f32 {
        self.level * self.level
    }
}
