//! Show me: the solution, pressed slowly enough to follow.

use crate::game::button::Input;
use crate::game::controller::Controller;
use crate::game::handling::Handling;
use crate::game::versus::Match;
use crate::learn::demonstration::{demonstration, Pace, Shifting};
use crate::learn::problem::Problem;
use std::collections::VecDeque;

/// A tap is long enough for its key to be seen lit.
const PACE: Pace = Pace {
    tap_ms: 260,
    rest_ms: 240,
};
const SLOW_HANDLING: Handling = Handling {
    das_ms: 350,
    arr_ms: 90,
    ..Handling::DEFAULT
};

pub(super) struct Show {
    inputs: VecDeque<Input>,
}

impl Show {
    /// It also gives the problem the handling that its presses are timed for.
    pub fn of(problem: &mut Problem, shifting: Shifting) -> Option<Show> {
        problem.setup.handling = SLOW_HANDLING;
        let replay = demonstration(problem, shifting, PACE)?;
        Some(Show {
            inputs: replay.inputs.into(),
        })
    }
}

impl Controller for Show {
    fn next_input(&mut self, _match_state: &Match, until_ms: u32) -> Option<Input> {
        self.inputs.pop_front_if(|input| input.ms <= until_ms)
    }
}
