//! Storage in the browser's `localStorage`.

use std::any::Any;
use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::page;
use crate::app::platform::Storage;

pub fn storage(_data_dir: Option<&Path>) -> Box<dyn Storage> {
    Box::<Local>::default()
}

#[derive(Default)]
struct Local {
    error: Cell<Option<io::Error>>,
}

fn outcome() -> io::Result<()> {
    page::text(page::storage_failure()).map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}

impl Storage for Local {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let bytes = page::bytes(page::storage_read(name.into()));
        outcome().map(|()| bytes)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        page::storage_write(name.into(), text.into());
        outcome()
    }

    /// The browser already writes to disk in the background.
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
        outcome().and_then(|()| self.remove(from))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::storage_remove(name.into());
        outcome()
    }

    fn list(&self, folder: &str) -> Vec<(String, u64)> {
        let lines = page::text(page::storage_list(folder.into())).unwrap_or_default();
        let entry = |line: &str| {
            line.split_once(' ')
                .and_then(|(size, name)| Some((name.into(), size.parse().ok()?)))
        };
        lines.split('\n').filter_map(entry).collect()
    }

    /// Browsers have no lock that can be waited for within a frame. Only the tab in front plays, and so writes.
    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }
}
