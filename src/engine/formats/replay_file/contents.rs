//! The contents of a replay.

use super::readers;
use crate::formats::json::by_name::{self, Named};
use crate::game::button::Input;
use crate::game::handling::Handling;
use crate::game::setup::Setup;
use crate::game::Outcome;
use serde::{Deserialize, Serialize};

/// A recorded game.
///
/// ```
/// let file = r#"{"mode": "sprint", "start": {"board": ["GGG....GGG"], "queue": "I"}, "inputs": [[0, "+hard_drop"]]}"#;
/// let game = stackwell_engine::Replay::parse(file.as_bytes())?.verify()?;
/// assert_eq!((game.lines(), game.score()), (1, 938));
/// # Ok::<(), stackwell_engine::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    pub inputs: Vec<Input>,
    /// Changes to the first player's handling, with their times, as when someone takes over a game. A change applies
    /// before any inputs at the same time.
    pub handling_changes: Vec<(u32, Handling)>,
    pub end_ms: u32,
    pub device: Option<Device>,
    /// Whether the player had help or knew the pieces in advance. Such a game sets no record.
    pub assisted: bool,
    /// When the game was played, in seconds since 1970.
    pub date: Option<u64>,
    pub result: Option<Standing>,
}

impl Replay {
    pub fn new(setup: Setup) -> Replay {
        Replay {
            setup,
            inputs: Vec::new(),
            handling_changes: Vec::new(),
            end_ms: 0,
            device: None,
            assisted: false,
            date: None,
            result: None,
        }
    }
}

/// The input device that the first player used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Device {
    Keyboard,
    Pad,
    TouchButtons,
    TouchGestures,
}

/// A game's result, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    #[serde(with = "by_name")]
    pub outcome: Outcome,
    #[serde(deserialize_with = "readers::duration_ms")]
    pub time_ms: u32,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    /// The rounds won by each player, in a match of two wells.
    #[serde(default, deserialize_with = "readers::wins")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins: Option<[u32; 2]>,
}

impl Named for Outcome {
    fn names() -> Vec<(&'static str, Outcome)> {
        vec![
            ("playing", Outcome::Playing),
            ("finished", Outcome::Finished),
            ("topped_out", Outcome::ToppedOut),
            ("failed", Outcome::Failed),
        ]
    }
}
