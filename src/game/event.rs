//! What a game tells sound, effects and statistics.

use super::phase::Outcome;
use super::ruleset::Micros;
use crate::colour::piece::ColourPiece;
use crate::rules::board::RowSet;
use crate::rules::piece::Location;
use crate::rules::scoring::Clear;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// From the queue or out of hold.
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
    /// In place of a top-out.
    WellEmptied,
    Colour(ColourEvent),
    LevelUp(u32),
    Ended(Outcome),
}

impl Event {
    /// When a piece has done all that it does: the time, and the attack that it sends.
    pub fn piece_done(self) -> Option<(Micros, u32)> {
        match self {
            Event::Locked(lock) => Some((lock.at, lock.sent)),
            Event::Colour(ColourEvent::Settled { at, sent }) => Some((at, sent)),
            _ => None,
        }
    }
}

/// What a colour well has in place of hard drops, locks and rising garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourEvent {
    HardDropped {
        from: ColourPiece,
        rows: u8,
    },
    Locked {
        at: Micros,
        piece: ColourPiece,
    },
    /// `blocks` counts garbage too.
    Popped {
        at: Micros,
        link: u32,
        blocks: u32,
        points: u32,
    },
    /// A piece's chain is over, even one of no links.
    Settled {
        at: Micros,
        sent: u32,
    },
    GarbageFell {
        blocks: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lock {
    pub at: Micros,
    /// Where the piece locked, before any rows cleared.
    pub location: Location,
    /// The first clear. `perfect` speaks for the whole chain.
    pub clear: Clear,
    /// The first clear's rows.
    pub rows: RowSet,
    /// The lines of all clears together.
    pub lines: u32,
    /// The number of clears, which passes 1 only with cascades.
    pub chain: u32,
    /// What the clears or the spin scored, without the points for dropping.
    pub points: u64,
    pub attack: u32,
    /// The attack left after cancelling.
    pub sent: u32,
}
