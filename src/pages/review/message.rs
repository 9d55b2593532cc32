//! What a player can choose in a review.

use super::browser::MoveList;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Previous,
    Next,
    /// The move at this place in the open list.
    Show(usize),
    /// The move or the moment under the pointer, on the graph or the timeline.
    Pick,
    /// The lock before or after the moment on show, in a round.
    Earlier,
    Later,
    OpenList(MoveList),
    Watch,
    Practise,
    Back,
}
