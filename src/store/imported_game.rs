//! Games that were played in another stacker: how their records are marked, and which names are the player's.

use super::entry::Entry;
use super::error::StoreError;
use super::Store;
use engine::formats::json::by_name;
use engine::formats::text::tidy_name;
use engine::game::script::{Script, Site};
use engine::replay::Replay;
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// Where a game was played, and by whom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ImportMark {
    #[serde(with = "by_name")]
    pub site: Site,
    /// The name of the first well's player. It is empty if the file had none.
    pub player: String,
    /// `None` in a solo game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent: Option<String>,
    /// Whether someone took over part of the way through, with Play from here.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub played_on: bool,
}

impl ImportMark {
    pub(super) fn of(script: &Script) -> ImportMark {
        ImportMark {
            site: script.origin.site,
            player: script.wells[0].name.clone(),
            opponent: script.wells.get(1).map(|well| well.name.clone()),
            played_on: script.wells[0].hand_over_ms().is_some(),
        }
    }

    /// Cleans up the names, since a file can hold anything.
    pub(super) fn tidied(self) -> ImportMark {
        ImportMark {
            player: tidy_name(&self.player),
            opponent: self.opponent.as_deref().map(tidy_name),
            ..self
        }
    }
}

impl Store {
    /// Adds a game that the player played elsewhere, and returns whether it is new here. A game that has lost its
    /// replay gets it back.
    pub fn add_imported_game(&mut self, replay: &Replay) -> bool {
        let Some(standing) = replay.result else {
            return false;
        };
        self.read_journal();
        let listed = self.records().find(&Entry::new(replay, standing));
        let own = listed.filter(|entry| !entry.from_friend);
        let is_new = own.is_none();
        if own.is_none_or(|entry| entry.replay.is_none()) {
            self.add_game(replay, standing, None);
        }
        is_new
    }

    pub fn delete_imported_game(&mut self, replay: &Replay) -> Result<(), StoreError> {
        match replay.result {
            Some(standing) => self.delete_game(&Entry::new(replay, standing)),
            None => Ok(()),
        }
    }

    /// Whether the player has kept a game from this site under this name. So the name travels with an export, and is
    /// forgotten with the last such game.
    pub fn is_own_name(&self, site: Site, name: &str) -> bool {
        let entries = self.records().entries().iter();
        let mut marks = entries.filter_map(Entry::own_import);
        !name.is_empty()
            && marks.any(|mark| mark.site == site && mark.player.eq_ignore_ascii_case(name))
    }
}
