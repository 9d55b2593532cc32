//! How tense a game is: how near the top, and how near the finish.

use crate::game::ruleset::SECOND;
use crate::game::{Game, Outcome};

/// From this height the well reddens and a warning sounds.
pub(crate) const DANGER_HEIGHT: usize = 16;
/// It takes this many rows to turn fully red.
const REDDENING_ROWS: f32 = 3.0;

// The final stretch of each kind of goal.
const LAST_LINES: u32 = 10;
const LAST_ROWS_TO_DIG: u32 = 5;
const LAST_SECONDS: u64 = 10;

/// From 0 to 1. Garbage that is on its way counts as height.
pub(super) fn danger(game: &Game) -> f32 {
    if game.outcome() != Outcome::Playing {
        return 0.0;
    }
    let height = game.board().height() + game.pending_rows() as usize;
    let rows_in_danger = (height + 1).saturating_sub(DANGER_HEIGHT);
    (rows_in_danger as f32 / REDDENING_ROWS).min(1.0)
}

/// The lines that are left, once they are the last ten.
pub(super) fn last_lines(game: &Game) -> Option<u32> {
    game.lines_left().filter(|&left| left <= LAST_LINES)
}

pub(super) fn is_final_stretch(game: &Game) -> bool {
    let is_nearly_dug = game
        .rows_left()
        .is_some_and(|left| left <= LAST_ROWS_TO_DIG);
    let time_limit = game.goal().time_limit();
    let is_nearly_time =
        time_limit.is_some_and(|limit| game.now() + LAST_SECONDS * SECOND >= limit);
    last_lines(game).is_some() || is_nearly_dug || is_nearly_time
}
