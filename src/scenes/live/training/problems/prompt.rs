//! Prompts for one press, by showing the player's own key, gesture or button and what it does.
//!
//! A prompt has no background or frame, because that would make it look like a button to tap.

use crate::context::Context;
use crate::geometry::Rect;
use crate::input::bindings::{Command, KeySet};
use crate::input::keys::Key;
use crate::language::Text;
use crate::settings::TouchScheme;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::names;
use engine::game::button::Button;

pub(super) const HEIGHT: f32 = 52.0;
const CONTROL_HEIGHT: f32 = 30.0;
const CONTROL_SIZE: f32 = 20.0;
const ACTION_SIZE: f32 = 14.0;
const ICON_SIZE: f32 = 28.0;

#[derive(Clone, Copy)]
pub(super) struct Prompt {
    pub button: Button,
    /// Whether the button must stay down until the piece stops.
    pub is_held: bool,
    pub is_lit: bool,
}

/// What the player is to press or do.
enum Control {
    Words(String),
    Icon(Icon),
}

/// Draws the prompt, scaled to the height of `area`.
pub(super) fn draw(canvas: &mut Canvas, context: &Context, mut area: Rect, prompt: Prompt) {
    let zoom = area.h / HEIGHT;
    let language = context.language();
    let ink = if prompt.is_lit {
        theme::GOLD
    } else {
        theme::QUIET
    };
    let row = area.cut_top(CONTROL_HEIGHT * zoom);
    match control(context, prompt.button) {
        Control::Words(words) => {
            canvas.text(&words, row, pen(CONTROL_SIZE * zoom, ink).centered());
        }
        Control::Icon(icon) => canvas.icon(icon, row, ICON_SIZE * zoom, ink),
    }

    let (action, _icon) = names::command(Command::Button(prompt.button));
    let action = language.say(action);
    let is_dragged = context.touch_scheme() == Some(TouchScheme::Gestures);
    let words = if prompt.is_held && !is_dragged {
        language.fill(Text::KeepPressed, &[&action])
    } else {
        action.to_string()
    };
    canvas.text(
        &words,
        area,
        pen(ACTION_SIZE * zoom, theme::QUIET).centered(),
    );
}

fn control(context: &Context, button: Button) -> Control {
    let say = |text| Control::Words(context.language().say(text).to_string());
    match context.touch_scheme() {
        Some(TouchScheme::Buttons) => Control::Icon(names::icon(button)),
        Some(TouchScheme::Gestures) => say(gesture(context, button)),
        None => match context.key_for(KeySet::Solo, Command::Button(button)) {
            Some(key) => key_control(context, key),
            None => say(Text::ChooseInSettings),
        },
    }
}

/// A newcomer may take an arrow's icon for the `<` key, so a keyboard's arrows are named.
fn key_control(context: &Context, key: Key) -> Control {
    let name = context.key_name(key);
    match names::arrow(key) {
        Some(icon) if key.is_pad() => Control::Icon(icon),
        Some(_) => Control::Words(context.language().fill(Text::ArrowKey, &[&name])),
        None => Control::Words(name),
    }
}

fn gesture(context: &Context, button: Button) -> Text {
    match button {
        Button::Left => Text::DragLeft,
        Button::Right => Text::DragRight,
        Button::SoftDrop => Text::DragDownSlowly,
        Button::HardDrop => Text::FlickDown,
        Button::Cw => Text::TapRight,
        Button::Ccw => Text::TapLeft,
        _ if context.options().swipe_up == Some(button) => Text::SwipeUp,
        _ => Text::ChooseInSettings,
    }
}
