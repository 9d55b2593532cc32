//! The Show me button plays the solution slowly enough to follow.

use crate::scenes::live::seat::Seat;
use engine::game::handling::Handling;
use engine::learn::demonstration::{demonstration, Pace, Shifting};
use engine::learn::problem::Problem;

/// Each tap lasts long enough for the player to see its key light up.
const PACE: Pace = Pace {
    tap_ms: 260,
    rest_ms: 240,
};
const SLOW_HANDLING: Handling = Handling {
    das_ms: 350,
    arr_ms: 90,
    ..Handling::DEFAULT
};

/// The seat that plays the solution. It also gives the problem the handling that those presses are timed for.
pub(super) fn seat_for(problem: &mut Problem, shifting: Shifting) -> Option<Seat> {
    problem.setup.handling = SLOW_HANDLING;
    let replay = demonstration(problem, shifting, PACE)?;
    Some(Seat::Recording(replay.inputs.into()))
}
