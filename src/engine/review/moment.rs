//! Everything needed to draw one graded move.

use super::knowledge::{PlayerKnowledge, SteeringRules};
use super::line::{LineStep, PlacementSequence, SimulatedLine};
use super::route::Route;
use super::verdict::Verdict;
use crate::bot::routes::RouteStep;
use crate::bot::shape::Placement;
use crate::rules::board::Board;
use crate::rules::piece::Piece;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub verdict: Verdict,
    /// The position as the piece appeared, before any hold.
    pub board: Board,
    pub current: Piece,
    pub hold: Option<Piece>,
    pub previews: Vec<Piece>,
    /// The player's move.
    pub player_step: LineStep,
    /// The better move, followed by the moves planned after it. If the player's move was best, the line starts with
    /// that.
    pub better_line: Vec<LineStep>,
    /// The rows of garbage that were pending.
    pub pending_rows: u8,
    steering: SteeringRules,
}

impl Moment {
    /// Returns `None` if the position doesn't offer the piece of the player's move or of the better move.
    pub(super) fn new(
        knowledge: &PlayerKnowledge,
        board: Board,
        player_move: Placement,
        verdict: Verdict,
    ) -> Option<Moment> {
        let position = knowledge.position_to_search(&board);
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
            pending_rows: knowledge.pending_rows(),
            steering: knowledge.steering(),
        })
    }

    /// The route to each placement of the better line. The list stops at the first placement that has no route.
    pub fn better_routes(&self) -> Vec<Route> {
        let mut board = self.board.clone();
        let mut routes = Vec::new();
        for &step in &self.better_line {
            // The search checks only a line's first move against gravity, so a later move may have a route only without
            // it.
            let unhurried = || self.steering.without_gravity().route(&board, step);
            let Some(route) = self.steering.route(&board, step).or_else(unhurried) else {
                break;
            };
            routes.push(route);
            board.place_and_clear(step.location);
        }
        routes
    }

    /// The route that these keys take to the player's placement.
    pub fn player_route_by(&self, keys: &[RouteStep]) -> Option<Route> {
        // Finesse doesn't count a hold.
        let step = LineStep {
            holds: false,
            ..self.player_step
        };
        self.steering.route_by(&self.board, step, keys)
    }

    /// Whether the player's placement could be reached only without gravity. That can happen in a retry, which has
    /// none.
    pub fn is_out_of_reach(&self) -> bool {
        let has_route =
            |steering: SteeringRules| steering.route(&self.board, self.player_step).is_some();
        // Games with other rotation systems are retried under their own gravity, so it can't happen there.
        self.steering.rotation.is_srs()
            && !has_route(self.steering)
            && has_route(self.steering.without_gravity())
    }
}
