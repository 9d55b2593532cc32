//! What a key or a finger means in a live game.

use super::game::LiveGame;
use super::message::Message;
use crate::context::Context;
use crate::input::bindings::Command;
use crate::input::gestures::GestureTuning;
use crate::input::keys::Key;
use crate::input::{KeyStroke, Pointer, MOUSE};
use crate::navigation::Reading;
use crate::platform::{KeyCode, PadButton, PointerPhase};
use crate::ui::menu::Menu;
use crate::view::layout::Layout;

/// In most modes the restart key must be held this long.
const RESTART_HOLD_MS: f64 = 500.0;
/// Gestures are measured in the well's cells, clamped to this range of logical pixels. Otherwise a small well would
/// make them twitchy and a large one tiring.
const SMALLEST_GESTURE_CELL: f32 = 22.0;
const LARGEST_GESTURE_CELL: f32 = 44.0;
/// Flicks are measured in cells of at least this size, so that a brisk drag on a small phone isn't taken for one.
const SMALLEST_FLICK_CELL: f32 = 30.0;

/// The restart key, while it is held.
#[derive(Clone, Copy, Default)]
pub(super) struct RestartHold {
    since_ms: Option<f64>,
}

impl RestartHold {
    /// How long the key has been held, from 0 when it goes down to 1 when the game restarts.
    pub fn progress(self, now_ms: f64) -> Option<f32> {
        let held_ms = now_ms - self.since_ms?;
        Some((held_ms / RESTART_HOLD_MS) as f32)
    }

    pub fn cancel(&mut self) {
        self.since_ms = None;
    }
}

pub(super) fn read_key(
    live: &mut LiveGame,
    restart: &mut RestartHold,
    context: &Context,
    stroke: KeyStroke,
    at_ms: f64,
) -> Reading<Message> {
    let command = live
        .people
        .command(&context.store.settings().bindings, stroke.source);
    if !stroke.down {
        live.people.key_up(stroke.source);
        if command == Some((0, Command::Restart)) {
            restart.cancel();
        }
        return Reading::Used;
    }
    if is_menu_key(stroke) {
        return Reading::Means(Message::Pause);
    }
    if let Some(reading) = read_shortcut(live, context, stroke) {
        return reading;
    }
    let Some((person, command)) = command else {
        return Reading::Used;
    };
    match command {
        Command::Button(button) => live.people.key_down(stroke.source, person, button),
        Command::Restart if live.match_state().setup().mode.row().restarts_at_a_tap => {
            return Reading::Means(Message::Restart);
        }
        Command::Restart => {
            // With two people, only the first has the restart key.
            if person == 0 {
                restart.since_ms = Some(at_ms);
            }
        }
        Command::Pause => return Reading::Means(Message::Pause),
        Command::Undo => return Reading::Means(Message::Undo),
        Command::Redo => return Reading::Means(Message::Redo),
        Command::Hint => return Reading::Means(Message::Hint),
    }
    Reading::Used
}

/// Escape, a phone's Back and a pad's Start.
pub(super) fn is_menu_key(stroke: KeyStroke) -> bool {
    matches!(
        stroke.source.key,
        Key::Board(KeyCode::Escape | KeyCode::Back) | Key::Pad(PadButton::Start)
    )
}

/// Whether a Ctrl key that is bound to a command is down. Such a key doesn't make shortcuts.
fn is_playing_with_ctrl(context: &Context) -> bool {
    context.devices.down().iter().any(|source| {
        let is_ctrl = matches!(
            source.key,
            Key::Board(KeyCode::LeftControl | KeyCode::RightControl)
        );
        is_ctrl && context.solo_command(source.key).is_some()
    })
}

/// Handles a key that is pressed while Ctrl is down. Only a coached game has such shortcuts.
pub(super) fn read_shortcut(
    live: &LiveGame,
    context: &Context,
    stroke: KeyStroke,
) -> Option<Reading<Message>> {
    if !stroke.ctrl || live.kind.coach().is_none() || is_playing_with_ctrl(context) {
        return None;
    }
    // Shift may be the start of Ctrl+Shift+Z, so it must not hold the piece.
    if let Key::Board(KeyCode::LeftShift | KeyCode::RightShift) = stroke.source.key {
        return Some(Reading::Used);
    }
    match stroke.shortcut()? {
        'z' if stroke.shift => Some(Reading::Means(Message::RedoWithShift)),
        'z' => Some(Reading::Means(Message::Undo)),
        'y' => Some(Reading::Means(Message::Redo)),
        'c' => Some(Reading::Means(Message::CopyFumen)),
        // The pasted text arrives as a separate event.
        'v' => Some(Reading::Used),
        _ => None,
    }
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

pub(super) fn read_pointer<M>(
    live: &mut LiveGame,
    context: &Context,
    menu: &Menu,
    pointer: Pointer,
    at_ms: f64,
) -> Reading<M> {
    let is_new_touch = pointer.phase == PointerPhase::Down;
    if pointer.id == MOUSE || (is_new_touch && menu.has_target_at(pointer.at)) {
        return Reading::ForMenu;
    }
    read_touch(live, context, pointer, at_ms);
    // A finger that began on one of the menu's buttons has to end there too.
    if is_new_touch {
        Reading::Used
    } else {
        Reading::ForMenu
    }
}

fn read_touch(live: &mut LiveGame, context: &Context, touch: Pointer, at_ms: f64) {
    let layout = Layout::new(context.screen, live.layout_needs(context));
    // The scheme can change while a finger is down, so both the buttons and the gestures hear of every move and lift.
    match &layout.touch_buttons {
        Some(buttons) => {
            live.people.touch_button(touch, buttons);
            if touch.phase == PointerPhase::Down {
                return;
            }
        }
        None => live.people.touch_button(touch, &[]),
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
        has_hard_drop: live.game().rules().hard_drop,
    };
    live.people.gesture(at_ms, touch, tuning);
}
