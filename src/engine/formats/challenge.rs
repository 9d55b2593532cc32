//! Challenge links, of the form `#challenge=DATA`, which hold a game as its placements and their times.
//!
//! This module only reads and writes them. [`Run`](crate::replay::run::Run) checks that the game is possible.

use super::json::{self, KeyError};
use super::link::LONGEST_MESSAGE;
use super::packed_link::{entries_of, timed_codes, PackedLink, CHALLENGE_KEY};
use super::replay_file::{self, Replay, ReplayFileError, Standing, MAX_MS};
use super::text::tidy_name;
use crate::game::setup::Setup;
use serde::Deserialize;
use serde_json::json;

/// One player's result in a race against a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceResult {
    pub standing: Standing,
    /// The garbage rows cleared. It is `None` if the goal isn't to dig, or if a reply's link leaves it out.
    pub rows_dug: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeLink {
    pub setup: Setup,
    /// The sender's name, which may be empty.
    pub name: String,
    pub result: Standing,
    /// If this challenge is a reply to another, the result of that other challenge.
    pub answers: Option<RaceResult>,
    /// The time of each lock, and its index in `Game::placements`.
    pub choices: Vec<(u32, u32)>,
}

/// The keys of a link's header other than `game`, which holds a replay with no inputs.
#[derive(Deserialize)]
struct Sender {
    #[serde(default)]
    name: String,
    answers: Option<Standing>,
    /// The rows dug in the challenge that this one answers. The sender's own rows aren't stored, because playing the
    /// link counts them.
    answers_rows_dug: Option<u32>,
}

impl ChallengeLink {
    /// The part of the link after the `#`.
    pub fn to_fragment(&self) -> String {
        let replay = Replay {
            result: Some(self.result),
            ..Replay::new(self.setup.clone())
        };
        let mut game = replay.header();
        if let Some(keys) = game.as_object_mut() {
            // Leave out the handling, because each player uses their own, and the end time, because the result has it.
            keys.remove("handling");
            keys.remove("end_ms");
        }
        let answers = self.answers.map(|answered| answered.standing);
        let mut header = json!({"game": game, "name": self.name, "answers": answers});
        if let Some(rows) = self.answers.and_then(|answered| answered.rows_dug) {
            header["answers_rows_dug"] = rows.into();
        }
        PackedLink {
            header: header.to_string(),
            entries: entries_of(self.choices.iter().copied()),
        }
        .to_fragment(CHALLENGE_KEY)
    }

    /// Finds the challenge link in a message, or returns `None` if there isn't one.
    pub fn find(message: &str) -> Result<Option<ChallengeLink>, ReplayFileError> {
        if message.len() > LONGEST_MESSAGE {
            return Ok(None);
        }
        let Some(link) = PackedLink::find(CHALLENGE_KEY, message)? else {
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
            answers: sender.answers.map(|standing| RaceResult {
                standing,
                rows_dug: sender.answers_rows_dug,
            }),
            choices: timed_codes(&link.entries, MAX_MS).ok_or(ReplayFileError::DamagedLink)?,
        }))
    }
}
