//! What a player can choose in a room.

use engine::room::{Player, RoomOptions};

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Ready(bool),
    Watch(bool),
    ShareLink,
    Options(RoomOptions),
    OpenMember(Player),
    AddBot,
    /// An index into the rounds that the player has played in the last match.
    Review(usize),
    Rename,
    Handling,
    Leave,
}
