//! Storage as files in a folder.

use std::any::Any;
use std::cell::RefCell;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::drafts;
use crate::platform::{Replacement, Storage};

/// A stopped process may hold the lock for ever, so the wait for it has an end.
const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(2);
const LOCK_RETRY_INTERVAL: Duration = Duration::from_millis(2);

pub struct FolderStorage {
    root: PathBuf,
    /// The thread that carries out a replacement, or why none could be started.
    replacing: RefCell<Option<io::Result<ReplacingThread>>>,
}

type ReplacingThread = JoinHandle<io::Result<()>>;

impl FolderStorage {
    /// Creates nothing until the first write.
    pub fn new(root: PathBuf) -> Self {
        drafts::remove_abandoned(&root);
        Self::at(root)
    }

    fn at(root: PathBuf) -> Self {
        let replacing = RefCell::new(None);
        Self { root, replacing }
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
        let _ = self.finish_replacing();
    }
}

impl Storage for FolderStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.root.join(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        drafts::replace_file(&self.root, &self.root.join(name), text)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.root.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(self.root.join(folder)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut names = Vec::new();
        for entry in entries {
            let entry = entry?;
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            let Ok(name) = entry.file_name().into_string() else {
                continue;
            };
            // Drafts and the lock file start with a dot.
            if !is_folder && !name.starts_with('.') {
                names.push(name);
            }
        }
        Ok(names)
    }

    fn lock(&self) -> Box<dyn Any> {
        // Saving without the lock is better than not saving.
        Box::new(self.take_lock().ok())
    }

    fn start_replacing(&self, replacement: Replacement) {
        let folder = FolderStorage::at(self.root.clone());
        let thread = thread::Builder::new().spawn(move || replacement.carry_out(&folder));
        self.replacing.replace(Some(thread));
    }

    fn is_replacing(&self) -> bool {
        matches!(&*self.replacing.borrow(), Some(Ok(thread)) if !thread.is_finished())
    }

    fn finish_replacing(&self) -> io::Result<()> {
        match self.replacing.take() {
            Some(thread) => thread?.join().unwrap_or(Err(ErrorKind::Other.into())),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ffi::OsString;

    use tempfile::{tempdir, TempDir};

    use super::*;
    use crate::platform::IoCause;

    fn storage_in(folder: &TempDir) -> FolderStorage {
        FolderStorage::new(folder.path().to_path_buf())
    }

    fn names_in(folder: &TempDir) -> Vec<OsString> {
        let entries = fs::read_dir(folder).unwrap();
        entries.map(|entry| entry.unwrap().file_name()).collect()
    }

    #[test]
    fn files_are_written_listed_and_removed() {
        let folder = tempdir().unwrap();
        let storage = FolderStorage::new(folder.path().join("new"));
        assert_eq!(storage.read("replays/a.json").unwrap(), None);

        storage.write("kept/b.json", "año").unwrap();
        drop(storage.lock());
        assert_eq!(storage.list("kept").unwrap(), ["b.json"]);
        assert!(storage.list("").unwrap().is_empty());
        assert_eq!(storage.read("kept/b.json").unwrap(), Some("año".into()));

        storage.remove("kept/b.json").unwrap();
        storage.remove("kept/b.json").unwrap();
        assert!(storage.list("kept").unwrap().is_empty());
    }

    fn replacement(name: &str, text: &str, outdated: &str) -> Replacement {
        Replacement {
            name: name.into(),
            text: text.into(),
            outdated: vec![outdated.into()],
        }
    }

    #[test]
    fn a_replacement_under_way_is_finished_before_the_storage_closes() {
        let folder = tempdir().unwrap();
        let storage = storage_in(&folder);
        storage.write("first.json", "old").unwrap();
        storage.start_replacing(replacement("last.json", "new", "first.json"));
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

        assert_eq!(names_in(&folder), ["taken"]);

        storage.write("old", "x").unwrap();
        storage.start_replacing(replacement("taken", "x", "old"));
        assert_eq!(
            IoCause::from(storage.finish_replacing().unwrap_err()),
            cause
        );
        assert!(storage.finish_replacing().is_ok());
        assert_eq!(storage.list("").unwrap(), ["old"]);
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
        assert!(link.is_symlink());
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
