//! Versioned files in storage. Nothing that can't be understood is ever overwritten.

use super::error::{Problem, StoreError};
use crate::app::platform::decode_text;
use crate::app::platform::{IoCause, Storage};
use crate::formats::json::{self, Json, Losses};
use serde::Serialize;
use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hasher};
use std::io;

const VERSION: u32 = 1;
const MAX_DAMAGED_COPIES: u32 = 999;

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

/// Takes the value of a file's `version`.
pub(super) fn is_newer(version: Option<Json>) -> bool {
    let number = version.and_then(Json::number);
    number.is_some_and(|number| number > f64::from(VERSION))
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

pub(super) enum Opened<T> {
    Missing,
    /// Damaged beyond reading, and set aside.
    Lost,
    Whole(T),
    /// Some values were wrong. The original is set aside, and the file should be written again.
    Mended(T),
    /// Some values were wrong, and the original could not be set aside.
    ReadOnly(T),
    /// Newer or unreadable, and so not ours to write.
    Untouchable,
}

impl<T> Opened<T> {
    pub fn is_writable(&self) -> bool {
        !matches!(self, Opened::ReadOnly(_) | Opened::Untouchable)
    }

    pub fn value(self) -> Option<T> {
        match self {
            Opened::Whole(value) | Opened::Mended(value) | Opened::ReadOnly(value) => Some(value),
            Opened::Missing | Opened::Lost | Opened::Untouchable => None,
        }
    }
}

pub(super) struct VersionedFiles {
    pub storage: Box<dyn Storage>,
    untold_problems: VecDeque<Problem>,
    /// Each problem is told once, however often it comes up.
    known_problems: Vec<Problem>,
    has_background_failure: bool,
    /// The name and fingerprint of each file that was last read whole, or written.
    known_files: Vec<(String, u64)>,
}

impl VersionedFiles {
    pub fn new(storage: Box<dyn Storage>) -> VersionedFiles {
        VersionedFiles {
            storage,
            untold_problems: VecDeque::new(),
            known_problems: Vec::new(),
            has_background_failure: false,
            known_files: Vec::new(),
        }
    }

    pub fn take_problem(&mut self) -> Option<Problem> {
        self.check_background_writes();
        self.untold_problems.pop_front()
    }

    /// Whether a background write has failed since this was last asked.
    pub fn take_background_failure(&mut self) -> bool {
        self.check_background_writes();
        std::mem::take(&mut self.has_background_failure)
    }

    fn check_background_writes(&mut self) {
        if let Some(error) = self.storage.take_error() {
            self.has_background_failure = true;
            let cause = error.into();
            self.report(Problem::CannotSave { cause });
        }
    }

    /// For a change that the player asked for. Its caller says what wasn't stored, so a general notice would repeat it.
    pub fn withdraw_save_failures(&mut self) {
        self.untold_problems
            .retain(|problem| !matches!(problem, Problem::CannotSave { .. }));
    }

    /// Passes a result on, and withdraws the general notice if it is a failure.
    pub fn leave_telling_to_caller(
        &mut self,
        result: Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        if result.is_err() {
            self.withdraw_save_failures();
        }
        result
    }

    /// Storage that fills up again is news.
    pub fn forget_save_failures(&mut self) {
        self.known_problems
            .retain(|problem| !matches!(problem, Problem::CannotSave { .. }));
    }

    fn report(&mut self, problem: Problem) {
        if !self.known_problems.contains(&problem) {
            self.known_problems.push(problem.clone());
            self.untold_problems.push_back(problem);
        }
    }

    /// Reports a change to storage that failed.
    pub fn check_saved(&mut self, result: io::Result<()>) -> Result<(), StoreError> {
        let Err(error) = result else {
            return Ok(());
        };
        let cause = IoCause::from(error);
        self.report(Problem::CannotSave {
            cause: cause.clone(),
        });
        Err(StoreError::CannotSave(cause))
    }

    /// Whether a file is as it was last opened or written. Finding that out is far quicker than parsing it.
    pub fn is_unchanged(&self, name: &str) -> bool {
        let Some(&(_, known)) = self.known_files.iter().find(|(known, _)| known == name) else {
            return false;
        };
        matches!(self.storage.read(name), Ok(Some(bytes)) if fingerprint(&bytes) == known)
    }

    fn forget_contents(&mut self, name: &str) {
        self.known_files.retain(|(known, _)| known != name);
    }

    fn note_contents(&mut self, name: &str, text: &str) {
        self.forget_contents(name);
        let contents = fingerprint(text.as_bytes());
        self.known_files.push((name.to_string(), contents));
    }

    pub fn open<T>(&mut self, name: &str, read: impl FnOnce(Json, &mut Losses) -> T) -> Opened<T> {
        self.forget_contents(name);
        let bytes = match self.storage.read(name) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Opened::Missing,
            Err(error) => {
                self.report(Problem::CannotRead {
                    name: name.into(),
                    cause: error.into(),
                });
                return Opened::Untouchable;
            }
        };
        let text = decode_text(bytes);
        let Ok(file) = json::parse(&text) else {
            let is_moved = self.set_aside(name, |storage, copy| storage.rename(name, copy));
            return if is_moved {
                Opened::Lost
            } else {
                Opened::Untouchable
            };
        };
        if is_newer(file.member("version")) {
            self.report(Problem::Newer { name: name.into() });
            return Opened::Untouchable;
        }

        let mut losses = Losses::default();
        let value = read(file, &mut losses);
        if losses.errors.is_empty() {
            self.note_contents(name, &text);
            return Opened::Whole(value);
        }
        // A file that is to be mended is copied and not moved, so that a kill never leaves it missing.
        let is_copied = self.set_aside(name, |storage, copy| storage.write(copy, &text));
        if is_copied {
            Opened::Mended(value)
        } else {
            Opened::ReadOnly(value)
        }
    }

    pub fn write(&mut self, name: &str, contents: &impl Serialize) -> Result<(), StoreError> {
        let text = json::to_readable(&Versioned::new(contents));
        let result = self.storage.write(name, &text);
        self.check_saved(result)?;
        self.note_contents(name, &text);
        Ok(())
    }

    /// Finds a free name for a damaged file, and has `save_as` put it there. Returns whether it is now safe.
    fn set_aside(
        &mut self,
        name: &str,
        save_as: impl FnOnce(&dyn Storage, &str) -> io::Result<()>,
    ) -> bool {
        let Some(copy) = self.free_name_for_damaged(name) else {
            return false;
        };
        let result = save_as(self.storage.as_ref(), &copy);
        let is_safe = self.check_saved(result).is_ok();
        if is_safe {
            let name = name.to_string();
            self.report(Problem::SetAside { name, copy });
        }
        is_safe
    }

    fn free_name_for_damaged(&self, name: &str) -> Option<String> {
        (1..=MAX_DAMAGED_COPIES)
            .map(|number| name.replace(".json", &format!(".damaged-{number}.json")))
            .find(|copy| matches!(self.storage.read(copy), Ok(None)))
    }
}
