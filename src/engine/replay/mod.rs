//! Recording and playing back replays. A replay is a setup and timed presses, which is all it takes to play a game
//! again.

pub mod ghost;
pub mod playback;
pub mod recording;
mod result;
pub mod run;
pub mod summary;

pub use crate::formats::challenge::RaceResult;
pub use crate::formats::replay_file::Replay;
pub use crate::formats::replay_file::{Device, Standing, MAX_BYTES};
pub use result::ResultDiffers;

use crate::formats::replay_file::{self, ReplayFileError};
use crate::game::versus::Match;
use crate::game::Game;
use playback::Cursor;

/// Why a replay was refused. It displays as one line that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReplayError(pub ReplayFault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayFault {
    #[error(transparent)]
    Unreadable(ReplayFileError),
    #[error(transparent)]
    ResultDiffers(ResultDiffers),
}

impl Replay {
    /// Reads a replay file or a replay link. Unknown keys are ignored.
    pub fn parse(bytes: &[u8]) -> Result<Replay, ReplayError> {
        match replay_file::from_bytes(bytes) {
            Ok(parsed) => Ok(parsed.replay),
            Err(cause) => Err(ReplayError(ReplayFault::Unreadable(cause))),
        }
    }

    /// Plays the replay and returns the game as it ends: in Versus, the first player's last round.
    /// Fails if the replay carries a result that its inputs don't lead to.
    pub fn verify(&self) -> Result<Game, ReplayError> {
        let ending = self.play();
        self.compare_result(&ending)
            .map_err(|cause| ReplayError(ReplayFault::ResultDiffers(cause)))?;
        Ok(ending.final_game(0))
    }

    pub fn play(&self) -> Match {
        let mut cursor = Cursor::new(self);
        cursor.advance_to(self, self.end_ms, &mut |_, _, _| {});
        cursor.into_match()
    }

    /// The same match with the second player in the first well. Returns `None` if only the first player's
    /// handling changed during it, since a replay can't say that of its second well.
    pub fn with_wells_swapped(&self) -> Option<Replay> {
        let has_own_changes = !self.handling_changes.is_empty() && !self.setup.shares_handling();
        if has_own_changes || self.setup.opponent.is_none() {
            return None;
        }
        let mut swapped = Replay {
            setup: self.setup.with_wells_swapped(),
            device: None,
            ..self.clone()
        };
        for input in &mut swapped.inputs {
            input.player = 1 - input.player;
        }
        swapped.result = self.result.map(|_| Standing::of(&swapped.play()));
        Some(swapped)
    }

    /// Compares the result that the replay carries, if any, with the one that it played to.
    pub fn compare_result(&self, ending: &Match) -> Result<(), ResultDiffers> {
        match self.result {
            Some(claimed) => claimed.check_against(Standing::of(ending)),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod run_tests;
#[cfg(test)]
pub mod tests;
