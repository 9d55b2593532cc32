//! Auto-shift.

use super::*;

const SLIDING: Handling = Handling { arr_ms: 0, ..BRISK };

/// The left column of the falling O after a script.
fn column_after(handling: Handling, script: &str) -> i8 {
    let mut setup = setup(Mode::Sprint, "OOO", &[]);
    setup.handling = handling;
    left_column(&play(&setup, script))
}

#[test]
fn auto_shift_waits_and_then_repeats() {
    assert_eq!(column_after(BRISK, "+left 166"), 3);
    assert_eq!(column_after(BRISK, "+left 167"), 2);
    assert_eq!(column_after(BRISK, "+left 199"), 2);
    assert_eq!(column_after(BRISK, "+left 200"), 1);
    assert_eq!(column_after(SLIDING, "+right 166"), 5);
    assert_eq!(column_after(SLIDING, "+right 167"), 8);
}

#[test]
fn the_rhythm_goes_on_against_a_wall_and_into_the_next_piece() {
    // Repeats come at 167 + 33n: 992 and 1025.
    assert_eq!(column_after(BRISK, "+left 995 hard_drop 1024"), 4);
    assert_eq!(column_after(BRISK, "+left 995 hard_drop 1025"), 3);
}

#[test]
fn the_last_direction_wins_and_the_other_keeps_its_charge() {
    assert_eq!(column_after(BRISK, "+left 400 +right 566"), 1);
    assert_eq!(column_after(BRISK, "+left 400 +right 450 -right 482"), 1);
    assert_eq!(column_after(BRISK, "+left 400 +right 450 -right 483"), 0);
    assert_eq!(column_after(BRISK, "+left 10 right 166"), 4);
    assert_eq!(column_after(BRISK, "+left 10 right 167"), 3);
}

#[test]
fn a_charged_slide_carries_over_unless_it_is_cut() {
    assert_eq!(column_after(SLIDING, "+right 200 hard_drop"), 8);
    let cut = Handling {
        dcd_ms: 40,
        ..SLIDING
    };
    assert_eq!(column_after(cut, "+right 200 hard_drop 239"), 4);
    assert_eq!(column_after(cut, "+right 200 hard_drop 240"), 8);
}

#[test]
fn a_slide_finds_a_gap_on_the_way_down_but_a_hard_drop_does_not() {
    let mut rows = vec!["GG........"; 18];
    rows.extend([EMPTY_ROW, EMPTY_ROW, "GG........"]);
    let mut cave = setup(Mode::Sprint, "OO", &rows);
    cave.handling = SLIDING;
    assert_eq!(corner(&play(&cave, "+left 200 soft_drop")), (0, 1));
    let game = play(&cave, "+left 200 hard_drop");
    assert_eq!(game.last_lock().unwrap().location.x, 2);
}

#[test]
fn a_direction_charges_during_a_clear_delay() {
    let mut clearing = setup(Mode::Marathon, "IOT", &["GGG....GGG", "G.GGGGGGGG"]);
    clearing.handling = SLIDING;
    assert_eq!(left_column(&play(&clearing, "hard_drop 20 +right 200")), 8);
}
