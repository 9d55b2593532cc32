//! Writes that run on threads of their own. Those to one path run in the order that they were started.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

struct PendingWrite {
    path: PathBuf,
    thread: JoinHandle<()>,
}

/// The latest write to each path. Each waits for the one before it.
static PENDING: Mutex<Vec<PendingWrite>> = Mutex::new(Vec::new());

fn pending() -> MutexGuard<'static, Vec<PendingWrite>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `write` once the earlier writes to `path` are done. Fails if no thread can be started.
pub fn start(path: PathBuf, write: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut pending = pending();
    pending.retain(|other| !other.thread.is_finished());
    let earlier_index = pending.iter().position(|other| other.path == path);
    let earlier = earlier_index.map(|index| pending.swap_remove(index));
    let thread = thread::Builder::new().spawn(move || {
        if let Some(earlier) = earlier {
            let _ = earlier.thread.join();
        }
        write();
    })?;
    pending.push(PendingWrite { path, thread });
    Ok(())
}

/// Waits for the writes to `path`, and to anything under it.
pub fn finish_under(path: &Path) {
    // They are collected first, so that the list isn't locked during the wait.
    let due: Vec<PendingWrite> = pending()
        .extract_if(.., |write| write.path.starts_with(path))
        .collect();
    for write in due {
        let _ = write.thread.join();
    }
}

pub fn finish_all() {
    // Every path starts with the empty one.
    finish_under(Path::new(""));
}
