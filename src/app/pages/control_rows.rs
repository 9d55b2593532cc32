//! The controls of the device in use, for the first game and the pause to list.

use crate::app::context::Context;
use crate::app::input::bindings::{Command, KeySet};
use crate::app::input::InputDevice;
use crate::app::language::{Label, Text};
use crate::app::settings::TouchScheme;
use crate::app::view::controls_list::ControlRow;
use crate::app::view::{controls, names};
use crate::game::button::Button;
use crate::game::ruleset::Ruleset;

/// What a newcomer needs first comes first.
const BUTTONS: [Button; 8] = [
    Button::Left,
    Button::Right,
    Button::Cw,
    Button::HardDrop,
    Button::SoftDrop,
    Button::Ccw,
    Button::HalfTurn,
    Button::Hold,
];

/// Empty for on-screen buttons, which are labelled instead.
pub(crate) fn control_rows(context: &Context, rules: &Ruleset, key_set: KeySet) -> Vec<ControlRow> {
    let buttons = BUTTONS
        .into_iter()
        .filter(|&button| controls::is_used(button, rules));
    // Touch always plays the first well.
    let touch_scheme = context.touch_scheme().filter(|_| key_set != KeySet::Right);
    match touch_scheme {
        Some(TouchScheme::Gestures) => buttons
            .filter_map(|button| gesture_row(context, button))
            .collect(),
        Some(TouchScheme::Buttons) => Vec::new(),
        None => {
            let keys = buttons.filter_map(|button| key_row(context, key_set, button));
            keys.chain([pause_row(context)]).collect()
        }
    }
}

fn name(button: Button) -> Text {
    let (name, _icon) = names::command(Command::Button(button));
    name
}

fn in_words(action: Text, how: Label) -> ControlRow {
    ControlRow {
        action,
        how,
        icon: None,
    }
}

fn gesture_row(context: &Context, button: Button) -> Option<ControlRow> {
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
    Some(in_words(
        action,
        Label::of(&context.language().say(gesture)),
    ))
}

fn key_row(context: &Context, key_set: KeySet, button: Button) -> Option<ControlRow> {
    let command = Command::Button(button);
    // Pads have only the solo set.
    let key = context
        .key_for(key_set, command)
        .or(context.key_for(KeySet::Solo, command))?;
    let icon = names::arrow(key);
    let how = if icon.is_some() {
        Label::EMPTY
    } else {
        context.key_name(key)
    };
    Some(ControlRow {
        action: name(button),
        how,
        icon,
    })
}

fn pause_row(context: &Context) -> ControlRow {
    let key = if context.devices.last_used == InputDevice::Pad {
        "Start"
    } else {
        "Esc"
    };
    in_words(Text::Pause, Label::of(&key))
}
