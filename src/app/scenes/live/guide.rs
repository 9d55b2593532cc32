//! The list of controls that the first game shows.

use crate::app::context::Context;
use crate::app::input::bindings::{Command, KeySet};
use crate::app::input::InputDevice;
use crate::app::language::{label, Label, Text};
use crate::app::settings::TouchScheme;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::view::layout::FieldLayout;
use crate::app::view::{controls, names};
use crate::game::button::Button;
use crate::game::ruleset::Ruleset;

/// The list goes once this many pieces have locked.
pub(super) const GUIDED_PIECES: u32 = 5;

/// What is done, and how: in words or as an icon.
type GuideRow = (Text, Label, Option<Icon>);

pub(super) fn draw(
    canvas: &mut Canvas,
    context: &Context,
    field: &FieldLayout,
    rules: &Ruleset,
    key_set: KeySet,
) {
    let buttons = Button::ALL
        .into_iter()
        .filter(|&button| controls::is_used(button, rules));
    // Touch always plays the first well.
    let touch_scheme = if key_set == KeySet::Right {
        None
    } else {
        context.touch_scheme()
    };
    match touch_scheme {
        Some(TouchScheme::Gestures) => {
            let mut rows = buttons.filter_map(|button| gesture_row(context, button));
            canvas.controls_card(field, &mut rows);
        }
        Some(TouchScheme::Buttons) => {
            let mut rows =
                buttons.map(|button| (name(button), Label::EMPTY, Some(names::icon(button))));
            canvas.controls_card(field, &mut rows);
        }
        None => {
            let keys = buttons.filter_map(|button| key_row(context, key_set, button));
            canvas.controls_card(field, &mut keys.chain([pause_row(context)]));
        }
    }
}

fn name(button: Button) -> Text {
    let (name, _icon) = names::command(Command::Button(button));
    name
}

fn gesture_row(context: &Context, button: Button) -> Option<GuideRow> {
    let gesture = match button {
        Button::Left => Text::DragSideways,
        Button::SoftDrop => Text::DragDown,
        Button::HardDrop => Text::FlickDown,
        Button::Cw => Text::TapRight,
        Button::Ccw => Text::TapLeft,
        _ if context.options().swipe_up == Some(button) => Text::SwipeUp,
        _ => return None,
    };
    // One row stands for both directions.
    let action = if button == Button::Left {
        Text::Move
    } else {
        name(button)
    };
    Some((action, label!("{}", context.language().say(gesture)), None))
}

fn key_row(context: &Context, key_set: KeySet, button: Button) -> Option<GuideRow> {
    let command = Command::Button(button);
    // Pads have only the solo set.
    let key = context
        .key_for(key_set, command)
        .or(context.key_for(KeySet::Solo, command))?;
    Some(match names::arrow(key) {
        Some(arrow) => (name(button), Label::EMPTY, Some(arrow)),
        None => (name(button), context.key_name(key), None),
    })
}

fn pause_row(context: &Context) -> GuideRow {
    let key = if context.devices.last_used == InputDevice::Pad {
        "Start"
    } else {
        "Esc"
    };
    (Text::Pause, label!("{key}"), None)
}
