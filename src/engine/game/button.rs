//! The eight buttons, and a timed press or release of one.

/// Everything a player can do to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// Shifts one cell left, and repeats while held.
    Left,
    /// Shifts one cell right, and repeats while held.
    Right,
    /// Falls faster while held.
    SoftDrop,
    /// Drops the piece and locks it.
    HardDrop,
    /// Turns clockwise.
    Cw,
    /// Turns counter-clockwise.
    Ccw,
    /// Turns by a half.
    HalfTurn,
    /// Swaps the piece with the held one.
    Hold,
}

impl Button {
    pub const ALL: [Button; 8] = [
        Button::Left,
        Button::Right,
        Button::SoftDrop,
        Button::HardDrop,
        Button::Cw,
        Button::Ccw,
        Button::HalfTurn,
        Button::Hold,
    ];

    /// The button's name in replay files.
    pub fn id(self) -> &'static str {
        match self {
            Button::Left => "left",
            Button::Right => "right",
            Button::SoftDrop => "soft_drop",
            Button::HardDrop => "hard_drop",
            Button::Cw => "cw",
            Button::Ccw => "ccw",
            Button::HalfTurn => "half_turn",
            Button::Hold => "hold",
        }
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A set of buttons that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held(u8);

impl Held {
    pub fn has(self, button: Button) -> bool {
        self.0 & button.bit() != 0
    }

    pub fn set(&mut self, button: Button, down: bool) {
        if down {
            self.0 |= button.bit();
        } else {
            self.0 &= !button.bit();
        }
    }

    pub fn buttons(self) -> impl Iterator<Item = Button> {
        Button::ALL
            .into_iter()
            .filter(move |&button| self.has(button))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub ms: u32,
    /// Which well the input is for: 0, or 1 for the second well of a match.
    pub player: u8,
    pub button: Button,
    pub pressed: bool,
}
