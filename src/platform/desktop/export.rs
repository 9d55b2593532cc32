//! Exports, which go to the Downloads folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::platform::{exports, ExportError};

/// Answers through `take_export_outcome`.
pub fn start_export(name: &str, bytes: &[u8]) {
    exports::post_outcome(export_file(name, bytes));
}

/// Returns where the file went.
fn export_file(name: &str, bytes: &[u8]) -> Result<String, ExportError> {
    let folder = export_folder().ok_or(ExportError::NoHomeFolder)?;
    match write_new(&folder, name, bytes) {
        Ok(path) => Ok(path.display().to_string()),
        Err(error) => Err(ExportError::CannotWrite(error.into())),
    }
}

fn export_folder() -> Option<PathBuf> {
    let mut candidates = Vec::new();
    candidates.extend(dirs::download_dir());
    if let Some(home) = dirs::home_dir() {
        candidates.push(home.join("Downloads"));
        candidates.push(home);
    }
    candidates.into_iter().find(|folder| folder.is_dir())
}

/// Leaves no file behind if the write fails.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let (mut file, path) = create_numbered(folder, name)?;
    if let Err(error) = file.write_all(bytes) {
        let _ = fs::remove_file(&path);
        return Err(error);
    }
    Ok(path)
}

/// Creates the first of `game.json`, `game-2.json`, `game-3.json` and so on that is free.
fn create_numbered(folder: &Path, name: &str) -> io::Result<(File, PathBuf)> {
    let last_dot = name.rfind('.').unwrap_or(name.len());
    let (stem, extension) = name.split_at(last_dot);
    let mut path = folder.join(name);
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Ok(file) => return Ok((file, path)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                number += 1;
                path = folder.join(format!("{stem}-{number}{extension}"));
            }
            Err(error) => return Err(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_never_overwrites() {
        let folder = tempfile::tempdir().unwrap();
        let first = write_new(folder.path(), "game.json", b"1").unwrap();
        let second = write_new(folder.path(), "game.json", b"2").unwrap();
        assert_eq!(first, folder.path().join("game.json"));
        assert_eq!(second, folder.path().join("game-2.json"));
        assert_eq!(fs::read(first).unwrap(), b"1");
        assert_eq!(fs::read(second).unwrap(), b"2");
    }
}
