//! Plays a replay once, and writes its `MoveLog`.

use super::finesse::{self, Finesse, FinesseTracker};
use super::knowledge::{PlayerKnowledge, KNOWN_PREVIEWS};
use super::move_log::{BoardSnapshot, LoggedMove, MoveLog};
use super::round_log::LoggedRound;
use super::scan::{scan, ScanEvent};
use crate::bot::shape::Placement;
use crate::game::event::{Event, Lock};
use crate::game::mode_columns::Aim;
use crate::game::ruleset::{Micros, MS};
use crate::game::versus::Match;
use crate::game::Game;
use crate::replay::Replay;
use crate::rules::board::{Board, HEIGHT};
use crate::rules::piece::Piece;

/// A snapshot of the board is saved this often. Boards in between are rebuilt by replaying placements.
const MOVES_BETWEEN_SNAPSHOTS: usize = 32;
/// Garbage that appears later than this before a lock comes too late to change the move.
pub(super) const REACTION_MS: u32 = 400;
/// How many pieces past the last previews a lost round's retry may need.
const LATER_PIECES: usize = 21;

impl MoveLog {
    pub fn of(replay: &Replay) -> MoveLog {
        let judges_finesse = finesse::is_judged(replay);
        let mut tracker = FinesseTracker::default();
        let mut writer = MoveLogWriter {
            hold: replay.setup.start.hold,
            is_for_attack: replay.setup.aim() == Aim::Attack,
            ..MoveLogWriter::default()
        };
        scan(replay, &mut |event| {
            let finesse = if judges_finesse {
                tracker.follow_scan(event)
            } else {
                None
            };
            match event {
                ScanEvent::RoundStarted(_) => writer.begin_round(),
                ScanEvent::Stepped(match_state) => writer.follow_step(match_state),
                ScanEvent::Pressed(_) => writer.note_press(),
                ScanEvent::PieceDealt(match_state) => writer.begin_move(match_state),
                ScanEvent::InGame(game, Event::Locked(lock)) => {
                    writer.end_move(game, &lock, finesse);
                }
                ScanEvent::InGame(game, Event::GarbageRose { rows }) => {
                    writer.note_garbage(game, rows);
                }
                ScanEvent::InGame(..) => {}
            }
        });
        writer.log.moves.shrink_to_fit();
        writer.log
    }
}

/// A move whose piece is still falling.
struct UnfinishedMove {
    knowledge: PlayerKnowledge,
    appeared_ms: u32,
    round: u32,
    round_started_ms: u32,
    first_press_ms: Option<u32>,
    later_pieces: Vec<Piece>,
}

#[derive(Default)]
struct MoveLogWriter {
    log: MoveLog,
    unfinished: Option<UnfinishedMove>,
    /// The board and the hold as the moves so far left them.
    board: Board,
    hold: Option<Piece>,
    is_for_attack: bool,
    now_ms: u32,
    /// How many of this round's rows of garbage have risen or been cancelled, as of the latest event.
    garbage_spent: u32,
}

impl MoveLogWriter {
    fn round(&mut self) -> &mut LoggedRound {
        let rounds = &mut self.log.rounds;
        rounds.last_mut().expect("a scan begins with a round")
    }

    fn begin_round(&mut self) {
        let first_move = self.log.moves.len();
        self.log.rounds.push(LoggedRound::beginning_at(first_move));
        self.garbage_spent = 0;
        self.unfinished = None;
    }

    fn follow_step(&mut self, match_state: &Match) {
        self.now_ms = match_state.now_ms();
        let has_timeline = self.is_for_attack;
        self.round().follow(match_state, has_timeline);
    }

    fn note_press(&mut self) {
        if let Some(unfinished) = &mut self.unfinished {
            unfinished.first_press_ms.get_or_insert(self.now_ms);
        }
    }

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
        let mut later_pieces = Vec::new();
        if self.is_for_attack {
            later_pieces = game.pieces_to_come(KNOWN_PREVIEWS + LATER_PIECES);
            later_pieces.drain(..KNOWN_PREVIEWS);
        }
        self.unfinished = Some(UnfinishedMove {
            knowledge,
            appeared_ms: round_started_ms + ms_rounded_up(appeared_at),
            round: match_state.round(),
            round_started_ms,
            first_press_ms: None,
            later_pieces,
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
        if self.unfinished.is_some() {
            self.catch_up_with(game.board());
        }
        let stats = game.stats();
        let spent = stats.garbage_risen + stats.garbage_cancelled;
        let risen = spent.saturating_sub(self.garbage_spent);
        self.garbage_spent = spent;
        self.round().note_arrivals(game);
        self.round().note_holes(game.board(), spent, risen);
        if let Some(logged) = self.log.moves.last_mut() {
            logged.garbage_after = logged
                .garbage_after
                .saturating_add(rows as u8)
                .min(HEIGHT as u8);
        }
    }

    fn end_move(&mut self, game: &Game, lock: &Lock, finesse: Option<Finesse>) {
        let spent_before = self.garbage_spent;
        self.garbage_spent += lock.cancelled;
        let Some(mut unfinished) = self.unfinished.take() else {
            return;
        };
        let appeared_ms = unfinished.appeared_ms - unfinished.round_started_ms;
        let locked_ms = ms_rounded_up(lock.at);
        let first_press_ms = unfinished
            .first_press_ms
            .unwrap_or(unfinished.round_started_ms + locked_ms);
        let wait_ms = first_press_ms.saturating_sub(unfinished.appeared_ms);

        let round = self.round();
        round.note_arrivals(game);
        round.moves.end += 1;
        round.later_pieces = unfinished.later_pieces;
        let last_look_ms = locked_ms.saturating_sub(REACTION_MS).max(appeared_ms);
        let garbage_delay_ms = (game.rules().garbage_delay / MS) as u32;
        let in_sight = round.rows_arrived_by(last_look_ms);
        let ready = match locked_ms.checked_sub(garbage_delay_ms) {
            Some(ms) => round.rows_arrived_by(ms).min(in_sight),
            None => 0,
        };
        unfinished.knowledge.see_garbage(
            in_sight.saturating_sub(spent_before),
            ready.saturating_sub(spent_before),
        );

        let player_move = Placement::at(lock.location, lock.clear.spin);
        self.log.moves.push(LoggedMove {
            knowledge: unfinished.knowledge,
            player_move,
            clear: lock.clear,
            cleared_from_piece: (lock.rows >> player_move.y) as u8,
            garbage_after: 0,
            sent: u8::try_from(lock.sent).unwrap_or(u8::MAX),
            cancelled: u8::try_from(lock.cancelled).unwrap_or(u8::MAX),
            dug: lock.garbage_cleared as u8,
            wait_ms: u16::try_from(wait_ms).unwrap_or(u16::MAX),
            opener: None,
            starts_from_empty_well: self.board.height() == 0,
            finesse,
            appeared_ms: unfinished.appeared_ms,
            locked_ms: unfinished.round_started_ms + locked_ms,
            round: unfinished.round,
        });
        self.board.place_and_clear(player_move.location());
        self.hold = game.held_piece();
    }
}

fn ms_rounded_up(time: Micros) -> u32 {
    time.div_ceil(MS) as u32
}
