//! What a player can ask of a live game, beyond moving its piece.

use crate::app::pages::pause::PauseChoice;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Pause,
    PauseChose(PauseChoice),
    Restart,
    Undo,
    Redo,
    /// Ctrl+Shift+Z, whose Shift may have been taken for Hold.
    RedoWithShift,
    Hint,
    CopyFumen,
}
