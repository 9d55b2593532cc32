//! A log of the first player's moves in a replay. It is compact enough for a ten-hour game.

use super::finesse::Finesse;
use super::knowledge::{PlayerKnowledge, KNOWN_PIECES};
use super::line::PlacementSequence;
use super::openers::Opener;
use super::round_log::LoggedRound;
use crate::bot::shape::Placement;
use crate::game::mode::Mode;
use crate::game::ruleset::micros;
use crate::game::setup::{Carried, Setup, Start};
use crate::rules::board::{Board, RowSet};
use crate::rules::piece::Piece;
use crate::rules::scoring::Clear;

/// A game from one of the log's positions deals the same pieces as the original for this many moves.
const MOVES_WITH_THE_SAME_PIECES: usize = 200;

#[derive(Clone, Copy, Debug)]
pub(super) struct LoggedMove {
    pub knowledge: PlayerKnowledge,
    pub player_move: Placement,
    pub clear: Clear,
    /// The rows that the move cleared, as a bit set counted from the piece's lowest row.
    pub cleared_from_piece: u8,
    /// The rows of garbage that rose after the move.
    pub garbage_after: u8,
    /// The rows that the move sent, and the rows of garbage that it cancelled and dug.
    pub sent: u8,
    pub cancelled: u8,
    pub dug: u8,
    /// The time from the piece's appearance to its first press.
    pub wait_ms: u16,
    /// The opener that the move belongs to, if it is a book move.
    pub opener: Option<Opener>,
    pub starts_from_empty_well: bool,
    /// The move's finesse, or `None` if it isn't judged.
    pub finesse: Option<Finesse>,
    /// When the piece appeared and locked on the match clock, rounded up.
    pub appeared_ms: u32,
    pub locked_ms: u32,
    pub round: u32,
}

impl LoggedMove {
    pub fn time_ms(&self) -> u32 {
        self.locked_ms.saturating_sub(self.appeared_ms)
    }

    pub fn cleared_rows(&self) -> RowSet {
        RowSet::from(self.cleared_from_piece) << self.player_move.y
    }
}

/// The board before one move.
pub(super) struct BoardSnapshot {
    pub move_index: usize,
    pub board: Board,
}

#[derive(Default)]
pub(super) struct MoveLog {
    pub moves: Vec<LoggedMove>,
    pub rounds: Vec<LoggedRound>,
    /// Snapshots at regular intervals, and also wherever the board changed by more than a placement, as when garbage
    /// rose.
    pub snapshots: Vec<BoardSnapshot>,
}

impl MoveLog {
    pub fn board_before(&self, index: usize) -> Board {
        let snapshots_so_far = self
            .snapshots
            .partition_point(|snapshot| snapshot.move_index <= index);
        let latest = &self.snapshots[snapshots_so_far - 1];
        let mut board = latest.board.clone();
        for logged in &self.moves[latest.move_index..index] {
            board.place_and_clear(logged.player_move.location());
        }
        board
    }

    pub fn round_of(&self, index: usize) -> &LoggedRound {
        &self.rounds[self.moves[index].round as usize]
    }

    /// The moves of the same round that came before the one at `index`.
    fn earlier_in_round(&self, index: usize) -> &[LoggedMove] {
        &self.moves[self.round_of(index).moves.start..index]
    }

    /// How many of the round's rows of garbage had risen or been cancelled before a move.
    pub fn garbage_spent_before(&self, index: usize) -> u32 {
        let earlier = self.earlier_in_round(index).iter();
        earlier
            .map(|logged| u32::from(logged.garbage_after) + u32::from(logged.cancelled))
            .sum()
    }

    /// A game of `mode` from the position before a move, with the pieces that followed but no garbage. `reviewed` is
    /// the setup of the game that the log is of.
    pub fn setup_before(&self, index: usize, mode: Mode, reviewed: &Setup) -> Setup {
        Setup {
            rule_book: reviewed.rule_book,
            start: Start {
                board: self.board_before(index),
                queue: self.queue_from(index, MOVES_WITH_THE_SAME_PIECES),
                hold: self.moves[index].knowledge.hold,
            },
            carried: self.carried_into(index),
            ..Setup::new(mode, reviewed.seed)
        }
    }

    fn carried_into(&self, index: usize) -> Carried {
        let earlier = self.earlier_in_round(index);
        let logged = &self.moves[index];
        Carried {
            pieces: earlier.len() as u32,
            sent: earlier.iter().map(|logged| u32::from(logged.sent)).sum(),
            age: micros(logged.appeared_ms - self.round_of(index).started_ms),
            ..logged.knowledge.carried()
        }
    }

    /// The move at `index` and the next few that the player made. The line stops when garbage rises or the round ends.
    pub fn line_from(&self, index: usize) -> PlacementSequence {
        let round = self.moves[index].round;
        let mut placements = Vec::with_capacity(KNOWN_PIECES);
        for logged in self.moves[index..].iter().take(KNOWN_PIECES) {
            if logged.round != round {
                break;
            }
            placements.push(logged.player_move);
            if logged.garbage_after > 0 {
                break;
            }
        }
        PlacementSequence::from_slice(&placements)
    }

    /// The pieces that were seen at a move and in up to `most_moves` later ones of its round.
    pub fn queue_from(&self, index: usize, most_moves: usize) -> Vec<Piece> {
        let mut previous = &self.moves[index];
        let mut queue = previous.knowledge.queue().to_vec();
        for logged in self.moves[index + 1..].iter().take(most_moves) {
            if logged.round != previous.round {
                break;
            }
            let was_first_hold =
                previous.knowledge.hold.is_none() && logged.knowledge.hold.is_some();
            let new_previews = if was_first_hold { 2 } else { 1 };
            let in_sight = logged.knowledge.queue();
            queue.extend(&in_sight[in_sight.len() - new_previews..]);
            previous = logged;
        }
        let round = self.round_of(index);
        if round.moves.end <= index + 1 + most_moves {
            queue.extend(&round.later_pieces);
        }
        queue
    }
}
