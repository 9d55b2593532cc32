//! Why a made-up game couldn't be played or graded.

use crate::review::aim::NoReview;

#[derive(Debug, thiserror::Error)]
pub enum SyntheticError {
    #[error("no review: {0}")]
    NoReview(#[from] NoReview),
    #[error("no piece is falling")]
    NoFallingPiece,
    #[error("the move is out of reach")]
    OutOfReach,
    #[error("the move is outside the well")]
    OutsideWell,
    #[error("the answer is not a suggestion: {0}")]
    NotASuggestion(serde_json::Error),
    #[error("the suggestion has no move")]
    EmptySuggestion,
}
