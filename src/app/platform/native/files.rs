//! Storage as files in a folder.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::clock::entropy;
use crate::app::platform::Storage;

const DRAFT_PREFIX: &str = ".draft-";
/// A draft this old was left by a killed process.
const DRAFT_LIFE: Duration = Duration::from_secs(600);

/// The latest background write to each path. Each waits for the one before it.
static WRITES: Mutex<Vec<(PathBuf, JoinHandle<()>)>> = Mutex::new(Vec::new());

pub struct Files {
    root: PathBuf,
    error: Arc<Mutex<Option<io::Error>>>,
}

impl Files {
    /// Creates nothing until the first write.
    pub fn new(root: PathBuf) -> Self {
        remove_old_drafts(&root);
        Self {
            root,
            error: Arc::default(),
        }
    }

    /// The path of `name`, once no write to it or under it is under way.
    fn settled(&self, name: &str) -> PathBuf {
        let path = self.root.join(name);
        finish_writes(&path);
        path
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        finish_writes(&self.root);
    }
}

impl Storage for Files {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.settled(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        replace(&self.root, &self.settled(name), text)
    }

    fn write_soon(&self, name: &str, text: String) {
        let (root, path, error) = (self.root.clone(), self.root.join(name), self.error.clone());
        let mut writes = locked(&WRITES);
        writes.retain(|(_, write)| !write.is_finished());
        let earlier = writes
            .iter()
            .position(|(other, _)| *other == path)
            .map(|at| writes.swap_remove(at).1);
        let job = move || {
            earlier.map(JoinHandle::join);
            if let Err(failure) = replace(&root, &path, &text) {
                *locked(&error) = Some(failure);
            }
        };
        match thread::Builder::new().spawn(job) {
            Ok(write) => writes.push((self.root.join(name), write)),
            Err(failure) => *locked(&self.error) = Some(failure),
        }
    }

    fn take_error(&self) -> Option<io::Error> {
        locked(&self.error).take()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let (from, to) = (self.settled(from), self.settled(to));
        make_parent(&to).and_then(|()| fs::rename(from, to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.settled(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    fn list(&self, folder: &str) -> Vec<(String, u64)> {
        let describe = |entry: fs::DirEntry| {
            let name = entry
                .file_name()
                .into_string()
                .ok()
                .filter(|name| !name.starts_with('.'))?;
            Some((
                name,
                fs::metadata(entry.path())
                    .ok()
                    .filter(fs::Metadata::is_file)?
                    .len(),
            ))
        };
        entries(&self.settled(folder))
            .filter_map(describe)
            .collect()
    }

    fn lock(&self) -> Box<dyn Any> {
        let path = self.root.join(".lock");
        let file = make_parent(&path).and_then(|()| File::create(path));
        // A stopped process may hold the lock for ever, so give up after about two seconds.
        for _ in 0..1000 {
            if !matches!(
                file.as_ref().map(File::try_lock),
                Ok(Err(TryLockError::WouldBlock))
            ) {
                break;
            }
            thread::sleep(Duration::from_millis(2));
        }
        Box::new(file)
    }
}

/// Waits for the background writes to `path` and under it. The empty path covers them all.
pub fn finish_writes(path: &Path) {
    let due: Vec<_> = locked(&WRITES)
        .extract_if(.., |(other, _)| other.starts_with(path))
        .collect();
    for (_, write) in due {
        let _ = write.join();
    }
}

fn replace(root: &Path, path: &Path, text: &str) -> io::Result<()> {
    make_parent(path)?;
    let draft = root.join(format!("{DRAFT_PREFIX}{:016x}", entropy()));
    let mut file = File::create_new(&draft)?;
    let written = file
        .write_all(text.as_bytes())
        .and_then(|()| file.sync_data());
    drop(file);
    written
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn remove_old_drafts(root: &Path) {
    for entry in entries(root).filter(|entry| {
        entry
            .file_name()
            .to_string_lossy()
            .starts_with(DRAFT_PREFIX)
    }) {
        let written = entry.metadata().and_then(|facts| facts.modified());
        if written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > DRAFT_LIFE)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A new folder that is removed when dropped.
#[cfg(test)]
pub struct Scratch(pub PathBuf);

#[cfg(test)]
impl Scratch {
    pub fn create() -> Self {
        let path = std::env::temp_dir().join(format!("stackwell-{:x}", entropy()));
        fs::create_dir(&path).unwrap();
        Self(path)
    }
}

#[cfg(test)]
impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::platform::IoCause;

    #[test]
    fn files_are_written_listed_renamed_and_removed() {
        let scratch = Scratch::create();
        let files = Files::new(scratch.0.join("new"));
        assert_eq!(files.read("replays/a.json").unwrap(), None);
        files.write("replays/a.json", "año").unwrap();
        files.rename("replays/a.json", "kept/b.json").unwrap();
        drop(files.lock());
        assert_eq!(files.list("kept"), [("b.json".to_owned(), 4)]);
        assert_eq!(files.list(""), []);
        assert_eq!(files.read("kept/b.json").unwrap(), Some("año".into()));
        files.remove("kept/b.json").unwrap();
        files.remove("kept/b.json").unwrap();
        assert_eq!(files.list("kept"), []);
    }

    #[test]
    fn background_writes_keep_their_order_with_later_calls() {
        let scratch = Scratch::create();
        let files = Files::new(scratch.0.clone());
        (0..10).for_each(|n| files.write_soon("game.json", n.to_string()));
        assert_eq!(files.read("game.json").unwrap(), Some("9".into()));
        files.write_soon("game.json", "late".into());
        files.remove("game.json").unwrap();
        files.write_soon("last.json", "kept".into());
        drop(files);
        let left: Vec<_> = entries(&scratch.0).map(|entry| entry.file_name()).collect();
        assert_eq!(left, ["last.json"]);
    }

    #[test]
    fn a_failed_write_names_its_cause_and_leaves_no_draft() {
        let scratch = Scratch::create();
        fs::create_dir_all(scratch.0.join("taken/inside")).unwrap();
        let files = Files::new(scratch.0.clone());
        let cause = IoCause::from(files.write("taken", "x").unwrap_err()).to_string();
        assert!(!cause.is_empty() && !cause.contains("os error"), "{cause}");
        files.write_soon("taken", "x".into());
        finish_writes(&scratch.0);
        assert_eq!(
            IoCause::from(files.take_error().unwrap()).to_string(),
            cause
        );
        assert!(files.take_error().is_none());
        assert_eq!(entries(&scratch.0).count(), 1);
    }

    #[test]
    fn only_old_drafts_are_swept() {
        let scratch = Scratch::create();
        for (name, age) in [
            (".draft-old", DRAFT_LIFE * 2),
            (".draft-new", Duration::ZERO),
            ("a.json", DRAFT_LIFE * 2),
        ] {
            File::create(scratch.0.join(name))
                .unwrap()
                .set_modified(std::time::SystemTime::now() - age)
                .unwrap();
        }
        drop(Files::new(scratch.0.clone()));
        assert!(!scratch.0.join(".draft-old").exists());
        assert_eq!(entries(&scratch.0).count(), 2);
    }

    #[test]
    fn the_lock_keeps_two_writers_from_losing_an_update() {
        let scratch = Scratch::create();
        let append = || {
            let files = Files::new(scratch.0.clone());
            for _ in 0..10 {
                let _lock = files.lock();
                let length = files.read("tally").unwrap().map_or(0, |bytes| bytes.len());
                files.write("tally", &"x".repeat(length + 1)).unwrap();
            }
        };
        thread::scope(|scope| {
            scope.spawn(append);
            append();
        });
        assert_eq!(fs::read(scratch.0.join("tally")).unwrap().len(), 20);
    }
}
