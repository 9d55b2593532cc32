//! How far a page's rows have scrolled, and the glide after a fling.

use crate::app::geometry::Rect;

/// Speeds are measured over this long: one frame of a usual screen.
const STEP_MS: f64 = 16.0;
/// The share of its speed that a flung list keeps from one step to the next.
const GLIDE_KEPT: f32 = 0.92;
/// In interface units a step: a list glides above the first speed, and can be read and tapped below the second.
const SLOWEST_GLIDE: f32 = 1.0;
const LOOKS_STILL: f32 = 6.0;
/// A finger that has rested this long before it lifts has not flung the list.
const RESTING_MS: f64 = 80.0;
/// In interface units: how much of its neighbours is shown with a row that is scrolled into view.
const REVEAL_MARGIN: f32 = 56.0;
/// In pixels: rows that are only this much too tall, as rounding can make them, don't scroll.
const IGNORED_OVERFLOW: f32 = 1.0;

/// All lengths are in pixels.
#[derive(Default)]
pub(in crate::app::ui) struct Scroll {
    /// Where the rows are seen.
    pub viewport: Rect,
    pub content_height: f32,
    /// How much of the rows lies above the viewport.
    pub offset: f32,
    /// The greatest offset.
    pub overflow: f32,
    /// How far the last drag moved, which a flung list keeps up for a moment.
    speed: f32,
    /// When a finger or the glide last moved it.
    moved_ms: f64,
}

impl Scroll {
    /// Measures the rows, given where on screen the last one ended.
    pub fn set_content_bottom(&mut self, bottom: f32) {
        self.content_height = (bottom + self.offset - self.viewport.y).round();
        self.overflow = (self.content_height - self.viewport.h - IGNORED_OVERFLOW).max(0.0);
    }

    pub fn move_by(&mut self, pixels: f32) {
        self.offset = (self.offset + pixels).clamp(0.0, self.overflow).round();
    }

    pub fn go_to_top(&mut self) {
        self.offset = 0.0;
        self.stop();
    }

    /// Whether there is more to see downwards, or upwards if `down` is negative.
    pub fn can_move(&self, down: f32) -> bool {
        (down < 0.0 && self.offset > 0.0) || (down > 0.0 && self.offset < self.overflow)
    }

    /// Follows a finger, and remembers its speed.
    pub fn drag_by(&mut self, pixels: f32, at_ms: f64) {
        self.speed = pixels;
        self.moved_ms = at_ms;
        self.move_by(pixels);
    }

    /// The finger has lifted.
    pub fn release(&mut self, at_ms: f64) {
        if at_ms - self.moved_ms > RESTING_MS || !self.can_move(self.speed) {
            self.stop();
        }
    }

    /// Moves a flung list on. Returns whether it is still gliding.
    pub fn glide(&mut self, now_ms: f64, unit: f32) -> bool {
        while self.speed != 0.0 && self.moved_ms + STEP_MS <= now_ms {
            self.moved_ms += STEP_MS;
            self.speed *= GLIDE_KEPT;
            self.move_by(self.speed);
            if self.speed.abs() < SLOWEST_GLIDE * unit || !self.can_move(self.speed) {
                self.stop();
            }
        }
        self.speed != 0.0
    }

    pub fn looks_still(&self, unit: f32) -> bool {
        self.speed.abs() <= LOOKS_STILL * unit
    }

    pub fn stop(&mut self) {
        self.speed = 0.0;
    }

    pub fn bring_into_view(&mut self, area: Rect, unit: f32) {
        let margin = (REVEAL_MARGIN * unit).min((self.viewport.h - area.h) / 2.0);
        let view = self.viewport.inset(0.0, margin);
        let up_to_its_top = (area.y - view.y).min(0.0);
        let down_to_its_bottom = (area.bottom() - view.bottom()).max(0.0);
        self.move_by(up_to_its_top + down_to_its_bottom);
    }
}
