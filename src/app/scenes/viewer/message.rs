//! What can be chosen in the viewer.

use crate::app::pages::replay::PlayFromHere;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    PlayOrPause,
    /// To a share of the game's length.
    Seek(f32),
    SkipBack,
    SkipOn,
    PreviousPiece,
    NextPiece,
    Slower,
    Faster,
    CycleSpeed,
    Review,
    PlayFromHere,
    OpenMenu,
    MenuChose(PlayFromHere),
    Leave,
}

impl Message {
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Message::SkipBack | Message::SkipOn | Message::PreviousPiece | Message::NextPiece
        )
    }
}
