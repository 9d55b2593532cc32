//! What a key or a finger means in a live game.

use super::game::LiveGame;
use super::message::Message;
use crate::context::Context;
use crate::input::bindings::Command;
use crate::input::keys::Key;
use crate::input::{KeyStroke, Pointer};
use crate::navigation::Reading;
use crate::platform::KeyCode;
use crate::scenes::playing_input::{is_menu_key, TouchedWell};
use crate::ui::menu::Menu;

/// In most modes the restart key must be held this long.
const RESTART_HOLD_MS: f64 = 500.0;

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

pub(super) fn read_pointer<M>(
    live: &mut LiveGame,
    context: &Context,
    menu: &Menu,
    pointer: Pointer,
    at_ms: f64,
) -> Reading<M> {
    let well = TouchedWell {
        needs: live.layout_needs(context),
        has_hard_drop: live.game().rules().hard_drop,
    };
    well.read(&mut live.people, context, menu, pointer, at_ms)
}
