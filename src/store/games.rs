//! The store's methods for games: those in progress, and adding, keeping and deleting finished ones.

use super::entry::Entry;
use super::error::StoreError;
use super::history::past_game;
use super::item::{Item, ItemId};
use super::records::Records;
use super::unfinished_file::{continues, Unfinished};
use super::Store;
use engine::game::mode::Mode;
use engine::replay::{Replay, Standing};
use std::collections::BTreeSet;

/// What another window has done with a game that is paused in this one.
pub(crate) enum Elsewhere {
    PlayedOn(Box<Replay>),
    Finished,
}

// These methods are for work in progress.
impl Store {
    /// All work in progress, with the most recently played first.
    pub fn all_unfinished(&self) -> impl Iterator<Item = &Unfinished> {
        self.unfinished.all()
    }

    /// The game that was played last, which the title offers.
    pub fn unfinished(&self) -> Option<&Replay> {
        self.all_unfinished().find_map(Unfinished::game)
    }

    /// The unfinished games that aren't side trips, with the most recently played first.
    pub fn unfinished_games(&self) -> impl Iterator<Item = &Replay> {
        self.all_unfinished().filter_map(|work| match work {
            Unfinished::Game(game) => Some(game),
            _ => None,
        })
    }

    /// The latest unfinished game of a mode. There are several only if two windows or devices each began one.
    pub fn unfinished_in(&self, mode: Mode) -> Option<&Replay> {
        self.unfinished_games().find(|game| game.setup.mode == mode)
    }

    /// Saves work in place of its `earlier` save, without holding up the frame.
    pub fn autosave(&mut self, work: Unfinished, earlier: Option<&Unfinished>) {
        self.unfinished.finish_background_save(&mut self.files);
        self.unfinished.put(work, earlier);
        self.unfinished.save_in_background(&self.files);
    }

    /// Saves work in place of its `earlier` save, and waits for the write. Use it when play stops.
    pub fn shelve(&mut self, work: Unfinished, earlier: Option<&Unfinished>) {
        self.unfinished.reload(&mut self.files);
        self.unfinished.put(work, earlier);
        self.save_pending();
    }

    /// Saves again, and returns the error if work in progress is still not in storage.
    pub fn confirm_shelved(&mut self) -> Result<(), StoreError> {
        let saving = self.save_or_fail();
        if self.unfinished.has_unsaved() {
            saving
        } else {
            Ok(())
        }
    }

    /// Removes a save that the player has given up. If another window has played on from it, that game stays.
    pub fn give_up(&mut self, work: &Unfinished) {
        self.end_unfinished(work, None);
        self.save_pending();
    }

    fn end_unfinished(&mut self, ended: &Unfinished, replay_name: Option<&str>) {
        self.unfinished.finish_background_save(&mut self.files);
        self.unfinished.end(&mut |work| work == ended, replay_name);
        // The ending is noted, or importing an export that holds this game would bring it back.
        if let Unfinished::Game(game) = ended {
            let id = exchange_id(game);
            if self.ledger.knows(&ItemId::Exchanged(id.clone())) {
                let ending = Item::Exchanged(id, Some(game.end_ms));
                self.change_ledger().add(ending);
            }
        }
    }

    /// What another window has done with this game since it was saved here, or `None` if nothing.
    pub fn fate_elsewhere(&self, saved: &Unfinished) -> Option<Elsewhere> {
        if let Some(longer) = self.all_unfinished().find(|work| work.covers(saved)) {
            if saved.covers(longer) {
                return None;
            }
            return Some(Elsewhere::PlayedOn(Box::new(longer.game()?.clone())));
        }
        let ending = self.finished_form_of(saved.game()?);
        ending.ok().flatten().map(|_| Elsewhere::Finished)
    }

    /// The name of the replay in which this game was played to its end.
    pub(super) fn finished_form_of(&self, game: &Replay) -> Result<Option<String>, StoreError> {
        // A seed such as the daily game's can be played many times, and its games are all alike until the first press.
        if game.assisted && game.inputs.is_empty() {
            return Ok(None);
        }
        for entry in self.records().games_dealt_as(&game.setup) {
            if entry.from_friend {
                continue;
            }
            match self.replay_of(entry) {
                Ok(finished) if continues(&finished, game) => return Ok(entry.replay.clone()),
                Err(StoreError::UnderWay) => return Err(StoreError::UnderWay),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Drops unfinished games that also have a finished replay. Being killed just after a game's end leaves both.
    pub(super) fn drop_unfinished_that_ended(&mut self) {
        let mut ended = Vec::new();
        for work in self.all_unfinished() {
            if let Some(Ok(Some(name))) = work.game().map(|game| self.finished_form_of(game)) {
                ended.push((work.clone(), name));
            }
        }
        for (work, name) in ended {
            self.end_unfinished(&work, Some(&name));
        }
    }
}

// These methods are for finished games.
impl Store {
    pub fn records(&self) -> &Records {
        self.lists.records(&self.ledger, &self.replays)
    }

    pub fn replay_of(&self, entry: &Entry) -> Result<Replay, StoreError> {
        let name = entry.replay.as_ref().ok_or(StoreError::NoReplay)?;
        self.replays.read(&self.files, name)
    }

    /// Whether the browser's database has yet to deliver the game's replay. Calling this also requests it.
    pub fn is_fetching_replay(&self, entry: &Entry) -> bool {
        let name = entry.replay.as_ref();
        name.is_some_and(|name| self.replays.is_fetching(&self.files, name))
    }

    /// Whether the player finished this very game. The seed alone can't tell, since friends share the day's game.
    pub fn is_own_game(&self, replay: &Replay) -> bool {
        let Some(standing) = replay.result else {
            return false;
        };
        let listed = self.records().find(&Entry::new(replay, standing));
        listed.is_some_and(|entry| !entry.from_friend)
    }

    /// Saves a finished game's replay and record. Its `autosave` goes only once the replay is stored.
    pub fn add_game(
        &mut self,
        replay: &Replay,
        standing: Standing,
        autosave: Option<&Unfinished>,
    ) -> Entry {
        self.read_journal();
        let entry = self.list_game(Entry::new(replay, standing), Some(replay));
        if let Some(autosave) = autosave {
            self.end_unfinished(autosave, entry.replay.as_deref());
        }
        // The player is told of every game that can't be stored, not only the first.
        self.files.forget_save_failures();
        self.save_pending();
        self.tidy();
        entry
    }

    /// Adds a game, and perhaps its replay, in memory. Returns it with the name of its replay.
    pub(super) fn list_game(&mut self, mut entry: Entry, replay: Option<&Replay>) -> Entry {
        entry.replay = None;
        if let Some(replay) = replay {
            let name = self.replay_name_for(&entry);
            self.replays.add(name.clone(), replay);
            entry.replay = Some(name);
        }
        self.lists = Default::default();
        self.ledger.add(Item::Game(entry.clone()));
        entry
    }

    /// The game as the ledger has it, with its replay's name even if that file is gone.
    pub(super) fn listed_game(&self, game: &Entry) -> Option<&Entry> {
        match self.ledger.get(&ItemId::Game(game.id())) {
            Some(Item::Game(listed)) => Some(listed),
            _ => None,
        }
    }

    /// The name that the game already has, or else one that no other game's file has.
    fn replay_name_for(&self, entry: &Entry) -> String {
        let listed = self.listed_game(entry);
        let same_origin = listed.filter(|listed| listed.from_friend == entry.from_friend);
        if let Some(name) = same_origin.and_then(|listed| listed.replay.clone()) {
            return name;
        }
        let usual_name = entry.file_name();
        let mut name = usual_name.clone();
        let mut number = 1;
        while self.replays.has(&name) {
            number += 1;
            name = usual_name.replace(".json", &format!("-{number}.json"));
        }
        name
    }

    pub fn is_kept(&self, game: &Entry) -> bool {
        self.listed_game(game).is_some_and(|listed| listed.kept)
    }

    /// Marks a replay to keep, first adding it to the list if it came from elsewhere.
    pub fn set_kept(
        &mut self,
        replay: &Replay,
        game: &Entry,
        kept: bool,
    ) -> Result<(), StoreError> {
        self.read_journal();
        let listed = self.records().find(game).cloned();
        // A game that was opened from the list but is no longer in it was deleted in another window, and stays deleted.
        let is_from_list = game.replay.is_some();
        let has_replay = listed.as_ref().is_some_and(|entry| entry.replay.is_some());
        if kept && !is_from_list && !has_replay {
            // Someone else's game must not enter the player's records.
            let entry = listed.unwrap_or(Entry {
                assisted: true,
                from_friend: true,
                ..game.clone()
            });
            let replay = Replay {
                assisted: entry.assisted,
                ..replay.clone()
            };
            self.list_game(entry, Some(&replay));
        }
        if let Some(listed) = self.listed_game(game).cloned() {
            let marked = Item::Game(Entry { kept, ..listed });
            self.change_ledger().replace(marked);
        }
        self.save_or_fail()
    }

    /// Removes a game's replay, its record and its place in Progress. If the replay can't be removed, nothing changes.
    pub fn delete_game(&mut self, game: &Entry) -> Result<(), StoreError> {
        self.refresh();
        let Some(listed) = self.listed_game(game).cloned() else {
            return Ok(());
        };
        // The replay is removed first, which on a full disk makes room for the note that the game is deleted.
        if let Some(name) = &listed.replay {
            self.replays.remove(&self.files, name)?;
        }
        let ledger = self.change_ledger();
        if let Some(figures) = past_game(&listed) {
            ledger.delete(Item::Figures(figures));
        }
        ledger.delete(Item::Game(listed));
        self.save_or_fail()
    }

    /// Makes room by removing the replays of `Records::old_replays`. The games' results stay.
    pub fn delete_old_replays(&mut self, games: &[Entry]) -> Result<(), StoreError> {
        self.lists = Default::default();
        for name in games.iter().filter_map(|game| game.replay.as_ref()) {
            self.replays.remove(&self.files, name)?;
        }
        self.save_or_fail()
    }

    /// Adds records for replay files that have none, as after a killed process or when a file was copied in by hand.
    pub(super) fn list_stray_replays(&mut self) {
        let mut named = Vec::new();
        for copy in self.ledger.copies() {
            if let Item::Game(entry) = &copy.item {
                named.extend(&entry.replay);
            }
        }
        let named = BTreeSet::from_iter(named);
        let mut strays = Vec::new();
        for name in self.replays.stored_names() {
            if !named.contains(name) && !self.ignored_replays.contains(name) {
                strays.push(name.clone());
            }
        }
        for name in strays {
            match self.replays.read(&self.files, &name) {
                Ok(replay) => self.list_stray(entry_from_file(&name, &replay)),
                // The rest are read once storage has answered.
                Err(StoreError::UnderWay) => return,
                Err(_) => {}
            }
            self.ignored_replays.insert(name);
        }
    }

    fn list_stray(&mut self, entry: Entry) {
        let is_wanted = match self.listed_game(&entry) {
            Some(listed) => listed.replay.is_none(),
            None => !self.ledger.knows(&ItemId::Game(entry.id())),
        };
        if is_wanted {
            self.lists = Default::default();
            self.ledger.add(Item::Game(entry));
        }
    }
}

/// Makes a record from a replay file. A file that isn't named as we name the player's own games is a friend's.
pub(super) fn entry_from_file(name: &str, replay: &Replay) -> Entry {
    let standing = match replay.result {
        Some(standing) => standing,
        None => Standing::of(&replay.play()),
    };
    let mut entry = Entry::new(replay, standing);
    if !entry.has_own_file_name(name) {
        entry.from_friend = true;
        entry.assisted = true;
        entry.kept = true;
    }
    entry.replay = Some(name.to_string());
    entry
}

/// Identifies a game across all its saves. It includes the mode, because a chosen seed can be in use in several.
pub(super) fn exchange_id(game: &Replay) -> String {
    format!("{}-{}", game.setup.mode.id(), game.setup.seed)
}
