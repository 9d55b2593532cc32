//! The game in progress, which Continue offers.

use super::files::{Opened, Versioned};
use super::{Store, CURRENT};
use crate::formats::json::{self, Json, KeyError, Losses, ValueError};
use crate::formats::replay_file;
use crate::game::mode::Mode;
use crate::replay::Replay;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct CurrentFile<Game> {
    game: Game,
}

fn read_current(file: Json, losses: &mut Losses) -> Option<Replay> {
    let current: CurrentFile<Json> = json::salvage(file, losses)?;
    match replay_file::from_json(current.game) {
        Ok(parsed) => Some(parsed.replay),
        Err(error) => {
            losses.add(KeyError::new("game", ValueError::Other(error.to_string())));
            None
        }
    }
}

impl Store {
    /// The one that was played last, of any mode.
    pub fn unfinished(&self) -> Option<&Replay> {
        self.unfinished.as_ref()
    }

    pub fn unfinished_in(&self, mode: Mode) -> Option<&Replay> {
        self.unfinished().filter(|game| game.setup.mode == mode)
    }

    /// Saves the game in progress without holding up the frame.
    pub fn save_unfinished(&mut self, game: &Replay) {
        if self.may_save_unfinished {
            let game = game.to_packed();
            let text = json::to_compact(&Versioned::new(CurrentFile { game }));
            self.files.storage.write_soon(CURRENT, text);
        }
    }

    /// Saves the game in progress, and offers it on the title.
    pub fn shelve(&mut self, game: &Replay) {
        self.save_unfinished(game);
        self.unfinished = Some(game.clone());
    }

    /// Forgets a game in progress. Another window's game stays.
    pub fn forget_unfinished(&mut self, seed: u64) {
        let is_that_game = |game: &Replay| game.setup.seed == seed;
        if self.unfinished.as_ref().is_some_and(is_that_game) {
            self.unfinished = None;
        }
        if !self.may_save_unfinished {
            return;
        }
        let saved = self.files.open(CURRENT, read_current).value().flatten();
        if saved.as_ref().is_some_and(is_that_game) {
            match self.unfinished.clone() {
                // The game that the title still offers gets its place back.
                Some(earlier) => self.save_unfinished(&earlier),
                None => self.remove_current_file(),
            }
        }
    }

    /// Another window may have played on from the game that Continue offers, or ended it.
    pub(super) fn reload_unfinished(&mut self) {
        let opened = self.files.open(CURRENT, read_current);
        self.may_save_unfinished = opened.is_writable();
        if matches!(opened, Opened::Mended(None)) {
            self.remove_current_file();
        }
        if let Some(saved) = opened.value().flatten() {
            let is_behind =
                |ours: &Replay| ours.setup.seed == saved.setup.seed && ours.end_ms < saved.end_ms;
            if self.unfinished.as_ref().is_none_or(is_behind) {
                self.unfinished = Some(saved);
            }
        }
        // A kill just after a game's end also leaves it both in the records and here.
        if self.unfinished().is_some_and(|game| self.has_ended(game)) {
            self.unfinished = None;
        }
    }

    /// An assisted game may share its seed with a finished one, as after a take-over.
    fn has_ended(&self, game: &Replay) -> bool {
        let entries = self.records.entries();
        !game.assisted && entries.iter().any(|entry| entry.seed == game.setup.seed)
    }

    fn remove_current_file(&self) {
        // If this fails, the next save replaces the file.
        let _ = self.files.storage.remove(CURRENT);
    }
}
