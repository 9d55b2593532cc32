//! One press, as the player's own key, gesture or button, with what it does.
//!
//! Lengths in constants are in interface units.

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::bindings::{Command, KeySet};
use crate::app::input::keys::Key;
use crate::app::language::{Label, Text};
use crate::app::settings::TouchScheme;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::names;
use crate::game::button::Button;

pub(super) const HEIGHT: f32 = 58.0;
const CAP_HEIGHT: f32 = 34.0;
const CAP_PADDING: f32 = 10.0;
const CAP_TEXT_SIZE: f32 = 16.0;
const ACTION_SIZE: f32 = 14.0;
const ICON_SIZE: f32 = 22.0;

#[derive(Clone, Copy)]
pub(super) struct Prompt {
    pub button: Button,
    /// It must stay down until the piece stops.
    pub is_held: bool,
    pub is_lit: bool,
}

enum CapFace {
    Words(Label),
    Icon(Icon),
}

/// It is scaled to the height of `area`.
pub(super) fn draw(canvas: &mut Canvas, context: &Context, mut area: Rect, prompt: Prompt) {
    let unit = area.h / HEIGHT;
    let language = context.language();
    let (plate, ink) = if prompt.is_lit {
        (theme::GOLD, theme::WELL)
    } else {
        (theme::RAISED, theme::BRIGHT)
    };
    let row = area.cut_top(CAP_HEIGHT * unit);
    let cap_pen = pen(CAP_TEXT_SIZE * unit, ink).centered();
    match cap_face(context, prompt.button) {
        CapFace::Words(words) => {
            let width = canvas.text_width(&words, cap_pen.size) + 2.0 * CAP_PADDING * unit;
            let cap = row.centered(width.max(row.h).min(row.w), row.h);
            canvas.rounded(cap, row.h / 5.0, plate);
            canvas.text(&words, cap.inset(CAP_PADDING / 2.0 * unit, 0.0), cap_pen);
        }
        CapFace::Icon(icon) => {
            let cap = row.centered(row.h, row.h);
            canvas.rounded(cap, row.h / 5.0, plate);
            canvas.icon(icon, cap, ICON_SIZE * unit, ink);
        }
    }

    let (action, _icon) = names::command(Command::Button(prompt.button));
    let action = language.say(action);
    let is_dragged = context.touch_scheme() == Some(TouchScheme::Gestures);
    let words = if prompt.is_held && !is_dragged {
        language.fill_label(Text::KeepPressed, &[&action])
    } else {
        Label::of(&action)
    };
    canvas.text(
        &words,
        area,
        pen(ACTION_SIZE * unit, theme::GOLD).centered(),
    );
}

fn cap_face(context: &Context, button: Button) -> CapFace {
    let say = |text| CapFace::Words(Label::of(&context.language().say(text)));
    match context.touch_scheme() {
        Some(TouchScheme::Buttons) => CapFace::Icon(names::icon(button)),
        Some(TouchScheme::Gestures) => say(gesture(context, button)),
        None => match context.key_for(KeySet::Solo, Command::Button(button)) {
            Some(key) => key_face(context, key),
            None => say(Text::ChooseInSettings),
        },
    }
}

/// A newcomer may take an arrow's icon for the `<` key, so a keyboard's arrows are named.
fn key_face(context: &Context, key: Key) -> CapFace {
    let name = context.key_name(key);
    match names::arrow(key) {
        Some(icon) if key.is_pad() => CapFace::Icon(icon),
        Some(_) => CapFace::Words(context.language().fill_label(Text::ArrowKey, &[&name])),
        None => CapFace::Words(name),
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
