//! The list of merged files, and their part in opening, saving, export and import.

use super::days::Days;
use super::error::StoreError;
use super::history::History;
use super::merged::{AnyMergedFile, MergedFile};
use super::practice::PracticeData;
use super::presets::Presets;
use super::Store;
use crate::formats::json::{Json, Losses};
use crate::learn::learning::Learning;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct MergedFiles {
    pub learning: MergedFile<Learning>,
    pub practice: MergedFile<PracticeData>,
    pub history: MergedFile<History>,
    pub days: MergedFile<Days>,
    pub presets: MergedFile<Presets>,
}

impl MergedFiles {
    fn all(&self) -> Vec<&dyn AnyMergedFile> {
        vec![
            &self.learning,
            &self.practice,
            &self.history,
            &self.days,
            &self.presets,
        ]
    }

    fn all_mut(&mut self) -> Vec<&mut dyn AnyMergedFile> {
        vec![
            &mut self.learning,
            &mut self.practice,
            &mut self.history,
            &mut self.days,
            &mut self.presets,
        ]
    }

    pub fn has_unsaved(&self) -> bool {
        self.all().iter().any(|file| file.is_unsaved())
    }

    pub fn exported(&self) -> BTreeMap<&'static str, Value> {
        let files = self.all().into_iter();
        files
            .filter_map(|file| Some((file.key(), file.exported()?)))
            .collect()
    }

    pub fn would_gain_from(&self, export: Json) -> bool {
        self.all().iter().any(|file| {
            let theirs = export.member(file.key());
            theirs.is_some_and(|theirs| file.would_gain_from(theirs))
        })
    }
}

impl Store {
    pub(super) fn reload_merged(&mut self) {
        for file in self.merged.all_mut() {
            file.reload(&mut self.files);
        }
    }

    pub(super) fn retry_merged(&mut self) {
        for file in self.merged.all_mut() {
            if file.is_unsaved() {
                // A failure is reported, and tried again at the next chance.
                let _ = file.save(&mut self.files);
            }
        }
    }

    pub(super) fn import_merged(
        &mut self,
        export: Json,
        losses: &mut Losses,
    ) -> Result<(), StoreError> {
        let mut result = Ok(());
        for file in self.merged.all_mut() {
            if let Some(theirs) = export.member(file.key()) {
                file.take_in(theirs, losses);
                result = result.and(file.save(&mut self.files));
            }
        }
        result
    }
}
