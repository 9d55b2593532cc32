//! Garbage that comes to one well.

use super::*;
use crate::game::setup::ScriptedGarbage;

fn attack(ms: u32, rows: u32, hole: u8) -> ScriptedGarbage {
    ScriptedGarbage {
        ms,
        rows,
        hole: Some(hole),
    }
}

fn attacked(queue: &str, board: &[&str], attacks: &[ScriptedGarbage]) -> Setup {
    let mut setup = setup(Mode::Sprint, queue, board);
    setup.garbage = attacks.to_vec();
    setup
}

#[test]
fn garbage_rises_under_the_piece_once_it_is_ready() {
    let setup = attacked("O", &[], &[attack(100, 1, 7)]);
    assert_eq!(play(&setup, "99").pending_rows(), 0);
    assert_eq!(play(&setup, "599 hard_drop").pending_rows(), 1);
    let board = play(&setup, "600 hard_drop").board().to_text();
    assert_eq!(board, ["....OO....", "....OO....", "GGGGGGG.GG"]);
}

#[test]
fn eight_rows_rise_at_most_oldest_first() {
    let setup = attacked("O", &[], &[attack(5, 3, 1), attack(0, 7, 8)]);
    let game = play(&setup, "600 hard_drop");
    assert_eq!(game.pending_rows(), 2);
    assert_eq!(game.board().to_text()[8..], ["GGGGGGGG.G", "G.GGGGGGGG"]);
}

#[test]
fn an_attack_cancels_first() {
    let game = play(&attacked("I", &[QUAD_ROW; 5], &[attack(0, 3, 0)]), QUAD);
    assert_eq!(game.stats().attack, 4);
    assert_eq!(game.stats().sent, 1);
    assert_eq!(game.pending_rows(), 0);

    let perfect_clear = play(&attacked("I", &[QUAD_ROW; 4], &[attack(0, 3, 0)]), QUAD);
    assert_eq!(perfect_clear.stats().sent, 7);
}

#[test]
fn a_clear_holds_garbage_back() {
    let setup = attacked("I", &[QUAD_ROW; 5], &[attack(0, 6, 0)]);
    let game = play(&setup, &format!("600 {QUAD}"));
    assert_eq!(game.stats().sent, 0);
    assert_eq!(game.pending_rows(), 2);
    assert_eq!(game.board().height(), 1);
}

#[test]
fn garbage_tops_out_only_past_row_39() {
    for (rows, outcome) in [(3, Outcome::Playing), (4, Outcome::ToppedOut)] {
        let setup = attacked("OO", &[".........G"; 37], &[attack(0, rows, 0)]);
        assert_eq!(play(&setup, "500 hard_drop").outcome(), outcome);
    }
}
