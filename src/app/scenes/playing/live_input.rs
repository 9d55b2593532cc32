//! What a key or a finger means in a live game.

use super::live::Live;
use crate::app::input::bindings::{Command, KeySet};
use crate::app::input::gestures::Tuning;
use crate::app::input::keys::Key;
use crate::app::input::{KeyStroke, Pointer};
use crate::app::platform::{KeyCode, PadButton, PointerPhase};
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::view::layout::Layout;
use crate::game::mode::Mode;

impl Live {
    pub fn read_key(&mut self, context: &Context, stroke: KeyStroke, at_ms: f64) -> Option<Action> {
        let command = self
            .people
            .command(&context.store.settings().bindings, stroke.source);
        if !stroke.down {
            self.people.key_up(stroke.source);
            self.restart_held_since
                .take_if(|_| command == Some((0, Command::Restart)));
            return None;
        }
        let is_playing_with_ctrl = context.devices.down().iter().any(|source| {
            matches!(
                source.key,
                Key::Board(KeyCode::LeftControl | KeyCode::RightControl)
            ) && context
                .store
                .settings()
                .bindings
                .find(KeySet::Solo, source.key)
                .is_some()
        });
        let is_shortcut = stroke.ctrl && self.coach.is_some() && !is_playing_with_ctrl;
        match (stroke.source.key, command) {
            (Key::Board(KeyCode::Escape | KeyCode::Back) | Key::Pad(PadButton::Start), _) => {
                return Some(Action::Pause)
            }
            (Key::Board(KeyCode::Z), _) if is_shortcut => {
                return Some(if stroke.shift {
                    Action::Redo
                } else {
                    Action::Undo
                })
            }
            (Key::Board(KeyCode::Y), _) if is_shortcut => return Some(Action::Redo),
            (Key::Board(KeyCode::C), _) if is_shortcut => return Some(Action::CopyFumen),
            (Key::Board(KeyCode::V), _) if is_shortcut => {}
            (_, Some((player, Command::Button(button)))) => {
                self.people.key_down(stroke.source, player, button)
            }
            (_, Some((_, Command::Restart)))
                if self.recording.match_state().setup().mode == Mode::Sprint =>
            {
                return Some(Action::Restart)
            }
            (_, Some((0, Command::Restart))) => self.restart_held_since = Some(at_ms),
            (_, Some((_, Command::Pause))) => return Some(Action::Pause),
            (_, Some((_, Command::Undo))) => return Some(Action::Undo),
            (_, Some((_, Command::Redo))) => return Some(Action::Redo),
            (_, Some((_, Command::Hint))) => return Some(Action::Hint),
            _ => {}
        }
        None
    }

    pub fn read_touch(&mut self, context: &Context, touch: Pointer, at_ms: f64) {
        let (layout, options) = (
            Layout::new(context.screen, self.needs(context)),
            context.options(),
        );
        // The scheme can change while a finger is down, so each hears of a finger that it may be following.
        self.people.touch_button(
            touch,
            layout.touch_buttons.as_ref().map_or(&[], |buttons| buttons),
        );
        if layout.touch_buttons.is_some() && touch.phase == PointerPhase::Down {
            return;
        }
        // A small well must not make the controls twitchy, nor a large one tiring.
        let cell = layout.fields[0]
            .cell
            .clamp(22.0 * context.screen.scale, 44.0 * context.screen.scale);
        let tuning = Tuning {
            cell,
            shift: cell * 100.0 / options.touch_sensitivity as f32,
            middle: context.area().center().0,
            swipe_up: options.swipe_up,
            has_hard_drop: self.recording.match_state().game().rules().hard_drop,
        };
        self.people.gesture(at_ms, touch, tuning);
    }
}
