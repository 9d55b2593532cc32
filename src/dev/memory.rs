//! Storage in memory, which can be made to fail.

use crate::app::platform::Storage;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;

/// Clones share their files, as two windows do.
#[derive(Clone, Default)]
pub struct Memory {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// Once this runs out every change fails, as on a full disk or after a kill.
    pub changes_left: Rc<Cell<Option<u32>>>,
    late_error: Rc<Cell<Option<io::Error>>>,
}

impl Memory {
    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(name.into(), bytes.into());
    }

    /// Empty if there is no such file.
    pub fn text(&self, name: &str) -> String {
        self.files
            .borrow()
            .get(name)
            .map_or(String::new(), |bytes| String::from_utf8_lossy(bytes).into())
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<String, Vec<u8>>)) -> io::Result<()> {
        let left = self
            .changes_left
            .get()
            .map(|left| {
                left.checked_sub(1)
                    .ok_or_else(|| io::Error::new(ErrorKind::StorageFull, "the disk is full"))
            })
            .transpose()?;
        self.changes_left.set(left);
        change(&mut self.files.borrow_mut());
        Ok(())
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.change(|files| drop(files.insert(name.into(), text.into())))
    }

    fn write_soon(&self, name: &str, text: String) {
        self.late_error.set(self.write(name, &text).err());
    }

    fn take_error(&self) -> Option<io::Error> {
        self.late_error.take()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.change(|files| {
            let moved = files.remove(from);
            files.extend(moved.map(|bytes| (to.into(), bytes)));
        })
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.change(|files| drop(files.remove(name)))
    }

    fn list(&self, folder: &str) -> Vec<(String, u64)> {
        let in_folder = |(name, bytes): (&String, &Vec<u8>)| {
            let (parent, bare) = name.rsplit_once('/').unwrap_or(("", name));
            (parent == folder).then(|| (bare.to_string(), bytes.len() as u64))
        };
        self.files.borrow().iter().filter_map(in_folder).collect()
    }

    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }
}
