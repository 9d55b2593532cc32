//! Storage in the browser. `assets/web/storage.js` says what goes in `localStorage`, and what in IndexedDB.

use std::any::Any;
use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::page;
use crate::platform::{Replacement, Storage};

// How a call went. assets/web/storage.js numbers them the same.
const DONE: u32 = 0;
const FULL: u32 = 1;
const UNDER_WAY: u32 = 3;

pub fn storage(_data_dir: Option<&Path>) -> Box<dyn Storage> {
    Box::<BrowserStorage>::default()
}

#[derive(Default)]
struct BrowserStorage {
    /// Why the latest replacement failed.
    error: Cell<Option<io::Error>>,
}

/// How the last call to the page's storage went.
fn outcome() -> io::Result<()> {
    match page::storage_outcome() {
        DONE => Ok(()),
        FULL => Err(ErrorKind::StorageFull.into()),
        UNDER_WAY => Err(ErrorKind::WouldBlock.into()),
        _blocked => Err(ErrorKind::PermissionDenied.into()),
    }
}

impl Storage for BrowserStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let bytes = page::storage_read(name.into()).bytes();
        outcome()?;
        Ok(bytes)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        page::storage_write(name.into(), text.into());
        outcome()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::storage_remove(name.into());
        outcome()
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let listing = page::storage_list(folder.into()).text().unwrap_or_default();
        outcome()?;
        Ok(listing.lines().map(String::from).collect())
    }

    /// Browsers have no lock that can be waited for within a frame. Only the settings are ever written over, and only
    /// by the tab in front.
    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }

    /// `localStorage` already writes to disk in the background, and refuses at once, so a failure is known on return.
    fn start_replacing(&self, replacement: Replacement) {
        self.error.set(replacement.carry_out(self).err());
    }

    fn is_replacing(&self) -> bool {
        false
    }

    fn finish_replacing(&self) -> io::Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }

    fn take_news(&self) -> bool {
        page::storage_news()
    }
}
