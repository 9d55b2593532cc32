//! One graded move in full, to draw.

use super::knowledge::PlayerKnowledge;
use super::line::{LineStep, PlacementSequence, SimulatedLine};
use super::route::{Route, Steering};
use super::verdict::Verdict;
use crate::bot::routes::RouteStep;
use crate::bot::shape::Placement;
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use crate::rules::rotation::Rotation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub verdict: Verdict,
    /// The position as the piece appeared, before any hold.
    pub board: Board,
    pub current: Piece,
    pub hold: Option<Piece>,
    pub previews: Vec<Piece>,
    /// The player's move.
    pub player_step: LineStep,
    /// The better move, then how its line goes on. For a best move it starts with the player's.
    pub better_line: Vec<LineStep>,
    /// The rows of garbage that were on their way.
    pub pending_rows: u8,
    steering: Steering,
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
        let (&current, previews) = knowledge.queue().split_first()?;
        Some(Moment {
            verdict,
            board,
            current,
            hold: knowledge.hold,
            previews: previews.to_vec(),
            player_step: player_line.first().step,
            better_line: better_line.steps_to_show(),
            pending_rows: position.stack.pending,
            steering: knowledge.steering(),
        })
    }

    /// The way to each placement of the better line, for as long as there is one.
    pub fn better_routes(&self) -> Vec<Route> {
        let mut board = self.board.clone();
        let mut routes = Vec::new();
        for &step in &self.better_line {
            // Only a line's first move is checked against gravity.
            let unhurried = || self.steering.without_gravity().route(&board, step);
            let Some(route) = self.steering.route(&board, step).or_else(unhurried) else {
                break;
            };
            routes.push(route);
            board.place_and_clear(step.location);
        }
        routes
    }

    /// The way to the player's placement by these keys.
    pub fn player_route_by(&self, keys: &[RouteStep]) -> Option<Route> {
        // Finesse doesn't count a hold.
        let step = LineStep {
            holds: false,
            ..self.player_step
        };
        self.steering.route_by(&self.board, step, keys)
    }

    /// Whether gravity alone keeps the piece from the player's placement, as it may in a retry.
    pub fn is_out_of_reach(&self) -> bool {
        let has_route =
            |steering: Steering| steering.route(&self.board, self.player_step).is_some();
        // The other rotations are retried under their own gravity.
        self.steering.rotation == Rotation::Srs
            && !has_route(self.steering)
            && has_route(self.steering.without_gravity())
    }
}
