//! Lessons, puzzles and the player's own mistakes, in `learning.json`.

use super::merged::Mergeable;
use super::Store;
use crate::learn::learning::Learning;
use crate::replay::Replay;

impl Mergeable for Learning {
    const KEY: &'static str = "learning";

    fn merge(&mut self, other: Learning) {
        self.take_in(other);
    }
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
