//! On-screen buttons, for several thumbs that may slide from one to the next.

use super::gestures::OnButton;
use super::signal::Pointer;
use crate::geometry::{Point, Rect};
use crate::platform::PointerPhase;
use engine::game::button::Button;

/// A thumb keeps its button until it is a tenth of the button's size past the edge, so that a border can't chatter.
const STICKY_EDGE_PARTS: f32 = 10.0;

/// A finger that is down, and the button under it.
struct Thumb {
    id: u64,
    button: Option<Button>,
}

#[derive(Default)]
pub(crate) struct TouchButtons {
    thumbs: Vec<Thumb>,
}

impl TouchButtons {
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

    /// Reports a thumb's move from one button to another. That thumb must not be in `thumbs` during the call.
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

/// Whether a thumb can press this button by sliding onto it. Hard drop, rotation and hold need a touch of their own,
/// because a thumb rolls as it presses and would waste the piece.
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
