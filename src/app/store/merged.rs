//! Files that only ever grow, so that any two copies can be merged: two windows', or ours and an export's.

use super::error::StoreError;
use super::files::{Opened, VersionedFiles};
use crate::formats::json::{Json, KeyError, Losses};
use serde::Serialize;
use serde_json::Value;

pub(crate) trait Mergeable: Default + Clone + PartialEq + Serialize {
    /// Its key in an export, and its file's name before `.json`.
    const KEY: &'static str;

    /// Merging the same copy twice, or two copies in the other order, must give the same result.
    fn merge(&mut self, other: Self);

    /// Loses only the values that are wrong.
    fn read(file: Json, losses: &mut Losses) -> Self;
}

/// The entries of the object under `key`, so that a wrong one needn't lose the others.
pub(super) fn members_of<'a>(
    file: Json<'a>,
    key: &str,
    losses: &mut Losses,
) -> Vec<(String, Json<'a>)> {
    match file.member(key).map(Json::members) {
        Some(Ok(members)) => members.collect(),
        Some(Err(cause)) => {
            losses.add(KeyError::new(key, cause));
            Vec::new()
        }
        None => Vec::new(),
    }
}

#[derive(Default)]
pub(super) struct MergedFile<T> {
    pub value: T,
    /// It has changes that storage refused.
    is_unsaved: bool,
}

impl<T: Mergeable> MergedFile<T> {
    /// Reads, changes and writes under one lock, so that two windows lose nothing of each other's.
    pub fn change(
        &mut self,
        files: &mut VersionedFiles,
        change: impl FnOnce(&mut T),
    ) -> Result<(), StoreError> {
        let _lock = files.storage.lock();
        let is_writable = self.reload(files);
        change(&mut self.value);
        self.is_unsaved = true;
        let name = Self::name();
        if !is_writable {
            return Err(StoreError::Untouchable { name });
        }
        files.write(&name, &self.value)?;
        self.is_unsaved = false;
        Ok(())
    }

    fn name() -> String {
        format!("{}.json", T::KEY)
    }
}

/// What the store does to each of these files, whatever it holds.
pub(super) trait AnyMergedFile {
    fn key(&self) -> &'static str;

    /// Takes in what is in storage. Returns whether the file may be written.
    fn reload(&mut self, files: &mut VersionedFiles) -> bool;

    fn is_unsaved(&self) -> bool;

    fn save(&mut self, files: &mut VersionedFiles) -> Result<(), StoreError>;

    /// `None` while it is empty.
    fn exported(&self) -> Option<Value>;

    fn would_gain_from(&self, exported: Json) -> bool;

    /// Changes only what is in memory.
    fn take_in(&mut self, exported: Json, losses: &mut Losses);
}

impl<T: Mergeable> AnyMergedFile for MergedFile<T> {
    fn key(&self) -> &'static str {
        T::KEY
    }

    fn reload(&mut self, files: &mut VersionedFiles) -> bool {
        if files.is_unchanged(&Self::name()) {
            return true;
        }
        let opened = files.open(&Self::name(), T::read);
        let is_writable = opened.is_writable();
        self.is_unsaved |= matches!(opened, Opened::Mended(_));
        if let Some(saved) = opened.value() {
            self.value.merge(saved);
        }
        is_writable
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    fn save(&mut self, files: &mut VersionedFiles) -> Result<(), StoreError> {
        self.change(files, |_| {})
    }

    fn exported(&self) -> Option<Value> {
        (self.value != T::default()).then(|| serde_json::json!(self.value))
    }

    fn would_gain_from(&self, exported: Json) -> bool {
        let mut merged = self.value.clone();
        merged.merge(T::read(exported, &mut Losses::default()));
        merged != self.value
    }

    fn take_in(&mut self, exported: Json, losses: &mut Losses) {
        if let Some(theirs) = losses.read_object(T::KEY, exported, T::read) {
            self.value.merge(theirs);
        }
    }
}
