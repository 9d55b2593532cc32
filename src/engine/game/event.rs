//! The events that a game reports, for sound, effects and statistics to react to.

use super::phase::Outcome;
use super::ruleset::Micros;
use crate::colour::piece::ColourPiece;
use crate::rules::attack::Volley;
use crate::rules::board::RowSet;
use crate::rules::piece::Location;
use crate::rules::scoring::Clear;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece spawned, from the queue or from hold.
    Appeared,
    Shifted,
    Turned,
    Held,
    HardDropped {
        from: Location,
        rows: u8,
    },
    Locked(Lock),
    GarbageRose {
        rows: u32,
    },
    /// The well was emptied instead of topping out, as in Zen.
    WellEmptied,
    Colour(ColourEvent),
    LevelUp(u32),
    Ended(Outcome),
}

impl Event {
    /// If this event ends a piece's turn, returns its time and the attack that the piece sends.
    pub fn piece_done(self) -> Option<(Micros, u32)> {
        match self {
            Event::Locked(lock) => Some((lock.at, lock.sent)),
            Event::Colour(ColourEvent::Settled { at, sent }) => Some((at, sent)),
            _ => None,
        }
    }
}

/// The events of a colour well, which replace `HardDropped`, `Locked` and `GarbageRose`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourEvent {
    HardDropped {
        from: ColourPiece,
        rows: u8,
    },
    Locked {
        at: Micros,
        piece: ColourPiece,
    },
    /// One link of a chain popped. `blocks` includes garbage blocks.
    Popped {
        at: Micros,
        link: u32,
        blocks: u32,
        points: u32,
    },
    /// Everything has come to rest after a lock, whether or not anything popped.
    Settled {
        at: Micros,
        sent: u32,
    },
    GarbageFell {
        blocks: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub at: Micros,
    /// Where the piece locked, before any rows cleared.
    pub location: Location,
    /// The first clear. In a cascade, its `perfect` says whether the whole chain left the well empty.
    pub clear: Clear,
    /// The rows of the first clear.
    pub rows: RowSet,
    /// The total lines of all the clears.
    pub lines: u32,
    /// The number of clears. Only a cascade has more than one.
    pub chain: u32,
    /// What the clears or the spin scored, without the points for dropping.
    pub points: u64,
    pub attack: u32,
    /// The attack that was left after cancelling pending garbage.
    pub sent: u32,
    /// `sent`, as the separate attacks that make it up.
    pub sent_attacks: Volley,
    /// The rows of pending garbage that it cancelled.
    pub cancelled: u32,
    /// The part of `attack` that was a surge.
    pub surge: u32,
    /// How many of the cleared rows had garbage in them.
    pub garbage_cleared: u32,
}
