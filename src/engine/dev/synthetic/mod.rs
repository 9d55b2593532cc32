//! Made-up games, on which the tests and the `grading` tool measure the review.

mod bot_level;
mod clean_sprint;
mod error;
mod grades;
mod lost_rounds;
mod placement_game;
mod planted_holes;
mod protocol_game;

pub use crate::review::verdict::Grade;
pub use bot_level::at_level;
pub use bot_level::played_by_bot;
pub use clean_sprint::clean_sprint;
pub use error::SyntheticError;
pub use grades::{grade_game, GameGrades};
pub use lost_rounds::{lost_round, LostRound};
pub use planted_holes::{with_planted_holes, PlantedGame};
pub use protocol_game::ProtocolGame;

#[cfg(test)]
pub use placement_game::PlacementGame;
