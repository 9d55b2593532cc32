//! The games that Progress charts: each of the player's own, with its figures once they are known.

use super::entry::Entry;
use super::item::Item;
use engine::game::mode::Mode;
use engine::game::mode_columns::Ranking;
use engine::learn::past_game::{Figures, PastGame, PastGameKey};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// The games, sorted by their keys.
    games: Vec<PastGame>,
}

impl History {
    /// Earlier releases kept a game's figures long after its record, so either item alone puts a game here.
    pub(super) fn of<'a>(items: impl Iterator<Item = &'a Item>) -> History {
        let mut games = Vec::new();
        for item in items {
            match item {
                Item::Game(entry) => games.extend(past_game(entry)),
                Item::Figures(game) => games.push(*game),
                _ => {}
            }
        }
        games.sort_by_key(PastGame::key);
        games.dedup_by(|copy, kept| {
            let is_same_game = copy.key() == kept.key();
            if is_same_game {
                kept.merge(copy);
            }
            is_same_game
        });
        History { games }
    }

    /// All the games, oldest first.
    pub fn games(&self) -> &[PastGame] {
        &self.games
    }

    /// The games of one mode, oldest first.
    pub fn games_in(&self, mode: Mode) -> impl Iterator<Item = &PastGame> {
        self.games.iter().filter(move |game| game.mode == mode)
    }

    pub fn find(&self, entry: &Entry) -> Option<&PastGame> {
        self.find_by_key(past_game(entry)?.key())
    }

    pub(super) fn find_by_key(&self, key: PastGameKey) -> Option<&PastGame> {
        let index = self.games.binary_search_by_key(&key, PastGame::key).ok()?;
        Some(&self.games[index])
    }
}

/// Makes a history entry. `None` for a game that says nothing of how well the player plays, or has lost its date.
pub(super) fn past_game(entry: &Entry) -> Option<PastGame> {
    let standing = entry.standing;
    let mode = entry.table.mode;
    let is_ranked = mode.row().ranking != Ranking::Unranked;
    let is_fair_here = !entry.assisted && !entry.is_between_people();
    let shows_skill = is_fair_here || entry.own_import().is_some();
    if !shows_skill || !is_ranked || entry.date == 0 {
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
    })
}
