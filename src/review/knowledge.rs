//! What a player knows when a piece appears. A move is judged by that alone.

use super::route::Steering;
use crate::bot::columns::Columns;
use crate::bot::placements::Fall;
use crate::bot::position::{Position, Stack};
use crate::bot::routes::Dexterity;
use crate::game::ruleset::{Micros, MS};
use crate::game::Game;
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use crate::rules::rotation::Rotation;

pub(super) const KNOWN_PREVIEWS: usize = 5;
/// The falling piece and the previews.
pub(super) const KNOWN_PIECES: usize = 1 + KNOWN_PREVIEWS;
/// With a row time under this, a person's piece is down before it can be steered over the stack.
const INSTANT_ROW_TIME: Micros = 20 * MS;

/// Everything but the board, which is too big to keep for every move.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlayerKnowledge {
    /// Only the first `queue_length` count.
    pieces: [Piece; KNOWN_PIECES],
    queue_length: u8,
    rotation: Rotation,
    pub level: u16,
    pub hold: Option<Piece>,
    /// The lines, or in Dig the garbage rows, that finish the game. It stops counting at 255.
    pub rows_to_finish: u8,
    /// In microseconds, but half the size of `Micros`.
    row_time: Option<u32>,
    has_bag: bool,
    // The rest are as in the bot's `Position` and `Stack`.
    can_hold: bool,
    bag: Option<u8>,
    combo: u8,
    back_to_back: bool,
    pending: u8,
    ready: u8,
    to_dig: u8,
}

impl PlayerKnowledge {
    /// `None` when no piece is falling, and under rules that the search doesn't play.
    pub fn of(game: &Game) -> Option<PlayerKnowledge> {
        let position = Position::with_any_rotation(game)?;
        let queue_length = position.queue.len().min(KNOWN_PIECES);
        let mut pieces = [Piece::I; KNOWN_PIECES];
        pieces[..queue_length].copy_from_slice(&position.queue[..queue_length]);
        Some(PlayerKnowledge {
            pieces,
            queue_length: queue_length as u8,
            rotation: game.rules().rotation,
            level: u16::try_from(game.level()).unwrap_or(u16::MAX),
            hold: position.hold,
            rows_to_finish: u8::try_from(rows_to_finish(game)).unwrap_or(u8::MAX),
            row_time: row_time(game).map(|time| time as u32),
            has_bag: position.bag.is_some(),
            can_hold: position.can_hold,
            bag: position.bag,
            combo: position.stack.combo,
            back_to_back: position.stack.back_to_back,
            pending: position.stack.pending,
            ready: position.stack.ready,
            to_dig: position.stack.to_dig,
        })
    }

    /// The position to search from, given the board.
    pub fn position(&self, board: &Board) -> Position {
        let fall = match self.row_time() {
            Some(time) if time < INSTANT_ROW_TIME => Fall::Instant,
            _ => Fall::Gentle,
        };
        Position {
            stack: Stack {
                columns: Columns::of(board),
                combo: self.combo,
                back_to_back: self.back_to_back,
                pending: self.pending,
                ready: self.ready,
                to_dig: self.to_dig,
            },
            hold: self.hold,
            can_hold: self.can_hold,
            bag: self.bag,
            fall,
            ..Position::new(self.queue())
        }
    }

    /// The falling piece, then the previews.
    pub fn queue(&self) -> &[Piece] {
        &self.pieces[..usize::from(self.queue_length)]
    }

    pub fn steering(&self) -> Steering {
        Steering {
            rotation: self.rotation,
            row_time: self.row_time(),
        }
    }

    /// The time that a row of falling takes, if pieces fall.
    pub fn row_time(&self) -> Option<Micros> {
        self.row_time.map(Micros::from)
    }

    /// Takes back a hold that was pressed during the delay before the piece, since it is part of the move.
    pub fn undo_early_hold(&mut self, held_before: Option<Piece>) {
        if self.can_hold {
            return;
        }
        let Some(dealt) = self.hold else {
            return;
        };
        if held_before.is_none() {
            // The first hold drew an extra piece, which showed one more preview and changed the bag.
            self.pieces.rotate_right(1);
            self.bag = None;
        }
        self.pieces[0] = dealt;
        self.hold = held_before;
        self.can_hold = true;
    }

    /// Whether the pieces come from a bag, and so can be counted on.
    pub fn has_bag(&self) -> bool {
        self.has_bag
    }

    pub fn needs_hold_for(&self, piece: Piece) -> bool {
        piece != self.pieces[0]
    }
}

/// The time that a row of falling takes at the game's present level, if pieces fall.
pub(super) fn row_time(game: &Game) -> Option<Micros> {
    Dexterity::in_game(game, &[], 0).row_time
}

fn rows_to_finish(game: &Game) -> u32 {
    let goal = game.goal();
    if let Some(rows) = goal.rows_to_dig {
        rows.saturating_sub(game.rows_dug())
    } else if let Some(lines) = goal.lines {
        lines.saturating_sub(game.lines())
    } else {
        u32::MAX
    }
}
