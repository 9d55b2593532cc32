//! Reads the page's queue of events, which carry the browser's own timestamps.

use super::keys;
use super::page::{self, Offer, SpanMut};
use crate::platform::pad::Pad;
use crate::platform::{
    BrowserNews, ClockSpan, InputEvent, IntakeError, PadButton, PointerPhase, RawInput, SocketNews,
};

// The kinds of event. assets/web/events.js numbers them the same, and says what each one carries.
const NONE: u8 = 0;
const KEY: u8 = 1;
const MOUSE: u8 = 2;
const TOUCH: u8 = 3;
const WHEEL: u8 = 4;
const PAD_BUTTON: u8 = 5;
const PAD_STICK: u8 = 6;
const PAD_LOST: u8 = 7;
const FOCUS_LOST: u8 = 8;
const FOCUS_GAINED: u8 = 9;
const TEXT: u8 = 10;
const FILE: u8 = 11;
const EMPTY_CLIPBOARD: u8 = 12;
const UNREADABLE_FILE: u8 = 13;
const KEY_SYMBOL: u8 = 14;
const COPIED: u8 = 15;
const COPY_REFUSED: u8 = 16;
const SAVES_AT_RISK: u8 = 17;
const LINK: u8 = 18;
const SOCKET_TEXT: u8 = 19;
const SOCKET_CLOSED: u8 = 20;

const MOST_PADS: usize = 8;

/// One entry of the page's queue.
struct PageEvent {
    kind: u8,
    at_ms: f64,
    numbers: [f64; 4],
    data: Offer,
}

impl PageEvent {
    fn next() -> Option<PageEvent> {
        let mut fields = [0.0; 6];
        let data = page::next_event(SpanMut::of_numbers(&mut fields));
        let [kind, at_ms, numbers @ ..] = fields;
        let kind = kind as u8;
        if kind == NONE {
            return None;
        }
        Some(PageEvent {
            kind,
            at_ms,
            numbers,
            data,
        })
    }

    fn text(self) -> String {
        self.data.text().unwrap_or_default()
    }

    /// Converts any event but a pad's, which `update_pad` handles.
    fn into_input(self) -> Option<RawInput> {
        let input = match self.kind {
            KEY => {
                let [down, ctrl, shift, _] = self.numbers;
                RawInput::Key {
                    code: keys::by_name(&self.text()),
                    down: down != 0.0,
                    ctrl: ctrl != 0.0,
                    shift: shift != 0.0,
                }
            }
            KEY_SYMBOL => RawInput::KeySymbol {
                symbol: char::from_u32(self.numbers[0] as u32)?,
                code: keys::by_name(&self.text()),
            },
            MOUSE => {
                let [phase, x, y, _] = self.numbers;
                RawInput::Mouse {
                    phase: pointer_phase(phase),
                    x: x as f32,
                    y: y as f32,
                }
            }
            TOUCH => {
                let [phase, x, y, id] = self.numbers;
                RawInput::Touch {
                    // Ids can be negative, and a direct cast would make all of those 0.
                    id: id as i64 as u64,
                    phase: pointer_phase(phase),
                    x: x as f32,
                    y: y as f32,
                }
            }
            WHEEL => RawInput::Wheel {
                notches: self.numbers[0] as f32,
            },
            FOCUS_LOST => RawInput::FocusLost,
            FOCUS_GAINED => RawInput::FocusGained,
            TEXT => RawInput::Text(self.text()),
            LINK => RawInput::Link(self.text()),
            FILE => RawInput::File(self.data.bytes().unwrap_or_default()),
            EMPTY_CLIPBOARD => RawInput::Trouble(IntakeError::EmptyClipboard),
            UNREADABLE_FILE => {
                RawInput::Trouble(IntakeError::BrowserCannotRead { name: self.text() })
            }
            SOCKET_TEXT => RawInput::Socket(self.numbers[0] as u32, SocketNews::Text(self.text())),
            SOCKET_CLOSED => RawInput::Socket(self.numbers[0] as u32, SocketNews::Closed(None)),
            COPIED => RawInput::News(BrowserNews::Copied),
            COPY_REFUSED => RawInput::News(BrowserNews::CopyRefused),
            SAVES_AT_RISK => RawInput::News(BrowserNews::SavesAtRisk),
            _ => return None,
        };
        Some(input)
    }
}

#[derive(Default)]
pub struct Events {
    pads: [Pad; MOST_PADS],
}

impl Events {
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends what happened since the last call.
    pub fn poll(&mut self, into: &mut Vec<InputEvent>) {
        while let Some(event) = PageEvent::next() {
            let at_ms = event.at_ms;
            let mut give = |raw| into.push(InputEvent { at_ms, raw });
            if matches!(event.kind, PAD_BUTTON | PAD_STICK | PAD_LOST) {
                self.update_pad(&event, give);
            } else if let Some(input) = event.into_input() {
                give(input);
            }
        }
    }

    fn update_pad(&mut self, event: &PageEvent, mut give: impl FnMut(RawInput)) {
        let index = event.numbers[0] as usize % MOST_PADS;
        let pad = &mut self.pads[index];
        match event.kind {
            PAD_BUTTON => {
                let [_, button, value, _] = event.numbers;
                if let Some(button) = standard_button(button as usize) {
                    pad.set_button(button, value as f32);
                }
            }
            PAD_STICK => {
                let [_, x, y, _] = event.numbers;
                pad.set_stick(x as f32, y as f32);
            }
            _ => {
                *pad = Pad::default();
                give(RawInput::PadLost { pad: index as u8 });
            }
        }
        pad.report(index as u8, give);
    }

    /// Ends a frame. Unless something is `moving`, the next one waits for an event or for the end of `span`.
    pub fn pace(&mut self, moving: bool, span: ClockSpan) {
        page::pace(moving, span.start as f64, span.end as f64, span.utc_offset);
    }
}

fn pointer_phase(number: f64) -> PointerPhase {
    match number as u8 {
        0 => PointerPhase::Down,
        1 => PointerPhase::Move,
        2 => PointerPhase::Up,
        _ => PointerPhase::Cancel,
    }
}

/// The Gamepad API's standard layout. 10 and 11 are clicks of the sticks.
fn standard_button(index: usize) -> Option<PadButton> {
    let button = match index {
        0 => PadButton::South,
        1 => PadButton::East,
        2 => PadButton::West,
        3 => PadButton::North,
        4 => PadButton::LeftBumper,
        5 => PadButton::RightBumper,
        6 => PadButton::LeftTrigger,
        7 => PadButton::RightTrigger,
        8 => PadButton::Select,
        9 => PadButton::Start,
        12 => PadButton::Up,
        13 => PadButton::Down,
        14 => PadButton::Left,
        15 => PadButton::Right,
        _ => return None,
    };
    Some(button)
}
