//! What a replay holds.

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
/// let game = stackwell::Replay::parse(file.as_bytes())?.verify()?;
/// assert_eq!((game.lines(), game.score()), (1, 938));
/// # Ok::<(), stackwell::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) setup: Setup,
    pub(crate) inputs: Vec<Input>,
    /// The first player's new handling from each take-over on. A change comes before the inputs at its time.
    pub(crate) handling_changes: Vec<(u32, Handling)>,
    pub(crate) end_ms: u32,
    pub(crate) device: Option<Device>,
    /// The player had help or knew the pieces, so the game sets no record.
    pub(crate) assisted: bool,
    /// Seconds since 1970.
    pub(crate) date: Option<u64>,
    pub(crate) result: Option<Standing>,
}

impl Replay {
    pub(crate) fn new(setup: Setup) -> Replay {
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

/// What the first player played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Device {
    Keyboard,
    Pad,
    TouchButtons,
    TouchGestures,
}

/// A game's result, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    #[serde(with = "by_name")]
    pub outcome: Outcome,
    #[serde(deserialize_with = "readers::duration_ms")]
    pub time_ms: u32,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    /// Rounds won by each player, with two wells.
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
