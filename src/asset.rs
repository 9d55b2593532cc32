//! Files from `assets` that a desktop build has inside it, and that the web build downloads when it needs them.

use crate::platform::{self, DownloadError};
use std::borrow::Cow;

pub(crate) enum Asset {
    BuiltIn(&'static [u8]),
    /// `scripts/build-web` puts a file of this name beside the page.
    Downloaded(&'static str),
}

/// The asset at a folder of `assets` and a file name.
macro_rules! asset {
    ($folder:literal, $name:literal) => {
        if $crate::platform::DOWNLOADS_ASSETS {
            Asset::Downloaded($name)
        } else {
            Asset::BuiltIn(include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/",
                $folder,
                $name
            )))
        }
    };
}
pub(crate) use asset;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error(transparent)]
    Download(#[from] DownloadError),
    /// A server may answer with something other than the file.
    #[error("the file is damaged: {0}")]
    Damaged(String),
}

impl LoadError {
    pub fn damaged(cause: impl ToString) -> LoadError {
        LoadError::Damaged(cause.to_string())
    }
}

impl Asset {
    /// On the web the first call starts the download, and the game gets another frame when it ends.
    pub fn load(&self) -> Result<Cow<'static, [u8]>, LoadError> {
        match *self {
            Asset::BuiltIn(bytes) => Ok(Cow::Borrowed(bytes)),
            Asset::Downloaded(name) => Ok(Cow::Owned(platform::downloaded_file(name)?)),
        }
    }
}
