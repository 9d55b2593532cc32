//! One position at a time: the grade of a new try, and a hint in a live game.

use super::analyser::{moves_from, Analyser};
use super::knowledge::PlayerKnowledge;
use super::line::LineStep;
use super::moment::Moment;
use super::verdict::Verdict;
use crate::bot::routes::Pose;
use crate::bot::shape::Placement;
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::game::setup::Start;
use crate::game::Game;
use crate::rules::board::Board;

/// A reviewed move's position, to be played again.
#[derive(Clone)]
pub(crate) struct Retry {
    pub start: Start,
    /// Practice, or the game's own mode and level where pieces turn and lock in another way.
    pub mode: Mode,
    pub level: u32,
    pub aim: Aim,
    /// The rows of garbage that were on their way.
    pub pending_rows: u8,
    /// The review's better move. A search of the retry would know nothing of the game's gravity or streaks.
    pub answer: Option<LineStep>,
}

/// The grading of a new try at a reviewed move.
pub(crate) struct Attempt {
    analyser: Analyser,
    knowledge: PlayerKnowledge,
    board: Board,
    player_move: Placement,
    verdict: Option<Verdict>,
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
        }
    }

    /// For a move of the piece that is falling in `game`.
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

    /// `None` until the work is done.
    pub fn moment(&self) -> Option<Moment> {
        let verdict = self.verdict?;
        let board = self.board.clone();
        Moment::new(&self.knowledge, board, self.player_move, verdict)
    }
}

/// The search for the placement that a review would call best.
pub(crate) struct Hint {
    analyser: Analyser,
}

impl Hint {
    /// `None` when no piece is falling, and under rules that have no review.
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

    /// The placement, then how the line goes on. Empty until the work is done.
    pub fn line(&self) -> Vec<LineStep> {
        match self.analyser.best_line() {
            Some(line) => line.steps_to_show(),
            None => Vec::new(),
        }
    }
}

/// From where the piece is, which may be lower than where it appeared.
fn moves_in_reach(game: &Game) -> Vec<Placement> {
    let (Some(location), Some(knowledge)) = (game.active(), PlayerKnowledge::of(game)) else {
        return Vec::new();
    };
    let position = knowledge.position(game.board());
    moves_from(Pose::new(location), &knowledge, game.board(), &position)
}
