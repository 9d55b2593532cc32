//! Appearing, falling, locking and hold.

use super::*;

fn with_default_handling(script: &str) -> Game {
    let mut setup = setup(Mode::Sprint, "OOO", &[]);
    setup.handling = Handling::DEFAULT;
    play(&setup, script)
}

#[test]
fn pieces_appear_above_the_well_and_drop_one_row() {
    for (piece, x) in [("I", 3), ("O", 4), ("S", 3), ("L", 3)] {
        let game = sprint(piece, &[], "");
        assert_eq!(corner(&game), (x, 19));
        assert_eq!(game.score(), 0);
    }
}

#[test]
fn gravity_follows_the_level() {
    assert_eq!(lowest_row(&sprint("O", &[], "1999")), 18);
    assert_eq!(lowest_row(&sprint("O", &[], "2000")), 17);
    let mut marathon = setup(Mode::Marathon, "O", &[]);
    marathon.level = 5;
    assert_eq!(lowest_row(&play(&marathon, "1066")), 16);
}

#[test]
fn turning_in_the_air_does_not_hold_up_the_fall() {
    let game = sprint("T", &[], "+left 400 cw 600 ccw 800 cw 999 ccw 1000");
    assert_eq!(corner(&game), (0, 18));
}

#[test]
fn a_piece_locks_500_ms_after_it_lands() {
    assert_eq!(sprint("OO", &[], "240 soft_drop 739").pieces(), 0);
    assert_eq!(sprint("OO", &[], "240 soft_drop 740").pieces(), 1);
    assert_eq!(locked_at_ms(&sprint("OO", &[], "20000")), Some(19_500));
}

#[test]
fn fifteen_moves_restart_the_lock_timer_and_the_next_one_locks() {
    for (turns, lock_ms) in [(15, 5000), (16, 4800)] {
        let mut game = sprint("OO", &[], "soft_drop");
        for turn in 1..=turns {
            game.advance_to(turn * 300);
            run(&mut game, "cw");
        }
        game.advance_to(9000);
        assert_eq!(locked_at_ms(&game), Some(lock_ms));
    }
}

#[test]
fn moves_in_the_air_count_once_the_piece_has_rested() {
    let off_the_ledge_and_back = format!("soft_drop {}", "left right ".repeat(8));
    let game = sprint("OO", &[".....G...."], &off_the_ledge_and_back);
    assert_eq!(game.last_lock().unwrap().location.lowest_row(), 1);
}

#[test]
fn a_lower_row_gives_the_moves_back() {
    let mut game = sprint("OO", &["....GGGGGG"], "soft_drop");
    run(&mut game, &"cw ".repeat(13));
    run(&mut game, "left left soft_drop");
    run(&mut game, &"cw ".repeat(15));
    assert_eq!(game.pieces(), 0);
}

#[test]
fn blocked_moves_restart_nothing_and_repeats_use_up_nothing() {
    let into_the_wall = "right right right right soft_drop 300 right 900";
    assert_eq!(locked_at_ms(&sprint("OO", &[], into_the_wall)), Some(500));
    let sweeps = "soft_drop +left 400 -left +right 800 -right +left 1200 -left +right 1600";
    assert_eq!(sprint("OO", &[], sweeps).pieces(), 0);
}

#[test]
fn soft_drop_moves_at_once_then_faster_and_carries_over() {
    let game = with_default_handling("+soft_drop 249");
    assert_eq!(lowest_row(&game), 14);
    assert_eq!(game.score(), 5);
    assert_eq!(lowest_row(&sprint("OOO", &[], "+soft_drop hard_drop")), 2);
}

#[test]
fn a_bouncing_or_held_key_drops_one_piece() {
    assert_eq!(with_default_handling("hard_drop 79 hard_drop").pieces(), 1);
    assert_eq!(with_default_handling("hard_drop 80 hard_drop").pieces(), 2);
    assert_eq!(sprint("OOO", &[], "+hard_drop 300 +hard_drop").pieces(), 1);
}

#[test]
fn inputs_at_one_time_keep_their_order() {
    let game = sprint("OO", &[], "right hard_drop left");
    assert_eq!(game.last_lock().unwrap().location.x, 5);
    assert_eq!(left_column(&game), 3);
    assert_eq!(sprint("IO", &[], "ccw hard_drop").board().height(), 4);
}

#[test]
fn hold_swaps_once_a_piece_and_loses_none() {
    let game = sprint("ZLJSO", &[], "hold hold hard_drop 900 hold hold");
    assert_eq!(game.active().unwrap().piece, Piece::Z);
    assert_eq!(game.held_piece(), Some(Piece::J));
    let next: Vec<Piece> = game.next_pieces().take(2).collect();
    assert_eq!(next, [Piece::S, Piece::O]);
}

#[test]
fn hold_starts_the_fall_timer_afresh() {
    assert_eq!(lowest_row(&sprint("OO", &[], "900 hold 1899")), 19);
}

#[test]
fn presses_in_a_clear_delay_apply_once_to_the_next_piece() {
    let clearing = setup(Mode::Marathon, "IOT", &["GGG....GGG", "G.GGGGGGGG"]);
    assert_eq!(play(&clearing, "hard_drop 199").active(), None);

    let game = play(
        &clearing,
        "hard_drop 50 left cw right ccw hold hard_drop 200",
    );
    let location = game.active().unwrap();
    assert_eq!(location.piece, Piece::T);
    assert_eq!(location.facing, 3);
    assert_eq!(location.x, 4);
    assert_eq!(game.held_piece(), Some(Piece::O));
    assert_eq!(game.pieces(), 1);
}

#[test]
fn the_game_ends_when_a_piece_cannot_appear() {
    let game = sprint("OO", &[".....G...."; 19], "30 hard_drop 900");
    assert_eq!(game.outcome(), Outcome::ToppedOut);
    assert_eq!(game.time_ms(), 30);
    assert_eq!(game.active(), None);
}

#[test]
fn the_game_ends_when_a_piece_locks_above_the_well() {
    for (height, outcome) in [(19, Outcome::Playing), (20, Outcome::ToppedOut)] {
        let rows = vec!["....GGGGGG"; height];
        let game = sprint("OO", &rows, "right right right hard_drop");
        assert_eq!(game.outcome(), outcome);
    }
}
