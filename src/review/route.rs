//! A placement with the presses that lead to it, to be played as an animation.

use super::line::LineStep;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::game::ruleset::{Micros, MS};
use crate::game::Game;
use crate::rules::board::Board;
use crate::rules::piece::Location;
use crate::rules::rotation::Rotation;
use crate::rules::scoring::Spin;

/// Ten presses a second, as the review asks of a better move.
pub(super) const PRESS_TIME: Micros = 100 * MS;
/// As a person plays, with a held shift to the wall.
const USUAL_KEYS: &[RouteStep] = &[
    RouteStep::Cw,
    RouteStep::Ccw,
    RouteStep::Left,
    RouteStep::Right,
    RouteStep::FarLeft,
    RouteStep::FarRight,
    RouteStep::ToFloor,
];
/// Every single press, with those that the bot does without.
const ALL_TAPS: &[RouteStep] = &[
    RouteStep::Cw,
    RouteStep::Ccw,
    RouteStep::Left,
    RouteStep::Right,
    RouteStep::ToFloor,
    RouteStep::HalfTurn,
    RouteStep::OneRow,
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    /// The stack that the piece meets.
    pub board: Board,
    pub step: LineStep,
    /// Those after any hold, and before the hard drop.
    pub keys: Vec<RouteStep>,
    /// Where the piece is at first, and then after each key.
    pub places: Vec<Location>,
    /// Without it, soft drop is what ends the route.
    pub has_hard_drop: bool,
}

/// What a piece is steered under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Steering {
    pub rotation: Rotation,
    /// The time that a row of falling takes, if pieces fall.
    pub row_time: Option<Micros>,
}

impl Route {
    /// From where the falling piece is now. `None` if it can't get there.
    pub fn in_game(game: &Game, step: LineStep) -> Option<Route> {
        let steering = Steering {
            rotation: game.rules().rotation,
            row_time: super::knowledge::row_time(game),
        };
        let start = if step.holds {
            steering.first_pose(game.board(), step)?
        } else {
            Pose::new(game.active()?)
        };
        steering.route_from(game.board(), start, step)
    }

    /// Where a spin or a tuck begins: the piece's last place with open sky above it.
    pub fn way_in(&self) -> Option<Location> {
        let soft_drop = self
            .keys
            .iter()
            .position(|&key| key == RouteStep::ToFloor)?;
        Some(self.places[soft_drop + 1])
    }
}

impl Steering {
    pub fn without_gravity(self) -> Steering {
        Steering {
            row_time: None,
            ..self
        }
    }

    /// For a piece that has just appeared. `None` if it can't get there.
    pub fn route(self, board: &Board, step: LineStep) -> Option<Route> {
        self.route_from(board, self.first_pose(board, step)?, step)
    }

    /// The same, by given keys.
    pub fn route_by(self, board: &Board, step: LineStep, keys: &[RouteStep]) -> Option<Route> {
        let start = self.first_pose(board, step)?;
        Some(self.follow(board, start, step, keys.to_vec()))
    }

    fn first_pose(self, board: &Board, step: LineStep) -> Option<Pose> {
        let appeared = Pose::appearing(board, self.rotation, step.location.piece)?;
        if self.rotation == Rotation::Srs {
            Some(appeared.after(board, PRESS_TIME, self.row_time))
        } else {
            Some(appeared)
        }
    }

    fn route_from(self, board: &Board, start: Pose, step: LineStep) -> Option<Route> {
        // The search takes a held shift to be instant, which is untrue on the console and of a piece that falls fast.
        let falls_fast = self.row_time.is_some_and(|time| time < PRESS_TIME);
        let usual_keys = if falls_fast || self.rotation == Rotation::Classic {
            RouteStep::TAPS
        } else {
            USUAL_KEYS
        };
        for keys in [usual_keys, ALL_TAPS] {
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
        if self.rotation == Rotation::Srs {
            return routes.keys_to(step.location, step.clear.spin);
        }
        // These modes count no spins, so any way in will do.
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
            has_hard_drop: self.rotation != Rotation::Classic,
        }
    }
}
