//! The list of controls that the first game shows.

use crate::app::input::bindings::{Command, KeySet};
use crate::app::input::InputDevice;
use crate::app::language::{label, Label, Text};
use crate::app::scenes::context::Context;
use crate::app::settings::TouchScheme;
use crate::app::ui::canvas::Canvas;
use crate::app::view::layout::FieldLayout;
use crate::app::view::{controls, names};
use crate::game::button::Button;
use crate::game::ruleset::Ruleset;

pub(super) fn draw(
    canvas: &mut Canvas,
    context: &Context,
    field: &FieldLayout,
    rules: &Ruleset,
    key_set: KeySet,
) {
    let language = context.language();
    let buttons = Button::ALL
        .into_iter()
        .filter(|&button| controls::is_used(button, rules));
    let name = |button| names::command(Command::Button(button)).0;
    match context.touch_scheme().filter(|_| key_set != KeySet::Right) {
        Some(TouchScheme::Gestures) => {
            let gesture = |button| match button {
                Button::Left => Some((Text::Move, Text::DragSideways)),
                Button::SoftDrop => Some((name(button), Text::DragDown)),
                Button::HardDrop => Some((name(button), Text::FlickDown)),
                Button::Cw => Some((name(button), Text::TapRight)),
                Button::Ccw => Some((name(button), Text::TapLeft)),
                _ => (context.options().swipe_up == Some(button))
                    .then_some((name(button), Text::SwipeUp)),
            };
            let rows = buttons
                .filter_map(gesture)
                .map(|(action, how)| (action, label!("{}", language.say(how)), None));
            canvas.controls_card(field, &mut { rows });
        }
        Some(TouchScheme::Buttons) => {
            canvas.controls_card(
                field,
                &mut buttons.map(|button| (name(button), Label::EMPTY, Some(names::icon(button)))),
            );
        }
        None => {
            let keys = buttons.filter_map(|button| {
                let command = Command::Button(button);
                let key = context
                    .key_for(key_set, command)
                    .or(context.key_for(KeySet::Solo, command))?;
                let arrow = names::arrow(key);
                Some((
                    name(button),
                    arrow.map_or(key.name(language), |_| Label::EMPTY),
                    arrow,
                ))
            });
            let pause = if context.devices.last_used == InputDevice::Pad {
                "Start"
            } else {
                "Esc"
            };
            canvas.controls_card(
                field,
                &mut keys.chain([(Text::Pause, label!("{pause}"), None)]),
            );
        }
    }
}
