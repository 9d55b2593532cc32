//! Replays: a setup and timed button edges, which is all it takes to play a game again.

pub(crate) mod playback;
pub(crate) mod recording;
pub(crate) mod summary;

use crate::formats::read;
use crate::game::button::Input;
use crate::game::handling::Handling;
use crate::game::setup::Setup;
use crate::game::versus::Match;
use crate::game::Game;
use playback::Cursor;
use std::fmt;
use summary::Standing;

pub(crate) const VERSION: u32 = 1;
pub(crate) const MAX_BYTES: usize = 16 << 20;
pub(crate) const MAX_MS: u32 = 24 * 60 * 60 * 1000;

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

/// What the first player played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Keyboard,
    Pad,
    TouchButtons,
    TouchGestures,
}

impl Device {
    pub(crate) const NAMES: [(&str, Device); 4] = [
        ("keyboard", Device::Keyboard),
        ("pad", Device::Pad),
        ("touch_buttons", Device::TouchButtons),
        ("touch_gestures", Device::TouchGestures),
    ];
}

/// Why a replay was refused. It displays as one line that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError(pub(crate) String);

impl fmt::Display for ReplayError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for ReplayError {}

impl Replay {
    /// Reads a replay file or a replay link. Unknown keys are ignored.
    pub fn parse(bytes: &[u8]) -> Result<Replay, ReplayError> {
        read::from_bytes(bytes)
            .map(|(replay, _)| replay)
            .map_err(ReplayError)
    }

    /// Plays the replay and returns the game as it ends: in Versus, the first player's last round.
    /// Fails if the replay carries a result that its inputs don't lead to.
    pub fn verify(&self) -> Result<Game, ReplayError> {
        let ending = self.play();
        self.check_result(&ending).map_err(ReplayError)?;
        Ok(ending.final_game(0))
    }

    pub(crate) fn new(setup: Setup) -> Replay {
        let (inputs, handling_changes) = Default::default();
        Replay {
            setup,
            inputs,
            handling_changes,
            end_ms: 0,
            device: None,
            assisted: false,
            date: None,
            result: None,
        }
    }

    pub(crate) fn play(&self) -> Match {
        let mut cursor = Cursor::new(self);
        cursor.advance_to(self, self.end_ms, &mut |_, _, _| {});
        cursor.into_match()
    }

    pub(crate) fn check_result(&self, ending: &Match) -> Result<(), String> {
        self.result.map_or(Ok(()), |claimed| {
            claimed.check_against(Standing::of(ending))
        })
    }
}

#[cfg(test)]
pub(crate) mod tests;
