//! What keys and fingers mean in every scene where a well is played.

use crate::context::Context;
use crate::input::gestures::GestureTuning;
use crate::input::keys::Key;
use crate::input::people::People;
use crate::input::{KeyStroke, Pointer, MOUSE};
use crate::navigation::Reading;
use crate::platform::{KeyCode, PadButton, PointerPhase};
use crate::ui::menu::Menu;
use crate::view::layout::{Layout, LayoutNeeds};

/// Gestures are measured in the well's cells, clamped to this range of logical pixels. Otherwise a small well would
/// make them twitchy and a large one tiring.
const SMALLEST_GESTURE_CELL: f32 = 22.0;
const LARGEST_GESTURE_CELL: f32 = 44.0;
/// Flicks are measured in cells of at least this size, so that a brisk drag on a small phone isn't taken for one.
const SMALLEST_FLICK_CELL: f32 = 30.0;

/// Escape, a phone's Back and a pad's Start.
pub(super) fn is_menu_key(stroke: KeyStroke) -> bool {
    matches!(
        stroke.source.key,
        Key::Board(KeyCode::Escape | KeyCode::Back) | Key::Pad(PadButton::Start)
    )
}

/// Whether to offer the choice of touch controls now. It is true only once, unless the offer is declined.
pub(super) fn take_touch_offer(context: &mut Context) -> bool {
    let is_due = context.touch_scheme().is_some() && !context.options().touch_offered;
    if is_due {
        context.change_options(|options| options.touch_offered = true);
        context.stray_presses.note_interruption(context.now_ms);
    }
    is_due
}

/// What a finger's meaning depends on.
pub(super) struct TouchedWell {
    pub needs: LayoutNeeds,
    pub has_hard_drop: bool,
}

impl TouchedWell {
    pub fn read<M>(
        &self,
        people: &mut People,
        context: &Context,
        menu: &Menu,
        pointer: Pointer,
        at_ms: f64,
    ) -> Reading<M> {
        let is_new_touch = pointer.phase == PointerPhase::Down;
        if pointer.id == MOUSE || (is_new_touch && menu.has_target_at(pointer.at)) {
            return Reading::ForMenu;
        }
        self.read_touch(people, context, pointer, at_ms);
        // A finger that began on one of the menu's buttons has to end there too.
        if is_new_touch {
            Reading::Used
        } else {
            Reading::ForMenu
        }
    }

    fn read_touch(&self, people: &mut People, context: &Context, touch: Pointer, at_ms: f64) {
        let layout = Layout::new(context.screen, self.needs);
        // The scheme can change while a finger is down, so both the buttons and the gestures hear of every move and lift.
        match &layout.touch_buttons {
            Some(buttons) => {
                people.touch_button(touch, buttons);
                if touch.phase == PointerPhase::Down {
                    return;
                }
            }
            None => people.touch_button(touch, &[]),
        }
        let scale = context.screen.scale / context.pixels().per_point;
        let cell = layout.fields[0]
            .cell
            .clamp(SMALLEST_GESTURE_CELL * scale, LARGEST_GESTURE_CELL * scale);
        let tuning = GestureTuning {
            cell,
            flick_cell: cell.max(SMALLEST_FLICK_CELL * scale),
            shift: cell * 100.0 / context.options().touch_sensitivity as f32,
            middle: layout.fields[0].well.center().0,
            swipe_up: context.options().swipe_up,
            has_hard_drop: self.has_hard_drop,
        };
        people.gesture(at_ms, touch, tuning);
    }
}
