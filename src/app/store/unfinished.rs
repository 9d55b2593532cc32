//! The games in progress, one for each mode, which Continue offers.

use super::error::StoreError;
use super::files::Opened;
use super::unfinished_file::{self, CURRENT};
use super::Store;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::replay::Replay;

pub(super) struct UnfinishedGame {
    replay: Replay,
    file_name: String,
    /// Higher for a game that was played later.
    recency: u64,
    state: SaveState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveState {
    Saved,
    /// Handed to a background write, which may yet fail.
    Sent,
    Unsaved,
}

/// What stays the same through all of a game's saves. A chosen seed can be in use in several modes.
pub(super) fn is_same_deal(one: &Setup, other: &Setup) -> bool {
    one.mode == other.mode && one.seed == other.seed
}

impl Store {
    /// The one that was played last, of any mode.
    pub fn unfinished(&self) -> Option<&Replay> {
        self.all_unfinished().next()
    }

    pub fn unfinished_in(&self, mode: Mode) -> Option<&Replay> {
        self.all_unfinished().find(|game| game.setup.mode == mode)
    }

    /// The one that was played last comes first.
    pub(super) fn all_unfinished(&self) -> impl Iterator<Item = &Replay> {
        self.unfinished.iter().rev().map(|game| &game.replay)
    }

    /// Makes this its mode's unfinished game, and saves it without holding up the frame.
    pub fn save_unfinished(&mut self, replay: &Replay) {
        let index = self.put_unfinished(replay, self.next_recency());
        let game = &mut self.unfinished[index];
        if !self.untouchable_games.contains(&game.file_name) {
            let text = unfinished_file::text(replay, game.recency);
            self.files.storage.write_soon(&game.file_name, text);
            game.state = SaveState::Sent;
        }
    }

    /// Saves a game that has stopped. With nothing moving, there is time for what storage refused before.
    pub fn shelve(&mut self, replay: &Replay) {
        self.save_pending();
        self.save_unfinished(replay);
    }

    /// Saves a game, and waits to see whether it was stored.
    pub fn shelve_now(&mut self, replay: &Replay) -> Result<(), StoreError> {
        self.settle_background_writes();
        let index = self.put_unfinished(replay, self.next_recency());
        let result = self.write_unfinished(index);
        self.files.leave_telling_to_caller(result)
    }

    /// Adds a game that was played elsewhere, without making it the one that the title offers.
    pub(super) fn adopt_unfinished(&mut self, replay: &Replay) -> Result<(), StoreError> {
        let recency = match self.index_of_unfinished(replay.setup.mode) {
            Some(index) => self.unfinished[index].recency,
            None if self.unfinished.is_empty() => self.next_recency(),
            None => 0,
        };
        let index = self.put_unfinished(replay, recency);
        self.write_unfinished(index)
    }

    /// Forgets a game in progress. Any other stays, such as one that another window has begun in its place.
    pub fn forget_game(&mut self, setup: &Setup) {
        self.unfinished
            .retain(|game| !is_same_deal(&game.replay.setup, setup));
        if !self.remove_files_of(setup) {
            self.games_to_remove.push(setup.clone());
        }
    }

    /// Another window may have begun a game, played on from one, or ended one.
    pub(super) fn reload_unfinished(&mut self) {
        self.settle_background_writes();
        self.untouchable_games.clear();
        let mut games = Vec::new();
        for file_name in unfinished_file::all_names() {
            games.extend(self.open_unfinished(file_name));
        }
        for game in self.unfinished.drain(..) {
            if game.state == SaveState::Unsaved {
                games.push(game);
            }
        }

        // Of two games in one mode, the later stays.
        games.sort_by_key(|game| game.recency);
        for game in games {
            if self.has_ended(&game.replay) {
                continue;
            }
            if let Some(index) = self.index_of_unfinished(game.replay.setup.mode) {
                self.unfinished.remove(index);
            }
            self.unfinished.push(game);
        }
    }

    pub(super) fn has_pending_unfinished(&self) -> bool {
        let mut games = self.unfinished.iter();
        games.any(|game| game.state == SaveState::Unsaved) || !self.games_to_remove.is_empty()
    }

    /// Tries again to save and to remove what storage refused to.
    pub(super) fn retry_unfinished(&mut self) {
        for setup in std::mem::take(&mut self.games_to_remove) {
            self.forget_game(&setup);
        }
        for index in 0..self.unfinished.len() {
            if self.unfinished[index].state == SaveState::Unsaved {
                // A failure is reported, and tried again at the next chance.
                let _ = self.write_unfinished(index);
            }
        }
    }

    fn index_of_unfinished(&self, mode: Mode) -> Option<usize> {
        let mut games = self.unfinished.iter();
        games.position(|game| game.replay.setup.mode == mode)
    }

    fn next_recency(&self) -> u64 {
        let latest = self.unfinished.last().map_or(0, |game| game.recency);
        latest.saturating_add(1)
    }

    /// Puts a game in its mode's place, in memory only. Returns its index.
    fn put_unfinished(&mut self, replay: &Replay, recency: u64) -> usize {
        let mode = replay.setup.mode;
        let mut file_name = unfinished_file::name_for(mode);
        if let Some(index) = self.index_of_unfinished(mode) {
            if self.unfinished.remove(index).file_name == CURRENT {
                file_name = CURRENT.to_string();
            }
        }
        self.games_to_remove
            .retain(|setup| !is_same_deal(setup, &replay.setup));
        let game = UnfinishedGame {
            replay: replay.clone(),
            file_name,
            recency,
            state: SaveState::Unsaved,
        };
        let index = self
            .unfinished
            .partition_point(|other| other.recency <= recency);
        self.unfinished.insert(index, game);
        index
    }

    fn write_unfinished(&mut self, index: usize) -> Result<(), StoreError> {
        let game = &mut self.unfinished[index];
        if self.untouchable_games.contains(&game.file_name) {
            let name = game.file_name.clone();
            return Err(StoreError::Untouchable { name });
        }
        let text = unfinished_file::text(&game.replay, game.recency);
        let result = self.files.storage.write(&game.file_name, &text);
        self.files.check_saved(result)?;
        game.state = SaveState::Saved;
        Ok(())
    }

    /// Waits for the background writes, and notes how they went.
    pub(super) fn settle_background_writes(&mut self) {
        for game in &self.unfinished {
            if game.state == SaveState::Sent {
                // Any call on a file waits for the writes to it.
                let _ = self.files.storage.read(&game.file_name);
            }
        }
        let has_failed = self.files.take_background_failure();
        for game in &mut self.unfinished {
            if game.state == SaveState::Sent {
                game.state = if has_failed {
                    SaveState::Unsaved
                } else {
                    SaveState::Saved
                };
            }
        }
    }

    fn open_unfinished(&mut self, file_name: String) -> Option<UnfinishedGame> {
        let opened = self.files.open(&file_name, unfinished_file::read);
        if !opened.is_writable() {
            self.untouchable_games.push(file_name.clone());
        }
        // If either of these fails, the next save replaces the file.
        match &opened {
            Opened::Mended(None) => {
                let _ = self.files.storage.remove(&file_name);
            }
            Opened::Mended(Some(saved)) => {
                let text = unfinished_file::text(&saved.game, saved.recency);
                let _ = self.files.storage.write(&file_name, &text);
            }
            _ => {}
        }
        let saved = opened.value()??;
        Some(UnfinishedGame {
            replay: saved.game,
            file_name,
            recency: saved.recency,
            state: SaveState::Saved,
        })
    }

    /// Returns whether no file holds the game now.
    fn remove_files_of(&mut self, setup: &Setup) -> bool {
        let mut is_gone = true;
        for file_name in [CURRENT.to_string(), unfinished_file::name_for(setup.mode)] {
            let Some(saved) = self.open_unfinished(file_name.clone()) else {
                continue;
            };
            if is_same_deal(&saved.replay.setup, setup) {
                let is_untouchable = self.untouchable_games.contains(&file_name);
                if is_untouchable || self.files.storage.remove(&file_name).is_err() {
                    is_gone = false;
                }
            }
        }
        is_gone
    }

    /// A kill just after a game's end leaves it both in the records and in its file.
    fn has_ended(&self, game: &Replay) -> bool {
        let mut forgotten = self.games_to_remove.iter();
        if forgotten.any(|setup| is_same_deal(setup, &game.setup)) {
            return true;
        }
        // An assisted game may share its seed with a finished one, as after a take-over.
        !game.assisted && self.records.has_result_of(&game.setup)
    }
}
