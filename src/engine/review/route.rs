//! A placement with the presses that lead to it, to be played as an animation.

use super::knowledge::SteeringRules;
use super::line::LineStep;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::game::ruleset::{Micros, MS};
use crate::game::Game;
use crate::rules::board::Board;
use crate::rules::piece::Location;
use crate::rules::scoring::Spin;

/// The time between presses. The review assumes that a player can make ten a second.
pub(super) const PRESS_TIME: Micros = 100 * MS;
/// The keys that a person normally uses, including a held shift to the wall.
const USUAL_KEYS: &[RouteStep] = &[
    RouteStep::Cw,
    RouteStep::Ccw,
    RouteStep::Left,
    RouteStep::Right,
    RouteStep::FarLeft,
    RouteStep::FarRight,
    RouteStep::ToFloor,
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The board before the piece is placed.
    pub board: Board,
    pub step: LineStep,
    /// The keys pressed after any hold and before the hard drop.
    pub keys: Vec<RouteStep>,
    /// Where the piece is at first, and then after each key.
    pub places: Vec<Location>,
    /// Whether the rules have hard drop. If not, the route ends with a soft drop.
    pub has_hard_drop: bool,
}

impl Route {
    /// The route from where the falling piece is now, or `None` if it can't get there.
    pub fn in_game(game: &Game, step: LineStep) -> Option<Route> {
        let steering = SteeringRules::in_game(game);
        let start = if step.holds {
            steering.first_pose(game.board(), step)?
        } else {
            Pose::new(game.active()?)
        };
        steering.route_from(game.board(), start, step)
    }

    /// Where a spin or a tuck begins, which is where the route's first soft drop leaves the piece.
    pub fn way_in(&self) -> Option<Location> {
        let soft_drop = self
            .keys
            .iter()
            .position(|&key| key == RouteStep::ToFloor)?;
        Some(self.places[soft_drop + 1])
    }
}

impl SteeringRules {
    pub fn without_gravity(self) -> SteeringRules {
        SteeringRules {
            row_time: None,
            ..self
        }
    }

    /// The route for a piece that has just spawned, or `None` if it can't get there.
    pub fn route(self, board: &Board, step: LineStep) -> Option<Route> {
        self.route_from(board, self.first_pose(board, step)?, step)
    }

    /// The route that a newly spawned piece takes with the given keys.
    pub fn route_by(self, board: &Board, step: LineStep, keys: &[RouteStep]) -> Option<Route> {
        let start = self.first_pose(board, step)?;
        Some(self.follow(board, start, step, keys.to_vec()))
    }

    fn first_pose(self, board: &Board, step: LineStep) -> Option<Pose> {
        let appeared = self.spawning(board, step.location.piece)?;
        if self.rotation.is_srs() {
            Some(appeared.after(board, PRESS_TIME, self.row_time))
        } else {
            Some(appeared)
        }
    }

    fn route_from(self, board: &Board, start: Pose, step: LineStep) -> Option<Route> {
        // The route search treats a held shift as instant. That is wrong on the console and under fast gravity, so use
        // only taps there.
        let falls_fast = self.row_time.is_some_and(|time| time < PRESS_TIME);
        let usual_keys = if falls_fast || self.rotation.is_console() {
            RouteStep::TAPS
        } else {
            USUAL_KEYS
        };
        for keys in [usual_keys, RouteStep::ALL_TAPS] {
            let dexterity = Dexterity {
                rotation: self.rotation,
                press_time: PRESS_TIME,
                row_time: self.row_time,
                ..Dexterity::unhurried(keys)
            };
            let routes = Routes::explore(board, start, dexterity);
            if let Some(keys) = self.keys_to(&routes, step) {
                return Some(self.follow(board, start, step, keys));
            }
        }
        None
    }

    fn keys_to(self, routes: &Routes, step: LineStep) -> Option<Vec<RouteStep>> {
        if self.rotation.is_srs() {
            return routes.keys_to(step.location, step.clear.spin);
        }
        // The other rotation systems don't score spins, so a route with any spin will do.
        [Spin::None, Spin::Mini, Spin::Full]
            .into_iter()
            .find_map(|spin| routes.keys_to(step.location, spin))
    }

    fn follow(self, board: &Board, start: Pose, step: LineStep, keys: Vec<RouteStep>) -> Route {
        let mut pose = start;
        let mut places = vec![pose.location];
        for &key in &keys {
            pose = pose.pressing(board, self.rotation, key).unwrap_or(pose);
            pose = pose.after(board, PRESS_TIME, self.row_time);
            places.push(pose.location);
        }
        Route {
            board: board.clone(),
            step,
            keys,
            places,
            has_hard_drop: !self.rotation.is_console(),
        }
    }
}
