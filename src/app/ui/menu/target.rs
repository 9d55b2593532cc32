//! The things on screen that can be chosen.

use super::tabs::Tab;
use crate::app::geometry::{Point, Rect};

/// Something on screen that can be chosen, and the messages that it gives.
#[derive(Clone, Copy)]
pub(crate) struct Target<Message> {
    pub area: Rect,
    pub action: Option<Message>,
    /// What left and right do here, in place of moving the focus.
    pub adjust: Option<[Message; 2]>,
    pub reset: Option<Message>,
    /// Dragging along it gives a message for each share of its width.
    pub slide: Option<fn(f32) -> Message>,
    /// Keys and pads pass over it, since they have another way.
    pub pointer_only: bool,
    /// It acts on the press, and again while held.
    pub repeats: bool,
    /// It is in the scrolling part of the page.
    pub scrolls: bool,
    /// Left and right lead to the targets beside it, even on a page with tabs.
    pub has_neighbours: bool,
    /// The focus starts here.
    pub is_first: bool,
    /// Its action opens a part of the page, and comes as soon as the keys reach it.
    pub tab: Option<Tab>,
}

impl<Message> Target<Message> {
    pub fn new(area: Rect, action: Option<Message>) -> Self {
        Target {
            area,
            action,
            adjust: None,
            reset: None,
            slide: None,
            pointer_only: false,
            repeats: false,
            scrolls: false,
            has_neighbours: false,
            is_first: false,
            tab: None,
        }
    }

    pub fn for_pointer(area: Rect, action: Message) -> Self {
        Target {
            pointer_only: true,
            ..Target::new(area, Some(action))
        }
    }

    /// What a slider says when it is dragged to this point.
    pub(super) fn slide_to(&self, (x, _): Point) -> Option<Message> {
        let slide = self.slide?;
        let share = (x - self.area.x) / self.area.w;
        Some(slide(share.clamp(0.0, 1.0)))
    }
}
