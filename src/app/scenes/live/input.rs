//! What a key or a finger means in a live game.

use super::game::LiveGame;
use super::message::Message;
use crate::app::context::Context;
use crate::app::input::bindings::Command;
use crate::app::input::gestures::GestureTuning;
use crate::app::input::keys::Key;
use crate::app::input::{KeyStroke, Pointer, MOUSE};
use crate::app::navigation::Reading;
use crate::app::platform::{KeyCode, PadButton, PointerPhase};
use crate::app::ui::menu::Menu;
use crate::app::view::layout::Layout;

/// In most modes the restart key must be held this long.
const RESTART_HOLD_MS: f64 = 500.0;
/// Gestures go by the well's cell, within these logical pixels: a small well must not make them
/// twitchy, nor a large one tiring.
const SMALLEST_GESTURE_CELL: f32 = 22.0;
const LARGEST_GESTURE_CELL: f32 = 44.0;
/// A thumb is no slower on a small phone, so there a brisk drag must not pass for a flick.
const SMALLEST_FLICK_CELL: f32 = 30.0;

/// The restart key, while it is held.
#[derive(Clone, Copy, Default)]
pub(super) struct RestartHold {
    since_ms: Option<f64>,
}

impl RestartHold {
    /// From 0 as the key goes down, to 1 when the game is to restart.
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
    if let Key::Board(KeyCode::Escape | KeyCode::Back) | Key::Pad(PadButton::Start) =
        stroke.source.key
    {
        return Reading::Means(Message::Pause);
    }
    if stroke.ctrl && live.coach.is_some() && !is_playing_with_ctrl(context) {
        if let Some(reading) = read_shortcut(stroke) {
            return reading;
        }
    }
    let Some((player, command)) = command else {
        return Reading::Used;
    };
    match command {
        Command::Button(button) => live.people.key_down(stroke.source, player, button),
        Command::Restart if live.match_state().setup().mode.row().restarts_at_a_tap => {
            return Reading::Means(Message::Restart);
        }
        Command::Restart => {
            if player == 0 {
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

/// A Ctrl that is bound to a button makes no shortcuts.
fn is_playing_with_ctrl(context: &Context) -> bool {
    context.devices.down().iter().any(|source| {
        let is_ctrl = matches!(
            source.key,
            Key::Board(KeyCode::LeftControl | KeyCode::RightControl)
        );
        is_ctrl && context.solo_command(source.key).is_some()
    })
}

/// Takes a press that is made with Ctrl down.
fn read_shortcut(stroke: KeyStroke) -> Option<Reading<Message>> {
    // It is on its way to Ctrl+Shift+Z, and must not hold the piece.
    if let Key::Board(KeyCode::LeftShift | KeyCode::RightShift) = stroke.source.key {
        return Some(Reading::Used);
    }
    match stroke.shortcut()? {
        'z' if stroke.shift => Some(Reading::Means(Message::RedoWithShift)),
        'z' => Some(Reading::Means(Message::Undo)),
        'y' => Some(Reading::Means(Message::Redo)),
        'c' => Some(Reading::Means(Message::CopyFumen)),
        // The pasted text arrives by itself.
        'v' => Some(Reading::Used),
        _ => None,
    }
}

/// Whether to offer the choice of touch controls now. It is true only once.
pub(super) fn take_touch_offer(context: &mut Context) -> bool {
    let is_due = context.touch_scheme().is_some() && !context.options().touch_offered;
    if is_due {
        context.change_options(|options| options.touch_offered = true);
        context.stray_presses.note_surprise(context.now_ms);
    }
    is_due
}

pub(super) fn read_pointer<M: Copy>(
    live: &mut LiveGame,
    context: &Context,
    menu: &Menu<M>,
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
    // The scheme can change while a finger is down, so each is told of a finger that it may be following.
    match &layout.touch_buttons {
        Some(buttons) => {
            live.people.touch_button(touch, buttons);
            if touch.phase == PointerPhase::Down {
                return;
            }
        }
        None => live.people.touch_button(touch, &[]),
    }
    let scale = context.screen.scale;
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
