//! Computing a match's result, and checking it against the result that a file claims.

use crate::formats::challenge::RaceResult;
use crate::formats::replay_file::Standing;
use crate::game::versus::Match;
use crate::game::Game;
use serde_json::{json, Value};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("result.{key}: the file says {claimed}, but its inputs lead to {actual}")]
pub struct ResultDiffers {
    pub key: &'static str,
    pub claimed: Value,
    pub actual: Value,
}

impl Match {
    pub fn race_result(&self) -> RaceResult {
        RaceResult {
            standing: Standing::of(self),
            rows_dug: rows_dug_in(self.game()),
        }
    }
}

/// The garbage rows cleared, or `None` if the goal isn't to dig.
pub(super) fn rows_dug_in(game: &Game) -> Option<u32> {
    game.goal().rows_to_dig.map(|_| game.rows_dug())
}

impl Standing {
    pub fn of(match_state: &Match) -> Standing {
        let game = match_state.game();
        let has_two_wells = match_state.games().len() == 2;
        let wins = |player| match_state.totals(player).wins;
        Standing {
            outcome: match_state.outcome(),
            time_ms: match_state.round_started_ms() + game.time_ms(),
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            wins: has_two_wells.then(|| [wins(0), wins(1)]),
        }
    }

    /// Compares the two results in their JSON form, so that the error shows values as they appear in the file.
    pub(super) fn check_against(self, actual: Standing) -> Result<(), ResultDiffers> {
        let claimed = json!(self);
        let actual = json!(actual);
        for key in ["outcome", "time_ms", "score", "lines", "pieces", "wins"] {
            if claimed[key] != actual[key] {
                return Err(ResultDiffers {
                    key,
                    claimed: claimed[key].clone(),
                    actual: actual[key].clone(),
                });
            }
        }
        Ok(())
    }
}
