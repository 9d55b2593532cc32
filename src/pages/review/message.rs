//! What a player can choose in a review.

use super::browser::MoveList;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Previous,
    Next,
    /// The move at this place in the open list.
    Show(usize),
    /// The move under the pointer on the graph.
    Pick,
    OpenList(MoveList),
    Watch,
    Retry,
    Back,
}
