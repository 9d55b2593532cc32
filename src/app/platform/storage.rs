//! Saved data, as named texts.

use std::any::Any;

/// Names look like `settings.json` and `replays/x.json`. Errors are short causes.
pub trait Storage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// Replaces the whole text or none of it, even if the process is killed.
    fn write(&self, name: &str, text: &str) -> Result<(), String>;
    /// Like `write`, but never stalls a frame. Later calls on `name`, and `quit`, wait for it.
    fn write_soon(&self, name: &str, text: String);
    /// The latest failure of `write_soon`, once.
    fn take_error(&self) -> Option<String>;
    fn rename(&self, from: &str, to: &str) -> Result<(), String>;
    /// Removing what is not there succeeds.
    fn remove(&self, name: &str) -> Result<(), String>;
    /// The bare names and sizes of what lies directly in `folder`, in no set order. `""` is the top.
    fn list(&self, folder: &str) -> Vec<(String, u64)>;
    /// Keeps other processes' read-merge-write out until dropped, as far as the system allows. Not re-entrant.
    fn lock(&self) -> Box<dyn Any>;
}
