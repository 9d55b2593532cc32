//! On-screen buttons, for several thumbs that may slide from one to the next.

use super::gestures::{OnButton, MOST_FINGERS};
use super::signal::Pointer;
use crate::app::geometry::{Point, Rect};
use crate::app::platform::PointerPhase;
use crate::game::button::Button;

/// A thumb keeps its button for one part in this many past the edge, so that resting on a border can't chatter.
const STICKY_EDGE_PARTS: f32 = 10.0;

/// A finger that is down, and the button under it.
struct Thumb {
    id: u64,
    button: Option<Button>,
}

pub(crate) struct TouchButtons {
    thumbs: Vec<Thumb>,
}

impl TouchButtons {
    pub fn new() -> TouchButtons {
        TouchButtons {
            thumbs: Vec::with_capacity(MOST_FINGERS),
        }
    }

    pub fn down(&self) -> impl Iterator<Item = Button> + '_ {
        self.thumbs.iter().filter_map(|thumb| thumb.button)
    }

    pub fn forget(&mut self) {
        self.thumbs.clear();
    }

    pub fn touch(&mut self, pointer: Pointer, buttons: &[(Button, Rect)], on_button: OnButton) {
        let id = pointer.id;
        let before = match self.thumbs.iter().position(|thumb| thumb.id == id) {
            Some(index) => self.thumbs.remove(index).button,
            None if pointer.phase == PointerPhase::Down => None,
            None => return,
        };
        match pointer.phase {
            PointerPhase::Down | PointerPhase::Move => {
                let mut button = button_under(pointer.at, before, buttons);
                let has_slid_on = pointer.phase == PointerPhase::Move && button != before;
                if has_slid_on && !button.is_some_and(is_for_sliding) {
                    button = None;
                }
                self.report_change(before, button, on_button);
                self.thumbs.push(Thumb { id, button });
            }
            PointerPhase::Up | PointerPhase::Cancel => self.report_change(before, None, on_button),
        }
    }

    /// For a thumb that is out of `thumbs` at the moment.
    fn report_change(&self, before: Option<Button>, after: Option<Button>, on_button: OnButton) {
        if before == after {
            return;
        }
        if let Some(button) = before {
            let has_another_thumb = self.down().any(|other| other == button);
            if !has_another_thumb {
                on_button(button, false);
            }
        }
        if let Some(button) = after {
            // A second thumb on a button that is down presses it afresh.
            on_button(button, false);
            on_button(button, true);
        }
    }
}

/// A thumb rolls as it presses. Rolling onto a drop, a turn or hold would waste the piece, so
/// those need a touch of their own.
fn is_for_sliding(button: Button) -> bool {
    matches!(button, Button::Left | Button::Right | Button::SoftDrop)
}

fn button_under(at: Point, held: Option<Button>, buttons: &[(Button, Rect)]) -> Option<Button> {
    for &(button, area) in buttons {
        let reach = area.inset(-area.w / STICKY_EDGE_PARTS, -area.h / STICKY_EDGE_PARTS);
        if held == Some(button) && reach.contains(at) {
            return held;
        }
    }
    let (button, _) = buttons.iter().find(|(_, area)| area.contains(at))?;
    Some(*button)
}
