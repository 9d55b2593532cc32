//! What each mode changes. Classic and Versus have files of their own.

use super::*;
use crate::bot::Pilot;
use crate::game::custom::CustomRules;
use crate::game::goal::Goal;
use crate::rules::scoring::Spin;

#[test]
fn sprint_stops_at_its_fortieth_line() {
    let script = format!("{} 700 {TWO_ROWS_OF_OS} 5000", TWO_ROWS_OF_OS.repeat(19));
    let game = sprint(&"O".repeat(101), &[], &script);
    assert_eq!(game.outcome(), Outcome::Finished);
    assert_eq!(game.lines(), 40);
    assert_eq!(game.level(), 1);
    assert_eq!(game.time_ms(), 700);
}

#[test]
fn marathon_stops_at_its_finish() {
    let mut short = setup(Mode::Marathon, "I", &[QUAD_ROW; 5]);
    short.goal = Goal::lines(4);
    assert_eq!(play(&short, QUAD).outcome(), Outcome::Finished);
}

#[test]
fn ultra_ends_at_two_minutes_before_any_input_then() {
    let ultra = setup(Mode::Ultra, "OOOOOOOO", &[]);
    let game = play(&ultra, "+left 50000 -left 120000 hard_drop 130000");
    assert_eq!(game.outcome(), Outcome::Finished);
    assert_eq!(game.time_ms(), 120_000);
    assert_eq!(game.score(), 0);
}

#[test]
fn dig_keeps_ten_rows_until_all_twenty_have_come() {
    let mut game = Game::new(Mode::Dig, 5);
    for neighbours in game.board().rows()[..10].windows(2) {
        assert_ne!(neighbours[0], neighbours[1]);
        assert_eq!(neighbours[0].count_ones(), 9);
    }
    let mut pilot = Pilot::new(5);
    game.set_handling(Pilot::HANDLING);
    for now in (0..600_000).step_by(50) {
        pilot.think(&game, 3000);
        while let Some((ms, button, pressed)) = pilot.next_input(&game, now) {
            game.input(ms, button, pressed);
            if game.last_lock().is_some_and(|lock| lock.lines == 0) {
                assert_eq!(game.board().rows_to_dig(), 10.min(20 - game.rows_dug()));
            }
        }
        game.advance_to(now);
    }
    assert_eq!(game.outcome(), Outcome::Finished);
    assert_eq!(game.rows_dug(), 20);
}

#[test]
fn practice_has_no_gravity_and_no_lock_timer() {
    let practice = setup(Mode::Practice, "O", &[]);
    assert_eq!(corner(&play(&practice, "+left 86400000")), (0, 19));
    let turns_on_the_floor = format!("soft_drop {} 900000", "cw ".repeat(30));
    assert_eq!(play(&practice, &turns_on_the_floor).pieces(), 0);
}

#[test]
fn quick_has_no_hold_and_one_preview() {
    let game = play(&setup(Mode::Quick, "OT", &[]), "hold");
    assert_eq!(corner(&game), (4, 18));
    assert_eq!(game.held_piece(), None);
    assert_eq!(game.next_pieces().count(), 1);
}

#[test]
fn quick_locks_on_a_blocked_fall() {
    let quick = setup(Mode::Quick, "OT", &[]);
    let game = play(&quick, "14500 left 15000 right 16000");
    assert_eq!(locked_at_ms(&game), Some(15_200));

    let game = play(&quick, "100 +soft_drop 1000");
    assert_eq!(locked_at_ms(&game), Some(900));

    let game = play(&quick, "soft_drop 40 +soft_drop 800");
    assert_eq!(locked_at_ms(&game), Some(40));
    assert_eq!(lowest_row(&game), 18);
}

#[test]
fn quick_waits_a_row_after_an_instant_drop_slides_to_rest() {
    let mut rows = vec!["GGGG......"; 15];
    rows.extend([EMPTY_ROW; 2]);
    rows.extend(["GGGG......"; 2]);
    let mut cave = setup(Mode::Quick, "OO", &rows);
    cave.handling.das_ms = 0;
    cave.handling.arr_ms = 0;
    let game = play(&cave, "+left 100 +soft_drop 1000");
    assert_eq!(locked_at_ms(&game), Some(900));
}

#[test]
fn quick_waits_a_row_after_soft_drop_is_let_go() {
    let mut quick = setup(Mode::Quick, "OO", &[]);
    quick.handling = Handling::DEFAULT;
    let game = play(&quick, "+soft_drop 690 -soft_drop 1500");
    assert_eq!(locked_at_ms(&game), Some(1490));
}

#[test]
fn quick_nudges_a_turn_off_the_wall() {
    let quick = setup(Mode::Quick, "I", &[]);
    let game = play(&quick, "cw left left left left left cw");
    assert_eq!(left_column(&game), 0);
}

#[test]
fn quick_scores_plainly() {
    let two_quads = setup(Mode::Quick, "II", &[QUAD_ROW; 8]);
    let game = play(&two_quads, &format!("{QUAD} {QUAD}"));
    assert_eq!(game.level(), 2);
    assert_eq!(game.score(), 1600 + 2 * (17 + 17));

    let game = play(
        &setup(Mode::Quick, "T", &T_SLOT),
        "cw soft_drop cw hard_drop",
    );
    let lock = game.last_lock().unwrap();
    assert_eq!(lock.lines, 2);
    assert_eq!(lock.clear.spin, Spin::None);
}

#[test]
fn a_cascade_chains_as_one_combo_step() {
    let rows = ["Z.......S.", "GGG....GGG", "GGGGGGGG.G", "GGGGGGG.GG"];
    let game = play(&setup(Mode::Cascade, "IO", &rows), "hard_drop");
    let lock = game.last_lock().unwrap();
    assert_eq!(lock.lines, 2);
    assert_eq!(lock.chain, 2);
    assert_eq!(game.next_combo(), 1);
    assert_eq!(game.delay_ends_at(), Some(400 * MS));
    assert_eq!(game.score(), 2 * 17 + 100 + 2 * 100);
    assert_eq!(game.board().to_text(), ["Z.........", "GGGGGGG.GG"]);
}

#[test]
fn five_lines_score_1200_in_pento() {
    let mut rows = vec!["GGGG.GGGGG"; 5];
    rows.push("GGGGGGGGG.");
    let mut pento = setup(Mode::Pento, "", &rows);
    let five_in_a_row = Piece::pentomino(0);
    pento.start.queue = vec![five_in_a_row];
    let game = play(&pento, "cw hard_drop");
    assert_eq!(game.lines(), 5);
    assert_eq!(game.score(), 1200 + 2 * 16);
}

#[test]
fn custom_rules_take_effect() {
    let rules = CustomRules {
        previews: 2,
        hold: false,
        lock_delay_ms: 100,
        goal_seconds: 1,
        ..CustomRules::DEFAULT
    };
    let custom = setup(Mode::Custom, "OO", &[]).with_custom(rules);
    let game = play(&custom, "hold soft_drop 5000");
    assert_eq!(game.next_pieces().count(), 2);
    assert_eq!(game.held_piece(), None);
    assert_eq!(locked_at_ms(&game), Some(100));
    assert_eq!(game.outcome(), Outcome::Finished);
    assert_eq!(game.time_ms(), 1000);
}
