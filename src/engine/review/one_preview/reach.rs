//! The placements that a piece can reach under rules with no lock delay.
//!
//! It assumes ten shifts a second, which is the console's auto-shift rate, and that the player can rotate at the same
//! time. Once the piece has landed there is time for one more press, for a tuck or a spin.

use crate::bot::routes::{Pose, RouteStep};
use crate::bot::shape::Placement;
use crate::review::knowledge::SteeringRules;
use crate::review::route::PRESS_TIME;
use crate::rules::board::Board;
use crate::rules::piece::{Location, Piece};
use crate::rules::scoring::Spin;

const TURNS: [&[RouteStep]; 4] = [
    &[],
    &[RouteStep::Cw],
    &[RouteStep::Ccw],
    &[RouteStep::Cw, RouteStep::Cw],
];
const LAST_PRESSES: [RouteStep; 4] = [
    RouteStep::Left,
    RouteStep::Right,
    RouteStep::Cw,
    RouteStep::Ccw,
];

/// Every reachable placement, listed once. It is empty if the piece has no room to spawn.
pub(in crate::review) fn placements_in_reach(
    board: &Board,
    piece: Piece,
    steering: SteeringRules,
) -> Vec<Placement> {
    let landings = landings(board, piece, steering);
    let mut with_tucks = landings.clone();
    for landing in landings {
        for key in LAST_PRESSES {
            if let Some(moved) = Pose::new(landing).pressing(board, steering.rotation, key) {
                with_tucks.push(board.landing(moved.location));
            }
        }
    }
    distinct_placements(&with_tucks)
}

/// Like `placements_in_reach`, but leaves out tucks and spins, which makes it quicker.
pub(super) fn drops_in_reach(
    board: &Board,
    piece: Piece,
    steering: SteeringRules,
) -> Vec<Placement> {
    distinct_placements(&landings(board, piece, steering))
}

fn distinct_placements(locations: &[Location]) -> Vec<Placement> {
    let mut placements = Vec::with_capacity(locations.len());
    for &location in locations {
        let placement = Placement::at(location, Spin::None);
        if !placements.contains(&placement) {
            placements.push(placement);
        }
    }
    placements
}

fn landings(board: &Board, piece: Piece, steering: SteeringRules) -> Vec<Location> {
    let mut landings = Vec::with_capacity(64);
    let Some(appeared) = Pose::appearing(board, steering.rotation, piece) else {
        return landings;
    };
    let descent = Descent { board, steering };
    let ways_to_turn = match piece {
        Piece::O => 1,
        Piece::I | Piece::S | Piece::Z => 2,
        _ => TURNS.len(),
    };
    for turns in &TURNS[..ways_to_turn] {
        landings.extend(descent.landing_after(appeared, turns));
        for shift in [RouteStep::Left, RouteStep::Right] {
            descent.sweep(appeared, turns, shift, &mut landings);
        }
    }
    landings
}

#[derive(Clone, Copy)]
struct Descent<'a> {
    board: &'a Board,
    steering: SteeringRules,
}

impl Descent<'_> {
    /// Shifts one way for as long as the piece can, and notes where it would land if the shifting stopped.
    fn sweep(
        self,
        appeared: Pose,
        mut turns: &[RouteStep],
        shift: RouteStep,
        landings: &mut Vec<Location>,
    ) -> Option<()> {
        let mut pose = appeared;
        loop {
            pose = self.press(pose, shift)?;
            if let [turn, later_turns @ ..] = turns {
                pose = self.press(pose, *turn)?;
                turns = later_turns;
            }
            landings.extend(self.landing_after(pose, turns));
            pose = self.wait(pose)?;
        }
    }

    fn landing_after(self, mut pose: Pose, turns: &[RouteStep]) -> Option<Location> {
        for &turn in turns {
            pose = self.press(self.wait(pose)?, turn)?;
        }
        Some(self.board.landing(pose.location))
    }

    fn press(self, pose: Pose, key: RouteStep) -> Option<Pose> {
        pose.pressing(self.board, self.steering.rotation, key)
    }

    /// The piece at the time of the next press, or `None` if it has locked by then.
    fn wait(self, mut pose: Pose) -> Option<Pose> {
        let Some(row_time) = self.steering.row_time else {
            return Some(pose);
        };
        pose.fallen_for += PRESS_TIME;
        while pose.fallen_for >= row_time {
            pose.fallen_for -= row_time;
            pose.location = pose.location.moved(0, -1);
            if !self.board.fits(pose.location) {
                return None;
            }
        }
        Some(pose)
    }
}
