//! What a live game is for, with whatever only that kind of game needs.

use super::clear_light::ClearLight;
use super::coach::Coach;
use crate::view::race::Race;
use engine::game::versus::Match;
use engine::review::advice::Retry;
use engine::review::story::Rescue;

#[allow(
    clippy::large_enum_variant,
    reason = "there is only one for each live game"
)]
pub(super) enum Kind {
    /// A game of any mode but Practice.
    Ordinary,
    Practice {
        coach: Coach,
        light: ClearLight,
    },
    Drill {
        coach: Coach,
        /// Whether it is the finesse drill, which judges the number of presses.
        counts_presses: bool,
    },
    /// One move of a review, played again.
    Retry {
        retry: Retry,
        /// A move from a mode with its own gravity and kicks is retried in that mode, which has no coach.
        coach: Option<Coach>,
    },
    /// The end of a lost round, played again.
    Survive(Rescue),
    /// The pieces of a challenge, beside the challenger's well.
    Race(Race),
    /// A lesson or a puzzle, or the demonstration of its solution.
    Problem,
}

impl Kind {
    /// Returns Practice if the mode has a coach, and otherwise an ordinary game.
    pub fn of_mode(match_state: &Match) -> Kind {
        let mode = match_state.setup().mode.row();
        if !mode.has_coach {
            return Kind::Ordinary;
        }
        Kind::Practice {
            coach: Coach::new(match_state.game(), match_state.setup().aim(), Vec::new()),
            light: ClearLight::new(),
        }
    }

    pub fn drill(match_state: &Match, counts_presses: bool) -> Kind {
        let aim = match_state.setup().mode.row().aim;
        Kind::Drill {
            coach: Coach::new(match_state.game(), aim, Vec::new()),
            counts_presses,
        }
    }

    pub fn retry(match_state: &Match, retry: Retry) -> Kind {
        let has_coach = retry.setup.mode.row().has_coach;
        let coach =
            has_coach.then(|| Coach::new(match_state.game(), retry.aim, retry.answer.clone()));
        Kind::Retry { retry, coach }
    }

    pub fn coach(&self) -> Option<&Coach> {
        match self {
            Kind::Practice { coach, .. } | Kind::Drill { coach, .. } => Some(coach),
            Kind::Retry { coach, .. } => coach.as_ref(),
            Kind::Ordinary | Kind::Survive(_) | Kind::Race(_) | Kind::Problem => None,
        }
    }

    pub fn coach_mut(&mut self) -> Option<&mut Coach> {
        match self {
            Kind::Practice { coach, .. } | Kind::Drill { coach, .. } => Some(coach),
            Kind::Retry { coach, .. } => coach.as_mut(),
            Kind::Ordinary | Kind::Survive(_) | Kind::Race(_) | Kind::Problem => None,
        }
    }

    /// Whether the results come up when the game ends. Practice stays on its well, where undo can take the end back.
    pub fn ends_in_results(&self) -> bool {
        matches!(self, Kind::Ordinary | Kind::Race(_))
    }

    /// Whether it replays a part of a reviewed game, and goes back to the review when it ends.
    pub fn is_retry(&self) -> bool {
        matches!(self, Kind::Retry { .. } | Kind::Survive(_))
    }

    pub fn counts_presses(&self) -> bool {
        matches!(
            self,
            Kind::Drill {
                counts_presses: true,
                ..
            }
        )
    }
}
