//! What the player and the system did, in the order that it happened.

use super::error::IntakeError;
use macroquad::input::KeyCode;

/// The most bytes that a picked or dropped file may have. It is this large because an export of all the player's
/// data holds many replays. `assets/web/exchange.js` has the same limit.
pub const LARGEST_FILE: usize = 64 << 20;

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

/// What only a browser has to say, some time after it was asked.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum BrowserNews {
    Copied,
    CopyRefused,
    /// It will delete the saves if the player stays away. This comes once for each browser.
    SavesAtRisk,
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
    /// Also a hidden tab, or an app in the background. No key-ups follow.
    FocusLost,
    FocusGained,
    /// A paste, or the URL's fragment without its `#`.
    Text(String),
    /// A picked or dropped file, cut one byte past `LARGEST_FILE` so that its reader can tell that it was too long.
    File(Vec<u8>),
    /// Why a pick or a paste failed.
    Trouble(IntakeError),
    News(BrowserNews),
    /// The window is being closed. It stays open until `quit` is called.
    Close,
}

#[derive(Clone, PartialEq, Debug)]
pub struct InputEvent {
    /// On the clock of `now_ms`.
    pub at_ms: f64,
    pub raw: RawInput,
}
