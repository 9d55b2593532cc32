//! The review of a game: a grade for each placement, and finesse.
//!
//! `move_log` notes what the player knew at each move. `analyser` searches for the best line from there, and for the
//! best line that starts with the player's move. `comparison` measures the gap between the two, `reason` explains it,
//! and `verdict` turns it into a grade. A move in the book of `openers` needs no search, and `hindsight` clears one
//! whose plan paid.
//!
//! It counts nodes and never time, and uses no floats, so a replay has one review on every platform.

pub(crate) mod advice;
pub(crate) mod aim;
mod analyser;
mod comparison;
mod fewest_keys;
pub(crate) mod finesse;
pub(crate) mod habits;
mod hindsight;
mod key_moments;
mod knowledge;
pub(crate) mod line;
mod moment;
mod move_log;
pub(crate) mod opener_course;
pub(crate) mod openers;
mod perfect;
mod plain;
pub(crate) mod reason;
mod report;
pub(crate) mod route;
mod scan;
mod searcher;
pub(crate) mod spot;
mod surface;
pub(crate) mod verdict;

pub(crate) use hindsight::Payoff;
pub(crate) use moment::Moment;

use crate::bot::columns::Columns;
use crate::bot::shape::Placement;
use crate::game::event::Lock;
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::game::setup::Start;
use crate::replay::Replay;
use crate::rules::board::Board;
use advice::{Attempt, Retry};
use aim::NoReview;
use analyser::Analyser;
use finesse::Finesse;
use line::SimulatedLine;
use move_log::MoveLog;
use reason::Reason;
use report::{MoveReport, ReviewReport};
use verdict::Verdict;

pub(crate) const FULL_HEALTH: u8 = 100;

/// A longer game would keep the processor busy for minutes, so it is reviewed only when the player asks.
pub(crate) const MOST_PIECES_UNASKED: u32 = 3000;

/// For how many moves a retry deals the pieces that the game dealt.
const RETRY_MOVES: usize = 200;

pub(crate) struct Review {
    mode: Mode,
    log: MoveLog,
    analyser: Analyser,
    /// One for each move graded so far.
    verdicts: Vec<Verdict>,
}

/// What a list or a graph needs of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GradedMove {
    pub verdict: Verdict,
    /// `None` where it is exempt or not judged.
    pub finesse: Option<Finesse>,
    /// When the piece appeared and locked on the match clock, rounded up.
    pub appeared_ms: u32,
    pub locked_ms: u32,
    pub round: u32,
}

impl Review {
    /// Plays the replay through once. The grading is left to `work`.
    pub fn new(replay: &Replay) -> Result<Review, NoReview> {
        let aim = Aim::of(replay.setup.mode, &replay.setup.ruleset())?;
        let mut log = MoveLog::of(replay);
        if aim.values_spins() {
            log.name_openers();
        }
        Ok(Review {
            mode: replay.setup.mode,
            verdicts: Vec::with_capacity(log.moves.len()),
            log,
            analyser: Analyser::new(aim),
        })
    }

    /// Starts from the grades that another review of the same replay has given so far.
    pub fn catch_up_with(&mut self, other: &Review) {
        self.verdicts.clone_from(&other.verdicts);
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn aim(&self) -> Aim {
        self.analyser.aim
    }

    /// Searches about `nodes` placements. Returns whether there is more to do.
    pub fn work(&mut self, mut nodes: u32) -> bool {
        while self.verdicts.len() < self.log.moves.len() {
            if nodes == 0 {
                return true;
            }
            self.work_on_next_move(&mut nodes);
        }
        false
    }

    fn work_on_next_move(&mut self, nodes: &mut u32) {
        let index = self.verdicts.len();
        let logged = &self.log.moves[index];
        if !self.analyser.has_position() {
            let board = self.log.board_before(index);
            if let Some(verdict) = self.book_verdict(index, &board) {
                self.verdicts.push(verdict);
                return;
            }
            self.analyser
                .start(logged.knowledge, &board, Some(logged.player_move));
            *nodes = nodes.saturating_sub(Analyser::START_NODES);
        }
        let has_more = self.analyser.work(nodes);
        if !has_more {
            let verdict = self
                .analyser
                .take_verdict()
                .unwrap_or_else(|| Verdict::without_comparison(logged.player_move));
            self.verdicts.push(self.with_hindsight(index, verdict));
        }
    }

    fn book_verdict(&self, index: usize, board: &Board) -> Option<Verdict> {
        let logged = &self.log.moves[index];
        let opener = logged.opener?;
        let position = logged.knowledge.position(board);
        let line = SimulatedLine::play(&logged.knowledge, &position, self.log.line_from(index))?;
        Some(Verdict::for_book_move(opener, &line))
    }

    fn with_hindsight(&self, index: usize, verdict: Verdict) -> Verdict {
        if verdict.reason.is_none() {
            return verdict;
        }
        let before = Columns::of(&self.log.board_before(index));
        match hindsight::payoff_of(&self.log.moves[index..], before) {
            Some(payoff) if self.aim().values_spins() => verdict.in_hindsight(payoff),
            // Elsewhere only an empty well pays.
            Some(Payoff::PerfectClear) => verdict.in_hindsight(Payoff::PerfectClear),
            _ => verdict,
        }
    }

    /// The number of moves graded so far, and the number in the game.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts.len(), self.log.moves.len())
    }

    /// The rounded mean over the moves graded so far, from 0 to 100. With no move it is 100.
    pub fn accuracy(&self) -> u32 {
        let count = self.verdicts.len() as u32;
        if count == 0 {
            return 100;
        }
        let sum: u32 = self.verdicts.iter().map(Verdict::accuracy).sum();
        (sum + count / 2) / count
    }

    /// The moves graded so far, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = GradedMove> + '_ {
        (0..self.verdicts.len()).map(|index| self.move_at(index))
    }

    /// `index` must be of a graded move.
    pub fn move_at(&self, index: usize) -> GradedMove {
        let logged = &self.log.moves[index];
        GradedMove {
            verdict: self.verdicts[index],
            finesse: logged.finesse,
            appeared_ms: logged.appeared_ms,
            locked_ms: logged.locked_ms,
            round: logged.round,
        }
    }

    /// `None` for a move that isn't graded yet.
    pub fn moment(&self, index: usize) -> Option<Moment> {
        let verdict = *self.verdicts.get(index)?;
        let logged = &self.log.moves[index];
        let board = self.log.board_before(index);
        Moment::new(&logged.knowledge, board, logged.player_move, verdict)
    }

    /// The position before a move, with the queue that the game went on to deal.
    pub fn retry(&self, index: usize) -> Option<Retry> {
        let knowledge = &self.log.moves.get(index)?.knowledge;
        let board = self.log.board_before(index);
        let pending_rows = knowledge.position(&board).stack.pending;
        let moment = self.moment(index);
        let has_own_rules = self.aim() == Aim::Quads;
        Some(Retry {
            start: Start {
                board,
                queue: self.log.queue_from(index, RETRY_MOVES),
                hold: knowledge.hold,
            },
            mode: if has_own_rules {
                self.mode
            } else {
                Mode::Practice
            },
            level: if has_own_rules {
                knowledge.level.into()
            } else {
                1
            },
            aim: self.aim(),
            pending_rows,
            answer: moment.and_then(|moment| moment.better_line.first().copied()),
        })
    }

    /// Starts to grade the first lock of a game from `retry(index)`. `None` if the lock isn't from that position.
    pub fn attempt(&self, index: usize, lock: &Lock) -> Option<Attempt> {
        let knowledge = self.log.moves.get(index)?.knowledge;
        let board = self.log.board_before(index);
        let location = lock.location;

        let piece_from_hold = knowledge.position(&board).swap();
        if knowledge.needs_hold_for(location.piece) && piece_from_hold != Some(location.piece) {
            return None;
        }
        let rests_on_the_stack = board.fits(location) && board.landing(location) == location;
        if !rests_on_the_stack {
            return None;
        }
        let player_move = Placement::at(location, lock.clear.spin);
        Some(Attempt::new(self.aim(), knowledge, board, player_move))
    }

    /// What `stackwell review` prints. `word_reason` puts a reason into words.
    pub fn to_json(&self, word_reason: &dyn Fn(Reason) -> String) -> String {
        let graded = self.log.moves.iter().zip(&self.verdicts);
        let report = ReviewReport {
            accuracy: self.accuracy(),
            moves: graded
                .map(|(logged, verdict)| MoveReport::new(logged, verdict, word_reason))
                .collect(),
        };
        serde_json::to_string(&report).expect("a report holds only what JSON can")
    }
}

#[cfg(test)]
mod tests;
