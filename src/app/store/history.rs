//! Every game that the player has finished, long after its record and its replay are gone.

use super::entry::Entry;
use super::merged::Mergeable;
use super::{lines, Store};
use crate::app::platform::COMPACT_STORAGE;
use crate::formats::json::{Json, Losses, MAX_ENTRIES};
use crate::game::mode::Mode;
use crate::game::mode_columns::Ranking;
use crate::learn::past_game::{Figures, PastGame};
use serde::{Deserialize, Serialize};

/// The oldest go beyond this. In a browser that is about 700,000 characters, which fit beside the replays.
const MOST_GAMES: usize = if COMPACT_STORAGE { 10_000 } else { MAX_ENTRIES };

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct History {
    /// In the order of their keys. `read` takes them one by one.
    #[serde(serialize_with = "lines::write", skip_deserializing)]
    games: Vec<PastGame>,
}

impl History {
    /// Oldest first.
    pub fn games_in(&self, mode: Mode) -> impl Iterator<Item = &PastGame> {
        let games = self.games.iter();
        games.filter(move |game| game.mode == mode && !game.is_deleted)
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn find(&self, entry: &Entry) -> Option<&PastGame> {
        let key = past_game(entry)?.key();
        let index = self.games.binary_search_by_key(&key, PastGame::key).ok()?;
        Some(&self.games[index])
    }

    /// Those of the player's own that it lacks.
    pub(super) fn missing_from(&self, entries: &[Entry]) -> Vec<PastGame> {
        let missing = entries.iter().filter(|entry| self.find(entry).is_none());
        missing.filter_map(past_game).collect()
    }

    fn add(&mut self, games: Vec<PastGame>) {
        self.games.extend(games);
        self.games.sort_by_key(PastGame::key);
        self.games.dedup_by(|copy, kept| {
            let is_same_game = copy.key() == kept.key();
            if is_same_game {
                kept.merge(copy);
            }
            is_same_game
        });
        let excess = self.games.len().saturating_sub(MOST_GAMES);
        self.games.drain(..excess);
    }
}

impl Mergeable for History {
    const KEY: &'static str = "history";

    fn merge(&mut self, other: History) {
        self.add(other.games);
    }

    fn read(file: Json, losses: &mut Losses) -> History {
        let mut games = Vec::new();
        lines::read(file, "games", losses, &mut |line| {
            let game = PastGame::from_line(line);
            games.extend(game);
            game.is_some()
        });
        History { games }
    }
}

/// `None` for a game that says nothing of how well the player plays, or has lost its date.
fn past_game(entry: &Entry) -> Option<PastGame> {
    let standing = entry.standing;
    let mode = entry.table.mode;
    let is_ranked = mode.row().ranking != Ranking::Unranked;
    if entry.assisted || entry.is_between_people() || !is_ranked || entry.date == 0 {
        return None;
    }
    let mut figures = Figures::default();
    // A match's record has only its last round's pieces.
    if standing.wins.is_none() {
        figures.pieces = standing.pieces;
    }
    Some(PastGame {
        mode,
        date: entry.date,
        time_ms: standing.time_ms,
        result: entry.result(),
        figures,
        is_deleted: false,
    })
}

impl Store {
    pub fn history(&self) -> &History {
        &self.merged.history.value
    }

    /// Takes in the records that are older than the history, or came from an export that had none.
    pub fn catch_up_history(&mut self) {
        self.add_to_history(self.history().missing_from(self.records.entries()));
    }

    /// Keeps what a game's replay or review has shown.
    pub fn note_figures(&mut self, entry: &Entry, figures: Figures) {
        if let Some(game) = past_game(entry) {
            self.add_to_history(vec![PastGame { figures, ..game }]);
        }
    }

    pub(super) fn delete_from_history(&mut self, entry: &Entry) {
        if let Some(mut game) = past_game(entry) {
            game.is_deleted = true;
            game.figures = Figures::default();
            self.add_to_history(vec![game]);
        }
    }

    pub(super) fn add_to_history(&mut self, games: Vec<PastGame>) {
        if !games.is_empty() {
            // A failure is reported, and tried again at the next chance.
            let file = &mut self.merged.history;
            let _ = file.change(&mut self.files, |history| history.add(games));
        }
    }
}
