//! Challenge links: `#challenge=DATA`, a game as its placements and their times.
//!
//! Whether the game is possible is for `replay::run` to say.

use super::json::{self, KeyError};
use super::link::LONGEST_MESSAGE;
use super::packed_link::{steps_of, timed_codes, PackedLink};
use super::replay_file::{self, Replay, ReplayFileError, Standing, MAX_MS};
use super::text::tidy_name;
use crate::game::setup::Setup;
use serde::Deserialize;
use serde_json::json;

pub(super) const KEY: &str = "challenge";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChallengeLink {
    pub setup: Setup,
    /// The sender's, which may be empty.
    pub name: String,
    pub result: Standing,
    /// The result that it was a race against, if it is sent back.
    pub answers: Option<Standing>,
    /// Each lock's time, and its place among `Game::placements`.
    pub choices: Vec<(u32, u32)>,
}

/// What the header has beside `game`, which is a replay with no inputs.
#[derive(Deserialize)]
struct Sender {
    #[serde(default)]
    name: String,
    answers: Option<Standing>,
}

impl ChallengeLink {
    /// What follows the `#`.
    pub fn to_fragment(&self) -> String {
        let replay = Replay {
            result: Some(self.result),
            ..Replay::new(self.setup.clone())
        };
        let mut game = replay.header();
        if let Some(keys) = game.as_object_mut() {
            // Each player brings their own handling, and the result has the time.
            keys.remove("handling");
            keys.remove("end_ms");
        }
        let header = json!({"game": game, "name": self.name, "answers": self.answers});
        PackedLink {
            header: header.to_string(),
            steps: steps_of(self.choices.iter().copied()),
        }
        .to_fragment(KEY)
    }

    /// Finds the challenge in a message. `None` if it has none.
    pub fn find(message: &str) -> Result<Option<ChallengeLink>, ReplayFileError> {
        if message.len() > LONGEST_MESSAGE {
            return Ok(None);
        }
        let Some(link) = PackedLink::find(KEY, message)? else {
            return Ok(None);
        };
        let header = json::parse(&link.header).map_err(|_| ReplayFileError::DamagedLink)?;
        let game = header.member("game").ok_or(ReplayFileError::DamagedLink)?;
        let replay = replay_file::from_json(game)?.replay;
        let (sender, _) =
            json::read::<Sender>(header).map_err(|_: KeyError| ReplayFileError::DamagedLink)?;
        Ok(Some(ChallengeLink {
            setup: replay.setup,
            name: tidy_name(&sender.name),
            result: replay.result.ok_or(ReplayFileError::DamagedLink)?,
            answers: sender.answers,
            choices: timed_codes(&link.steps, MAX_MS).ok_or(ReplayFileError::DamagedLink)?,
        }))
    }
}
