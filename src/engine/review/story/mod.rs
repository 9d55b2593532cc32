//! Why a round was lost.
//!
//! `teller` goes back from the last move. From each position, `rescue` plays on at the player's pace against the garbage
//! that really came, and `fault` names what the player did differently. If no position has both a rescue and a fault,
//! the story gives the figures of the last moves.

mod fault;
mod rescue;
mod teller;

pub use fault::Fault;
pub use rescue::Rescue;
pub(super) use teller::Storyteller;

use super::move_log::{LoggedMove, MoveLog};

/// Fewer rows than this are not what ended the round.
const LEAST_HIT: u32 = 3;
const BURST_MS: u32 = 2000;
/// A stack that never gets below this height has no room for an ordinary attack.
const STUCK_HEIGHT: u32 = 9;

#[derive(Clone, Debug)]
pub struct Story {
    pub round: u32,
    pub plot: Plot,
}

#[derive(Clone, Debug)]
pub enum Plot {
    Turned(Box<TurningPoint>),
    Outpaced(LastStretch),
    /// Little garbage came, but the stack was already high and never came down.
    Stuck(LastStretch),
}

/// The move that lost the round.
#[derive(Clone, Debug)]
pub struct TurningPoint {
    pub index: usize,
    pub fault: Fault,
    /// The height of the stack before that move, and how many moves came after it.
    pub height: u32,
    pub moves_left: usize,
    pub hit: Option<Hit>,
    pub rescue: Rescue,
}

/// The most garbage that rose at once, or over moves in a row, after a turning point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub rows: u32,
    /// The height of the stack as it began to rise, and how many moves after the turning point that was.
    pub height: u32,
    pub moves_later: usize,
}

/// The figures of the last moves of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastStretch {
    pub time_ms: u32,
    pub pieces: u32,
    /// The rows of garbage that came, and those that the player cancelled or dug.
    pub rows_came: u32,
    pub rows_answered: u32,
    /// The most rows that came within two seconds.
    pub biggest_burst: u32,
    /// The lowest that the stack was.
    pub lowest_height: u32,
}

/// The kinds of story, for counting them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Misdrop,
    Greed,
    MissedCancel,
    /// A messy stack wasn't brought down: a clear was missed, or pieces piled up in the wrong place.
    Stacking,
    Outpaced,
}

impl Cause {
    pub const ALL: [Cause; 5] = [
        Cause::Misdrop,
        Cause::Greed,
        Cause::MissedCancel,
        Cause::Stacking,
        Cause::Outpaced,
    ];

    /// The word that `stackwell review` prints.
    pub fn id(self) -> &'static str {
        match self {
            Cause::Misdrop => "misdrop",
            Cause::Greed => "greed",
            Cause::MissedCancel => "missed_cancel",
            Cause::Stacking => "stacking",
            Cause::Outpaced => "outpaced",
        }
    }
}

impl Story {
    pub fn cause(&self) -> Cause {
        match self.turning_point().map(|point| point.fault) {
            Some(Fault::BlockedWell | Fault::CoveredHole) => Cause::Misdrop,
            Some(Fault::StackedOn | Fault::BuiltASpin) => Cause::Greed,
            Some(Fault::MissedCancel { .. }) => Cause::MissedCancel,
            Some(Fault::MissedClear | Fault::BuriedGarbage | Fault::BuiltATower) => Cause::Stacking,
            None if matches!(self.plot, Plot::Stuck(_)) => Cause::Stacking,
            None => Cause::Outpaced,
        }
    }

    pub fn turning_point(&self) -> Option<&TurningPoint> {
        match &self.plot {
            Plot::Turned(point) => Some(point),
            Plot::Outpaced(_) | Plot::Stuck(_) => None,
        }
    }

    pub fn move_index(&self) -> Option<usize> {
        Some(self.turning_point()?.index)
    }
}

impl TurningPoint {
    /// Returns `None` if the player's move has no fault that the rescue avoids, so that it survived only by luck.
    fn at(log: &MoveLog, index: usize, rescue: Rescue) -> Option<TurningPoint> {
        let end = log.round_of(index).moves.end;
        let hit = Hit::after(log, index);
        Some(TurningPoint {
            index,
            fault: Fault::of(log, index, hit, &rescue)?,
            height: log.board_before(index).height() as u32,
            moves_left: end - 1 - index,
            hit,
            rescue,
        })
    }
}

impl Hit {
    fn after(log: &MoveLog, index: usize) -> Option<Hit> {
        let moves = &log.moves[index..log.round_of(index).moves.end];
        let mut heaviest = (0, 0);
        let mut moves_later = 0;
        for run in moves.chunk_by(|one, next| one.garbage_after > 0 && next.garbage_after > 0) {
            let rows: u32 = run
                .iter()
                .map(|logged| u32::from(logged.garbage_after))
                .sum();
            if rows > heaviest.0 {
                heaviest = (rows, moves_later);
            }
            moves_later += run.len();
        }
        let (rows, moves_later) = heaviest;
        if rows < LEAST_HIT {
            return None;
        }
        let mut board = log.board_before(index + moves_later);
        board.place_and_clear(moves[moves_later].player_move.location());
        Some(Hit {
            rows,
            height: board.height() as u32,
            moves_later,
        })
    }
}

impl LastStretch {
    /// Whether garbage kept coming faster than good play could answer at this speed, even without its biggest burst.
    /// A rescue then only puts off the end.
    fn is_overwhelming(self) -> bool {
        self.rows_came.saturating_sub(self.biggest_burst) >= self.pieces
    }

    /// The story that these figures tell, or `None` if they don't explain the loss.
    fn plot(self) -> Option<Plot> {
        let is_heavy = 4 * self.rows_came >= 3 * self.pieces;
        if self.lowest_height >= STUCK_HEIGHT && !is_heavy {
            Some(Plot::Stuck(self))
        } else {
            (self.rows_came > self.rows_answered).then_some(Plot::Outpaced(self))
        }
    }

    /// The stretch from the move at `index` on.
    fn from(log: &MoveLog, index: usize) -> LastStretch {
        let round = log.round_of(index);
        let moves = &log.moves[index..round.moves.end];
        let answered = |logged: &LoggedMove| u32::from(logged.cancelled) + u32::from(logged.dug);
        let burst_at = |logged: &LoggedMove| {
            let ms = logged.appeared_ms - round.started_ms;
            round.rows_arrived_by(ms + BURST_MS) - round.rows_arrived_by(ms.saturating_sub(1))
        };
        let heights = (index..round.moves.end).map(|each| log.board_before(each).height() as u32);
        LastStretch {
            lowest_height: heights.min().unwrap_or(0),
            biggest_burst: moves.iter().map(burst_at).max().unwrap_or(0),
            time_ms: (round.started_ms + round.length_ms).saturating_sub(moves[0].appeared_ms),
            pieces: moves.len() as u32,
            rows_came: round
                .rows_arrived_by(u32::MAX)
                .saturating_sub(log.garbage_spent_before(index)),
            rows_answered: moves.iter().map(answered).sum(),
        }
    }
}
