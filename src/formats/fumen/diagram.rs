//! One page of a fumen, and the position that it stands for.

use super::quiz::Quiz;
use crate::game::setup::Start;
use crate::rules::board::Board;
use crate::rules::piece::Location;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    /// Without the page's piece and the garbage row under the floor. It may have full rows.
    pub board: Board,
    /// The piece that the page shows, if it lies inside the field.
    pub piece: Option<Location>,
    /// As the editor shows it: carried on from earlier pages, with a quiz's played pieces taken out.
    pub comment: String,
}

impl Diagram {
    /// The position to play from: full rows cleared, hold and queue from a `#Q=` comment, and the page's piece first.
    pub fn start(&self) -> Start {
        let mut start = Start {
            board: self.board.clone(),
            ..Start::default()
        };
        start.board.remove_rows(self.board.full_rows());
        let mut own_piece = self.piece.map(|location| location.piece);
        if let Some(quiz) = Quiz::parse(&self.comment) {
            // A quiz lists the page's piece already, though it may take a hold to get it.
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
