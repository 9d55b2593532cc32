//! Follows one finger or the mouse button from press to release, and decides whether it clicks, scrolls or slides.

use super::scroll::Scroll;
use super::slider::Slider;
use super::target::{Action, Target};
use crate::geometry::Point;
use crate::input::{Pointer, MOUSE};

/// A press that moves this far is a scroll if it moved vertically, and a slide if it moved along a slider.
const DRAG_THRESHOLD: f32 = 12.0;

pub(super) struct Grip {
    pub pointer_id: u64,
    /// The target that was pressed. It is dropped when scrolling begins.
    pub target: Option<Target>,
    /// The slider that was pressed, if the target is one.
    slider: Option<Slider>,
    began_at: Point,
    last_y: f32,
    state: GripState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum GripState {
    /// The press may still become a scroll, so its target has not acted yet.
    Undecided,
    Scrolling,
    /// The press is on a button, which will act on release.
    Clicking,
    /// A stepper arrow or a slider has acted, and goes on acting while it is held.
    Acting,
}

impl Grip {
    pub fn new(
        pointer: Pointer,
        target: Option<Target>,
        slider: Option<Slider>,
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
    pub fn press(&mut self) -> Option<Action> {
        if self.state == GripState::Undecided {
            return None;
        }
        let action = self.held_action().or(self.slide_to(self.began_at))?;
        self.state = GripState::Acting;
        Some(action)
    }

    /// The action of a target that repeats while it is held.
    pub fn held_action(&self) -> Option<Action> {
        match self.target {
            Some(target) if target.repeats => target.action,
            _ => None,
        }
    }

    pub fn repeat(&mut self) -> Option<Action> {
        let action = self.held_action()?;
        self.state = GripState::Acting;
        Some(action)
    }

    /// Scrolls the page or moves a slider to follow the pointer.
    pub fn drag_to(&mut self, at: Point, at_ms: f64, scroll: &mut Scroll) -> Option<Action> {
        let (x, y) = at;
        if self.state == GripState::Undecided {
            let is_on_slider =
                self.slider.is_some() || self.target.is_some_and(|target| target.slide.is_some());
            if (y - self.began_at.1).abs() > DRAG_THRESHOLD {
                self.state = GripState::Scrolling;
                self.target = None;
                self.slider = None;
            } else if is_on_slider && (x - self.began_at.0).abs() > DRAG_THRESHOLD {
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

    fn slide_to(&mut self, at: Point) -> Option<Action> {
        match &mut self.slider {
            Some(slider) => slider.drag_to(at),
            None => self.target?.slide,
        }
    }

    /// Ends a press that the system has cancelled. A slider stays where it was dragged to.
    pub fn cancel(self) -> Option<Action> {
        self.slider?.settle()
    }

    /// Ends the press. It is a click if the pointer is still on the target that it pressed.
    pub fn release_at(self, at: Point) -> Option<Action> {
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
        target.slide.or(target.action)
    }
}
