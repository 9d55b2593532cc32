//! Everything that the player is in the middle of, each in a file of its own.
//!
//! A save writes a new file and then removes the one that it grew from. So a window can only ever remove work that
//! it has seen, and a game that two windows have played in different ways is kept both ways.

use super::error::StoreError;
use super::files::{save_error, Condition, Files};
use super::unfinished_file::{self, is_unfinished_file, Unfinished};
use crate::platform::Replacement;

struct Slot {
    work: Unfinished,
    /// This is higher for work that was played later.
    recency: u64,
    file: String,
    state: SaveState,
    /// The files of its earlier saves, which are removed once `file` is stored.
    outdated: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveState {
    Stored,
    /// It is being written in the background, which may yet fail.
    Sent,
    Unsaved,
}

/// A file whose game is over.
struct EndedFile {
    name: String,
    /// The finished game's replay, which must be stored before this file is removed.
    replay: Option<String>,
}

#[derive(Default)]
pub(super) struct UnfinishedWork {
    /// The slots, with the most recently played last.
    slots: Vec<Slot>,
    ended: Vec<EndedFile>,
}

impl UnfinishedWork {
    /// All work in progress, with the most recently played first.
    pub fn all(&self) -> impl Iterator<Item = &Unfinished> {
        self.slots.iter().rev().map(|slot| &slot.work)
    }

    pub fn has_unsaved(&self) -> bool {
        let mut slots = self.slots.iter();
        slots.any(|slot| slot.state == SaveState::Unsaved)
    }

    /// Reads the files again, since another window may have begun, continued or ended some work.
    pub fn reload(&mut self, files: &mut Files) {
        self.finish_background_save(files);
        let mut found: Vec<Slot> = Vec::new();
        let mut useless = Vec::new();
        let is_listed = files.read_folder("", &mut |files, name| {
            let is_new = !found.iter().any(|slot| slot.file == name);
            if is_unfinished_file(name) && is_new && !self.is_to_be_removed(name) {
                open(files, name, &mut found, &mut useless)?;
            }
            Ok(())
        });
        if !is_listed {
            return;
        }
        self.end_files(useless, None);
        let mut before = std::mem::take(&mut self.slots);
        for slot in before.extract_if(.., |slot| slot.state == SaveState::Stored) {
            self.end_files(slot.outdated, None);
        }
        found.append(&mut before);
        // Every window must choose the same one of two equal saves, since it removes the other.
        found.sort_by_key(|slot| (slot.recency, slot.file.clone()));
        for slot in found {
            self.insert(slot);
        }
    }

    fn is_to_be_removed(&self, name: &str) -> bool {
        let mut outdated = self.slots.iter().flat_map(|slot| &slot.outdated);
        outdated.any(|file| file == name) || self.ended.iter().any(|file| file.name == name)
    }

    /// Makes this the latest work, in place of the `earlier` save that it grew from. The next `save` stores it.
    pub fn put(&mut self, work: Unfinished, earlier: Option<&Unfinished>) {
        let latest = self.slots.last().map_or(0, |slot| slot.recency);
        let outdated = self.take_files(&mut |known| Some(known) == earlier);
        self.insert(unsaved_slot(work, latest.saturating_add(1), outdated));
    }

    /// Adds imported work, which is given latest first. It counts as older than any that was played here.
    pub fn adopt(&mut self, works: Vec<Unfinished>) {
        let mut recency = if self.slots.is_empty() {
            works.len() as u64
        } else {
            0
        };
        for work in works {
            self.insert(unsaved_slot(work, recency, Vec::new()));
            recency = recency.saturating_sub(1);
        }
    }

    /// Inserts a slot. If one slot's work continues another's, the longer stays and takes over the other's files.
    fn insert(&mut self, mut new: Slot) {
        for shorter in self
            .slots
            .extract_if(.., |slot| new.work.covers(&slot.work))
        {
            new.recency = new.recency.max(shorter.recency);
            new.outdated.extend(shorter.into_files());
        }
        new.outdated.retain(|name| *name != new.file);
        self.ended.retain(|ended| ended.name != new.file);
        let mut slots = self.slots.iter_mut();
        if let Some(longer) = slots.find(|slot| slot.work.covers(&new.work)) {
            longer.outdated.extend(new.into_files());
            return;
        }
        // Of two with the same recency, the one that came first stays in front.
        let place = self
            .slots
            .partition_point(|slot| slot.recency < new.recency);
        self.slots.insert(place, new);
    }

    /// Drops the work that `is_over` picks. If `replay` names its replacement, its files stay until that is stored.
    pub fn end(&mut self, is_over: &mut dyn FnMut(&Unfinished) -> bool, replay: Option<&str>) {
        let names = self.take_files(is_over);
        self.end_files(names, replay);
    }

    fn end_files(&mut self, names: Vec<String>, replay: Option<&str>) {
        for name in names {
            let replay = replay.map(String::from);
            self.ended.push(EndedFile { name, replay });
        }
    }

    /// Takes out the slots whose work is picked, and returns the names of their files.
    fn take_files(&mut self, is_picked: &mut dyn FnMut(&Unfinished) -> bool) -> Vec<String> {
        let picked = self.slots.extract_if(.., |slot| is_picked(&slot.work));
        picked.flat_map(Slot::into_files).collect()
    }

    /// Starts to store the latest work without holding up the frame.
    pub fn save_in_background(&mut self, files: &Files) {
        let mut latest_first = self.slots.iter_mut().rev();
        if let Some(slot) = latest_first.find(|slot| slot.state == SaveState::Unsaved) {
            files.storage.start_replacing(slot.replacement());
            slot.state = SaveState::Sent;
        }
    }

    /// Waits for the save that is running in the background, if any, and reports its failure.
    pub fn finish_background_save(&mut self, files: &mut Files) {
        let mut slots = self.slots.iter_mut();
        let Some(slot) = slots.find(|slot| slot.state == SaveState::Sent) else {
            return;
        };
        match files.storage.finish_replacing() {
            Ok(()) => slot.note_stored(),
            Err(error) => {
                slot.state = SaveState::Unsaved;
                files.report_unsaved(&save_error(error));
            }
        }
    }

    /// Stores what isn't stored yet, the latest first.
    pub fn save(&mut self, files: &mut Files) -> Result<(), StoreError> {
        self.finish_background_save(files);
        for slot in self.slots.iter_mut().rev() {
            if slot.state == SaveState::Unsaved {
                let replaced = slot.replacement().carry_out(files.storage.as_ref());
                replaced.map_err(save_error)?;
                slot.note_stored();
            }
            slot.outdated.retain(|name| files.remove(name).is_err());
        }
        Ok(())
    }

    /// Removes the files of games that are over, except those whose replay is still waiting to be stored.
    pub fn remove_ended(&mut self, files: &Files, is_waiting: &dyn Fn(&str) -> bool) {
        self.ended.retain(|file| {
            file.replay.as_deref().is_some_and(is_waiting) || files.remove(&file.name).is_err()
        });
    }
}

impl Slot {
    /// The names of all the files in storage that may hold this work.
    fn into_files(self) -> Vec<String> {
        let mut files = self.outdated;
        if self.state != SaveState::Unsaved {
            files.push(self.file);
        }
        files
    }

    fn replacement(&mut self) -> Replacement {
        let (name, text) = unfinished_file::write(&self.work, self.recency);
        self.file.clone_from(&name);
        self.outdated.retain(|outdated| *outdated != name);
        let outdated = self.outdated.clone();
        Replacement {
            name,
            text,
            outdated,
        }
    }

    fn note_stored(&mut self) {
        self.state = SaveState::Stored;
        self.outdated.clear();
    }
}

/// Makes a slot with no file. It gets a file name when it is written.
fn unsaved_slot(work: Unfinished, recency: u64, outdated: Vec<String>) -> Slot {
    Slot {
        work,
        recency,
        file: String::new(),
        state: SaveState::Unsaved,
        outdated,
    }
}

/// Adds the file's work to `found`, or its name to `useless` if nothing can be read from it.
fn open(
    files: &mut Files,
    name: &str,
    found: &mut Vec<Slot>,
    useless: &mut Vec<String>,
) -> Result<(), StoreError> {
    let mut contents = None;
    let condition = files.open_json(name, &mut |file, losses| {
        contents = unfinished_file::read(file, losses);
    })?;
    match (contents, condition) {
        (Some((work, recency)), Condition::Damaged) => {
            found.push(unsaved_slot(work, recency, vec![name.to_string()]));
        }
        (Some((work, recency)), _) => found.push(Slot {
            file: name.to_string(),
            state: SaveState::Stored,
            ..unsaved_slot(work, recency, Vec::new())
        }),
        (None, Condition::Damaged) => useless.push(name.to_string()),
        (None, _) => {}
    }
    Ok(())
}
