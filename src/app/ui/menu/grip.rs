//! A finger or the mouse button, from its press to its release.

use super::scroll::Scroll;
use super::target::Target;
use crate::app::geometry::Point;
use crate::app::input::Pointer;

/// In interface units: a press that moves this far up or down becomes a scroll, and chooses nothing.
const DRAG_THRESHOLD: f32 = 12.0;

pub(super) struct Grip<Message> {
    pub pointer_id: u64,
    /// What was pressed. It is dropped when scrolling begins.
    pub target: Option<Target<Message>>,
    began_y: f32,
    last_y: f32,
    is_scrolling: bool,
}

impl<Message: Copy> Grip<Message> {
    pub fn new(pointer: Pointer, target: Option<Target<Message>>) -> Self {
        let (_, y) = pointer.at;
        Grip {
            pointer_id: pointer.id,
            target,
            began_y: y,
            last_y: y,
            is_scrolling: false,
        }
    }

    /// The action of a target that repeats while it is held.
    pub fn held_action(&self) -> Option<Message> {
        match self.target {
            Some(target) if target.repeats => target.action,
            _ => None,
        }
    }

    /// Scrolls the page or moves a slider.
    pub fn drag_to(&mut self, at: Point, scroll: &mut Scroll, unit: f32) -> Option<Message> {
        let (_, y) = at;
        let may_scroll = scroll.overflow > 0.0 && self.target.is_none_or(|target| target.scrolls);
        if may_scroll && (y - self.began_y).abs() > DRAG_THRESHOLD * unit {
            self.is_scrolling = true;
            self.target = None;
        }
        if self.is_scrolling {
            scroll.drag_by(self.last_y - y);
        }
        self.last_y = y;
        self.target?.slide_to(at)
    }

    /// A click, if the pointer is still on what it pressed.
    pub fn release_at(self, at: Point) -> Option<Message> {
        let target = self.target?;
        let has_acted_already = target.repeats || target.slide.is_some();
        if has_acted_already || !target.area.contains(at) {
            return None;
        }
        target.action
    }
}
