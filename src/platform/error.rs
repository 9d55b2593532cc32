//! The ways in which the platform can fail.

use std::io::{self, ErrorKind};

/// An `io::Error` that can be cloned and compared. It shows the system's words without the error's number.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{words}")]
pub struct IoCause {
    pub kind: ErrorKind,
    words: String,
}

impl IoCause {
    pub fn is_lack_of_room(&self) -> bool {
        matches!(self.kind, ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
    }
}

impl From<io::Error> for IoCause {
    fn from(error: io::Error) -> Self {
        let mut words = error.to_string();
        if let Some(number_starts) = words.find(" (os error") {
            words.truncate(number_starts);
        }
        Self {
            kind: error.kind(),
            words,
        }
    }
}

/// Why a paste, a pick or a drop brought nothing in.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub enum IntakeError {
    #[error("the clipboard holds no text")]
    EmptyClipboard,
    #[error("the program that holds the clipboard does not answer")]
    SilentClipboard,
    #[error("no file picker is installed; drop the file on the window")]
    NoPicker,
    #[error("{path}: {cause}")]
    CannotRead { path: String, cause: IoCause },
    /// A browser gives neither a path nor a cause.
    #[error("{name}: it cannot be read")]
    BrowserCannotRead { name: String },
    #[error("this device has no document picker")]
    NoFiles,
}

#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub enum ExportError {
    #[error("there is no home folder")]
    NoHomeFolder,
    #[error(transparent)]
    CannotWrite(IoCause),
    #[error("this device has no document picker")]
    NoFiles,
}

/// Why a secure connection to a relay was not made.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum SocketError {
    #[error("the relay's certificate is not trusted")]
    Untrusted,
    #[error("this processor is too old for a secure connection")]
    OldProcessor,
}

/// Why a file that the web build downloads is not here.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub enum DownloadError {
    #[error("the download has not finished")]
    Unfinished,
    #[error("the download failed")]
    Failed,
}

#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub enum WindowError {
    #[error("cannot open a window: there is no display (DISPLAY is not set)")]
    NoDisplay,
    #[error("cannot open a window: the library libX11.so.6 is not installed")]
    NoXlib,
    #[error("cannot open a window: the display {name} does not answer")]
    DisplayDoesNotAnswer { name: String },
}
