//! What the player and the system did, in the order that it happened.

use super::error::{IntakeError, SocketError};
use macroquad::input::KeyCode;

/// Buttons are named by their place on the pad. The left stick gives the four directions too.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum PadButton {
    Up,
    Down,
    Left,
    Right,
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
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

/// An answer that a browser gives some time after the request.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum BrowserNews {
    Copied,
    CopyRefused,
    /// The browser will delete the saves if the player stays away. This is sent once for each browser.
    SavesAtRisk,
}

/// What the socket to a relay brings.
#[derive(Clone, PartialEq, Debug)]
pub enum SocketNews {
    Text(String),
    /// Nothing has come for a second. This wakes a still screen, so that the game can notice a dead connection.
    Quiet,
    /// The cause is `None` for an ordinary failure of the network, and whenever a browser keeps it to itself.
    Closed(Option<SocketError>),
}

/// Positions are in physical pixels.
#[derive(Clone, PartialEq, Debug)]
pub enum RawInput {
    /// `code` is the key's place, named as on a US keyboard, whatever the layout.
    /// Auto-repeat gives further downs with no up between them. `ctrl` is also Cmd.
    Key {
        code: KeyCode,
        down: bool,
        ctrl: bool,
        shift: bool,
    },
    /// What the key at this place types with no modifier, in the layout now in use. It comes
    /// before that key's press at the latest, and again when the layout changes.
    KeySymbol {
        code: KeyCode,
        symbol: char,
    },
    /// The left button. `Move` also comes while hovering.
    Mouse {
        phase: PointerPhase,
        x: f32,
        y: f32,
    },
    Touch {
        id: u64,
        phase: PointerPhase,
        x: f32,
        y: f32,
    },
    /// Positive scrolls the content down.
    Wheel {
        notches: f32,
    },
    Pad {
        pad: u8,
        button: PadButton,
        down: bool,
    },
    PadLost {
        pad: u8,
    },
    /// This is also sent for a hidden tab, or an app in the background. No releases follow for the keys that were down.
    FocusLost,
    FocusGained,
    /// Pasted text. During a game, the paste may have been an accident.
    Text(String),
    /// A link that was followed or dropped on the window. It may be only the fragment, without its `#`.
    Link(String),
    /// A picked or dropped file. One that `is_too_large` may be cut short.
    File(Vec<u8>),
    /// Why a pick or a paste failed.
    Trouble(IntakeError),
    News(BrowserNews),
    /// The number is the id that the socket was opened with.
    Socket(u32, SocketNews),
    /// The window is being closed. It stays open until `quit` is called.
    Close,
}

#[derive(Clone, PartialEq, Debug)]
pub struct InputEvent {
    /// When it happened, by the clock of `now_ms`.
    pub at_ms: f64,
    pub raw: RawInput,
}
