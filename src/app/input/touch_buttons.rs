//! On-screen buttons, for several thumbs that may slide from one to the next.

use super::gestures::Press;
use super::Pointer;
use crate::app::geometry::Rect;
use crate::app::platform::PointerPhase;
use crate::game::button::Button;

pub(crate) struct TouchButtons {
    /// Each finger that is down, and the button under it.
    fingers: Vec<(u64, Option<Button>)>,
}

impl TouchButtons {
    pub fn new() -> TouchButtons {
        TouchButtons {
            fingers: Vec::with_capacity(10),
        }
    }

    pub fn down(&self) -> impl Iterator<Item = Button> + '_ {
        self.fingers.iter().filter_map(|&(_, button)| button)
    }

    pub fn forget(&mut self) {
        self.fingers.clear();
    }

    pub fn touch(
        &mut self,
        Pointer { id, phase, at }: Pointer,
        buttons: &[(Button, Rect)],
        press: Press,
    ) {
        let known = self.fingers.iter().position(|&(finger, _)| finger == id);
        if known.is_none() && phase != PointerPhase::Down {
            return;
        }
        let before = known.and_then(|index| self.fingers.remove(index).1);
        // A thumb keeps its button a little past the edge, so that resting on a border can't chatter.
        let keeps = |&&(button, area): &&(Button, Rect)| {
            Some(button) == before && area.inset(-area.w / 10.0, -area.h / 10.0).contains(at)
        };
        let under = buttons
            .iter()
            .find(keeps)
            .or(buttons.iter().find(|(_, area)| area.contains(at)));
        let is_down = matches!(phase, PointerPhase::Down | PointerPhase::Move);
        let after = under.filter(|_| is_down).map(|&(button, _)| button);
        if before != after {
            before
                .filter(|&left| self.down().all(|other| other != left))
                .into_iter()
                .for_each(|left| press(left, false));
            // A second thumb on a button that is down presses it afresh.
            after.into_iter().for_each(|entered| {
                [false, true]
                    .into_iter()
                    .for_each(|down| press(entered, down))
            });
        }
        if is_down {
            self.fingers.push((id, after));
        }
    }
}
