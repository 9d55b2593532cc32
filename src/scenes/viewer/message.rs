//! What can be chosen in the viewer.

#[derive(Clone, Copy)]
pub(crate) enum Message {
    PlayOrPause,
    /// Jumps to the time under the pointer on the scrub bar.
    Seek,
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
