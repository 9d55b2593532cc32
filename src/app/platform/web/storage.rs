//! Storage in the browser's `localStorage`.

use std::any::Any;
use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::page;
use crate::app::platform::Storage;

// How a call went. assets/web/storage.js numbers them the same.
const DONE: u32 = 0;
const FULL: u32 = 1;

pub fn storage(_data_dir: Option<&Path>) -> Box<dyn Storage> {
    Box::<LocalStorage>::default()
}

#[derive(Default)]
struct LocalStorage {
    /// The latest failure of `write_soon`.
    error: Cell<Option<io::Error>>,
}

/// How the last call to the page's storage went.
fn outcome() -> io::Result<()> {
    match page::storage_outcome() {
        DONE => Ok(()),
        FULL => Err(ErrorKind::StorageFull.into()),
        _blocked => Err(ErrorKind::PermissionDenied.into()),
    }
}

/// Reads a line of `page::storage_list`.
fn name_and_size(line: &str) -> Option<(String, u64)> {
    let (size, name) = line.split_once(' ')?;
    Some((name.into(), size.parse().ok()?))
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let bytes = page::storage_read(name.into()).bytes();
        outcome()?;
        Ok(bytes)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        page::storage_write(name.into(), text.into());
        outcome()
    }

    /// The browser already writes to disk in the background, and refuses at once, so a failure is known on return.
    fn write_soon(&self, name: &str, text: String) {
        if let Err(cause) = self.write(name, &text) {
            self.error.set(Some(cause));
        }
    }

    fn take_error(&self) -> Option<io::Error> {
        self.error.take()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.read(from)?.ok_or(ErrorKind::NotFound)?;
        page::storage_write(to.into(), bytes[..].into());
        outcome()?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::storage_remove(name.into());
        outcome()
    }

    fn list(&self, folder: &str) -> Vec<(String, u64)> {
        let listing = page::storage_list(folder.into()).text().unwrap_or_default();
        listing.lines().filter_map(name_and_size).collect()
    }

    /// Browsers have no lock that can be waited for within a frame. Only the tab in front plays, and so writes.
    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }
}
