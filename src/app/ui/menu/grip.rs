//! A finger or the mouse button, from its press to its release.

use super::scroll::Scroll;
use super::slider::Slider;
use super::target::Target;
use crate::app::geometry::Point;
use crate::app::input::{Pointer, MOUSE};

/// In interface units: a press that moves this far has shown what it is, a scroll or a slide.
const DRAG_THRESHOLD: f32 = 12.0;

pub(super) struct Grip<Message> {
    pub pointer_id: u64,
    /// What was pressed. It is dropped when scrolling begins.
    pub target: Option<Target<Message>>,
    /// The target's stops, if it has any.
    slider: Option<Slider<Message>>,
    began_at: Point,
    last_y: f32,
    state: GripState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum GripState {
    /// It may yet become a scroll, so its target has not acted.
    Undecided,
    Scrolling,
    /// It is on a button, and will act as it lifts.
    Clicking,
    /// An arrow or a slider has acted, and goes on while it is held.
    Acting,
}

impl<Message: Copy> Grip<Message> {
    pub fn new(
        pointer: Pointer,
        target: Option<Target<Message>>,
        slider: Option<Slider<Message>>,
        page_scrolls: bool,
    ) -> Self {
        // A finger may try to scroll even a page that fits, and that must change no setting.
        let may_scroll = match slider {
            Some(_) => pointer.id != MOUSE,
            None => page_scrolls && target.is_none_or(|target| target.scrolls),
        };
        Grip {
            pointer_id: pointer.id,
            target,
            slider,
            began_at: pointer.at,
            last_y: pointer.at.1,
            state: if may_scroll {
                GripState::Undecided
            } else {
                GripState::Clicking
            },
        }
    }

    /// An arrow or a slider acts at once, unless the press may be the start of a scroll.
    pub fn press(&mut self) -> Option<Message> {
        if self.state == GripState::Undecided {
            return None;
        }
        let message = self.held_action().or(self.slide_to(self.began_at))?;
        self.state = GripState::Acting;
        Some(message)
    }

    /// The action of a target that repeats while it is held.
    pub fn held_action(&self) -> Option<Message> {
        match self.target {
            Some(target) if target.repeats => target.action,
            _ => None,
        }
    }

    pub fn repeat(&mut self) -> Option<Message> {
        let message = self.held_action()?;
        self.state = GripState::Acting;
        Some(message)
    }

    /// Scrolls the page or moves a slider.
    pub fn drag_to(
        &mut self,
        at: Point,
        at_ms: f64,
        scroll: &mut Scroll,
        unit: f32,
    ) -> Option<Message> {
        let (x, y) = at;
        if self.state == GripState::Undecided {
            let is_on_slider =
                self.slider.is_some() || self.target.is_some_and(|target| target.slide.is_some());
            if (y - self.began_at.1).abs() > DRAG_THRESHOLD * unit {
                self.state = GripState::Scrolling;
                self.target = None;
                self.slider = None;
            } else if is_on_slider && (x - self.began_at.0).abs() > DRAG_THRESHOLD * unit {
                self.state = GripState::Acting;
            }
        }
        let travel = self.last_y - y;
        self.last_y = y;
        match self.state {
            GripState::Scrolling => {
                scroll.drag_by(travel, at_ms);
                None
            }
            GripState::Acting => self.slide_to(at),
            GripState::Undecided | GripState::Clicking => None,
        }
    }

    fn slide_to(&mut self, at: Point) -> Option<Message> {
        match &mut self.slider {
            Some(slider) => slider.drag_to(at),
            None => self.target?.slide_to(at),
        }
    }

    /// The system took the pointer away. A slider stays where it was dragged to.
    pub fn cancel(self) -> Option<Message> {
        self.slider?.settle()
    }

    /// A click, if the pointer is still on what it pressed.
    pub fn release_at(self, at: Point) -> Option<Message> {
        let target = self.target?;
        if self.state == GripState::Acting {
            return self.slider?.settle();
        }
        if !target.area.contains(at) {
            return None;
        }
        if let Some(mut slider) = self.slider {
            slider.drag_to(at);
            return slider.settle();
        }
        target.slide_to(at).or(target.action)
    }
}
