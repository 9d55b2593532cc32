//! Follows one try at a perfect clear: its odds at each turn, a move that keeps it, and the move that lost it.

use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::bot::solver::{Odds, Solver};
use crate::game::Game;

/// The clear must be made within this many rows.
const ROWS: u32 = 4;
/// Four rows take ten pieces, and one more can stay in hold.
const PIECES_TO_COME: usize = 10;
const MEMO_BYTES: usize = 256 << 10;

pub struct ClearTry {
    /// The pieces locked and the lines cleared before this try began.
    first_piece: u32,
    first_line: u32,
    /// The position before each move so far.
    turns: Vec<Turn>,
    /// A move that keeps the clear in each of the first turns. The solver is working on the turn after them.
    answers: Vec<Placement>,
    /// Whether the turn after the answered ones has no clear.
    is_lost: bool,
    solver: Solver,
    is_solving: bool,
    /// The odds of the latest turn, which count only on the pieces in sight.
    odds: Option<Odds>,
    are_odds_known: bool,
}

struct Turn {
    /// Its queue has the pieces that will really come.
    position: Position,
    rows_left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClearStanding {
    Playing,
    Cleared,
    /// The stack has outgrown the rows of the clear. `loss` tells where it went wrong.
    Overgrown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The pieces that were dealt had no clear.
    Impossible,
    /// Moves count from 1 in this try. `pieces_before` is how many the whole game had locked before it.
    AtMove { number: u32, pieces_before: u32 },
}

impl ClearTry {
    /// Starts a try from the game's present position, whose well must be empty.
    pub fn new(game: &Game) -> ClearTry {
        let mut new = ClearTry {
            first_piece: game.pieces(),
            first_line: game.lines(),
            turns: Vec::new(),
            answers: Vec::new(),
            is_lost: false,
            solver: Solver::new(MEMO_BYTES),
            is_solving: false,
            odds: None,
            are_odds_known: false,
        };
        new.follow(game);
        new
    }

    pub fn has_begun(&self) -> bool {
        self.turns.len() > 1
    }

    /// Catches up with the game. Call it after every lock and every undo.
    pub fn follow(&mut self, game: &Game) -> ClearStanding {
        let moves = game.pieces().saturating_sub(self.first_piece) as usize;
        if moves > 0 && game.board().height() == 0 {
            return ClearStanding::Cleared;
        }
        let rows_left = ROWS.saturating_sub(game.lines() - self.first_line) as usize;
        if self.turns.len() != moves + 1 {
            self.go_back_to(moves);
            self.begin_turn(game, rows_left);
        }
        if game.board().height() > rows_left {
            ClearStanding::Overgrown
        } else {
            ClearStanding::Playing
        }
    }

    /// Forgets the turns from this one on, which an undo has taken back.
    fn go_back_to(&mut self, turn: usize) {
        self.turns.truncate(turn);
        if self.answers.len() >= turn {
            self.answers.truncate(turn);
            self.is_lost = false;
            self.is_solving = false;
        }
    }

    fn begin_turn(&mut self, game: &Game, rows_left: usize) {
        let Some(mut position) = Position::of(game) else {
            return;
        };
        self.odds = Some(Odds::in_position(&position, rows_left.max(1)));
        self.are_odds_known = false;
        position.queue.truncate(1);
        position.queue.extend(game.pieces_to_come(PIECES_TO_COME));
        self.turns.push(Turn {
            position,
            rows_left,
        });
    }

    /// Searches about `nodes` more nodes. Returns whether there is more to do.
    pub fn think(&mut self, nodes: u32) -> bool {
        if let (Some(turn), false) = (self.turns.get(self.answers.len()), self.is_lost) {
            if !self.is_solving {
                self.solver.start_within(&turn.position, 1..=turn.rows_left);
            }
            self.is_solving = self.solver.think(nodes);
            match self.solver.solution() {
                Some(moves) => self.answers.push(moves[0]),
                None => self.is_lost = !self.is_solving,
            }
            return true;
        }
        if let (Some(odds), false) = (&mut self.odds, self.are_odds_known) {
            self.are_odds_known = !odds.think(nodes);
            return true;
        }
        false
    }

    /// A move that keeps the clear in the present turn, once one has been found.
    pub fn answer(&self) -> Option<Placement> {
        self.answers.get(self.turns.len().checked_sub(1)?).copied()
    }

    /// Where the clear was lost, once the solver has shown that it is.
    pub fn loss(&self) -> Option<Loss> {
        if !self.is_lost {
            return None;
        }
        Some(match self.answers.len() as u32 {
            0 => Loss::Impossible,
            number => Loss::AtMove {
                number,
                pieces_before: self.first_piece + number - 1,
            },
        })
    }

    /// The share in percent of the orders of unseen pieces that allow the clear, once it is known. It is rounded
    /// down, but is 0 only if there is no chance.
    pub fn odds_percent(&self) -> Option<u64> {
        if !self.are_odds_known {
            return None;
        }
        let odds = self.odds.as_ref()?;
        let percent = 100 * odds.solved() / odds.queues().max(1);
        Some(percent.max(odds.solved().min(1)))
    }
}
