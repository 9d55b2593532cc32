//! A match's result, and checking the one that a file claims against it.

use crate::formats::replay_file::Standing;
use crate::game::versus::Match;
use serde_json::{json, Value};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("result.{key}: the file says {claimed}, but its inputs lead to {actual}")]
pub(crate) struct ResultDiffers {
    pub key: &'static str,
    pub claimed: Value,
    pub actual: Value,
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

    /// Compares the two as they are written, so that the error shows what is in the file.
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
