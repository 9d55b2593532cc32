//! Why a file from another stacker, or one of its games, is refused.

use crate::formats::text::quoted;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("it is larger than 16 MiB")]
    TooLarge,
    #[error("its games last more than 24 hours in all")]
    TooLong,
    #[error("the replay is cut short; save it again")]
    CutShort,
    #[error("the replay is damaged: {0}")]
    Damaged(String),
    #[error("it has no games")]
    Empty,
    #[error("it was saved by an old version of its game, whose replays can't be opened")]
    OldVersion,
    #[error("it was saved by a newer version of its game than Stackwell knows")]
    NewerVersion,
    #[error("it is a game of {}, a mode that can't be opened", quoted(.0))]
    OtherMode(String),
    #[error("its board is {width} by {height}, and only 10 by 20 can be opened")]
    OtherBoard { width: u32, height: u32 },
    #[error("it is a room of {0} players, and only duels can be opened")]
    TooManyPlayers(usize),
    #[error("it has the option {} changed, which Stackwell can't follow", quoted(.0))]
    OtherOption(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    #[error("the file records {recorded} for {figure}, but its keys lead to {played}")]
    FigureDiffers {
        figure: &'static str,
        recorded: u32,
        played: u32,
    },
    #[error("the file records another last board than the one that its keys lead to")]
    BoardDiffers,
    #[error("the file records no result to check the game against")]
    NoResult,
}
