//! What a well is doing. Each phase owns its timers.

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
    /// Between a lock and the next piece.
    Delay {
        until: Micros,
        kept: KeptPresses,
    },
    Ended(Outcome),
}

impl Phase {
    pub fn delay_until(until: Micros) -> Phase {
        Phase::Delay {
            until,
            kept: KeptPresses::default(),
        }
    }

    pub fn falling(&self) -> Option<&Falling> {
        match self {
            Phase::Falling(falling) => Some(falling),
            Phase::Delay { .. } | Phase::Ended(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Falling {
    pub piece: InPlay,
    pub fall_at: Option<Micros>,
    pub lock_at: Option<Micros>,
    /// Presses that moved the piece since it rested at its lowest row so far. `None` until it has.
    pub moves_since_rest: Option<u8>,
    /// The lowest row that the piece has ever reached.
    pub lowest_row: i8,
    /// What the piece would score if it locked here.
    pub spin: Spin,
}

impl Falling {
    /// A piece that has just appeared, with no timer running yet.
    pub fn new(piece: InPlay) -> Falling {
        Falling {
            piece,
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
pub(super) struct KeptPresses {
    pub hold: bool,
    pub turn: Option<Turn>,
    pub shift: Option<ShiftDirection>,
}
