//! How tense a game is: how near the top, and how near the finish.

use engine::game::ruleset::SECOND;
use engine::game::{Game, Outcome};
use engine::rules::board::VISIBLE_ROWS;

/// From this height the well reddens and a warning sounds.
pub(crate) const DANGER_HEIGHT: usize = 16;
/// The well turns fully red over this many rows.
const REDDENING_ROWS: f32 = 3.0;

// A game's final stretch begins when this much of its goal is left.
const LAST_LINES: u32 = 10;
const LAST_ROWS_TO_DIG: u32 = 5;
const LAST_SECONDS: u64 = 10;

/// The stack's height with this much garbage added, scaled to the rows of a standard well. In a colour well, only the
/// column where pieces enter counts.
pub(crate) fn height(game: &Game, garbage: u32) -> usize {
    let garbage_rows = (garbage / game.garbage_a_row()) as usize;
    let Some(well) = game.colour_well() else {
        return game.board().height() + garbage_rows;
    };
    let set = well.grid().set;
    let rows = well.grid().column_height(set.entry.0) as usize + garbage_rows;
    rows * VISIBLE_ROWS / set.rows
}

/// How close the game is to topping out, from 0 to 1. Pending garbage counts as height.
pub(super) fn danger(game: &Game) -> f32 {
    if game.outcome() != Outcome::Playing {
        return 0.0;
    }
    let height = height(game, game.pending_rows());
    let rows_in_danger = (height + 1).saturating_sub(DANGER_HEIGHT);
    (rows_in_danger as f32 / REDDENING_ROWS).min(1.0)
}

/// The number of lines left to the goal, or `None` while there are more than ten.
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
