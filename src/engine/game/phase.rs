//! The phases of a well. Each phase holds its own timers.

use super::auto_shift::ShiftDirection;
use super::in_play::InPlay;
use super::ruleset::Micros;
use crate::rules::rotation::Turn;
use crate::rules::scoring::Spin;

/// Whether a game goes on, and if not, how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The game goes on.
    Playing,
    /// The mode's goal was met.
    Finished,
    /// The stack reached the top.
    ToppedOut,
    /// A puzzle ran out of pieces before its goal was met.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Falling(Falling),
    /// The wait between a lock and the next piece.
    Delay {
        until: Micros,
        buffered: BufferedPresses,
    },
    /// The piece has no room to spawn, but a hold or a turn may still save it. A game driven by buttons leaves this
    /// phase in the same instant. A game driven by placements waits here for the next placement.
    Blocked(InPlay),
    Ended(Outcome),
}

impl Phase {
    pub fn delay_until(until: Micros) -> Phase {
        Phase::Delay {
            until,
            buffered: BufferedPresses::default(),
        }
    }

    pub fn falling(&self) -> Option<&Falling> {
        match self {
            Phase::Falling(falling) => Some(falling),
            Phase::Delay { .. } | Phase::Blocked(_) | Phase::Ended(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Falling {
    pub piece: InPlay,
    /// When the piece appeared or last fell a row.
    pub fell_at: Micros,
    pub fall_at: Option<Micros>,
    pub lock_at: Option<Micros>,
    /// How many presses have moved the piece since it first rested on its lowest row so far. It is `None` until the
    /// piece rests there.
    pub moves_since_rest: Option<u8>,
    /// The lowest row that the piece has ever reached.
    pub lowest_row: i8,
    /// The spin that the piece would score if it locked here.
    pub spin: Spin,
}

impl Falling {
    /// A piece that has just appeared, with no timer running yet.
    pub fn new(piece: InPlay, now: Micros) -> Falling {
        Falling {
            piece,
            fell_at: now,
            fall_at: None,
            lock_at: None,
            moves_since_rest: None,
            lowest_row: piece.lowest_row(),
            spin: Spin::None,
        }
    }
}

/// Presses made during a delay, to apply to the next piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BufferedPresses {
    pub hold: bool,
    pub turn: Option<Turn>,
    pub shift: Option<ShiftDirection>,
}
