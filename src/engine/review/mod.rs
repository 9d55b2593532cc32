//! Reviewing a game: a grade for each placement, hints and finesse.
//!
//! `move_log` records what the player knew at each move. `analyser` searches for the best line of play from there, and
//! for the best line that starts with the player's move. `comparison` measures the gap between the two, `reason`
//! explains it, `gain` puts a number on it, and `verdict` turns it into a grade. A move in the book of `openers` needs
//! no search, and `excuses` drops a fault whose plan paid off. `story` says why a round was lost, and `race` where the
//! time went.
//!
//! The review measures its work in nodes instead of time and uses no floats, so a replay gets the same review on every
//! platform.

pub mod advice;
pub mod aim;
mod analyser;
mod book_moves;
mod comparison;
pub mod difference;
mod excuses;
mod fewest_keys;
pub mod finesse;
pub mod finesse_groups;
pub mod gain;
pub mod habits;
mod hindsight;
mod key_moments;
mod knowledge;
pub mod line;
mod log_writer;
mod moment;
mod move_log;
mod one_preview;
pub mod openers;
mod perfect;
pub mod race;
pub mod reason;
mod report;
mod retry;
pub mod round_log;
pub mod route;
mod scan;
mod searcher;
pub mod spot;
pub mod story;
mod surface;
pub mod timeline;
pub mod verdict;

pub use hindsight::Payoff;
pub use moment::Moment;
pub use report::Wording;

use crate::game::mode::Mode;
use crate::game::mode_columns::{Aim, Ranking};
use crate::game::setup::Setup;
use crate::replay::Replay;
use crate::rules::board::Board;
use aim::NoReview;
use analyser::Analyser;
use finesse::Finesse;
use line::SimulatedLine;
use move_log::MoveLog;
use race::RaceTime;
use round_log::LoggedRound;
use std::ops::Range;
use story::{Story, Storyteller};
use verdict::Verdict;

pub const FULL_HEALTH: u8 = 100;

/// A longer game would keep the processor busy for minutes, so it is reviewed only when the player asks.
pub const MOST_PIECES_UNASKED: u32 = 3000;

pub struct Review {
    /// The setup of the reviewed game.
    setup: Setup,
    log: MoveLog,
    race_time: Option<RaceTime>,
    storyteller: Storyteller,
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
        Aim::of(replay.setup.mode, &replay.setup.ruleset())?;
        let aim = replay.setup.aim();
        let mut log = MoveLog::of(replay);
        if aim.values_spins() {
            log.name_openers();
        }
        let is_race = replay.setup.mode.row().ranking == Ranking::Time;
        Ok(Review {
            setup: replay.setup.clone(),
            race_time: if is_race {
                RaceTime::of(&log, replay.setup.goal)
            } else {
                None
            },
            storyteller: Storyteller::new(&log),
            verdicts: Vec::with_capacity(log.moves.len()),
            log,
            analyser: Analyser::new(aim),
        })
    }

    /// Copies the grades that another review of the same replay has finished, to avoid repeating its work.
    pub fn catch_up_with(&mut self, other: &Review) {
        self.verdicts.clone_from(&other.verdicts);
        self.storyteller.catch_up_with(&other.storyteller);
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn mode(&self) -> Mode {
        self.setup.mode
    }

    pub fn aim(&self) -> Aim {
        self.analyser.aim
    }

    pub fn rounds(&self) -> &[LoggedRound] {
        &self.log.rounds
    }

    /// Where the time went, if the game is a race.
    pub fn race_time(&self) -> Option<&RaceTime> {
        self.race_time.as_ref()
    }

    /// The stories that have been found so far, in order.
    pub fn stories(&self) -> &[Story] {
        &self.storyteller.stories
    }

    pub fn story_of(&self, round: u32) -> Option<&Story> {
        self.stories().iter().find(|story| story.round == round)
    }

    /// Whether the round was lost, and its story has still to be found.
    pub fn awaits_story_of(&self, round: u32) -> bool {
        self.storyteller.is_waiting_for(round)
    }

    /// Like `work`, but stops once every lost round has its story.
    pub fn work_on_stories(&mut self, mut nodes: u32) -> bool {
        while !self.storyteller.is_done() && nodes > 0 {
            self.storyteller
                .step(&self.log, &self.setup, &mut self.analyser, &mut nodes);
        }
        !self.storyteller.is_done()
    }

    /// Searches about `nodes` placements, first for the stories and then for the grades. Returns whether there is more
    /// to do.
    pub fn work(&mut self, mut nodes: u32) -> bool {
        if !self.storyteller.is_done() {
            self.work_on_stories(nodes);
            return true;
        }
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
            self.verdicts.push(self.with_excuses(index, verdict));
        }
    }

    fn book_verdict(&self, index: usize, board: &Board) -> Option<Verdict> {
        let logged = &self.log.moves[index];
        let opener = logged.opener?;
        let position = logged.knowledge.position(board);
        let line = SimulatedLine::play(&logged.knowledge, &position, self.log.line_from(index))?;
        Some(Verdict::for_book_move(opener, &line))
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
        let sum: u32 = self
            .verdicts
            .iter()
            .map(|verdict| verdict.accuracy(self.aim()))
            .sum();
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

    /// Like `moment`, for a move that may not be graded yet. Its verdict is then a blank one.
    pub fn moment_so_far(&self, index: usize) -> Option<Moment> {
        let logged = self.log.moves.get(index)?;
        let blank = Verdict::without_comparison(logged.player_move);
        let verdict = self.verdicts.get(index).copied().unwrap_or(blank);
        let board = self.log.board_before(index);
        Moment::new(&logged.knowledge, board, logged.player_move, verdict)
    }

    /// The finesse of the move at `index`, if it is judged. The move need not be graded.
    pub fn finesse_of(&self, index: usize) -> Option<Finesse> {
        self.log.moves[index].finesse
    }

    /// When the move at `index` began and ended on the match clock. It need not be graded.
    pub fn times_of(&self, index: usize) -> Range<u32> {
        let logged = &self.log.moves[index];
        logged.appeared_ms..logged.locked_ms
    }
}

/// The middle value, or 0 if there are none.
fn median(mut values: Vec<u32>) -> u32 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

#[cfg(test)]
mod tests;
