//! Replaces a file whole or not at all, by writing a draft and then renaming it.

use std::fs::{self, DirEntry, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::TempPath;

const PREFIX: &str = ".draft-";
/// A draft this old was left by a killed process.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// On Windows a rename fails while a virus scanner or an indexer has either file open, which lasts only a moment.
const RENAME_RETRIES: u32 = if cfg!(windows) { 25 } else { 0 };
const RETRY_INTERVAL: Duration = Duration::from_millis(20);

/// Linux follows this many symbolic links. A longer chain is taken to be a loop.
const MOST_LINKS: usize = 40;

/// A draft goes in `draft_folder`, so that `remove_abandoned` has one place to look. A link stays, and the file
/// that it leads to is replaced.
pub fn replace_file(draft_folder: &Path, path: &Path, text: &str) -> io::Result<()> {
    create_parent(path)?;
    let path = follow_links(path)?;
    let mut draft_folder = fs::canonicalize(draft_folder)?;
    let real_folder = fs::canonicalize(path.parent().unwrap_or(&draft_folder))?;
    // A link may lead to another disk, and a rename works only within one disk.
    if !real_folder.starts_with(&draft_folder) {
        draft_folder = real_folder;
    }
    // Opening the file here gives it the usual permissions, where tempfile would make it private.
    let mut draft = tempfile::Builder::new()
        .prefix(PREFIX)
        .make_in(draft_folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_data()?;
    rename(draft.into_temp_path(), &path, RENAME_RETRIES)
}

fn rename(mut draft: TempPath, path: &Path, retries: u32) -> io::Result<()> {
    for _ in 0..retries {
        match draft.persist(path) {
            Ok(()) => return Ok(()),
            Err(refusal) => draft = refusal.path,
        }
        thread::sleep(RETRY_INTERVAL);
    }
    Ok(draft.persist(path)?)
}

/// Where the path leads, even if no file is there yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        // A relative target starts from the link's folder.
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

pub fn create_parent(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) => fs::create_dir_all(folder),
        None => Ok(()),
    }
}

pub fn remove_abandoned(draft_folder: &Path) {
    let Ok(entries) = fs::read_dir(draft_folder) else {
        return;
    };
    for entry in entries.flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_draft && age(&entry).is_some_and(|age| age > ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn age(entry: &DirEntry) -> Option<Duration> {
    let modified = entry.metadata().ok()?.modified().ok()?;
    modified.elapsed().ok()
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn only_old_drafts_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let create = |name, age| {
            let file = File::create(folder.path().join(name)).unwrap();
            file.set_modified(SystemTime::now() - age).unwrap();
        };
        create(".draft-old", ABANDONED_AFTER * 2);
        create(".draft-new", Duration::ZERO);
        create("a.json", ABANDONED_AFTER * 2);

        remove_abandoned(folder.path());
        assert!(!folder.path().join(".draft-old").exists());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn a_rename_outlasts_a_passing_obstacle() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.json");
        let draft = || {
            tempfile::NamedTempFile::new_in(&folder)
                .unwrap()
                .into_temp_path()
        };
        fs::create_dir(&path).unwrap();
        assert!(rename(draft(), &path, 1).is_err());
        thread::scope(|scope| {
            let renaming = scope.spawn(|| rename(draft(), &path, u32::MAX));
            thread::sleep(RETRY_INTERVAL * 3);
            fs::remove_dir(&path).unwrap();
            renaming.join().unwrap().unwrap();
        });
        assert!(path.is_file());
    }

    #[test]
    fn a_replaced_file_has_the_usual_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let usual = folder.path().join("usual");
        let replaced = folder.path().join("replaced");
        fs::write(&usual, "x").unwrap();
        replace_file(folder.path(), &replaced, "x").unwrap();
        let permissions = |path| fs::metadata(path).unwrap().permissions();
        assert_eq!(permissions(replaced), permissions(usual));
    }
}
