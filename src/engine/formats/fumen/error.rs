//! Why a fumen cannot be read or written.

use crate::formats::text::quoted;

/// An error in reading or writing a fumen. Pages are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("the text is past the limit of {limit_mib} MiB for a fumen")]
    TextTooLong { limit_mib: usize },
    #[error("this is not a fumen: it has no \"v115@\"")]
    NotAFumen,
    #[error("fumen version {version} is not supported, only 115 and 110")]
    UnsupportedVersion { version: String },
    #[error("the text holds more than one fumen; give only one")]
    Several,
    #[error(
        "the fumen is cut short, unless {} is its end; if so, take out the gap before that",
        quoted(word)
    )]
    EndsInAWord { word: String },
    #[error("page {page} of the fumen {damage}")]
    DamagedPage { page: usize, damage: PageDamage },
    #[error("the fumen is past the limit of {limit} pages")]
    TooManyPages { limit: usize },
    #[error("the board is {rows} rows high, and a fumen holds {limit}")]
    BoardTooHigh { rows: usize, limit: usize },
    #[error("a fumen's queue cannot hold a pentomino")]
    PentominoInQueue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PageDamage {
    #[error("is cut short")]
    CutShort,
    #[error("has more cells than a board holds")]
    TooManyCells,
    #[error("has an unknown block")]
    UnknownBlock,
    #[error("has the stray character '{}'", letter.escape_default())]
    StrayCharacter { letter: char },
}
