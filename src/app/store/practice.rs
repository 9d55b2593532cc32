//! What Practice keeps: named setups, and the best streak in each drill.

use super::error::StoreError;
use super::merged::{members_of, Mergeable};
use super::Store;
use crate::formats::json::{self, Json, KeyError, Losses, ValueError};
use crate::formats::text::tidy_name;
use crate::game::setup::Start;
use crate::rules::notation::NotationError;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PracticeData {
    /// By id. A setup never changes: saving over one deletes it and adds another.
    setups: BTreeMap<String, SavedSetup>,
    /// By id: a mark that no other copy may bring the setup back. It is always true.
    deleted: BTreeMap<String, bool>,
    /// By the drill's id.
    streaks: BTreeMap<String, u32>,
}

/// The position is written as a replay's `start` is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SavedSetup {
    /// Seconds since 1970.
    #[serde(default)]
    pub date: u64,
    name: String,
    board: Vec<String>,
    #[serde(default)]
    queue: String,
    #[serde(default)]
    hold: String,
}

impl SavedSetup {
    pub fn new(name: &str, start: &Start, date: u64) -> SavedSetup {
        SavedSetup {
            date,
            name: name.to_string(),
            board: start.board.to_text(),
            queue: start.queue.iter().map(|piece| piece.letter()).collect(),
            hold: start.hold.iter().map(|piece| piece.letter()).collect(),
        }
    }

    /// Fit to show, whatever the file says.
    pub fn name(&self) -> String {
        tidy_name(&self.name)
    }

    pub fn start(&self) -> Result<Start, NotationError> {
        Start::from_text(&self.board, &self.queue, &self.hold)
    }
}

impl PracticeData {
    /// Each with its id, the newest first.
    pub fn setups(&self) -> Vec<(String, SavedSetup)> {
        let mut newest_first: Vec<(String, SavedSetup)> = Vec::new();
        for (id, setup) in &self.setups {
            let place = newest_first.partition_point(|(_, listed)| listed.date > setup.date);
            newest_first.insert(place, (id.clone(), setup.clone()));
        }
        newest_first
    }

    pub fn setup_names(&self) -> Vec<String> {
        self.setups.values().map(SavedSetup::name).collect()
    }

    pub fn best_streak(&self, drill_id: &str) -> u32 {
        self.streaks.get(drill_id).copied().unwrap_or(0)
    }

    fn note_streak(&mut self, drill_id: &str, streak: u32) {
        let best = self.best_streak(drill_id).max(streak);
        self.streaks.insert(drill_id.to_string(), best);
    }

    fn delete(&mut self, id: &str) {
        self.setups.remove(id);
        self.deleted.insert(id.to_string(), true);
    }
}

impl Mergeable for PracticeData {
    const KEY: &'static str = "practice";

    fn merge(&mut self, other: PracticeData) {
        for (id, theirs) in other.setups {
            // Only an edited file gives one id to two setups. Either may win, if it always does.
            let is_new = self.setups.get(&id).is_none_or(|ours| *ours < theirs);
            if is_new && !self.deleted.contains_key(&id) {
                self.setups.insert(id, theirs);
            }
        }
        for id in other.deleted.keys() {
            self.delete(id);
        }
        for (drill_id, &streak) in &other.streaks {
            self.note_streak(drill_id, streak);
        }
    }

    /// Entry by entry, so that a wrong one loses no other.
    fn read(file: Json, losses: &mut Losses) -> PracticeData {
        let mut data = PracticeData::default();
        for (id, entry) in members_of(file, "setups", losses) {
            let Some(setup) = json::salvage::<SavedSetup>(entry, losses) else {
                continue;
            };
            match setup.start() {
                Ok(_) => {
                    data.setups.insert(id, setup);
                }
                Err(cause) => {
                    let cause = ValueError::Other(cause.to_string());
                    losses.add(KeyError::new("setups", cause));
                }
            }
        }
        for (id, _) in members_of(file, "deleted", losses) {
            data.delete(&id);
        }
        for (drill_id, streak) in members_of(file, "streaks", losses) {
            match streak.whole_in(0..=u32::MAX) {
                Ok(streak) => data.note_streak(&drill_id, streak),
                Err(cause) => losses.add(KeyError::new("streaks", cause)),
            }
        }
        data
    }
}

impl Store {
    pub fn practice(&self) -> &PracticeData {
        &self.merged.practice.value
    }

    /// It takes the place of the setups of its name that this window knows, and so of none that the player hasn't seen.
    pub fn save_setup(&mut self, id: u64, setup: SavedSetup) -> Result<(), StoreError> {
        let mut replaced = self.practice().setups();
        replaced.retain(|(_, known)| known.name() == setup.name());
        let result = self.change_practice(&|data| {
            for (id, _) in &replaced {
                data.delete(id);
            }
            let id = format!("{:x}-{id:x}", setup.date);
            data.setups.insert(id, setup.clone());
        });
        self.files.leave_telling_to_caller(result)
    }

    pub fn delete_setup(&mut self, id: &str) -> Result<(), StoreError> {
        let result = self.change_practice(&|data| data.delete(id));
        self.files.leave_telling_to_caller(result)
    }

    /// Keeps it if it is the best so far.
    pub fn note_streak(&mut self, drill_id: &str, streak: u32) {
        if streak > self.practice().best_streak(drill_id) {
            // A failure is reported, and tried again at the next chance.
            let _ = self.change_practice(&|data| data.note_streak(drill_id, streak));
        }
    }

    fn change_practice(&mut self, change: &dyn Fn(&mut PracticeData)) -> Result<(), StoreError> {
        self.merged.practice.change(&mut self.files, change)
    }
}
