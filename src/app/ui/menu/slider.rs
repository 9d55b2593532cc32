//! A slider as the pointer sees it: stops along a track.

use crate::app::geometry::{Point, Rect};

/// One place where a slider's knob can rest.
#[derive(Clone, Copy)]
pub(crate) struct Stop<Message> {
    /// Sent as a drag reaches it.
    pub passed: Message,
    /// Sent once, if the drag ends here.
    pub chosen: Message,
}

#[derive(Clone)]
pub(super) struct Slider<Message> {
    track: Rect,
    stops: Vec<Stop<Message>>,
    /// The stop that the drag is at.
    reached: Option<usize>,
}

impl<Message: Copy> Slider<Message> {
    pub fn new(track: Rect, stops: Vec<Stop<Message>>) -> Self {
        Slider {
            track,
            stops,
            reached: None,
        }
    }

    /// Gives a message only when the nearest stop is a new one.
    pub fn drag_to(&mut self, (x, _): Point) -> Option<Message> {
        let last = self.stops.len().checked_sub(1)?;
        let share = ((x - self.track.x) / self.track.w).clamp(0.0, 1.0);
        let nearest = (share * last as f32).round() as usize;
        if self.reached == Some(nearest) {
            return None;
        }
        self.reached = Some(nearest);
        Some(self.stops[nearest].passed)
    }

    pub fn settle(self) -> Option<Message> {
        Some(self.stops[self.reached?].chosen)
    }
}
