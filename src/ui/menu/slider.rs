//! A slider as the pointer sees it: stops along a track.

use super::target::Action;
use crate::geometry::{Point, Rect};

/// One place where a slider's knob can rest.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    /// The action that is sent when a drag reaches this stop.
    pub passed: Action,
    /// The action that is sent once if the drag ends at this stop.
    pub chosen: Action,
}

#[derive(Clone)]
pub(super) struct Slider {
    track: Rect,
    stops: Vec<Stop>,
    /// The stop that the drag is at.
    reached: Option<usize>,
}

impl Slider {
    pub fn new(track: Rect, stops: Vec<Stop>) -> Self {
        Slider {
            track,
            stops,
            reached: None,
        }
    }

    /// Moves to the stop nearest the pointer. Returns an action only if that is a different stop.
    pub fn drag_to(&mut self, (x, _): Point) -> Option<Action> {
        let last = self.stops.len().checked_sub(1)?;
        let share = ((x - self.track.x) / self.track.w).clamp(0.0, 1.0);
        let nearest = (share * last as f32).round() as usize;
        if self.reached == Some(nearest) {
            return None;
        }
        self.reached = Some(nearest);
        Some(self.stops[nearest].passed)
    }

    pub fn settle(self) -> Option<Action> {
        Some(self.stops[self.reached?].chosen)
    }
}
