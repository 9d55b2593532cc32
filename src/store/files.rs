//! Reads and writes files, and collects the problems to report. A file that can't be understood is never overwritten.

use super::error::{Problem, StoreError};
use crate::platform::{decode_text, IoCause, Storage};
use engine::formats::json::{self, Json, Losses};
use serde::Serialize;
use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, ErrorKind};

/// The format version of the JSON files: settings, unfinished games and exports.
const VERSION: u32 = 1;
const MOST_DAMAGED_COPIES: u32 = 999;
/// The most times that a folder is listed while other windows keep replacing files in it.
const MOST_LISTINGS: u32 = 5;

/// A file's contents, after the version that they are written in.
#[derive(Serialize)]
pub(super) struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

impl<T> Versioned<T> {
    pub fn new(contents: T) -> Versioned<T> {
        Versioned {
            version: VERSION,
            contents,
        }
    }
}

/// Whether a file's `version` value is newer than this release can read.
pub(super) fn is_newer(version: Option<Json>) -> bool {
    let number = version.and_then(Json::number);
    number.is_some_and(|number| number > f64::from(VERSION))
}

/// Hashes a file's text to make its name. The hash need not stay the same from one release to the next.
pub(super) fn fingerprint(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// The state that a JSON file was found in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Condition {
    Whole,
    /// Some or all of it was wrong. A copy of the original is safe, so the file may be replaced.
    Damaged,
    /// The file must not be replaced: it is newer or unreadable, or it is damaged and there is no room for a copy.
    Untouchable,
}

pub(super) struct Files {
    pub storage: Box<dyn Storage>,
    untold_problems: VecDeque<Problem>,
    /// Every problem reported so far, so that the player hears of each only once.
    known_problems: Vec<Problem>,
}

impl Files {
    pub fn new(storage: Box<dyn Storage>) -> Files {
        Files {
            storage,
            untold_problems: VecDeque::new(),
            known_problems: Vec::new(),
        }
    }

    pub fn take_problem(&mut self) -> Option<Problem> {
        self.untold_problems.pop_front()
    }

    pub fn report(&mut self, problem: Problem) {
        if !self.known_problems.contains(&problem) {
            self.known_problems.push(problem.clone());
            self.untold_problems.push_back(problem);
        }
    }

    /// Drops the pending notices of failed saves. Use it when the caller reports the failure itself.
    pub fn withdraw_save_failures(&mut self) {
        self.untold_problems
            .retain(|problem| !matches!(problem, Problem::CannotSave { .. }));
    }

    /// Lets a later failed save be reported again, even if it has the same cause.
    pub fn forget_save_failures(&mut self) {
        self.known_problems
            .retain(|problem| !matches!(problem, Problem::CannotSave { .. }));
    }

    /// Reads a file, which must exist. No problem is reported, since only the caller knows what the file was for.
    pub fn read(&self, name: &str) -> Result<Vec<u8>, StoreError> {
        let owned_name = name.to_string();
        match self.storage.read(name) {
            Ok(Some(bytes)) => Ok(bytes),
            Ok(None) => Err(StoreError::Gone { name: owned_name }),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(StoreError::UnderWay),
            Err(error) => Err(StoreError::CannotRead {
                name: owned_name,
                cause: error.into(),
            }),
        }
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.storage.write(name, text).map_err(save_error)
    }

    pub fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.storage.remove(name).map_err(save_error)
    }

    /// Lists a folder. If that fails, it reports the problem and returns `None`.
    pub fn list(&mut self, folder: &str) -> Option<Vec<String>> {
        match self.storage.list(folder) {
            Ok(names) => Some(names),
            Err(error) => {
                self.report(Problem::CannotList {
                    cause: error.into(),
                });
                None
            }
        }
    }

    /// Passes each name in a folder to `read`. If a file has gone by then, another window has replaced it, and all
    /// the names are passed again. Returns whether the folder could be listed.
    pub fn read_folder(
        &mut self,
        folder: &str,
        read: &mut dyn FnMut(&mut Files, &str) -> Result<(), StoreError>,
    ) -> bool {
        for _ in 0..MOST_LISTINGS {
            let Some(names) = self.list(folder) else {
                return false;
            };
            let mut has_missed_one = false;
            for name in names {
                match read(self, &name) {
                    Err(StoreError::Gone { .. }) => has_missed_one = true,
                    Err(error) => self.report_unread(error),
                    Ok(()) => {}
                }
            }
            if !has_missed_one {
                break;
            }
        }
        true
    }

    /// Reports a failed read, unless the file is only missing or still being fetched.
    pub fn report_unread(&mut self, error: StoreError) {
        if let StoreError::CannotRead { name, cause } = error {
            self.report(Problem::CannotRead { name, cause });
        }
    }

    /// Passes the file's object to `read`, unless the file is newer or not JSON.
    pub fn open_json(
        &mut self,
        name: &str,
        read: &mut dyn FnMut(Json, &mut Losses),
    ) -> Result<Condition, StoreError> {
        let text = decode_text(self.read(name)?);
        if let Ok(file) = json::parse_any_size(&text) {
            if is_newer(file.member("version")) {
                self.report(Problem::Newer { name: name.into() });
                return Ok(Condition::Untouchable);
            }
            let mut losses = Losses::default();
            read(file, &mut losses);
            if losses.errors.is_empty() {
                return Ok(Condition::Whole);
            }
        }
        if self.keep_copy_of_damaged(name, &text) {
            Ok(Condition::Damaged)
        } else {
            Ok(Condition::Untouchable)
        }
    }

    /// Saves the text under another name at the top of the data folder. Returns whether it is safe there.
    pub fn keep_copy_of_damaged(&mut self, path: &str, text: &str) -> bool {
        let name = path.replace('/', "-");
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        for number in 1..=MOST_DAMAGED_COPIES {
            let copy = format!("{stem}.damaged-{number}.{extension}");
            let saving = match self.read(&copy) {
                Err(StoreError::Gone { .. }) => self.write(&copy, text),
                // An earlier attempt made this copy, and was cut off before it replaced the original.
                Ok(bytes) if bytes == text.as_bytes() => Ok(()),
                _ => continue,
            };
            let is_safe = saving.is_ok();
            let name = path.to_string();
            match saving {
                Ok(()) => self.report(Problem::SetAside { name, copy }),
                Err(error) => self.report_unsaved(&error),
            }
            return is_safe;
        }
        false
    }

    pub fn report_unsaved(&mut self, error: &StoreError) {
        if let StoreError::CannotSave(cause) = error {
            let cause = cause.clone();
            self.report(Problem::CannotSave { cause });
        }
    }
}

pub(super) fn save_error(error: io::Error) -> StoreError {
    if error.kind() == ErrorKind::WouldBlock {
        StoreError::UnderWay
    } else {
        StoreError::CannotSave(IoCause::from(error))
    }
}
