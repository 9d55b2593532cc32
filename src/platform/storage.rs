//! Saved data, as named texts.

use std::any::Any;
use std::io;

/// Names look like `settings.json` and `replays/x.json`. [`IoCause`](super::IoCause) words the errors.
///
/// A browser keeps the folders in a database that answers later. There a read or a write can fail with
/// `ErrorKind::WouldBlock`, which means that it is under way. The same call succeeds or fails for good after `take_news`.
pub trait Storage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the whole text or none of it, even if the process is killed.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    /// Removing what is not there succeeds.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The bare names of the files directly in `folder`, in no set order. `""` is the top.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// Keeps other processes' read-merge-write out until dropped, as far as the system allows. Not re-entrant.
    fn lock(&self) -> Box<dyn Any>;

    /// Carries out a replacement without stalling the frame. Call `finish_replacing` before starting another.
    fn start_replacing(&self, replacement: Replacement);
    /// Whether `finish_replacing` would have to wait.
    fn is_replacing(&self) -> bool;
    /// Waits for the replacement that was started, and says whether its file was written.
    fn finish_replacing(&self) -> io::Result<()>;

    /// Whether a slow read or write has ended, or another tab has saved, since the last call.
    fn take_news(&self) -> bool {
        false
    }
}

/// A new file, and the files that it makes unnecessary.
pub struct Replacement {
    pub name: String,
    pub text: String,
    pub outdated: Vec<String>,
}

impl Replacement {
    /// Removes the outdated files only once the new one is stored.
    pub fn carry_out(&self, storage: &dyn Storage) -> io::Result<()> {
        storage.write(&self.name, &self.text)?;
        for name in &self.outdated {
            // A file that can't be removed does no harm, and is recognised as outdated at the next reading.
            let _ = storage.remove(name);
        }
        Ok(())
    }
}
