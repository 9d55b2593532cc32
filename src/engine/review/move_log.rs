//! A log of the first player's moves in a replay. It is compact enough for a ten-hour game.

use super::finesse::{self, Finesse, FinesseTracker};
use super::knowledge::{PlayerKnowledge, KNOWN_PIECES};
use super::line::PlacementSequence;
use super::openers::Opener;
use super::scan::{scan, ScanEvent};
use crate::bot::shape::Placement;
use crate::game::event::{Event, Lock};
use crate::game::ruleset::{Micros, MS};
use crate::game::versus::Match;
use crate::game::Game;
use crate::replay::Replay;
use crate::rules::board::{Board, RowSet, HEIGHT};
use crate::rules::piece::Piece;
use crate::rules::scoring::Clear;

/// A snapshot of the board is saved this often. Boards in between are rebuilt by replaying placements.
const MOVES_BETWEEN_SNAPSHOTS: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct LoggedMove {
    pub knowledge: PlayerKnowledge,
    pub player_move: Placement,
    pub clear: Clear,
    /// The rows that the move cleared, as a bit set counted from the piece's lowest row.
    cleared_from_piece: u8,
    /// The rows of garbage that rose after the move.
    pub garbage_after: u8,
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
    pub fn cleared_rows(&self) -> RowSet {
        RowSet::from(self.cleared_from_piece) << self.player_move.y
    }
}

/// The board before one move.
struct BoardSnapshot {
    move_index: usize,
    board: Board,
}

#[derive(Default)]
pub(super) struct MoveLog {
    pub moves: Vec<LoggedMove>,
    /// Snapshots at regular intervals, and also wherever the board changed by more than a placement, as when garbage
    /// rose.
    snapshots: Vec<BoardSnapshot>,
}

impl MoveLog {
    pub fn of(replay: &Replay) -> MoveLog {
        let judges_finesse = finesse::is_judged(replay);
        let mut tracker = FinesseTracker::default();
        let mut writer = MoveLogWriter {
            hold: replay.setup.start.hold,
            ..MoveLogWriter::default()
        };
        scan(replay, &mut |event| {
            let finesse = if judges_finesse {
                tracker.follow_scan(event)
            } else {
                None
            };
            match event {
                ScanEvent::PieceDealt(match_state) => writer.begin_move(match_state),
                ScanEvent::InGame(game, Event::Locked(lock)) => {
                    writer.end_move(game, &lock, finesse);
                }
                ScanEvent::InGame(game, Event::GarbageRose { rows }) => {
                    writer.note_garbage(game, rows);
                }
                _ => {}
            }
        });
        writer.log.moves.shrink_to_fit();
        writer.log
    }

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
        queue
    }
}

/// A move whose piece is still falling.
struct UnfinishedMove {
    knowledge: PlayerKnowledge,
    appeared_ms: u32,
    round: u32,
    round_started_ms: u32,
}

#[derive(Default)]
struct MoveLogWriter {
    log: MoveLog,
    unfinished: Option<UnfinishedMove>,
    /// The board and the hold as the moves so far left them.
    board: Board,
    hold: Option<Piece>,
}

impl MoveLogWriter {
    fn begin_move(&mut self, match_state: &Match) {
        let game = match_state.game();
        self.catch_up_with(game.board());

        let Some(mut knowledge) = PlayerKnowledge::of(game) else {
            self.unfinished = None;
            return;
        };
        knowledge.undo_early_hold(self.hold);
        // The scan may notice a piece up to one step late, so work out its spawn time from the previous lock.
        let appeared_at = match game.last_lock() {
            // The delays of the console and of imported games vary, but their scan steps are short enough to use the
            // current time.
            Some(_) if game.rules().console_timing || game.follows_script() => game.now(),
            Some(lock) => lock.at + game.rules().clear_delay * Micros::from(lock.chain),
            None => 0,
        };
        let round_started_ms = match_state.round_started_ms();
        self.unfinished = Some(UnfinishedMove {
            knowledge,
            appeared_ms: round_started_ms + ms_rounded_up(appeared_at),
            round: match_state.round(),
            round_started_ms,
        });
    }

    /// Takes a snapshot if one is due, or if the board has changed by more than the logged moves.
    fn catch_up_with(&mut self, board: &Board) {
        let move_index = self.log.moves.len();
        if move_index.is_multiple_of(MOVES_BETWEEN_SNAPSHOTS) || self.board != *board {
            self.board.clone_from(board);
            self.log.snapshots.push(BoardSnapshot {
                move_index,
                board: self.board.clone(),
            });
        }
    }

    fn note_garbage(&mut self, game: &Game, rows: u32) {
        // In some imported games, rows rise while a piece falls. The piece is judged on the stack that it lands on.
        if let Some(unfinished) = &mut self.unfinished {
            unfinished.knowledge.see_garbage_in(game);
            self.catch_up_with(game.board());
        }
        if let Some(logged) = self.log.moves.last_mut() {
            logged.garbage_after = logged
                .garbage_after
                .saturating_add(rows as u8)
                .min(HEIGHT as u8);
        }
    }

    fn end_move(&mut self, game: &Game, lock: &Lock, finesse: Option<Finesse>) {
        let Some(unfinished) = self.unfinished.take() else {
            return;
        };
        let player_move = Placement::at(lock.location, lock.clear.spin);
        self.log.moves.push(LoggedMove {
            knowledge: unfinished.knowledge,
            player_move,
            clear: lock.clear,
            cleared_from_piece: (lock.rows >> player_move.y) as u8,
            garbage_after: 0,
            opener: None,
            starts_from_empty_well: self.board.height() == 0,
            finesse,
            appeared_ms: unfinished.appeared_ms,
            locked_ms: unfinished.round_started_ms + ms_rounded_up(lock.at),
            round: unfinished.round,
        });
        self.board.place_and_clear(player_move.location());
        self.hold = game.held_piece();
    }
}

fn ms_rounded_up(time: Micros) -> u32 {
    time.div_ceil(MS) as u32
}
