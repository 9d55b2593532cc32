//! Reads the files that the player picks or drops.

use std::fs::File;
use std::path::Path;

use crate::platform::{read_up_to_limit, IntakeError, RawInput};

/// Each dropped file is held in memory and may open a screen, so any beyond this many are ignored.
pub const MOST_DROPPED_FILES: usize = 50;

/// Reads on another thread, because a file may be large or on a network. miniquad does the reading on macOS.
#[cfg(not(target_os = "macos"))]
pub fn post_dropped(paths: Vec<std::path::PathBuf>) {
    let _ = std::thread::Builder::new().spawn(move || {
        for path in paths.iter().take(MOST_DROPPED_FILES) {
            super::background::post_and_wake(file_event(path));
        }
    });
}

/// `RawInput::File`, or `RawInput::Trouble` if it can't be read.
pub fn file_event(path: &Path) -> RawInput {
    match File::open(path).and_then(read_up_to_limit) {
        Ok(bytes) => RawInput::File(bytes),
        Err(error) => RawInput::Trouble(IntakeError::CannotRead {
            path: path.display().to_string(),
            cause: error.into(),
        }),
    }
}
