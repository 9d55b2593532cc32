//! Reads the files that the player picks or drops.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::app::platform::{IntakeError, RawInput, LARGEST_FILE};

/// Each file of a drop is held in memory and may open a screen, so the rest of a larger one are left.
pub const MOST_DROPPED_FILES: usize = 10;

/// Reads on another thread, because a file may be large or far away. miniquad does the reading on macOS.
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
    match read_up_to_limit(path) {
        Ok(bytes) => RawInput::File(bytes),
        Err(error) => RawInput::Trouble(IntakeError::CannotRead {
            path: path.display().to_string(),
            cause: error.into(),
        }),
    }
}

/// Reads one byte past the limit, as `RawInput::File` promises.
fn read_up_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = File::open(path)?;
    file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
