//! Reads the page's queue of events, which carry the browser's own timestamps.

use super::{keys, page};
use crate::app::platform::pad::Pad;
use crate::app::platform::PadButton::{self, *};
use crate::app::platform::{InputEvent, IntakeError, PointerPhase, RawInput};

// The kinds of event, as numbered in assets/web/input.js.
const KEY: u8 = 1;
const MOUSE: u8 = 2;
const TOUCH: u8 = 3;
const WHEEL: u8 = 4;
const PAD_BUTTON: u8 = 5;
const PAD_STICK: u8 = 6;
const PAD_LOST: u8 = 7;
const FOCUS: u8 = 8;
const TEXT: u8 = 9;
const FILE: u8 = 10;
const TROUBLE: u8 = 11;

const PHASES: [PointerPhase; 4] = [
    PointerPhase::Down,
    PointerPhase::Move,
    PointerPhase::Up,
    PointerPhase::Cancel,
];

#[derive(Default)]
pub struct Events {
    pads: [Pad; 8],
}

impl Events {
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends what happened since the last call.
    pub fn poll(&mut self, into: &mut Vec<InputEvent>) {
        loop {
            let mut fields = [0.0; 5];
            let length = page::next_event(&mut fields);
            let [kind, at_ms, tag, x, y] = fields;
            let (tag, x, y) = (tag as u32, x as f32, y as f32);
            let phase = PHASES[tag as usize % 4];
            let text = || page::text(length).unwrap_or_default();
            let mut give = |raw| into.push(InputEvent { at_ms, raw });
            let (number, pad) = (tag as u8 % 8, &mut self.pads[tag as usize % 8]);
            match kind as u8 {
                KEY => give(RawInput::Key {
                    code: keys::by_name(&text()),
                    down: tag != 0,
                    ctrl: x != 0.0,
                    shift: y != 0.0,
                }),
                MOUSE => give(RawInput::Mouse { phase, x, y }),
                TOUCH => give(RawInput::Touch {
                    id: (tag / 4).into(),
                    phase,
                    x,
                    y,
                }),
                WHEEL => give(RawInput::Wheel { notches: y }),
                PAD_BUTTON => standard_button(x as usize)
                    .into_iter()
                    .for_each(|button| pad.set_button(button, y)),
                PAD_STICK => pad.set_stick(x, y),
                PAD_LOST => {
                    *pad = Pad::default();
                    give(RawInput::PadLost { pad: number });
                }
                FOCUS => give(if tag == 0 {
                    RawInput::FocusLost
                } else {
                    RawInput::FocusGained
                }),
                TEXT => give(RawInput::Text(text())),
                FILE => give(RawInput::File(page::bytes(length).unwrap_or_default())),
                TROUBLE => give(RawInput::Trouble(IntakeError::Worded(text()))),
                _ => return,
            }
            pad.report(number, give);
        }
    }

    /// Ends a frame. Unless something is `moving`, the next one waits for an event.
    pub fn pace(&mut self, moving: bool) {
        page::pace(moving);
    }
}

/// The Gamepad API's standard layout. 10 and 11 are clicks of the sticks.
fn standard_button(index: usize) -> Option<PadButton> {
    let first = [
        South,
        East,
        West,
        North,
        LeftBumper,
        RightBumper,
        LeftTrigger,
        RightTrigger,
        Select,
        Start,
    ];
    first
        .get(index)
        .or([Up, Down, Left, Right].get(index.wrapping_sub(12)))
        .copied()
}
