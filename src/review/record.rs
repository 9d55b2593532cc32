//! What the player saw at each lock, kept small enough for a ten-hour game.

use super::finesse::Finesse;
use super::walk::{walk, Observer};
use crate::bot::columns::Columns;
use crate::bot::placements::Fall;
use crate::bot::position::{Position, Stack};
use crate::bot::routes::Dexterity;
use crate::bot::shape::Placement;
use crate::game::event::Lock;
use crate::game::ruleset::{Micros, MS};
use crate::game::versus::Match;
use crate::game::Game;
use crate::replay::Replay;
use crate::rules::board::Board;
use crate::rules::piece::Piece;

/// The falling piece and five previews.
pub(super) const SEEN_PIECES: usize = 6;
/// A board is rebuilt from at most this many placements.
const MOVES_BETWEEN_BOARDS: usize = 32;
/// With a row time under this, a person's piece is down before it can be steered over the stack.
const LANDS_AT_ONCE: Micros = 20 * MS;

/// All that a player knows when a piece appears, but for the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    pub queue: [Piece; SEEN_PIECES],
    pub hold: Option<Piece>,
    pub can_hold: bool,
    /// The time that a row of falling takes.
    pub row: Option<u32>,
    /// The lines, or in Dig the garbage rows, that finish the game. It stops counting at 255.
    pub to_finish: u8,
    bag: Option<u8>,
    combo: u8,
    back_to_back: bool,
    pending: u8,
    ready: u8,
    to_dig: u8,
}

impl Sight {
    /// `None` when no piece is falling.
    pub fn of(game: &Game) -> Option<Sight> {
        let Position {
            stack,
            queue,
            hold,
            can_hold,
            bag,
            ..
        } = Position::of(game)?;
        let Stack {
            combo,
            back_to_back,
            pending,
            ready,
            to_dig,
            ..
        } = stack;
        let goal = game.goal();
        let to_finish = match goal.rows_to_dig {
            None => goal
                .lines
                .map_or(u32::MAX, |goal| goal.saturating_sub(game.lines())),
            Some(rows) => rows - game.rows_dug(),
        };
        Some(Sight {
            queue: *queue.first_chunk()?,
            hold,
            can_hold,
            row: Dexterity::in_game(game, &[], 0).row.map(|row| row as u32),
            to_finish: to_finish.min(u8::MAX.into()) as u8,
            bag,
            combo,
            back_to_back,
            pending,
            ready,
            to_dig,
        })
    }

    pub fn position(&self, board: &Board) -> Position {
        let Sight {
            hold,
            can_hold,
            bag,
            combo,
            back_to_back,
            pending,
            ready,
            to_dig,
            ..
        } = *self;
        let stack = Stack {
            columns: Columns::of(board),
            combo,
            back_to_back,
            pending,
            ready,
            to_dig,
        };
        let is_fast = self
            .row
            .is_some_and(|row| Micros::from(row) < LANDS_AT_ONCE);
        let fall = if is_fast { Fall::Instant } else { Fall::Gentle };
        Position {
            stack,
            hold,
            can_hold,
            bag,
            fall,
            ..Position::new(&self.queue)
        }
    }

    /// Takes back a hold that was pressed during the delay before the piece, since it is part of the choice.
    fn before_hold(mut self, held_before: Option<Piece>) -> Sight {
        if let (false, Some(outgoing)) = (self.can_hold, self.hold) {
            if held_before.is_none() {
                self.queue.rotate_right(1);
                self.bag = None;
            }
            (self.queue[0], self.hold, self.can_hold) = (outgoing, held_before, true);
        }
        self
    }

    /// Whether playing `piece` takes a hold.
    pub fn holds_for(&self, piece: Piece) -> bool {
        piece != self.queue[0]
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub sight: Sight,
    /// When the piece appeared and locked on the match clock, rounded up.
    pub appeared_ms: u32,
    pub locked_ms: u32,
    pub round: u32,
    pub played: Placement,
    pub finesse: Option<Finesse>,
}

/// The first player's turns.
#[derive(Default)]
pub(super) struct Record {
    pub turns: Vec<Turn>,
    /// The board before some turns, among them each that the last placement doesn't explain.
    boards: Vec<(usize, Board)>,
}

impl Record {
    pub fn of(replay: &Replay) -> Record {
        let mut recorder = Recorder {
            hold: replay.setup.start.hold,
            ..Recorder::default()
        };
        walk(replay, &mut recorder);
        recorder.record.turns.shrink_to_fit();
        recorder.record
    }

    pub fn board_before(&self, index: usize) -> Board {
        let (first, board) =
            &self.boards[self.boards.partition_point(|&(turn, _)| turn <= index) - 1];
        let mut board = board.clone();
        self.turns[*first..index]
            .iter()
            .for_each(|turn| lock(&mut board, turn.played));
        board
    }

    /// The pieces dealt from a turn on, as far as its round showed them.
    pub fn queue_from(&self, index: usize, most: usize) -> Vec<Piece> {
        let mut queue = self.turns[index].sight.queue.to_vec();
        for pair in self.turns[index..]
            .windows(2)
            .take(most)
            .take_while(|pair| pair[0].round == pair[1].round)
        {
            // The first hold takes an extra piece.
            let taken =
                1 + usize::from(pair[0].sight.hold.is_none() && pair[1].sight.hold.is_some());
            queue.extend(&pair[1].sight.queue[SEEN_PIECES - taken..]);
        }
        queue
    }
}

fn lock(board: &mut Board, placement: Placement) {
    board.place(placement.location());
    board.remove_rows(board.full_rows());
}

#[derive(Default)]
struct Recorder {
    record: Record,
    /// What was seen when the falling piece appeared, and when that was.
    open: Option<(Sight, u32)>,
    round: u32,
    round_started_ms: u32,
    /// The board and the hold as the placements so far left them.
    board: Board,
    hold: Option<Piece>,
}

impl Observer for Recorder {
    fn dealt(&mut self, played: &Match) {
        let (game, index) = (played.game(), self.record.turns.len());
        if index.is_multiple_of(MOVES_BETWEEN_BOARDS) || self.board != *game.board() {
            self.board.clone_from(game.board());
            self.record.boards.push((index, self.board.clone()));
        }
        (self.round, self.round_started_ms) = (played.round(), played.round_started_ms());
        let appeared = game.last_lock().map_or(0, |lock| {
            lock.at + game.rules().clear_delay * Micros::from(lock.chain)
        });
        let sight = Sight::of(game).map(|sight| sight.before_hold(self.hold));
        self.open =
            sight.map(|sight| (sight, self.round_started_ms + appeared.div_ceil(MS) as u32));
    }

    fn locked(&mut self, game: &Game, event: &Lock, finesse: Option<Finesse>) {
        let Some((sight, appeared_ms)) = self.open.take() else {
            return;
        };
        let played = Placement::at(event.location, event.clear.spin);
        let locked_ms = self.round_started_ms + event.at.div_ceil(MS) as u32;
        self.record.turns.push(Turn {
            sight,
            appeared_ms,
            locked_ms,
            round: self.round,
            played,
            finesse,
        });
        lock(&mut self.board, played);
        self.hold = game.held_piece();
    }
}
