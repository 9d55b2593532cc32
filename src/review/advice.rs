//! One position at a time: the grade of a new try, and a hint in a live game.

use super::aim::Aim;
use super::course::Step;
use super::judge::Judge;
use super::record::Sight;
use super::verdict::Verdict;
use super::Moment;
use crate::bot::shape::Placement;
use crate::game::Game;
use crate::rules::board::Board;

/// The grading of a new try at a reviewed move.
pub(crate) struct Attempt {
    judge: Judge,
    sight: Sight,
    board: Board,
    placement: Placement,
    verdict: Option<Verdict>,
}

impl Attempt {
    pub(super) fn new(aim: Aim, sight: Sight, board: Board, placement: Placement) -> Attempt {
        let mut judge = Judge::new(aim);
        judge.open(sight, &board, Some(placement));
        Attempt {
            judge,
            sight,
            board,
            placement,
            verdict: None,
        }
    }

    /// Searches about `nodes` placements. Returns whether there is more to do.
    pub fn work(&mut self, mut nodes: u32) -> bool {
        let has_more = self.judge.work(&mut nodes);
        self.verdict = self.verdict.or_else(|| self.judge.verdict());
        has_more
    }

    /// `None` until the work is done.
    pub fn moment(&self) -> Option<Moment> {
        Moment::new(
            &self.sight,
            self.board.clone(),
            self.placement,
            self.verdict?,
        )
    }
}

/// The search for the placement that a review would call best.
pub(crate) struct Hint(Judge);

impl Hint {
    /// `None` when no piece is falling, and under rules that have no review.
    pub fn new(game: &Game, aim: Aim) -> Option<Hint> {
        let (sight, mut judge) = (Sight::of(game)?, Judge::new(aim));
        judge.open(sight, game.board(), None);
        Some(Hint(judge))
    }

    /// Searches about `nodes` placements. Returns whether there is more to do.
    pub fn work(&mut self, mut nodes: u32) -> bool {
        self.0.work(&mut nodes)
    }

    /// The placement, then how the line goes on. Empty until the work is done.
    pub fn line(&self) -> Vec<Step> {
        self.0.best().map_or_else(Vec::new, |course| course.steps())
    }
}
