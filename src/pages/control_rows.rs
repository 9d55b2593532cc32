//! The controls of the device in use, for the first game and the pause to list.

use crate::context::Context;
use crate::input::bindings::{Command, KeySet};
use crate::input::InputDevice;
use crate::language::Text;
use crate::settings::TouchScheme;
use crate::view::controls_list::ControlRow;
use crate::view::{controls, names};
use engine::game::button::Button;
use engine::game::ruleset::Ruleset;

/// In the order in which a newcomer needs them.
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

/// The list is empty for on-screen buttons, because they carry their own labels.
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

fn in_words(action: Text, how: String) -> ControlRow {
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
        context.language().say(gesture).to_string(),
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
        String::new()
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
    in_words(Text::Pause, key.to_string())
}
