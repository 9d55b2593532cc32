//! The ledger in storage: a folder of files that are written once and never changed.
//!
//! A save adds a small file with what has changed, so no window can write over another's work, even where there is no
//! lock. Now and then one file with everything takes the place of the files that this window has read.

use super::error::{Problem, StoreError};
use super::files::{fingerprint, Files};
use super::item_line;
use super::ledger::{ItemCopy, Ledger};
use crate::platform::decode_text;
use std::collections::BTreeSet;

pub(super) const JOURNAL: &str = "journal";
/// Each file's first line is this and then the version.
const HEADING: &str = "stackwell journal ";
const VERSION: u32 = 1;
/// Each file's last line, which shows that it wasn't cut short.
const END: &str = "end";
/// When there are more files than this, they are joined into one.
const MOST_FILES: usize = 60;

#[derive(Default)]
pub(super) struct Journal {
    /// The files whose items are all in the ledger.
    taken_in: BTreeSet<String>,
    /// Files of a newer version, and damaged ones that could not be set aside.
    left_alone: BTreeSet<String>,
    /// Whether some files in `taken_in` are damaged, and should be replaced so that they aren't read again.
    pub has_damage: bool,
    /// Whether some files in `taken_in` are in an earlier release's format.
    has_old_format: bool,
}

impl Journal {
    /// Takes in the files that are new to this window. Returns whether there were any.
    pub fn read_new(&mut self, files: &mut Files, ledger: &mut Ledger) -> bool {
        let known_before = self.taken_in.len();
        files.read_folder(JOURNAL, &mut |files, name| {
            let path = format!("{JOURNAL}/{name}");
            let is_known = self.taken_in.contains(&path) || self.left_alone.contains(&path);
            if is_known || !name.ends_with(".txt") {
                return Ok(());
            }
            let text = decode_text(files.read(&path)?);
            self.take_in(files, ledger, path, &text);
            Ok(())
        });
        self.taken_in.len() > known_before
    }

    fn take_in(&mut self, files: &mut Files, ledger: &mut Ledger, path: String, text: &str) {
        let mut lines = text.lines().filter(|line| !line.is_empty());
        let heading = lines.next().and_then(|line| line.strip_prefix(HEADING));
        let version = heading.and_then(|version| version.parse::<u32>().ok());
        if version > Some(VERSION) {
            files.report(Problem::Newer { name: path.clone() });
            self.left_alone.insert(path);
            return;
        }
        // In a file that was cut short, this drops the line that may be incomplete.
        let last_line = lines.next_back();
        let mut is_whole = version.is_some() && last_line == Some(END);
        for line in lines {
            match item_line::read(line) {
                Some(copy) => ledger.take_in(copy),
                None => is_whole = false,
            }
        }
        if is_whole {
            self.taken_in.insert(path);
        } else if files.keep_copy_of_damaged(&path, text) {
            self.taken_in.insert(path);
            self.has_damage = true;
        } else {
            self.left_alone.insert(path);
        }
    }

    /// Notes an earlier release's file whose items are now in the ledger. It is removed when the files are next joined.
    pub fn adopt(&mut self, name: &str) {
        self.taken_in.insert(name.to_string());
        self.has_old_format = true;
    }

    /// Stores the ledger's unsaved changes.
    pub fn save(&mut self, files: &mut Files, ledger: &mut Ledger) -> Result<(), StoreError> {
        if !ledger.unsaved.is_empty() {
            let path = write_file(files, &mut ledger.unsaved.iter())?;
            self.taken_in.insert(path);
            ledger.unsaved.clear();
        }
        Ok(())
    }

    pub fn is_due_for_joining(&self) -> bool {
        self.taken_in.len() > MOST_FILES || self.has_damage || self.has_old_format
    }

    /// Writes the whole ledger as one file, and then removes the files that it was read from.
    pub fn join_files(&mut self, files: &mut Files, ledger: &Ledger) -> Result<(), StoreError> {
        let joined = write_file(files, &mut ledger.copies())?;
        // A file that can't be removed now is tried again at the next joining.
        self.taken_in
            .retain(|path| *path != joined && files.remove(path).is_err());
        self.taken_in.insert(joined);
        self.has_damage = false;
        self.has_old_format = false;
        Ok(())
    }
}

/// Writes a file and returns its path. It is named after its text, so two windows never give different files one name.
fn write_file(
    files: &mut Files,
    copies: &mut dyn Iterator<Item = &ItemCopy>,
) -> Result<String, StoreError> {
    let mut text = format!("{HEADING}{VERSION}\n");
    for copy in copies {
        item_line::write(copy, &mut text);
    }
    text.push_str(END);
    text.push('\n');
    let path = format!("{JOURNAL}/{:016x}.txt", fingerprint(&text));
    files.write(&path, &text)?;
    Ok(path)
}
