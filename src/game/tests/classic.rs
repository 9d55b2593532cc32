//! The 1989 console rules.

use super::*;
use crate::game::ruleset::frames;

fn classic(level: u32, queue: &str, board: &[&str]) -> Setup {
    Setup {
        level,
        ..setup(Mode::Classic, queue, board)
    }
}

#[test]
fn a_charge_is_kept_through_the_entry_delay() {
    let mut game = play(&classic(19, "OO", &[]), "+left 700");
    let appears_ms = (game.delay_ends_at().unwrap() / MS) as u32;
    // Just over one frame later.
    game.advance_to(appears_ms + 18);
    assert_eq!(left_column(&game), 3);
}

#[test]
fn it_has_its_own_spawn_gravity_and_auto_shift() {
    let setup = setup(Mode::Classic, "LO", &[]);
    let game = play(&setup, "hard_drop hold half_turn");
    let cells = game.active().unwrap().sorted_cells();
    assert_eq!(cells, [(4, 18), (4, 19), (5, 19), (6, 19)]);
    assert_eq!(game.level(), 0);

    assert_eq!(lowest_row(&play(&setup, "798")), 18);
    assert_eq!(lowest_row(&play(&setup, "799")), 17);
    for (ms, column) in [(266, 3), (267, 2), (366, 2), (367, 1)] {
        assert_eq!(left_column(&play(&setup, &format!("+left {ms}"))), column);
    }
    assert_eq!(play(&setup, "+soft_drop 100").score(), 4);
}

#[test]
fn a_blocked_shift_is_tried_again_every_frame() {
    let mut rows = vec!["...G......"];
    rows.extend([EMPTY_ROW; 19]);
    let ledge = classic(9, "O", &rows);
    assert_eq!(left_column(&play(&ledge, "+left 116")), 4);
    assert_eq!(left_column(&play(&ledge, "+left 117")), 3);
}

#[test]
fn the_next_piece_waits_by_height_and_keeps_no_presses() {
    let post = "....G.....";
    for (board, wait) in [
        (vec![post; 1], 10),
        (vec![post; 2], 12),
        (vec![post; 6], 14),
        (vec!["GGGG..GGGG"], 28),
    ] {
        let mut game = play(&classic(0, "OO", &board), "");
        while game.pieces() == 0 {
            run(&mut game, "soft_drop");
        }
        assert_eq!(game.delay_ends_at(), Some(frames(wait)));
        run(&mut game, "left +soft_drop 700");
        assert_eq!(corner(&game), (4, 18));
    }
}

#[test]
fn a_clear_scores_by_the_level_plus_one() {
    let game = play(&classic(4, "O", &["GGGG..GGGG"; 2]), "9000");
    assert_eq!(game.score(), 100 * 5);
}
