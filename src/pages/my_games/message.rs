//! What a player can choose in My games.

use crate::store::records::RecordTable;
use engine::game::mode::Mode;
use engine::learn::weakness::Weakness;

/// One of the three ways to look at a mode's games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum View {
    Recent,
    Best,
    Progress,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    ShowMode(Mode),
    ShowView(View),
    ShowMore,
    ShowTable(RecordTable),
    /// Charts the span of time that has this index among the choices.
    ShowSpan(usize),
    /// Opens the game that has this index in `Records::entries`.
    OpenGame(usize),
    Drill(Weakness),
    OpenFile,
    PasteLink,
    Play,
    Back,
}
