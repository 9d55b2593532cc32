//! How much of a game a field shows.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FieldPhase {
    /// The game hasn't started, and its first piece is shown at the head of the queue.
    BeforeStart,
    Started,
    /// A shutter covers the well, and the hold and the queue are blank.
    Concealed,
}
