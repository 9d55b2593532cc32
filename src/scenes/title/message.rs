//! What a player can choose on the title.

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Continue,
    Play,
    Train,
    Today,
    Modes,
    Online,
    MyGames,
    Settings,
    Quit,
    /// Escape doesn't quit, since it is often pressed once too many.
    Escape,
}
