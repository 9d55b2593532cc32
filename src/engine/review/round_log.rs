//! What happened in one round besides the first player's moves: the garbage that came, both wells' timelines, and
//! how it ended.

use super::timeline::WellTimeline;
use crate::game::ruleset::MS;
use crate::game::setup::ScriptedGarbage;
use crate::game::versus::Match;
use crate::game::{Game, Outcome};
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct LoggedRound {
    /// When it began on the match clock.
    pub started_ms: u32,
    pub length_ms: u32,
    /// Whether the first player topped out, and whether they outlasted an opponent.
    pub is_lost: bool,
    pub is_won: bool,
    /// The indices of its moves in the review.
    pub moves: Range<usize>,
    /// A timeline for each well. It is empty unless the game is played for attack.
    pub wells: Vec<WellTimeline>,
    /// The attacks that reached the first player, in order.
    attacks: Vec<LoggedAttack>,
    /// The pieces that would have followed the last move's previews. Only a game played for attack has them.
    pub(super) later_pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug)]
struct LoggedAttack {
    /// When it arrived, since the round began.
    ms: u32,
    /// Which of all the rows that came in the round are this attack's: from `first_row`, and before `end_row`.
    first_row: u32,
    end_row: u32,
    hole: u8,
}

impl LoggedRound {
    pub(super) fn beginning_at(first_move: usize) -> LoggedRound {
        LoggedRound {
            moves: first_move..first_move,
            ..LoggedRound::default()
        }
    }

    pub(super) fn follow(&mut self, match_state: &Match, has_timeline: bool) {
        let game = match_state.game();
        self.started_ms = match_state.round_started_ms();
        self.length_ms = game.time_ms();
        self.is_lost = game.outcome() == Outcome::ToppedOut;
        self.is_won = match_state.round_winner() == Some(0);
        self.note_arrivals(game);
        if has_timeline {
            let games = match_state.games();
            self.wells.resize_with(games.len(), WellTimeline::default);
            for (timeline, game) in self.wells.iter_mut().zip(games) {
                timeline.follow(game);
            }
        }
    }

    /// Logs the attacks that have arrived since the last call.
    pub(super) fn note_arrivals(&mut self, game: &Game) {
        let stats = game.stats();
        let mut end_row = stats.garbage_risen + stats.garbage_cancelled;
        // An attack may have come and gone within one step. Any hole will do for it, unless it rose.
        self.add_attack(game.time_ms(), end_row, 0);
        for attack in game.arrived_attacks() {
            end_row += attack.rows;
            self.add_attack((attack.times.arrives_at / MS) as u32, end_row, attack.hole);
        }
    }

    fn add_attack(&mut self, ms: u32, end_row: u32, hole: u8) {
        let first_row = self.rows_arrived_by(u32::MAX);
        if end_row > first_row {
            self.attacks.push(LoggedAttack {
                ms,
                first_row,
                end_row,
                hole,
            });
        }
    }

    /// Notes the holes of the rows that have just risen, since an imported attack shows its hole only then.
    pub(super) fn note_holes(&mut self, board: &Board, rows_spent: u32, rows_risen: u32) {
        // The last row to rise is the lowest on the board.
        let latest_rows = (0..rows_spent).rev().take(rows_risen as usize);
        for (row, cells) in latest_rows.zip(board.rows()) {
            let index = self.attacks.partition_point(|attack| attack.end_row <= row);
            if let Some(attack) = self.attacks.get_mut(index) {
                attack.hole = cells.trailing_ones() as u8;
            }
        }
    }

    pub(super) fn rows_arrived_by(&self, ms: u32) -> u32 {
        let arrived = self.attacks.partition_point(|attack| attack.ms <= ms);
        self.attacks[..arrived]
            .last()
            .map_or(0, |attack| attack.end_row)
    }

    /// The attacks that make up these rows of the round's garbage, timed for a game that starts at `from_ms`.
    pub(super) fn garbage_from(&self, from_ms: u32, rows: Range<u32>) -> Vec<ScriptedGarbage> {
        let mut garbage = Vec::new();
        for attack in &self.attacks {
            let first_row = attack.first_row.max(rows.start);
            let end_row = attack.end_row.min(rows.end);
            if end_row > first_row {
                garbage.push(ScriptedGarbage {
                    ms: attack.ms.saturating_sub(from_ms),
                    rows: end_row - first_row,
                    hole: Some(attack.hole),
                });
            }
        }
        garbage
    }
}
