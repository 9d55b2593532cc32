//! What a player can ask of a live game, beyond moving its piece.

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Pause,
    Restart,
    Undo,
    Redo,
    /// Redo by Ctrl+Shift+Z, whose Shift may already have held the piece.
    RedoWithShift,
    Hint,
    CopyFumen,
}
