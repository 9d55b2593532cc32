//! The store's methods for what the player has learnt and made: lessons, days, figures, setups and presets.

use super::entry::Entry;
use super::error::StoreError;
use super::history::{past_game, History};
use super::item::{items_of_learning, Item, ItemId};
use super::{Listed, Preset, SavedSetup, Store};
use engine::learn::daily::Day;
use engine::learn::learning::Learning;
use engine::learn::past_game::{Figures, PastGame};
use engine::learn::streak::DayLog;
use std::rc::Rc;

impl Store {
    pub fn learning(&self) -> &Learning {
        self.lists.learning(&self.ledger)
    }

    /// Applies a change to the latest saved learning. The result is merged in, so the change can only add to it.
    pub fn change_learning(&mut self, change: &mut dyn FnMut(&mut Learning)) {
        self.read_journal();
        let mut learning = self.learning().clone();
        change(&mut learning);
        self.add_items(items_of_learning(learning));
    }

    /// The daily logs, oldest first.
    pub fn day_logs(&self) -> &[DayLog] {
        self.lists.days(&self.ledger)
    }

    pub fn day_log(&self, day: Day) -> Option<&DayLog> {
        self.day_logs().iter().rfind(|log| log.day == day)
    }

    /// Applies a change to a day's latest saved log, or to `blank` if it has none.
    pub fn change_day(&mut self, blank: DayLog, change: &mut dyn FnMut(&mut DayLog)) {
        self.read_journal();
        let mut log = self.day_log(blank.day).copied().unwrap_or(blank);
        change(&mut log);
        self.add_items(vec![Item::Day(log)]);
    }

    pub fn history(&self) -> &History {
        self.lists.history(&self.ledger)
    }

    /// Keeps what a game's replay or review has shown, unless the game has been deleted meanwhile.
    pub fn note_figures(&mut self, entry: &Entry, figures: Figures) {
        self.read_journal();
        let is_listed = self.ledger.get(&ItemId::Game(entry.id())).is_some();
        if let (Some(game), true) = (past_game(entry), is_listed) {
            self.add_items(vec![Item::Figures(PastGame { figures, ..game })]);
        }
    }

    pub fn best_streak(&self, drill_id: &str) -> u32 {
        match self.ledger.get(&ItemId::BestStreak(drill_id.to_string())) {
            Some(Item::BestStreak(_, streak)) => *streak,
            _ => 0,
        }
    }

    /// Saves a drill's streak if it is the best so far.
    pub fn note_streak(&mut self, drill_id: &str, streak: u32) {
        if streak > self.best_streak(drill_id) {
            self.add_items(vec![Item::BestStreak(drill_id.to_string(), streak)]);
        }
    }

    fn add_items(&mut self, items: Vec<Item>) {
        let ledger = self.change_ledger();
        for item in items {
            ledger.add(item);
        }
        self.save_pending();
        self.tidy();
    }

    /// The saved setups, newest first.
    pub fn setups(&self) -> Rc<[Listed<SavedSetup>]> {
        self.lists.setups(&self.ledger).clone()
    }

    /// Saves a setup. `random` goes into its id, to tell it from one that another device saved in the same second.
    pub fn save_setup(&mut self, random: u64, setup: SavedSetup) -> Result<(), StoreError> {
        let replaced = item_titled(&self.setups(), &setup.name);
        let id = format!("{:x}-{random:x}", setup.date);
        self.save_in_place_of(Item::Setup(id, setup), replaced)
    }

    /// The presets, sorted by name.
    pub fn presets(&self) -> Rc<[Listed<Preset>]> {
        self.lists.presets(&self.ledger).clone()
    }

    pub fn save_preset(&mut self, preset: Preset) -> Result<(), StoreError> {
        let replaced = item_titled(&self.presets(), &preset.name);
        self.save_in_place_of(Item::Preset(preset), replaced)
    }

    /// Adds one item and deletes another. Both changes go in one file, so a killed process can't separate them.
    fn save_in_place_of(&mut self, new: Item, replaced: Option<Item>) -> Result<(), StoreError> {
        let ledger = self.change_ledger();
        if let Some(replaced) = replaced {
            ledger.delete(replaced);
        }
        ledger.add(new);
        self.save_or_fail()
    }

    /// Deletes a setup or a preset.
    pub fn delete_listed<T>(&mut self, listed: &Listed<T>) -> Result<(), StoreError> {
        self.change_ledger().delete(listed.item.clone());
        self.save_or_fail()
    }
}

/// Finds an item in the list that the player has seen, so that a save never replaces what another window has just made.
fn item_titled<T>(list: &[Listed<T>], title: &str) -> Option<Item> {
    let listed = list.iter().find(|listed| listed.title == title)?;
    Some(listed.item.clone())
}
