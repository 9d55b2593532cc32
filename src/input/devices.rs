//! Turns the platform's events into signals, and tracks which keys are down and which device is in use.

use super::key_labels::{is_latin, label_for_symbol};
use super::keys::Key;
use super::signal::{KeySource, KeyStroke, Pointer, Signal, SignalKind, MOUSE};
use crate::language::Language;
use crate::platform::{InputEvent, KeyCode, PointerPhase, RawInput};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputDevice {
    Keyboard,
    Mouse,
    Touch,
    Pad,
}

/// Tracks what is really down, since systems differ on repeats and send no key-up when focus goes.
pub(crate) struct Devices {
    /// The keys that are down, in the order that they were pressed.
    down: Vec<KeySource>,
    /// Whether the last key in `down` was pressed by the signal that is now being read.
    has_fresh_press: bool,
    pub last_used: InputDevice,
    symbols: HashMap<KeyCode, char>,
}

impl Devices {
    pub fn new(first_device: InputDevice) -> Devices {
        Devices {
            down: Vec::new(),
            has_fresh_press: false,
            last_used: first_device,
            symbols: HashMap::new(),
        }
    }

    pub fn down(&self) -> &[KeySource] {
        &self.down
    }

    /// The keys that are down, without a press that is still being read, so that it can't count twice.
    pub fn down_before(&self) -> &[KeySource] {
        match self.down.split_last() {
            Some((_, earlier)) if self.has_fresh_press => earlier,
            _ => &self.down,
        }
    }

    /// The symbol that the key at this position types, if the system has reported it.
    pub fn symbol(&self, code: KeyCode) -> Option<char> {
        self.symbols.get(&code).copied()
    }

    /// A key's name as the player's keyboard layout labels it, or else as a US keyboard does.
    pub fn key_name(&self, key: Key, language: Language) -> String {
        match self.own_label(key, language) {
            Some(label) => label,
            None => key.name(language),
        }
    }

    fn own_label(&self, key: Key, language: Language) -> Option<String> {
        let Key::Board(place) = key else {
            return None;
        };
        // Keyboards for other scripts carry the US labels too, and their few Latin signs would duplicate some of those.
        if self
            .symbol(KeyCode::A)
            .is_some_and(|symbol| !is_latin(symbol))
        {
            return None;
        }
        label_for_symbol(place, self.symbol(place)?, language)
    }

    /// Call this once the latest signal has been read.
    pub fn finish_signal(&mut self) {
        self.has_fresh_press = false;
    }

    /// Turns an event into a signal. Returns `None` for a key repeat, or for the release of a key that isn't down.
    pub fn translate(&mut self, event: InputEvent) -> Option<Signal> {
        let kind = self.signal_kind(event.raw)?;
        match kind {
            SignalKind::Key(stroke) => {
                let was_down = self.down.contains(&stroke.source);
                if stroke.down == was_down {
                    return None;
                }
                self.track_key(stroke);
            }
            SignalKind::Pointer(pointer) if pointer.phase == PointerPhase::Down => {
                self.last_used = match pointer.id {
                    MOUSE => InputDevice::Mouse,
                    _ => InputDevice::Touch,
                };
            }
            SignalKind::Interrupted => self.down.clear(),
            _ => {}
        }
        Some(Signal {
            at_ms: event.at_ms,
            kind,
        })
    }

    fn track_key(&mut self, stroke: KeyStroke) {
        if !stroke.down {
            self.down.retain(|&source| source != stroke.source);
            return;
        }
        self.down.push(stroke.source);
        self.has_fresh_press = true;
        match stroke.source.key {
            Key::Pad(_) => self.last_used = InputDevice::Pad,
            // A phone's Back and volume keys don't make it a keyboard.
            Key::Board(KeyCode::Back | KeyCode::Unknown) => {}
            Key::Board(_) => self.last_used = InputDevice::Keyboard,
        }
    }

    /// Returns `None` for an event that only updates what is known about the keyboard.
    fn signal_kind(&mut self, raw: RawInput) -> Option<SignalKind> {
        let kind = match raw {
            RawInput::KeySymbol { code, symbol } => {
                self.symbols.insert(code, symbol);
                return None;
            }
            RawInput::Key {
                code,
                down,
                ctrl,
                shift,
            } => {
                let key = Key::Board(code);
                let source = KeySource { key, pad: 0 };
                SignalKind::Key(KeyStroke {
                    source,
                    symbol: self.symbol(code),
                    down,
                    ctrl,
                    shift,
                })
            }
            RawInput::Pad { pad, button, down } => {
                let key = Key::Pad(button);
                let source = KeySource { key, pad };
                SignalKind::Key(KeyStroke {
                    source,
                    symbol: None,
                    down,
                    ctrl: false,
                    shift: false,
                })
            }
            RawInput::Mouse { phase, x, y } => SignalKind::Pointer(Pointer {
                id: MOUSE,
                phase,
                at: (x, y),
            }),
            RawInput::Touch { id, phase, x, y } => SignalKind::Pointer(Pointer {
                id,
                phase,
                at: (x, y),
            }),
            RawInput::Wheel { notches } => SignalKind::Wheel(notches),
            RawInput::FocusLost | RawInput::PadLost { .. } => SignalKind::Interrupted,
            RawInput::FocusGained => SignalKind::Returned,
            RawInput::Text(text) => SignalKind::Text(text),
            RawInput::Link(text) => SignalKind::Link(text),
            RawInput::File(bytes) => SignalKind::File(bytes),
            RawInput::Trouble(cause) => SignalKind::Trouble(cause),
            RawInput::News(news) => SignalKind::News(news),
            // The room has had these before any press is read.
            RawInput::Socket(..) => return None,
            RawInput::Close => SignalKind::Close,
        };
        Some(kind)
    }
}
