//! Goals and the piece limit, apart from the modes that use them.

use super::*;
use crate::game::goal::Goal;

fn with_goal(goal: Goal, queue: &str, board: &[&str]) -> Setup {
    Setup {
        goal,
        ..setup(Mode::Sprint, queue, board)
    }
}

fn with_piece_limit(limit: u32, queue: &str, board: &[&str]) -> Setup {
    Setup {
        piece_limit: Some(limit),
        ..setup(Mode::Sprint, queue, board)
    }
}

#[test]
fn a_line_goal_is_met_at_or_past_its_number() {
    for (lines, outcome) in [
        (3, Outcome::Finished),
        (4, Outcome::Finished),
        (5, Outcome::Playing),
    ] {
        let setup = with_goal(Goal::lines(lines), "I", &[QUAD_ROW; 5]);
        assert_eq!(play(&setup, QUAD).outcome(), outcome, "{lines} lines");
    }
}

#[test]
fn a_time_goal_stops_the_clock() {
    let setup = with_goal(Goal::seconds(3), "O", &[]);
    assert_eq!(play(&setup, "2999").outcome(), Outcome::Playing);
    let game = play(&setup, "9000");
    assert_eq!(game.outcome(), Outcome::Finished);
    assert_eq!(game.time_ms(), 3000);
}

#[test]
fn a_time_goal_also_ends_a_clear_delay() {
    let mut setup = setup(Mode::Marathon, "I", &[QUAD_ROW; 5]);
    setup.goal = Goal::seconds(1);
    let game = play(&setup, &format!("900 {QUAD} 2000"));
    assert_eq!(game.lines(), 4);
    assert_eq!(game.time_ms(), 1000);
}

#[test]
fn a_dig_goal_deals_its_rows_and_is_met_when_they_are_cleared() {
    let mut game = play(&with_goal(Goal::rows_to_dig(1), "I", &[]), "");
    assert_eq!(game.board().height(), 1);
    assert_eq!(game.outcome(), Outcome::Playing);
    let hole = game.board().rows()[0].trailing_ones() as usize;
    let to_the_hole = "right ".repeat(hole);
    run(
        &mut game,
        &format!("ccw left left left left {to_the_hole} hard_drop"),
    );
    assert_eq!(game.rows_dug(), 1);
    assert_eq!(game.outcome(), Outcome::Finished);
}

#[test]
fn either_part_of_a_goal_finishes_the_game() {
    let goal = Goal {
        seconds: Some(2),
        ..Goal::lines(4)
    };
    let setup = with_goal(goal, "I", &[QUAD_ROW; 5]);
    for (script, end_ms) in [
        (format!("100 {QUAD} 9000"), 100),
        ("9000".to_string(), 2000),
    ] {
        let game = play(&setup, &script);
        assert_eq!(game.outcome(), Outcome::Finished);
        assert_eq!(game.time_ms(), end_ms);
    }
}

#[test]
fn with_no_goal_sprint_goes_past_forty_lines() {
    let setup = with_goal(Goal::NONE, &"O".repeat(106), &[]);
    let game = play(&setup, &TWO_ROWS_OF_OS.repeat(21));
    assert_eq!(game.lines(), 42);
    assert_eq!(game.outcome(), Outcome::Playing);
}

#[test]
fn the_piece_limit_counts_locks_and_not_holds() {
    let mut game = play(&with_piece_limit(2, "OOOO", &[]), "hold hard_drop hold");
    assert_eq!(game.outcome(), Outcome::Playing);
    run(&mut game, "40 hard_drop 50 hard_drop");
    assert_eq!(game.outcome(), Outcome::Finished);
    assert_eq!(game.pieces(), 2);
    assert_eq!(game.time_ms(), 40);
}

#[test]
fn the_last_piece_still_clears() {
    let game = play(&with_piece_limit(1, "I", &[QUAD_ROW; 5]), QUAD);
    assert_eq!(game.outcome(), Outcome::Finished);
    assert_eq!(game.lines(), 4);
}

#[test]
fn the_piece_limit_comes_before_a_top_out_at_the_same_lock() {
    for (limit, outcome) in [(1, Outcome::Finished), (2, Outcome::ToppedOut)] {
        let setup = with_piece_limit(limit, "OO", &["....GGGGGG"; 20]);
        let game = play(&setup, "right right right hard_drop");
        assert_eq!(game.outcome(), outcome);
    }
}
