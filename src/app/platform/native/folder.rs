//! Storage as files in a folder.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{background_writes, drafts};
use crate::app::platform::Storage;

/// A stopped process may hold the lock for ever, so the wait for it has an end.
const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(2);
const LOCK_RETRY_INTERVAL: Duration = Duration::from_millis(2);

pub struct FolderStorage {
    root: PathBuf,
    /// Background writes send their failures here, and they arrive at `errors`.
    error_sender: Sender<io::Error>,
    errors: Receiver<io::Error>,
}

impl FolderStorage {
    /// Creates nothing until the first write.
    pub fn new(root: PathBuf) -> Self {
        drafts::remove_abandoned(&root);
        let (error_sender, errors) = mpsc::channel();
        Self {
            root,
            error_sender,
            errors,
        }
    }

    /// The path of `name`, once the background writes to it and under it are done.
    fn path_after_writes(&self, name: &str) -> PathBuf {
        let path = self.root.join(name);
        background_writes::finish_under(&path);
        path
    }

    /// The file holds the lock until it is closed.
    fn take_lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.root)?;
        let file = File::create(self.root.join(".lock"))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) if start.elapsed() < LONGEST_LOCK_WAIT => {
                    thread::sleep(LOCK_RETRY_INTERVAL);
                }
                Err(error) => return Err(error.into()),
            }
        }
    }
}

impl Drop for FolderStorage {
    fn drop(&mut self) {
        background_writes::finish_under(&self.root);
    }
}

impl Storage for FolderStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path_after_writes(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        drafts::replace_file(&self.root, &self.path_after_writes(name), text)
    }

    fn write_soon(&self, name: &str, text: String) {
        let root = self.root.clone();
        let path = self.root.join(name);
        let error_sender = self.error_sender.clone();
        let started = background_writes::start(path.clone(), move || {
            if let Err(error) = drafts::replace_file(&root, &path, &text) {
                let _ = error_sender.send(error);
            }
        });
        if let Err(error) = started {
            let _ = self.error_sender.send(error);
        }
    }

    fn take_error(&self) -> Option<io::Error> {
        self.errors.try_iter().last()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let from = self.path_after_writes(from);
        let to = self.path_after_writes(to);
        drafts::create_parent(&to)?;
        if from.is_symlink() {
            // The link stays, for the next write to follow.
            fs::copy(&from, to)?;
            return fs::remove_file(drafts::follow_links(&from)?);
        }
        fs::rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.path_after_writes(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    fn list(&self, folder: &str) -> Vec<(String, u64)> {
        let Ok(entries) = fs::read_dir(self.path_after_writes(folder)) else {
            return Vec::new();
        };
        let mut files = Vec::new();
        for entry in entries.flatten() {
            let Ok(name) = entry.file_name().into_string() else {
                continue;
            };
            // Unlike the entry's own metadata, this follows a link.
            let Ok(metadata) = fs::metadata(entry.path()) else {
                continue;
            };
            // Drafts and the lock file start with a dot.
            if metadata.is_file() && !name.starts_with('.') {
                files.push((name, metadata.len()));
            }
        }
        files
    }

    fn lock(&self) -> Box<dyn Any> {
        // Saving without the lock is better than not saving.
        Box::new(self.take_lock().ok())
    }
}

#[cfg(test)]
mod tests {
    use std::ffi::OsString;

    use tempfile::{tempdir, TempDir};

    use super::*;
    use crate::app::platform::IoCause;

    fn storage_in(folder: &TempDir) -> FolderStorage {
        FolderStorage::new(folder.path().to_path_buf())
    }

    fn names_in(folder: &TempDir) -> Vec<OsString> {
        let entries = fs::read_dir(folder).unwrap();
        entries.map(|entry| entry.unwrap().file_name()).collect()
    }

    #[test]
    fn files_are_written_listed_renamed_and_removed() {
        let folder = tempdir().unwrap();
        let storage = FolderStorage::new(folder.path().join("new"));
        assert_eq!(storage.read("replays/a.json").unwrap(), None);

        storage.write("replays/a.json", "año").unwrap();
        storage.rename("replays/a.json", "kept/b.json").unwrap();
        drop(storage.lock());
        assert_eq!(storage.list("kept"), [("b.json".to_owned(), 4)]);
        assert_eq!(storage.list(""), []);
        assert_eq!(storage.read("kept/b.json").unwrap(), Some("año".into()));

        storage.remove("kept/b.json").unwrap();
        storage.remove("kept/b.json").unwrap();
        assert_eq!(storage.list("kept"), []);
    }

    #[test]
    fn background_writes_keep_their_order_with_later_calls() {
        let folder = tempdir().unwrap();
        let storage = storage_in(&folder);
        for number in 0..10 {
            storage.write_soon("game.json", number.to_string());
        }
        assert_eq!(storage.read("game.json").unwrap(), Some("9".into()));

        storage.write_soon("game.json", "late".into());
        storage.remove("game.json").unwrap();
        storage.write_soon("last.json", "kept".into());
        drop(storage);
        assert_eq!(names_in(&folder), ["last.json"]);
    }

    #[test]
    fn a_failed_write_names_its_cause_and_leaves_no_draft() {
        let folder = tempdir().unwrap();
        fs::create_dir_all(folder.path().join("taken/inside")).unwrap();
        let storage = storage_in(&folder);
        let cause = IoCause::from(storage.write("taken", "x").unwrap_err());
        let words = cause.to_string();
        assert!(!words.is_empty() && !words.contains("os error"), "{words}");

        storage.write_soon("taken", "x".into());
        background_writes::finish_under(folder.path());
        assert_eq!(IoCause::from(storage.take_error().unwrap()), cause);
        assert!(storage.take_error().is_none());
        assert_eq!(names_in(&folder), ["taken"]);
    }

    #[cfg(unix)]
    #[test]
    fn a_linked_file_stays_a_link_through_writes_and_being_set_aside() {
        let folder = tempdir().unwrap();
        let data = folder.path().join("data");
        let link = data.join("settings.json");
        let target = folder.path().join("dotfile");
        fs::create_dir(&data).unwrap();
        std::os::unix::fs::symlink("../dotfile", &link).unwrap();
        let storage = FolderStorage::new(data);

        for text in ["first", "second"] {
            storage.write("settings.json", text).unwrap();
            assert_eq!(fs::read_to_string(&target).unwrap(), text);
        }
        storage.rename("settings.json", "aside.json").unwrap();
        assert_eq!(storage.read("settings.json").unwrap(), None);
        assert_eq!(storage.read("aside.json").unwrap(), Some("second".into()));

        storage.write_soon("settings.json", "third".into());
        drop(storage);
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), "third");
        assert_eq!(names_in(&folder).len(), 2);
    }

    #[test]
    fn opening_a_folder_removes_an_abandoned_draft() {
        let folder = tempdir().unwrap();
        let draft = File::create(folder.path().join(".draft-old")).unwrap();
        draft.set_modified(std::time::UNIX_EPOCH).unwrap();
        drop(draft);
        drop(storage_in(&folder));
        assert!(names_in(&folder).is_empty());
    }

    #[test]
    fn the_lock_keeps_two_writers_from_losing_an_update() {
        let folder = tempdir().unwrap();
        let add_ten = || {
            let storage = storage_in(&folder);
            for _ in 0..10 {
                let _lock = storage.lock();
                let tally = storage.read("tally").unwrap().unwrap_or_default();
                storage
                    .write("tally", &"x".repeat(tally.len() + 1))
                    .unwrap();
            }
        };
        thread::scope(|scope| {
            scope.spawn(add_ten);
            add_ten();
        });
        assert_eq!(fs::read(folder.path().join("tally")).unwrap().len(), 20);
    }
}
