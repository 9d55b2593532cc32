//! Analysing a single position: grading a retry of a move, and finding a hint in a live game.

use super::analyser::{moves_from, Analyser};
use super::gain::Gain;
use super::knowledge::PlayerKnowledge;
use super::line::LineStep;
use super::moment::Moment;
use super::verdict::Verdict;
use crate::bot::routes::Pose;
use crate::bot::shape::Placement;
use crate::game::mode_columns::Aim;
use crate::game::setup::Setup;
use crate::game::Game;
use crate::rules::board::Board;

/// The position before a reviewed move, for the player to try again.
#[derive(Clone)]
pub struct Retry {
    /// The position and its pending garbage. Its `piece_limit` is the length of the line to find. Its mode is Practice,
    /// except for modes with their own rotation and locking, which keep their mode and level.
    pub setup: Setup,
    pub aim: Aim,
    /// The review's better line, for hints. A new search in the retry wouldn't know the original game's gravity.
    pub answer: Vec<LineStep>,
    /// What that line earns.
    pub gain: Option<Gain>,
}

/// Grades a new try at a reviewed move.
pub struct Attempt {
    analyser: Analyser,
    knowledge: PlayerKnowledge,
    board: Board,
    player_move: Placement,
    verdict: Option<Verdict>,
    /// Whether the try's later pieces failed to earn what the better line does.
    pub falls_short: bool,
}

impl Attempt {
    pub(super) fn new(
        aim: Aim,
        knowledge: PlayerKnowledge,
        board: Board,
        player_move: Placement,
    ) -> Attempt {
        let mut analyser = Analyser::new(aim);
        analyser.start(knowledge, &board, Some(player_move));
        Attempt {
            analyser,
            knowledge,
            board,
            player_move,
            verdict: None,
            falls_short: false,
        }
    }

    /// Starts grading a move of the piece that is falling in `game`.
    pub fn in_game(game: &Game, aim: Aim, player_move: Placement) -> Option<Attempt> {
        let knowledge = PlayerKnowledge::of(game)?;
        Some(Attempt::new(
            aim,
            knowledge,
            game.board().clone(),
            player_move,
        ))
    }

    /// Searches about `nodes` placements. Returns whether there is more to do.
    pub fn work(&mut self, mut nodes: u32) -> bool {
        let has_more = self.analyser.work(&mut nodes);
        if let Some(verdict) = self.analyser.take_verdict() {
            self.verdict = Some(verdict);
        }
        has_more
    }

    /// The graded move, or `None` until the work is done.
    pub fn moment(&self) -> Option<Moment> {
        let verdict = self.verdict?;
        let board = self.board.clone();
        Moment::new(&self.knowledge, board, self.player_move, verdict)
    }
}

/// The search for the placement that a review would call best.
pub struct Hint {
    analyser: Analyser,
}

impl Hint {
    /// Starts a search. Returns `None` if no piece is falling, or if the review can't play these rules.
    pub fn new(game: &Game, aim: Aim) -> Option<Hint> {
        let knowledge = PlayerKnowledge::of(game)?;
        let mut analyser = Analyser::new(aim);
        analyser.start_among(moves_in_reach(game), knowledge, game.board(), None);
        Some(Hint { analyser })
    }

    /// Whether the piece can still get to a hinted place from where it now is.
    pub fn is_in_reach(game: &Game, step: LineStep) -> bool {
        let cells = step.location.sorted_cells();
        let moves = moves_in_reach(game);
        moves
            .iter()
            .any(|placement| placement.location().sorted_cells() == cells)
    }

    /// Searches about `nodes` placements. Returns whether there is more to do.
    pub fn work(&mut self, mut nodes: u32) -> bool {
        self.analyser.work(&mut nodes)
    }

    /// The hinted placement, followed by the moves planned after it. It is empty until the work is done.
    pub fn line(&self) -> Vec<LineStep> {
        match self.analyser.best_line() {
            Some(line) => line.steps_to_show(),
            None => Vec::new(),
        }
    }
}

/// The placements that the piece can reach from where it is now, which may be lower than where it spawned.
fn moves_in_reach(game: &Game) -> Vec<Placement> {
    let (Some(location), Some(knowledge)) = (game.active(), PlayerKnowledge::of(game)) else {
        return Vec::new();
    };
    let position = knowledge.position(game.board());
    moves_from(Pose::new(location), &knowledge, game.board(), &position)
}
