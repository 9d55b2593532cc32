//! What a judge says of a move or a try, and what is to follow it.

use crate::language::Text;
use engine::rules::piece::Location;

#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub is_right: bool,
    /// The praise, or the reason for a miss.
    pub words: Text,
    /// Whether the tally counts it. A wrong hold is only taken back, and a hopeless deal is not the player's fault.
    pub counts: bool,
    /// A piece that is taken off the board, and fades where it lay.
    pub piece: Option<Location>,
    /// How long the position stays in view before the sequel.
    pub look_ms: f64,
    pub sequel: Sequel,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sequel {
    PlayOn,
    /// The last lock or hold is undone.
    TakeBack,
    /// The game goes back to when it had locked this many pieces.
    GoBackTo(u32),
    /// The source deals its next position.
    Deal,
    /// A card gives the result, and the player chooses what comes next.
    Ask,
}

impl Verdict {
    pub fn right(words: Text, sequel: Sequel) -> Verdict {
        Verdict {
            is_right: true,
            words,
            counts: true,
            piece: None,
            look_ms: 0.0,
            sequel,
        }
    }

    pub fn wrong(words: Text, sequel: Sequel) -> Verdict {
        Verdict {
            is_right: false,
            ..Verdict::right(words, sequel)
        }
    }
}
