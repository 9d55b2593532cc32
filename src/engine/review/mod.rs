//! Reviewing a game: a grade for each placement, hints and finesse.
//!
//! `move_log` records what the player knew at each move. `analyser` searches for the best line of play from there, and
//! for the best line that starts with the player's move. `comparison` measures the gap between the two, `reason`
//! explains it, and `verdict` turns it into a grade. A move in the book of `openers` needs no search, and `hindsight`
//! excuses a move whose plan paid off.
//!
//! The review measures its work in nodes instead of time and uses no floats, so a replay gets the same review on every
//! platform.

pub mod advice;
pub mod aim;
mod analyser;
mod book_moves;
mod comparison;
mod fewest_keys;
pub mod finesse;
pub mod habits;
mod hindsight;
mod key_moments;
mod knowledge;
pub mod line;
mod moment;
mod move_log;
mod one_preview;
pub mod opener_course;
pub mod openers;
mod perfect;
pub mod reason;
mod report;
pub mod route;
mod scan;
mod searcher;
pub mod spot;
mod surface;
pub mod verdict;

pub use hindsight::Payoff;
pub use moment::Moment;

use crate::bot::columns::Columns;
use crate::bot::move_rules::Spawn;
use crate::bot::routes::Pose;
use crate::bot::shape::Placement;
use crate::game::event::Lock;
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::game::rule_book::RuleBook;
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

pub const FULL_HEALTH: u8 = 100;

/// A longer game would keep the processor busy for minutes, so it is reviewed only when the player asks.
pub const MOST_PIECES_UNASKED: u32 = 3000;

/// A retry deals the same pieces as the original game for this many moves.
const RETRY_MOVES: usize = 200;

pub struct Review {
    mode: Mode,
    rule_book: RuleBook,
    log: MoveLog,
    analyser: Analyser,
    /// One verdict for each move graded so far.
    verdicts: Vec<Verdict>,
}

/// The summary of one graded move, for a list or a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedMove {
    pub verdict: Verdict,
    /// The move's finesse, or `None` if it isn't judged.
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
            rule_book: replay.setup.rule_book,
            verdicts: Vec::with_capacity(log.moves.len()),
            log,
            analyser: Analyser::new(aim),
        })
    }

    /// Copies the grades that another review of the same replay has finished, to avoid repeating its work.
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
            // For aims that don't value spins or combos, only a perfect clear counts as a payoff.
            Some(Payoff::PerfectClear) => verdict.in_hindsight(Payoff::PerfectClear),
            _ => verdict,
        }
    }

    /// The number of moves graded so far, and the number in the game.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts.len(), self.log.moves.len())
    }

    /// The mean accuracy of the moves graded so far, rounded, from 0 to 100. It is 100 if there are none.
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

    /// The summary of the move at `index`, which must already be graded.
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

    /// The details of the move at `index`, or `None` if it isn't graded yet.
    pub fn moment(&self, index: usize) -> Option<Moment> {
        let verdict = *self.verdicts.get(index)?;
        let logged = &self.log.moves[index];
        let board = self.log.board_before(index);
        Moment::new(&logged.knowledge, board, logged.player_move, verdict)
    }

    /// The position before a move, with the queue that the game went on to deal. It is `None` if the piece had room only
    /// because it spawned higher than it would in a new game.
    pub fn retry(&self, index: usize) -> Option<Retry> {
        let knowledge = &self.log.moves.get(index)?.knowledge;
        let board = self.log.board_before(index);
        let steering = knowledge.steering();
        let has_room = Pose::appearing(&board, steering.rotation, knowledge.queue()[0]).is_some();
        if !has_room && steering.spawn != Spawn::default() {
            return None;
        }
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
            rule_book: self.rule_book,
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
