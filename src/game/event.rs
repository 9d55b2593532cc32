//! What a game tells sound, effects and statistics.

use super::phase::Outcome;
use super::ruleset::Micros;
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
    LevelUp(u32),
    Ended(Outcome),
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
