//! Keys, pads and touches become buttons and menu moves.

pub(crate) mod bindings;
pub(crate) mod gestures;
pub(crate) mod keys;
pub(crate) mod people;
pub(crate) mod touch_buttons;

use super::platform::{InputEvent, IntakeError, KeyCode, PadButton, PointerPhase, RawInput};
use keys::Key;

/// The mouse, as one more finger.
pub(crate) const MOUSE: u64 = u64::MAX;

/// One thing that the player or the system did, in the order it happened.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Signal {
    pub at_ms: f64,
    pub kind: SignalKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SignalKind {
    Key(KeyStroke),
    Pointer(Pointer),
    Wheel(f32),
    /// Focus or a pad was lost, or frames stopped. Every key counts as released.
    Interrupted,
    Returned,
    Text(String),
    File(Vec<u8>),
    Trouble(IntakeError),
    Close,
}

/// A key on the keyboard or on one particular pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeySource {
    pub key: Key,
    pub pad: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyStroke {
    pub source: KeySource,
    pub down: bool,
    pub ctrl: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pointer {
    pub id: u64,
    pub phase: PointerPhase,
    pub at: (f32, f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputDevice {
    Keyboard,
    Mouse,
    Touch,
    Pad,
}

/// What a key means in menus. These can't be rebound, so no binding can lock a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nav {
    Move(i8, i8),
    Confirm,
    Back,
    Reset,
}

impl KeyStroke {
    /// The menu meaning of a press.
    pub fn nav(self) -> Option<Nav> {
        use {KeyCode as K, PadButton as P};
        Some(match self.source.key {
            _ if !self.down || self.ctrl => return None,
            Key::Board(K::Up | K::W) | Key::Pad(P::Up) => Nav::Move(0, -1),
            Key::Board(K::Down | K::S | K::Tab) | Key::Pad(P::Down) => {
                Nav::Move(0, if self.shift { -1 } else { 1 })
            }
            Key::Board(K::Left | K::A) | Key::Pad(P::Left) => Nav::Move(-1, 0),
            Key::Board(K::Right | K::D) | Key::Pad(P::Right) => Nav::Move(1, 0),
            Key::Board(K::Enter | K::KpEnter | K::Space) | Key::Pad(P::South | P::Start) => {
                Nav::Confirm
            }
            Key::Board(K::Escape | K::Back) | Key::Pad(P::East) => Nav::Back,
            Key::Board(K::Delete | K::Backspace) | Key::Pad(P::West) => Nav::Reset,
            _ => return None,
        })
    }

    pub fn presses(self, code: KeyCode) -> bool {
        self.down && self.source.key == Key::Board(code)
    }
}

/// Tracks what is really down, since systems differ on repeats and send no key-up when focus goes.
pub(crate) struct Devices {
    /// In the order they were pressed.
    down: Vec<KeySource>,
    /// The latest signal pressed the last of them.
    has_fresh_press: bool,
    pub last_used: InputDevice,
}

impl Devices {
    pub fn new() -> Devices {
        Devices {
            down: Vec::with_capacity(16),
            has_fresh_press: false,
            last_used: InputDevice::Keyboard,
        }
    }

    pub fn down(&self) -> &[KeySource] {
        &self.down
    }

    /// Leaves out a press that is still being read, so that it can't count twice.
    pub fn down_before(&self) -> &[KeySource] {
        &self.down[..self.down.len() - usize::from(self.has_fresh_press)]
    }

    pub fn finish_signal(&mut self) {
        self.has_fresh_press = false;
    }

    /// `None` for a repeat, or for the release of a key that isn't down.
    pub fn translate(&mut self, event: InputEvent) -> Option<Signal> {
        let kind = match event.raw {
            RawInput::Key {
                code,
                down,
                ctrl,
                shift,
            } => self.stroke(KeyStroke {
                source: KeySource {
                    key: Key::Board(code),
                    pad: 0,
                },
                down,
                ctrl,
                shift,
            })?,
            RawInput::Pad { pad, button, down } => self.stroke(KeyStroke {
                source: KeySource {
                    key: Key::Pad(button),
                    pad,
                },
                down,
                ctrl: false,
                shift: false,
            })?,
            RawInput::Mouse { phase, x, y } => self.pointer(Pointer {
                id: MOUSE,
                phase,
                at: (x, y),
            }),
            RawInput::Touch { id, phase, x, y } => self.pointer(Pointer {
                id,
                phase,
                at: (x, y),
            }),
            RawInput::Wheel { notches } => SignalKind::Wheel(notches),
            RawInput::FocusLost | RawInput::PadLost { .. } => {
                self.down.clear();
                SignalKind::Interrupted
            }
            RawInput::FocusGained => SignalKind::Returned,
            RawInput::Text(text) => SignalKind::Text(text),
            RawInput::File(bytes) => SignalKind::File(bytes),
            RawInput::Trouble(cause) => SignalKind::Trouble(cause),
            RawInput::Close => SignalKind::Close,
        };
        Some(Signal {
            at_ms: event.at_ms,
            kind,
        })
    }

    fn stroke(&mut self, stroke: KeyStroke) -> Option<SignalKind> {
        if self.down.contains(&stroke.source) == stroke.down {
            return None;
        }
        self.down.retain(|&source| source != stroke.source);
        if stroke.down {
            self.down.push(stroke.source);
            self.has_fresh_press = true;
            self.last_used = match stroke.source.key {
                Key::Pad(_) => InputDevice::Pad,
                // A phone's Back and volume keys don't make it a keyboard.
                Key::Board(KeyCode::Back | KeyCode::Unknown) => self.last_used,
                Key::Board(_) => InputDevice::Keyboard,
            };
        }
        Some(SignalKind::Key(stroke))
    }

    fn pointer(&mut self, pointer: Pointer) -> SignalKind {
        if pointer.phase == PointerPhase::Down {
            self.last_used = if pointer.id == MOUSE {
                InputDevice::Mouse
            } else {
                InputDevice::Touch
            };
        }
        SignalKind::Pointer(pointer)
    }
}
