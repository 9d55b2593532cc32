//! The JSON that `stackwell review` prints. Keys come out in the order of the fields, which is alphabetical.

use super::move_log::LoggedMove;
use super::reason::Reason;
use super::verdict::{Grade, Verdict};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct ReviewReport {
    pub accuracy: u32,
    pub moves: Vec<MoveReport>,
}

#[derive(Serialize)]
pub(super) struct MoveReport {
    best: BestMoveReport,
    cells: Vec<(i8, i8)>,
    grade: Grade,
    /// Only a book move has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    opener: Option<&'static str>,
    piece: char,
    /// The reason in words. It is empty for a best or good move.
    reason: String,
}

#[derive(Serialize)]
struct BestMoveReport {
    cells: Vec<(i8, i8)>,
    hold: bool,
    piece: char,
}

impl MoveReport {
    pub fn new(
        logged: &LoggedMove,
        verdict: &Verdict,
        word_reason: &dyn Fn(Reason) -> String,
    ) -> MoveReport {
        let best_move = verdict.better_line.first();
        MoveReport {
            best: BestMoveReport {
                cells: best_move.location().sorted_cells(),
                hold: logged.knowledge.needs_hold_for(best_move.piece),
                piece: best_move.piece.letter(),
            },
            cells: logged.player_move.location().sorted_cells(),
            grade: verdict.grade,
            opener: verdict.opener.map(|opener| opener.name()),
            piece: logged.player_move.piece.letter(),
            reason: verdict.reason.map(word_reason).unwrap_or_default(),
        }
    }
}
