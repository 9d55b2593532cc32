//! The files that hold games in progress: one for each mode, so that a save writes only its own game.

use super::files::Versioned;
use crate::formats::json::{self, Json, KeyError, Losses, ValueError};
use crate::formats::replay_file;
use crate::game::mode::Mode;
use crate::replay::Replay;
use serde::{Deserialize, Serialize};

/// The first release kept one game, of any mode, under this name. That game stays there until it ends.
pub(super) const CURRENT: &str = "current.json";

pub(super) fn name_for(mode: Mode) -> String {
    format!("current-{}.json", mode.id())
}

pub(super) fn all_names() -> Vec<String> {
    let mut names = vec![CURRENT.to_string()];
    names.extend(Mode::all().map(name_for));
    names
}

#[derive(Serialize, Deserialize)]
pub(super) struct CurrentFile<Game> {
    /// Higher for a game that was played later. It is a count, because a clock can be wrong.
    #[serde(default)]
    pub recency: u64,
    pub game: Game,
}

pub(super) fn read(file: Json, losses: &mut Losses) -> Option<CurrentFile<Replay>> {
    let current: CurrentFile<Json> = json::salvage(file, losses)?;
    match replay_file::from_json(current.game) {
        Ok(parsed) => Some(CurrentFile {
            recency: current.recency,
            game: parsed.replay,
        }),
        Err(error) => {
            losses.add(KeyError::new("game", ValueError::Other(error.to_string())));
            None
        }
    }
}

pub(super) fn text(game: &Replay, recency: u64) -> String {
    let game = game.to_packed();
    json::to_compact(&Versioned::new(CurrentFile { recency, game }))
}
