//! What the player and the system did, as the scenes are told of it.

use super::keys::Key;
use crate::geometry::Point;
use crate::platform::key_places::shortcut_symbol;
use crate::platform::{BrowserNews, IntakeError, KeyCode, PointerPhase};

/// The pointer id of the mouse, which is treated as one more finger.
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
    /// The wheel turned by this many notches. A positive number scrolls down.
    Wheel(f32),
    /// Focus or a pad was lost, or frames stopped. Every key counts as released.
    Interrupted,
    /// The focus came back.
    Returned,
    /// This text was pasted.
    Text(String),
    /// A link that was followed or dropped, which is opened on any screen.
    Link(String),
    /// A picked or dropped file.
    File(Vec<u8>),
    /// Why a pick or a paste failed.
    Trouble(IntakeError),
    News(BrowserNews),
    /// The window is being closed.
    Close,
}

/// A key on the keyboard or on one particular pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeySource {
    pub key: Key,
    /// The number of the pad. It is 0 for the keyboard.
    pub pad: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyStroke {
    pub source: KeySource,
    /// The symbol that the key types, if the system has reported it.
    pub symbol: Option<char>,
    pub down: bool,
    pub ctrl: bool,
    pub shift: bool,
}

impl KeyStroke {
    /// The letter or sign that a shortcut goes by: the one that the key types, or on a layout
    /// with no Latin letters, the one that a US keyboard has there.
    pub fn shortcut(self) -> Option<char> {
        let Key::Board(code) = self.source.key else {
            return None;
        };
        shortcut_symbol(code, self.symbol)
    }

    pub fn presses(self, code: KeyCode) -> bool {
        self.down && self.source.key == Key::Board(code)
    }
}

/// A finger or the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pointer {
    pub id: u64,
    pub phase: PointerPhase,
    pub at: Point,
}
