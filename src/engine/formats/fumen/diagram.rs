//! One page of a fumen, and the position that it stands for.

use super::quiz::Quiz;
use crate::game::setup::Start;
use crate::rules::board::Board;
use crate::rules::piece::Location;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// The page's blocks, without its piece or the garbage row under the floor. It may have full rows.
    pub board: Board,
    /// The piece that the page shows, if it lies inside the field.
    pub piece: Option<Location>,
    /// Whether the piece is placed before the next page, and not only shown.
    pub locks: bool,
    /// The comment as the fumen editor shows it. It carries over from earlier pages, and a quiz loses the pieces that
    /// have been played.
    pub comment: String,
}

impl Diagram {
    /// The position to play from. Full rows are cleared, the hold and queue come from a `#Q=` comment, and the page's
    /// piece is dealt first.
    pub fn start(&self) -> Start {
        let mut start = Start {
            board: self.board.clone(),
            ..Start::default()
        };
        start.board.remove_rows(self.board.full_rows());
        let mut own_piece = self.piece.map(|location| location.piece);
        if let Some(quiz) = Quiz::parse(&self.comment) {
            // Don't deal the page's piece twice if the quiz already offers it, either directly or through hold.
            if own_piece.is_some_and(|piece| quiz.offers(piece)) {
                own_piece = None;
            }
            start.hold = quiz.hold;
            start.queue = quiz.queue;
        }
        if let Some(piece) = own_piece {
            start.queue.insert(0, piece);
        }
        start
    }
}
