//! Saved data, as named texts.

use std::any::Any;
use std::io;

/// Names look like `settings.json` and `replays/x.json`. [`IoCause`](super::IoCause) words the errors.
pub trait Storage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the whole text or none of it, even if the process is killed.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    /// Like `write`, but never stalls a frame. Later calls on `name`, and `quit`, wait for it.
    fn write_soon(&self, name: &str, text: String);
    /// The latest failure of `write_soon`, once.
    fn take_error(&self) -> Option<io::Error>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    /// Removing what is not there succeeds.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The bare names and sizes of what lies directly in `folder`, in no set order. `""` is the top.
    fn list(&self, folder: &str) -> Vec<(String, u64)>;
    /// Keeps other processes' read-merge-write out until dropped, as far as the system allows. Not re-entrant.
    fn lock(&self) -> Box<dyn Any>;
}
