//! Reads the games of other stackers, and turns each round into a [`Replay`] of our own.
//!
//! An importer works out how each piece moved, and writes that down as a [`Script`]. The kicks, spins and attack are
//! the engine's. A game that doesn't come to the result that its file records is refused.

mod error;
mod jstris;
mod recorder;
pub(crate) mod tetrio;

pub use error::{GameError, ImportError};

use crate::formats::replay_file::{Replay, Standing, MAX_BYTES};
use crate::game::button::Input;
use crate::game::handling::Handling;
use crate::game::script::{Move, Origin, Script, Site, TimedMove, WellScript};
use crate::game::setup::{Opponent, Setup};
use crate::game::Game;
use serde_json::{json, Value};

/// A file that has been read, but whose games have not been played yet. That is done a round at a time.
pub struct ForeignFile {
    pub site: Site,
    /// When it was played, in seconds since 1970.
    pub date: Option<u64>,
    rounds: Vec<Vec<ForeignGame>>,
}

enum ForeignGame {
    Tetrio(Box<tetrio::Record>),
    Jstris(Box<jstris::Record>),
}

/// One player's part in a round, played to its end or to where it went wrong.
pub struct FollowedGame {
    pub name: String,
    /// Whether the player won the round, or finished the race.
    pub has_won: bool,
    /// The well as the game ended.
    pub ending: Game,
    pub error: Option<GameError>,
    /// The mode, the rules and the player's handling.
    setup: Setup,
    script: WellScript,
    keys: Vec<Input>,
    end_ms: u32,
}

pub struct Round {
    pub origin: Origin,
    pub date: Option<u64>,
    /// One or two, in the file's order.
    pub games: Vec<FollowedGame>,
}

impl ForeignFile {
    /// Returns `None` if the text is not from another stacker.
    pub fn read(text: &str) -> Option<Result<ForeignFile, ImportError>> {
        if jstris::is_their_file(text) {
            return Some(jstris::read(text));
        }
        if !tetrio::is_their_file(text) {
            return None;
        }
        if text.len() > MAX_BYTES {
            return Some(Err(ImportError::TooLarge));
        }
        Some(tetrio::read(text))
    }

    /// There is at least one.
    pub fn round_count(&self) -> usize {
        self.rounds.len()
    }

    /// Plays the round with this index.
    pub fn follow_round(&self, index: usize) -> Round {
        let games = self.rounds[index].iter().map(|game| match game {
            ForeignGame::Tetrio(record) => record.follow(),
            ForeignGame::Jstris(record) => record.follow(),
        });
        Round {
            origin: Origin {
                site: self.site,
                round: index as u32 + 1,
                rounds: self.rounds.len() as u32,
            },
            date: self.date,
            games: games.collect(),
        }
    }
}

impl Round {
    /// Why the round can't be shown. Both wells must be right, since each is seen beside the other.
    pub fn error(&self) -> Option<&GameError> {
        self.games.iter().find_map(|game| game.error.as_ref())
    }

    /// The round as a replay whose first well is that of `games[player]`.
    pub fn replay(&self, player: usize) -> Result<Replay, GameError> {
        if let Some(error) = self.error() {
            return Err(error.clone());
        }
        let mut games: Vec<&FollowedGame> = self.games.iter().collect();
        games.swap(0, player);
        // Each well has its own clock, so the winner's may run on a little after the loser's top-out.
        let end_ms = games.iter().map(|game| game.end_ms).max().unwrap_or(0);
        let script = Script {
            origin: self.origin,
            wells: games.iter().map(|game| game.script_until(end_ms)).collect(),
        };
        let setup = Setup {
            opponent: games.get(1).map(|game| opponent(game.setup.handling)),
            script: Some(script.into()),
            ..games[0].setup.clone()
        };
        let mut replay = Replay {
            inputs: merged_keys(&games),
            end_ms,
            assisted: true,
            date: self.date,
            ..Replay::new(setup)
        };
        replay.result = Some(Standing::of(&replay.play()));
        Ok(replay)
    }

    /// An entry for each game, as `stackwell games` prints them.
    pub fn to_json(&self) -> Vec<Value> {
        let mut entries = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            let stats = game.ending.stats();
            let mut entry = json!({
                "round": self.origin.round,
                "player": index + 1,
                "name": game.name,
                "won": game.has_won,
                "pieces": stats.pieces,
                "lines": stats.lines,
                "attack": stats.attack,
                "sent": stats.sent,
                "garbage_cleared": stats.garbage_cleared,
                "board": game.ending.board().to_text(),
            });
            if let Some(error) = &game.error {
                entry["error"] = error.to_string().into();
            }
            entries.push(entry);
        }
        entries
    }
}

impl FollowedGame {
    /// Its script, with the game's end as the last move. The winner of a duel simply outlasts the loser.
    fn script_until(&self, end_ms: u32) -> WellScript {
        let is_race = self.setup.goal.length().is_some() || self.setup.goal.seconds.is_some();
        let ending = match (self.has_won, is_race) {
            (false, _) => Some(Move::TopOut),
            (true, true) => Some(Move::Finish),
            (true, false) => None,
        };
        let last_move = ending.map(|what| TimedMove { ms: end_ms, what });
        WellScript {
            moves: self.script.moves.iter().copied().chain(last_move).collect(),
            ..self.script.clone()
        }
    }
}

fn opponent(handling: Handling) -> Opponent {
    Opponent {
        bot_level: None,
        bot_speed: Opponent::USUAL_SPEED,
        handling,
        first_to: 1,
    }
}

fn merged_keys(games: &[&FollowedGame]) -> Vec<Input> {
    let mut inputs = Vec::new();
    for (player, game) in (0..).zip(games) {
        inputs.extend(game.keys.iter().map(|&key| Input { player, ..key }));
    }
    inputs.sort_by_key(|input| input.ms);
    inputs
}

#[cfg(test)]
mod tests;
