//! One graded move in full, to draw.

use super::knowledge::{PlayerKnowledge, KNOWN_PREVIEWS};
use super::line::{LineStep, PlacementSequence, SimulatedLine};
use super::verdict::Verdict;
use crate::bot::shape::Placement;
use crate::rules::board::Board;
use crate::rules::piece::Piece;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub verdict: Verdict,
    /// The position as the piece appeared, before any hold.
    pub board: Board,
    pub current: Piece,
    pub hold: Option<Piece>,
    pub previews: [Piece; KNOWN_PREVIEWS],
    /// The player's move.
    pub player_step: LineStep,
    /// The better move, then how its line goes on. For a best move it starts with the player's.
    pub better_line: Vec<LineStep>,
}

impl Moment {
    /// `None` if the position doesn't offer the piece of either move.
    pub(super) fn new(
        knowledge: &PlayerKnowledge,
        board: Board,
        player_move: Placement,
        verdict: Verdict,
    ) -> Option<Moment> {
        let position = knowledge.position(&board);
        let simulate = |placements| SimulatedLine::play(knowledge, &position, placements);
        let player_line = simulate(PlacementSequence::single(player_move))?;
        let better_line = simulate(verdict.better_line)?;
        let [current, previews @ ..] = knowledge.queue;
        Some(Moment {
            verdict,
            board,
            current,
            hold: knowledge.hold,
            previews,
            player_step: player_line.first().step,
            better_line: better_line.steps_to_show(),
        })
    }
}
