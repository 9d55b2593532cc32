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
    // This is just over one frame after the piece spawns.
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
    for ledge in [first_version(&ledge), ledge] {
        assert_eq!(left_column(&play(&ledge, "+left 116")), 4);
        assert_eq!(left_column(&play(&ledge, "+left 117")), 3);
    }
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

/// Plays `script` with the first O, locks it at once, and presses Right during the entry delay. Returns how many frames
/// the second O takes to make its first shift.
fn frames_to_shift_right(setup: &Setup, script: &str) -> u64 {
    let mut game = play(setup, script);
    while game.pieces() == 0 {
        run(&mut game, "soft_drop");
    }
    run(&mut game, "-left -right +right");
    let appears_at = game.delay_ends_at().unwrap();
    let has_shifted = |&count: &u64| {
        game.advance_to_micros(appears_at + frames(count));
        left_column(&game) > 4
    };
    (0..20).find(has_shifted).unwrap()
}

#[test]
fn the_counter_passes_from_piece_to_piece_and_stands_still_between_them() {
    let setup = classic(0, "OO", &[]);
    for (script, wait) in [
        // The counter doesn't rise during the ten frames of entry delay.
        ("", 16),
        // Five frames of charge survive a release, and also a lock with the direction still held.
        ("+left 90 -left 500", 11),
        ("+left 90", 11),
        // A new press while a piece is falling resets the counter.
        ("+left 200 -left right", 16),
        // The repeat at frame 16 sets the counter to 10, and two more frames pass.
        ("+left 305", 4),
        // A shift that the wall blocks fills the counter, whether it is a repeat or a press.
        ("+left 700", 1),
        ("left left left left left", 1),
    ] {
        assert_eq!(frames_to_shift_right(&setup, script), wait, "{script}");
    }
}

#[test]
fn in_version_1_a_direction_charges_from_its_own_press_through_the_delay() {
    let setup = first_version(&classic(0, "OO", &[]));
    for script in ["", "+left 700"] {
        assert_eq!(frames_to_shift_right(&setup, script), 6, "{script}");
    }
}

#[test]
fn the_counter_runs_on_through_a_turn_and_when_the_other_direction_takes_over() {
    let setup = classic(0, "O", &[]);
    // Right's press at 100 ms restarts the counter, which is full 16 frames later.
    let script = "+left 100 +right 200 cw 300 -right";
    assert_eq!(left_column(&play(&setup, &format!("{script} 366"))), 4);
    assert_eq!(left_column(&play(&setup, &format!("{script} 367"))), 3);
}

#[test]
fn no_tap_of_soft_drop_leaves_a_piece_higher_than_gravity_alone() {
    let is_ever_slowed = |setup: &Setup| {
        let mut is_slowed = false;
        for (up_ms, down_ms) in [(10, 30), (30, 30), (45, 32), (48, 60), (80, 15)] {
            let mut tapped = Game::from_setup(setup);
            let mut untouched = tapped.clone();
            for ms in 0..300 {
                let is_down = ms % (up_ms + down_ms) >= up_ms;
                tapped.input(ms, Button::SoftDrop, is_down);
                untouched.advance_to(ms);
                is_slowed |= lowest_row(&tapped) > lowest_row(&untouched);
            }
        }
        is_slowed
    };
    for level in 0..=19 {
        assert!(!is_ever_slowed(&classic(level, "O", &[])), "level {level}");
    }
    assert!(is_ever_slowed(&first_version(&classic(18, "O", &[]))));
}

#[test]
fn gravity_counts_from_the_last_row_and_in_version_1_from_the_release() {
    let setup = classic(9, "O", &[]);
    for (setup, next_row_ms) in [(first_version(&setup), 150), (setup, 120)] {
        let mut game = play(&setup, "20 +soft_drop 50 -soft_drop");
        game.advance_to(next_row_ms - 1);
        assert_eq!(lowest_row(&game), 17);
        game.advance_to(next_row_ms);
        assert_eq!(lowest_row(&game), 16);
    }
}
