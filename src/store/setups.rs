//! A position that the player has made in the workbench.

use engine::formats::text::tidy_name;
use engine::game::setup::Start;
use engine::rules::board::Board;
use engine::rules::notation::NotationError;
use serde::{Deserialize, Serialize};

/// A setup never changes: saving over one deletes it and adds another. Its position is written like a replay's `start`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SavedSetup {
    /// When it was saved, in seconds since 1970.
    #[serde(default)]
    pub date: u64,
    pub name: String,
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

    /// Checks that a setup from a file is a valid position, and cleans up its name.
    pub(super) fn checked(mut self) -> Result<SavedSetup, NotationError> {
        self.start()?;
        self.name = tidy_name(&self.name);
        Ok(self)
    }

    /// Like `start`, but allows full rows, which a painting in progress may have.
    pub fn sketch(&self) -> Result<Start, NotationError> {
        Ok(Start {
            board: Board::from_sketch(&self.board)?,
            ..Start::from_text::<String>(&[], &self.queue, &self.hold)?
        })
    }

    pub fn start(&self) -> Result<Start, NotationError> {
        Start::from_text(&self.board, &self.queue, &self.hold)
    }
}
