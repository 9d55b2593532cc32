//! What can go wrong with saved data.

use crate::app::platform::IoCause;
use crate::formats::json::KeyError;
use crate::formats::replay_file::ReplayFileError;

/// Something that the player should be told, though they asked for nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// A file was damaged, wholly or in part, and the original now has another name.
    SetAside {
        name: String,
        copy: String,
    },
    Newer {
        name: String,
    },
    CannotRead {
        name: String,
        cause: IoCause,
    },
    CannotSave {
        cause: IoCause,
    },
}

/// Why a change wasn't stored, or why a saved replay, an export or a part of one can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(transparent)]
    CannotSave(IoCause),
    #[error("{name}: it is newer or unreadable, and is left as it is")]
    Untouchable { name: String },
    #[error("the game's replay is no longer kept")]
    ReplayPruned,
    #[error("{name}: the file is gone")]
    ReplayGone { name: String },
    #[error("{name}: {cause}")]
    CannotReadReplay { name: String, cause: IoCause },
    #[error("{name}: {cause}")]
    WrongReplay {
        name: String,
        cause: ReplayFileError,
    },
    #[error("it is not an export")]
    NotAnExport,
    #[error("its version is newer than this Stackwell reads; please update")]
    NewerExport,
    #[error(transparent)]
    WrongValue(KeyError),
}
