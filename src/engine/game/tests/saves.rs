//! Saving a piece that has no room to spawn, with a hold or a turn pressed during the delay before it.

use super::*;
use crate::colour::grid::{Block, Grid};
use crate::colour::well::ColourStart;

/// A Master game with blocks in row 20 alone, and an O as its first piece.
fn under(row_20: &str, next_pieces: &str) -> Setup {
    let mut rows = vec![row_20];
    rows.extend([EMPTY_ROW; 20]);
    setup(Mode::Master, &format!("O{next_pieces}"), &rows)
}

fn after_the_delay(setup: &Setup, presses: &str) -> Game {
    play(setup, &format!("hard_drop 100 {presses} 400"))
}

#[test]
fn a_hold_or_a_turn_in_place_saves_the_game_but_not_in_version_1() {
    for (row_20, pieces, presses, saved_piece) in [
        ("...G......", "L", "cw", Piece::L),
        ("......G...", "I", "ccw", Piece::I),
        ("......G...", "I", "half_turn", Piece::I),
        ("......G...", "IJ", "hold", Piece::J),
        // This case needs both the hold and the turn.
        ("...G......", "IJ", "cw hold", Piece::J),
        // The dealt piece fits, and the one from hold needs the turn.
        ("......G...", "JI", "hold cw", Piece::I),
    ] {
        let setup = under(row_20, pieces);
        let game = after_the_delay(&setup, presses);
        let piece = game.active().map(|location| location.piece);
        assert_eq!(piece, Some(saved_piece), "{pieces} {presses}");
        let old_game = after_the_delay(&first_version(&setup), presses);
        assert_eq!(old_game.outcome(), Outcome::ToppedOut, "{pieces} {presses}");
    }
}

#[test]
fn nothing_else_saves_it() {
    for (pieces, presses) in [
        ("T", ""),
        ("T", "right"),
        // This turn would need a kick.
        ("T", "half_turn"),
        // Only the last turn is kept.
        ("T", "cw half_turn"),
        ("TL", "hold"),
        // This hold comes while a piece is falling, so there is no delay in which to buffer a turn.
        ("OT", "cw 450 hold"),
    ] {
        let setup = under("...G......", pieces);
        let game = after_the_delay(&setup, presses);
        assert_eq!(game.outcome(), Outcome::ToppedOut, "{pieces} {presses}");
    }
}

#[test]
fn a_saved_piece_turns_once_and_then_takes_the_kept_shift() {
    let game = after_the_delay(&under("...G......", "T"), "cw right");
    let cells = game.active().unwrap().sorted_cells();
    assert_eq!(cells, [(5, 2), (5, 3), (5, 4), (6, 3)]);
}

#[test]
fn a_capsule_is_saved_by_standing_it_up() {
    let mut setup = Setup::new(Mode::Capsules, 0);
    let mut grid = Grid::new(setup.ruleset().colour.unwrap());
    grid.put((4, 14), Block::Target(0));
    setup.colour_start = Some(Box::new(ColourStart {
        grid,
        queue: vec![1, 2, 1, 2],
    }));
    // The first capsule rests in the top row, over the right half of the place where the next appears.
    let outcome = |presses| play(&setup, &format!("right hard_drop 50 {presses} 200")).outcome();
    assert_eq!(outcome(""), Outcome::ToppedOut);
    assert_eq!(outcome("cw"), Outcome::Playing);
}
