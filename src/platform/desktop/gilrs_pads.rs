//! Gamepads on Windows and macOS, through gilrs.

use std::collections::HashMap;

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::platform::pad::Pad;
use crate::platform::{PadButton, RawInput};

/// Never returns while the system can report pads.
pub fn watch_pads(send: fn(RawInput)) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    let mut pads: HashMap<u8, Pad> = HashMap::new();
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else {
            continue;
        };
        let number = usize::from(event.id) as u8;
        let pad = pads.entry(number).or_default();
        match event.event {
            EventType::ButtonChanged(button, value, _) => {
                if let Some(button) = pad_button(button) {
                    pad.set_button(button, value);
                }
            }
            EventType::AxisChanged(..) => {
                let state = gilrs.gamepad(event.id);
                let right = state.value(Axis::LeftStickX);
                let up = state.value(Axis::LeftStickY);
                pad.set_stick(right, -up);
            }
            EventType::Disconnected => {
                *pad = Pad::default();
                send(RawInput::PadLost { pad: number });
            }
            _ => {}
        }
        pad.report(number, send);
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    let button = match button {
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    };
    Some(button)
}
