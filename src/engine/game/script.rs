//! A game that was played in another stacker, as a list of what happened to each piece.
//!
//! Another stacker's gravity and auto-shift are not ours, so its keys would not give the same game here. An importer
//! works out each move, and the game then makes those moves with its own kicks, spins and attack.

use crate::rules::piece::Piece;
use crate::rules::rotation::Turn;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub origin: Origin,
    /// One for each well of the match.
    pub wells: Vec<WellScript>,
}

/// Where an imported game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub site: Site,
    /// Its place in its match, counted from 1.
    pub round: u32,
    pub rounds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Site {
    Tetrio,
    Jstris,
    /// A room of our own. Its wells are played by their keys from the start, and a script holds only the garbage that
    /// came and any forfeit.
    Room,
}

impl Site {
    pub fn name(self) -> &'static str {
        match self {
            Site::Tetrio => "TETR.IO",
            Site::Jstris => "Jstris",
            Site::Room => "Online",
        }
    }

    /// How many rows above our own spawn its pieces appear.
    pub fn spawn_lift(self) -> i8 {
        match self {
            Site::Tetrio => 1,
            Site::Jstris | Site::Room => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WellScript {
    /// The player's name, as their file gives it.
    pub name: String,
    /// Every piece that was dealt or seen, in whole bags from the first.
    pub queue: Vec<Piece>,
    /// In order of time. Every copy of a game shares the list.
    pub moves: Arc<[TimedMove]>,
}

/// A move is made before any input that has the same time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    pub ms: u32,
    pub what: Move,
}

/// A move that isn't possible when its time comes does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The next piece appears.
    Deal,
    Left,
    Right,
    /// The piece falls one row.
    Fall,
    Turn(Turn),
    Hold,
    HardDrop,
    /// The piece locks without a hard drop.
    Lock,
    /// An attack arrives, and can be cancelled from now on.
    Incoming {
        rows: u8,
    },
    /// One row of garbage rises, and pushes up a falling piece that is in its way. It is taken from the oldest attack,
    /// or else it is a row to dig.
    Rise {
        hole: u8,
    },
    TopOut,
    Finish,
    /// From here on a person plays the well, under its own timers. Only the script's attacks still come.
    HandOver,
}

impl WellScript {
    /// When a person took over the well, if one did.
    pub fn hand_over_ms(&self) -> Option<u32> {
        let mut moves = self.moves.iter();
        let hand_over = moves.find(|timed| timed.what == Move::HandOver)?;
        Some(hand_over.ms)
    }

    /// The script with a top-out at `ms`, unless it has an end of its own.
    pub fn ending_by(&self, ms: u32) -> WellScript {
        let mut moves = self.moves.to_vec();
        let last = moves.last().copied();
        if last.is_none_or(|last| last.what != Move::TopOut && last.ms <= ms) {
            let what = Move::TopOut;
            moves.push(TimedMove { ms, what });
        }
        WellScript {
            moves: moves.into(),
            ..self.clone()
        }
    }

    /// The script for a person who plays on from `ms`, against the attacks that really came.
    pub fn handed_over_at(&self, ms: u32) -> WellScript {
        if self.hand_over_ms().is_some_and(|earlier| earlier <= ms) {
            return self.clone();
        }
        let made = self.moves.partition_point(|timed| timed.ms <= ms);
        let (before, after) = self.moves.split_at(made);
        let hand_over = TimedMove {
            ms,
            what: Move::HandOver,
        };
        let attacks = after
            .iter()
            .filter(|timed| matches!(timed.what, Move::Incoming { .. }));
        WellScript {
            moves: before
                .iter()
                .chain([&hand_over])
                .chain(attacks)
                .copied()
                .collect(),
            ..self.clone()
        }
    }
}
