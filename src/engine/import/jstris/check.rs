//! A Jstris replay records no result. What it does give is its length, its goal and a drop for every piece.

use super::{damaged, Record};
use crate::game::Game;
use crate::import::error::{GameError, ImportError};

/// The file's start and end are on another clock than its actions. Real files differ by a few milliseconds.
const CLOCK_SLACK_MS: u64 = 1000;
/// Pieces fall by themselves, so a timed game has an action shortly before its end.
const LONGEST_QUIET_END_MS: u64 = 3000;

/// `length_ms` is the time from the file's start to its end.
pub(super) fn length(record: &Record, length_ms: u64) -> Result<(), ImportError> {
    let Some(last_drop) = record.drops().next_back() else {
        return Err(ImportError::Empty);
    };
    let is_near = |ms: u32, slack_ms| length_ms.abs_diff(ms.into()) <= slack_ms;
    let agrees = match record.time_limit_ms() {
        Some(limit_ms) => {
            let last_action = record.actions.last().unwrap_or(last_drop);
            is_near(limit_ms, CLOCK_SLACK_MS) && is_near(last_action.ms, LONGEST_QUIET_END_MS)
        }
        None => is_near(last_drop.ms, CLOCK_SLACK_MS),
    };
    if !agrees {
        return Err(damaged("its actions and its clock disagree on its length"));
    }
    Ok(())
}

/// A race stops at its goal, so one that has placed every piece and reached the goal did so with its last piece.
pub(super) fn against_file(
    game: &Game,
    record: &Record,
    impossible_action: Option<usize>,
) -> Result<(), GameError> {
    let goal = record.setup.goal;
    let mut figures = vec![("pieces", record.drops().count() as u32, game.pieces())];
    if let Some(lines) = goal.lines {
        figures.push(("lines", lines, game.lines().min(lines)));
    }
    if let Some(rows) = goal.rows_to_dig {
        figures.push(("garbage cleared", rows, game.rows_dug()));
    }
    if let Some(index) = impossible_action {
        figures.push(("actions", record.actions.len() as u32, index as u32));
    }
    for (figure, recorded, played) in figures {
        if recorded != played {
            return Err(GameError::FigureDiffers {
                figure,
                recorded,
                played,
            });
        }
    }
    Ok(())
}
