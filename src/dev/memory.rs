//! Storage in memory, which can be made to fail.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use crate::app::platform::Storage;

/// Clones share their files, as two windows do.
#[derive(Clone, Default)]
pub struct Memory {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// Once this runs out every change fails, as on a full disk or after a kill. `None` is no limit.
    pub changes_left: Rc<Cell<Option<u32>>>,
    write_soon_error: Rc<Cell<Option<io::Error>>>,
}

impl Memory {
    /// Sets a file without counting as a change.
    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(name.into(), bytes.into());
    }

    /// Empty if there is no such file.
    pub fn text(&self, name: &str) -> String {
        match self.files.borrow().get(name) {
            Some(bytes) => String::from_utf8_lossy(bytes).into_owned(),
            None => String::new(),
        }
    }

    fn count_change(&self) -> io::Result<()> {
        match self.changes_left.get() {
            Some(0) => return Err(io::Error::new(ErrorKind::StorageFull, "the disk is full")),
            Some(left) => self.changes_left.set(Some(left - 1)),
            None => {}
        }
        Ok(())
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.count_change()?;
        self.put(name, text);
        Ok(())
    }

    fn write_soon(&self, name: &str, text: String) {
        self.write_soon_error.set(self.write(name, &text).err());
    }

    fn take_error(&self) -> Option<io::Error> {
        self.write_soon_error.take()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.count_change()?;
        let moved = self.files.borrow_mut().remove(from);
        if let Some(bytes) = moved {
            self.put(to, bytes);
        }
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.count_change()?;
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<(String, u64)> {
        let mut listed = Vec::new();
        for (name, bytes) in self.files.borrow().iter() {
            let (parent, bare_name) = name.rsplit_once('/').unwrap_or(("", name));
            if parent == folder {
                listed.push((bare_name.to_string(), bytes.len() as u64));
            }
        }
        listed
    }

    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }
}
