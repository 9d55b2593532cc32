//! Storage in memory, which can be made to fail.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::rc::Rc;

use crate::platform::{Replacement, Storage};

/// Clones of a `Memory` share their files, as two windows do.
#[derive(Default)]
pub struct Memory {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// How many more changes succeed. After that every change fails, as if the process was killed. `None` is no limit.
    pub changes_left: Rc<Cell<Option<u32>>>,
    /// The most bytes that the files may hold together. Removing a file makes room. `None` is no limit.
    pub capacity: Rc<Cell<Option<usize>>>,
    /// While this is set, a replay is read or written only at the second asking, as in a browser's database.
    pub answers_late: Rc<Cell<bool>>,
    /// The replays that this window has asked for.
    asked_for: RefCell<BTreeSet<String>>,
    has_news: Cell<bool>,
    replacing_error: Cell<Option<io::Error>>,
}

impl Clone for Memory {
    fn clone(&self) -> Memory {
        Memory {
            files: self.files.clone(),
            changes_left: self.changes_left.clone(),
            capacity: self.capacity.clone(),
            answers_late: self.answers_late.clone(),
            ..Memory::default()
        }
    }
}

impl Memory {
    /// Sets a file without counting as a change.
    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(name.into(), bytes.into());
    }

    /// The whole names that start with `prefix`, in order.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let files = self.files.borrow();
        let names = files.keys().filter(|name| name.starts_with(prefix));
        names.cloned().collect()
    }

    /// The texts of the files whose names start with `prefix`, joined. Empty if there is none.
    pub fn text(&self, prefix: &str) -> String {
        let mut text = String::new();
        for name in self.names(prefix) {
            text.push_str(&String::from_utf8_lossy(&self.files.borrow()[&name]));
        }
        text
    }

    pub fn bytes_used(&self) -> usize {
        self.files.borrow().values().map(Vec::len).sum()
    }

    fn count_change(&self) -> io::Result<()> {
        match self.changes_left.get() {
            Some(0) => return Err(disk_is_full()),
            Some(left) => self.changes_left.set(Some(left - 1)),
            None => {}
        }
        Ok(())
    }

    fn wait_for_answer(&self, name: &str) -> io::Result<()> {
        let is_late = self.answers_late.get() && name.starts_with("replays/");
        if is_late && self.asked_for.borrow_mut().insert(name.into()) {
            self.has_news.set(true);
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(())
    }
}

fn disk_is_full() -> io::Error {
    io::Error::new(ErrorKind::StorageFull, "the disk is full")
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.wait_for_answer(name)?;
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.wait_for_answer(name)?;
        let capacity = self.capacity.get();
        if capacity.is_some_and(|capacity| self.bytes_used() + text.len() > capacity) {
            return Err(disk_is_full());
        }
        self.count_change()?;
        self.put(name, text);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.count_change()?;
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut listed = Vec::new();
        for name in self.files.borrow().keys() {
            let (parent, bare_name) = name.rsplit_once('/').unwrap_or(("", name));
            if parent == folder {
                listed.push(bare_name.to_string());
            }
        }
        Ok(listed)
    }

    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }

    fn start_replacing(&self, replacement: Replacement) {
        self.replacing_error.set(replacement.carry_out(self).err());
    }

    fn is_replacing(&self) -> bool {
        false
    }

    fn finish_replacing(&self) -> io::Result<()> {
        self.replacing_error.take().map_or(Ok(()), Err)
    }

    fn take_news(&self) -> bool {
        self.has_news.take()
    }
}
