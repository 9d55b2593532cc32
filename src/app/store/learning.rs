//! Lessons, puzzles and the player's own mistakes, in `learning.json`.

use super::lines;
use super::merged::{members_of, Mergeable};
use super::Store;
use crate::formats::json::{self, Json, Losses};
use crate::learn::learning::Learning;
use crate::replay::Replay;
use std::collections::BTreeSet;

impl Mergeable for Learning {
    const KEY: &'static str = "learning";

    fn merge(&mut self, other: Learning) {
        self.take_in(other);
    }

    fn read(file: Json, losses: &mut Losses) -> Learning {
        let mut learning = Learning::default();
        lines::read(file, "lessons", losses, &mut |id| {
            keep(&mut learning.lessons, id)
        });
        lines::read(file, "solved", losses, &mut |id| {
            keep(&mut learning.solved, id)
        });
        for (id, entry) in members_of(file, "first_tries", losses) {
            if let Some(first_try) = json::salvage(entry, losses) {
                learning.first_tries.insert(id, first_try);
            }
        }
        for (id, entry) in members_of(file, "mistakes", losses) {
            if let Some(mistake) = json::salvage(entry, losses) {
                learning.mistakes.insert(id, mistake);
            }
        }
        learning
    }
}

/// Any id is valid, since a later release may have more lessons and puzzles.
fn keep(ids: &mut BTreeSet<String>, id: &str) -> bool {
    ids.insert(id.to_string());
    true
}

impl Store {
    pub fn learning(&self) -> &Learning {
        &self.merged.learning.value
    }

    /// Whether it is among the games that were finished here.
    pub fn is_own_game(&self, replay: &Replay) -> bool {
        let setup = &replay.setup;
        let mut entries = self.records.entries().iter();
        entries.any(|entry| {
            !entry.from_friend && entry.table.mode == setup.mode && entry.seed == setup.seed
        })
    }

    pub fn change_learning(&mut self, change: &mut dyn FnMut(&mut Learning)) {
        // A failure is reported, and tried again at the next chance.
        let _ = self.merged.learning.change(&mut self.files, change);
    }
}
