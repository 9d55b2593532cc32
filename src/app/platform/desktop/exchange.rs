//! Files in and out: the system's file picker, and exports to the Downloads folder.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};

use super::{os, post_and_wake};
use crate::app::platform::{ExportError, IntakeError, RawInput, LARGEST_FILE};

pub fn file_event(mut bytes: Vec<u8>) -> RawInput {
    bytes.truncate(LARGEST_FILE + 1);
    RawInput::File(bytes)
}

/// Answers with `RawInput::File` or `RawInput::Trouble`, or not at all if the player cancels.
pub fn request_file() {
    static PICKING: AtomicBool = AtomicBool::new(false);
    if !PICKING.swap(true, Ordering::Relaxed) {
        std::thread::spawn(|| {
            let answer = pick(os::PICKERS);
            PICKING.store(false, Ordering::Relaxed);
            answer.into_iter().for_each(post_and_wake);
        });
    }
}

/// Asks the first of `pickers` that is installed. Each is a command that prints the chosen path.
fn pick(pickers: &[&[&str]]) -> Option<RawInput> {
    let run = |words: &&[&str]| {
        Command::new(words[0])
            .args(&words[1..])
            .stdin(Stdio::null())
            .output()
            .ok()
    };
    let Some(output) = pickers.iter().find_map(run) else {
        return Some(RawInput::Trouble(IntakeError::NoPicker));
    };
    let printed = String::from_utf8_lossy(&output.stdout);
    let path = Some(printed.trim_end_matches(['\r', '\n'])).filter(|path| !path.is_empty())?;
    let mut bytes = Vec::new();
    Some(
        match File::open(path)
            .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        {
            Ok(_) => RawInput::File(bytes),
            Err(error) => RawInput::Trouble(IntakeError::CannotRead {
                path: path.into(),
                cause: error.into(),
            }),
        },
    )
}

/// Returns where the file went.
pub fn export_file(name: &str, bytes: &[u8]) -> Result<String, ExportError> {
    let home = dirs::home_dir();
    let folders = [
        dirs::download_dir(),
        home.as_ref().map(|home| home.join("Downloads")),
        home,
    ];
    let folder = folders
        .into_iter()
        .flatten()
        .find(|folder| folder.is_dir())
        .ok_or(ExportError::NoHomeFolder)?;
    write_new(&folder, name, bytes)
        .map(|path| path.display().to_string())
        .map_err(|error| ExportError::CannotWrite(error.into()))
}

/// Numbers the name until it is free.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> std::io::Result<PathBuf> {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut path = folder.join(name);
    let mut number = 1;
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            result => break result?,
        }
        path = folder.join(format!("{stem}-{number}{extension}"));
    };
    file.write_all(bytes)
        .inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::platform::native::files::Scratch;

    #[test]
    fn an_export_never_overwrites() {
        let scratch = Scratch::create();
        let paths = [b"1", b"2"].map(|bytes| write_new(&scratch.0, "game.json", bytes).unwrap());
        assert_eq!(
            paths,
            ["game.json", "game-2.json"].map(|name| scratch.0.join(name))
        );
        assert_eq!(paths.map(|path| fs::read(path).unwrap()), [b"1", b"2"]);
    }

    #[cfg(unix)]
    #[test]
    fn a_pick_gives_the_file_a_cause_or_nothing() {
        let scratch = Scratch::create();
        let path = write_new(&scratch.0, "my game.json", b"{}").unwrap();
        let absent: &[&str] = &["stackwell-no-such-picker"];
        assert_eq!(
            pick(&[absent, &["echo", path.to_str().unwrap()]]),
            Some(RawInput::File(b"{}".into()))
        );
        assert_eq!(pick(&[&["false"]]), None);
        assert!(
            matches!(pick(&[absent]), Some(RawInput::Trouble(why)) if why.to_string().contains("drop the file"))
        );
        assert!(
            matches!(pick(&[&["echo", "gone.json"]]), Some(RawInput::Trouble(why)) if why.to_string().starts_with("gone.json: "))
        );
    }
}
