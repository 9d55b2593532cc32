//! A whole review in one call, for tools outside the crate.

use super::error::SyntheticError;
use crate::replay::Replay;
use crate::review::verdict::Grade;
use crate::review::Review;

pub struct GameGrades {
    /// The game's accuracy, from 0 to 100.
    pub accuracy: u32,
    /// One grade for each move.
    pub grades: Vec<Grade>,
}

/// Reviews a game in slices of about `slice_nodes`.
pub fn grade_game(
    replay: &Replay,
    slice_nodes: u32,
    between_slices: &mut dyn FnMut(),
) -> Result<GameGrades, SyntheticError> {
    let mut review = Review::new(replay)?;
    while review.work(slice_nodes) {
        between_slices();
    }
    Ok(GameGrades {
        accuracy: review.accuracy(),
        grades: review.moves().map(|graded| graded.verdict.grade).collect(),
    })
}
