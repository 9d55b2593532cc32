//! The system's file picker.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::background::{post_and_wake, BackgroundJob};
use super::files::{file_event, MOST_DROPPED_FILES};
use crate::platform::{IntakeError, RawInput};

/// rfd gives the same answer when the player cancels as when there is no picker to show.
/// Nobody can see a dialog open and cancel it in less than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

/// Answers with `RawInput::File` or `RawInput::Trouble` for each file, or not at all if the player cancels.
pub fn request_file() {
    static PICK: BackgroundJob = BackgroundJob::new();
    PICK.start(|| {
        for input in pick(show_dialog) {
            post_and_wake(input);
        }
        None
    });
}

fn pick(show_dialog: impl FnOnce() -> Option<Vec<PathBuf>>) -> Vec<RawInput> {
    let start = Instant::now();
    match show_dialog() {
        Some(paths) => {
            let opened = paths.iter().take(MOST_DROPPED_FILES);
            opened.map(|path| file_event(path)).collect()
        }
        None if start.elapsed() < QUICKEST_CANCEL => vec![RawInput::Trouble(IntakeError::NoPicker)],
        None => Vec::new(),
    }
}

/// It has no filter, because a replay may be `.json`, `.ttrm`, `.ttr` or text under any name.
#[cfg(not(target_os = "macos"))]
fn show_dialog() -> Option<Vec<PathBuf>> {
    rfd::FileDialog::new().pick_files()
}

/// rfd can't serve here. miniquad runs an event loop of its own in place of Cocoa's, and then rfd panics on any
/// thread but the main one, where its dialog would block the frame.
#[cfg(target_os = "macos")]
fn show_dialog() -> Option<Vec<PathBuf>> {
    let output = std::process::Command::new("osascript")
        .args(["-e", "POSIX path of (choose file)"])
        .output()
        .ok()?;
    if !output.status.success() {
        return None;
    }
    let printed = String::from_utf8_lossy(&output.stdout);
    Some(vec![PathBuf::from(printed.trim_end_matches('\n'))])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trouble(answer: Vec<RawInput>) -> String {
        match &answer[..] {
            [RawInput::Trouble(error)] => error.to_string(),
            other => panic!("expected trouble, and got {other:?}"),
        }
    }

    #[test]
    fn a_pick_gives_each_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("my game.json");
        std::fs::write(&path, "{}").unwrap();
        let file = RawInput::File(b"{}".into());
        assert_eq!(pick(|| Some(vec![path; 2])), vec![file; 2]);
    }

    #[test]
    fn a_cancelled_pick_gives_nothing() {
        let cancel = || {
            std::thread::sleep(QUICKEST_CANCEL);
            None
        };
        assert_eq!(pick(cancel), []);
    }

    #[test]
    fn with_no_picker_the_player_is_told_to_drop_the_file() {
        assert!(trouble(pick(|| None)).contains("drop the file"));
    }

    #[test]
    fn a_file_that_cannot_be_read_is_named() {
        let answer = pick(|| Some(vec!["gone.json".into()]));
        assert!(trouble(answer).starts_with("gone.json: "));
    }
}
