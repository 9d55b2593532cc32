//! The reasons for which the relay ends a connection.

/// Why the relay ends a connection. It displays as the `REASON` of `refused REASON`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// `version`: the wire version is not 1, or the tag differs from the room's.
    #[error("version")]
    Version,
    /// `no-room`: no room has this code.
    #[error("no-room")]
    NoRoom,
    /// `full`: the room has as many connected seats as it may.
    #[error("full")]
    Full,
    /// `token`: no seat of the room has this token.
    #[error("token")]
    Token,
    /// `busy`: the address or the relay is at a limit, or the address has guessed wrong too often.
    #[error("busy")]
    Busy,
    /// `too-fast`: the client sent too many frames.
    #[error("too-fast")]
    TooFast,
    /// `too-large`: the client sent too long a frame.
    #[error("too-large")]
    TooLarge,
    /// `malformed`: the frame is not a request, or not one that can come now, or its `FROM` is past
    /// the end of the log.
    #[error("malformed")]
    Malformed,
    /// `out-of-order`: the number of a `say` is not the seat's last plus one.
    #[error("out-of-order")]
    OutOfOrder,
    /// `log-full`: the room's log has no space for this `say` or `join`.
    #[error("log-full")]
    LogFull,
    /// `replaced`: another connection resumed this seat.
    #[error("replaced")]
    Replaced,
    /// `idle`: the room ended because nobody said anything, or `open` or `join` never came.
    #[error("idle")]
    Idle,
    /// `unavailable`: Redis is down.
    #[error("unavailable")]
    Unavailable,
}
