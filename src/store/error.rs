//! What can go wrong with saved data.

use crate::platform::IoCause;
use engine::formats::json::KeyError;
use engine::formats::replay_file::ReplayFileError;

/// Something that the player should be told, though they asked for nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    /// A file was damaged, wholly or in part.
    #[error("{name} was damaged; the original is kept as {copy}")]
    SetAside { name: String, copy: String },
    #[error("{name} is from a newer Stackwell, and is left as it is")]
    Newer { name: String },
    #[error("cannot read {name}: {cause}")]
    CannotRead { name: String, cause: IoCause },
    #[error("cannot read the saved data: {cause}")]
    CannotList { cause: IoCause },
    #[error("cannot save: {cause}")]
    CannotSave { cause: IoCause },
}

/// Why a change wasn't stored, or why a saved replay, an export or a part of one can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    /// This is not a failure: the browser's database has been asked, and will answer in a later frame.
    #[error("storage has not answered yet")]
    UnderWay,
    #[error(transparent)]
    CannotSave(IoCause),
    #[error("{name}: it is newer or unreadable, and is left as it is")]
    Untouchable { name: String },
    #[error("the game's replay is no longer kept")]
    NoReplay,
    #[error("{name}: the file is gone")]
    Gone { name: String },
    #[error("{name}: {cause}")]
    CannotRead { name: String, cause: IoCause },
    #[error("{name}: {cause}")]
    WrongReplay {
        name: String,
        cause: ReplayFileError,
    },
    #[error("it is not an export")]
    NotAnExport,
    #[error("the export is cut short; copy or export it again")]
    ExportCutShort,
    #[error("the export is damaged; copy or export it again")]
    ExportDamaged,
    #[error("its version is newer than this Stackwell reads; please update")]
    NewerExport,
    #[error(transparent)]
    WrongValue(KeyError),
}
