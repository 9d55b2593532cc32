//! How far a page's rows have scrolled, and the glide after a fling.

use crate::geometry::{Pixels, Rect};

/// Speeds are measured per step of this length, which is one frame on a typical screen.
const STEP_MS: f64 = 16.0;
/// The share of its speed that a flung list keeps from one step to the next.
const GLIDE_KEPT: f32 = 0.92;
/// A list stops gliding below the first speed, and can be tapped below the second. Both are in points a step.
const SLOWEST_GLIDE: f32 = 1.0;
const LOOKS_STILL: f32 = 6.0;
/// A finger that has rested this long before it lifts has not flung the list.
const RESTING_MS: f64 = 80.0;
/// When a row is scrolled into view, this much of its neighbours is shown too.
const REVEAL_MARGIN: f32 = 56.0;
/// Rounding can make the rows this much too tall, which shouldn't make them scroll.
const IGNORED_OVERFLOW: f32 = 1.0;

#[derive(Default)]
pub(in crate::ui) struct Scroll {
    /// The part of the screen in which the rows are visible.
    pub viewport: Rect,
    /// The height and the offset are whole pixels, so that rows stay sharp and measure the same in every frame.
    pub pixels: Pixels,
    pub content_height: f32,
    /// How much of the rows lies above the viewport.
    pub offset: f32,
    /// The greatest offset.
    pub overflow: f32,
    /// How far the latest drag moved. A flung list keeps moving at this speed and slows down.
    speed: f32,
    /// When a finger or the glide last moved it.
    moved_ms: f64,
}

impl Scroll {
    /// Measures the rows, given where on screen the last one ended.
    pub fn set_content_bottom(&mut self, bottom: f32) {
        self.content_height = self.pixels.round(bottom + self.offset - self.viewport.y);
        let overflow = self.content_height - self.viewport.h - IGNORED_OVERFLOW;
        self.overflow = self.pixels.round(overflow).max(0.0);
    }

    pub fn move_by(&mut self, distance: f32) {
        self.offset = self
            .pixels
            .round(self.offset + distance)
            .clamp(0.0, self.overflow);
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
    pub fn drag_by(&mut self, distance: f32, at_ms: f64) {
        self.speed = distance;
        self.moved_ms = at_ms;
        self.move_by(distance);
    }

    /// Handles the finger lifting. The list glides on only if the finger was still moving.
    pub fn release(&mut self, at_ms: f64) {
        if at_ms - self.moved_ms > RESTING_MS || !self.can_move(self.speed) {
            self.stop();
        }
    }

    /// Keeps a flung list scrolling. Returns whether it is still gliding.
    pub fn glide(&mut self, now_ms: f64) -> bool {
        while self.speed != 0.0 && self.moved_ms + STEP_MS <= now_ms {
            self.moved_ms += STEP_MS;
            self.speed *= GLIDE_KEPT;
            self.move_by(self.speed);
            if self.speed.abs() < SLOWEST_GLIDE || !self.can_move(self.speed) {
                self.stop();
            }
        }
        self.speed != 0.0
    }

    pub fn looks_still(&self) -> bool {
        self.speed.abs() <= LOOKS_STILL
    }

    pub fn stop(&mut self) {
        self.speed = 0.0;
    }

    pub fn bring_into_view(&mut self, area: Rect) {
        let margin = REVEAL_MARGIN.min((self.viewport.h - area.h) / 2.0);
        let view = self.viewport.inset(0.0, margin);
        let up_to_its_top = (area.y - view.y).min(0.0);
        let down_to_its_bottom = (area.bottom() - view.bottom()).max(0.0);
        self.move_by(up_to_its_top + down_to_its_bottom);
    }
}
