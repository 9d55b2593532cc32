//! What the player may be in the middle of, and the file that holds it.

use super::files::{fingerprint, Versioned};
use super::setups::SavedSetup;
use engine::formats::json::{self, Json, KeyError, Losses, ValueError};
use engine::formats::replay_file;
use engine::game::button::Input;
use engine::replay::Replay;
use serde::{Deserialize, Serialize};
use std::ops::Not;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unfinished {
    Game(Replay),
    /// A game that began on top of another scene: a race, Play from here, or Practice from a position.
    SideTrip {
        game: Replay,
        /// If the game is a race, the link of its challenge.
        challenge: Option<String>,
    },
    /// The link of a challenge that is open and not yet taken up.
    Invitation(String),
    /// The workbench's position, with changes that are not saved.
    Painting(SavedSetup),
}

impl Unfinished {
    pub fn game(&self) -> Option<&Replay> {
        match self {
            Unfinished::Game(game) | Unfinished::SideTrip { game, .. } => Some(game),
            Unfinished::Invitation(_) | Unfinished::Painting(_) => None,
        }
    }

    /// Whether this is the same work as `earlier`, perhaps played further. If so, `earlier` need not be kept.
    pub fn covers(&self, earlier: &Unfinished) -> bool {
        match (self, earlier) {
            (Unfinished::Game(ours), Unfinished::Game(theirs)) => continues(ours, theirs),
            (
                Unfinished::SideTrip { game, challenge },
                Unfinished::SideTrip {
                    game: earlier_game,
                    challenge: earlier_challenge,
                },
            ) => challenge == earlier_challenge && continues(game, earlier_game),
            _ => self == earlier,
        }
    }
}

/// Whether `later` is the same game as `earlier`, with the same presses up to where `earlier` stops.
pub(super) fn continues(later: &Replay, earlier: &Replay) -> bool {
    let is_same_game = later.setup == earlier.setup && later.assisted == earlier.assisted;
    if !is_same_game || later.end_ms < earlier.end_ms {
        return false;
    }
    // Pausing releases every button. A window that played on has no such releases, so they are left out.
    let is_last_release = |input: &&Input| input.ms >= earlier.end_ms && !input.pressed;
    let last_releases = earlier.inputs.iter().rev().take_while(is_last_release);
    let shared = &earlier.inputs[..earlier.inputs.len() - last_releases.count()];
    let next_input = later.inputs.get(shared.len());
    later.inputs.starts_with(shared) && next_input.is_none_or(|next| next.ms >= earlier.end_ms)
}

/// Whether a file holds unfinished work. This includes earlier releases' `current.json` and `current-MODE.json`.
pub(super) fn is_unfinished_file(name: &str) -> bool {
    name.starts_with("current") && name.ends_with(".json") && !name.contains(".damaged-")
}

#[derive(Serialize, Deserialize)]
struct CurrentFile<Game> {
    /// This is higher for work that was played later. It is a counter and not a time, because a clock can be wrong.
    #[serde(default)]
    recency: u64,
    #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
    game: Option<Game>,
    #[serde(default, skip_serializing_if = "Not::not")]
    side_trip: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    challenge: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    painting: Option<SavedSetup>,
}

/// What the file holds, and its recency.
pub(super) fn read(file: Json, losses: &mut Losses) -> Option<(Unfinished, u64)> {
    let file: CurrentFile<Json> = json::salvage(file, losses)?;
    let recency = file.recency;
    match contents(file) {
        Ok(work) => Some((work, recency)),
        Err(cause) => {
            losses.add(KeyError::new("game", cause));
            None
        }
    }
}

fn contents(file: CurrentFile<Json>) -> Result<Unfinished, ValueError> {
    let challenge = file.challenge;
    if let Some(game) = file.game {
        let parsed = replay_file::from_json(game);
        let parsed = parsed.map_err(|cause| ValueError::Other(cause.to_string()))?;
        let game = parsed.replay;
        if file.side_trip {
            return Ok(Unfinished::SideTrip { game, challenge });
        }
        return Ok(Unfinished::Game(game));
    }
    if let Some(painting) = file.painting {
        return match painting.sketch() {
            Ok(_) => Ok(Unfinished::Painting(painting)),
            Err(cause) => Err(ValueError::Other(cause.to_string())),
        };
    }
    let invitation = challenge.map(Unfinished::Invitation);
    invitation.ok_or(ValueError::Missing { field: "game" })
}

/// The file's name and text. It is named after its text, so a save never writes over a different one.
pub(super) fn write(work: &Unfinished, recency: u64) -> (String, String) {
    let mut file = CurrentFile {
        recency,
        game: work.game().map(Replay::to_packed),
        side_trip: false,
        challenge: None,
        painting: None,
    };
    let subject = match work {
        Unfinished::Game(game) => game.setup.mode.id(),
        Unfinished::SideTrip { game, challenge } => {
            file.side_trip = true;
            file.challenge.clone_from(challenge);
            game.setup.mode.id()
        }
        Unfinished::Invitation(link) => {
            file.challenge = Some(link.clone());
            "challenge"
        }
        Unfinished::Painting(painting) => {
            file.painting = Some(painting.clone());
            "painting"
        }
    };
    let text = json::to_compact(&Versioned::new(file));
    let name = format!("current-{subject}-{:016x}.json", fingerprint(&text));
    (name, text)
}
