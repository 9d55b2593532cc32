use super::*;
use crate::game::Outcome;

fn sprint(queue: &str, board: &[&str], script: &str) -> Game {
    play(&setup(Mode::Sprint, queue, board), script)
}

fn handled(handling: Handling, script: &str) -> Game {
    play(
        &Setup {
            handling,
            ..setup(Mode::Sprint, "OOO", &[])
        },
        script,
    )
}

const SLIDING: Handling = Handling { arr_ms: 0, ..BRISK };

#[test]
fn pieces_appear_above_the_well_and_drop_one_row() {
    for (piece, x) in [("I", 3), ("O", 4), ("S", 3), ("L", 3)] {
        let game = sprint(piece, &[], "");
        assert_eq!((corner(&game), game.score()), ((x, 19), 0));
    }
}

#[test]
fn gravity_follows_the_level() {
    assert_eq!(
        ["1999", "2000"].map(|end| corner(&sprint("O", &[], end)).1),
        [18, 17]
    );
    assert_eq!(
        corner(&play(
            &Setup {
                level: 5,
                ..setup(Mode::Marathon, "O", &[])
            },
            "1066"
        ))
        .1,
        16
    );
}

#[test]
fn turning_in_the_air_does_not_hold_up_the_fall() {
    assert_eq!(
        corner(&sprint(
            "T",
            &[],
            "+left 400 cw 600 ccw 800 cw 999 ccw 1000"
        )),
        (0, 18)
    );
}

#[test]
fn a_piece_locks_500_ms_after_it_lands() {
    assert_eq!(
        ["739", "740"].map(|end| sprint("OO", &[], &format!("240 soft_drop {end}")).pieces()),
        [0, 1]
    );
    assert_eq!(locked_at_ms(&sprint("OO", &[], "20000")), Some(19_500));
}

#[test]
fn fifteen_moves_restart_the_lock_timer_and_the_next_one_locks() {
    let turns = |count: u32| {
        (1..=count).fold("soft_drop".to_string(), |script, n| {
            format!("{script} {} cw", n * 300)
        })
    };
    assert_eq!(
        locked_at_ms(&sprint("OO", &[], &(turns(15) + " 9000"))),
        Some(5000)
    );
    assert_eq!(
        locked_at_ms(&sprint("OO", &[], &(turns(16) + " 9000"))),
        Some(4800)
    );
}

#[test]
fn moves_in_the_air_count_once_the_piece_has_rested() {
    let game = sprint(
        "OO",
        &[".....G...."],
        &format!("soft_drop {}", "left right ".repeat(8)),
    );
    assert_eq!(game.last_lock().unwrap().location.lowest_row(), 1);
}

#[test]
fn a_lower_row_gives_the_moves_back() {
    let script = format!(
        "soft_drop {} left left soft_drop {}",
        "cw ".repeat(13),
        "cw ".repeat(15)
    );
    assert_eq!(sprint("OO", &["....GGGGGG"], &script).pieces(), 0);
}

#[test]
fn blocked_moves_restart_nothing_and_repeats_use_up_nothing() {
    assert_eq!(
        locked_at_ms(&sprint(
            "OO",
            &[],
            "right right right right soft_drop 300 right 900"
        )),
        Some(500)
    );
    let sweeps = "soft_drop +left 400 -left +right 800 -right +left 1200 -left +right 1600";
    assert_eq!(sprint("OO", &[], sweeps).pieces(), 0);
}

#[test]
fn auto_shift_waits_and_then_repeats() {
    assert_eq!(
        [166, 167, 199, 200].map(|ms| corner(&handled(BRISK, &format!("+left {ms}"))).0),
        [3, 2, 2, 1]
    );
    assert_eq!(
        [166, 167].map(|ms| corner(&handled(SLIDING, &format!("+right {ms}"))).0),
        [5, 8]
    );
}

#[test]
fn the_rhythm_goes_on_against_a_wall_and_into_the_next_piece() {
    // Repeats come at 167 + 33n: 992 and 1025.
    assert_eq!(
        [1024, 1025].map(|ms| corner(&handled(BRISK, &format!("+left 995 hard_drop {ms}"))).0),
        [4, 3]
    );
}

#[test]
fn the_last_direction_wins_and_the_other_keeps_its_charge() {
    assert_eq!(corner(&handled(BRISK, "+left 400 +right 566")).0, 1);
    assert_eq!(
        [482, 483].map(|ms| corner(&handled(
            BRISK,
            &format!("+left 400 +right 450 -right {ms}")
        ))
        .0),
        [1, 0]
    );
    assert_eq!(
        [166, 167].map(|ms| corner(&handled(BRISK, &format!("+left 10 right {ms}"))).0),
        [4, 3]
    );
}

#[test]
fn a_charged_slide_carries_over_unless_it_is_cut() {
    assert_eq!(corner(&handled(SLIDING, "+right 200 hard_drop")).0, 8);
    let cut = Handling {
        dcd_ms: 40,
        ..SLIDING
    };
    assert_eq!(
        [239, 240].map(|ms| corner(&handled(cut, &format!("+right 200 hard_drop {ms}"))).0),
        [4, 8]
    );
}

#[test]
fn a_slide_finds_a_gap_on_the_way_down_but_a_hard_drop_does_not() {
    let rows = [&["GG........"; 18][..], &[".........."; 2], &["GG........"]].concat();
    let cave = Setup {
        handling: SLIDING,
        ..setup(Mode::Sprint, "OO", &rows)
    };
    assert_eq!(corner(&play(&cave, "+left 200 soft_drop")), (0, 1));
    assert_eq!(
        play(&cave, "+left 200 hard_drop")
            .last_lock()
            .unwrap()
            .location
            .x,
        2
    );
}

#[test]
fn soft_drop_moves_at_once_then_faster_and_carries_over() {
    let game = handled(Handling::DEFAULT, "+soft_drop 249");
    assert_eq!((corner(&game).1, game.score()), (14, 5));
    assert_eq!(corner(&handled(BRISK, "+soft_drop hard_drop")).1, 2);
}

#[test]
fn a_bouncing_or_held_key_drops_one_piece() {
    assert_eq!(
        [79, 80]
            .map(|ms| handled(Handling::DEFAULT, &format!("hard_drop {ms} hard_drop")).pieces()),
        [1, 2]
    );
    assert_eq!(handled(BRISK, "+hard_drop 300 +hard_drop").pieces(), 1);
}

#[test]
fn inputs_at_one_time_keep_their_order() {
    let game = sprint("OO", &[], "right hard_drop left");
    assert_eq!(
        (game.last_lock().unwrap().location.x, corner(&game).0),
        (5, 3)
    );
    assert_eq!(sprint("IO", &[], "ccw hard_drop").board().height(), 4);
}

#[test]
fn hold_swaps_once_a_piece_and_loses_none() {
    let game = sprint("ZLJSO", &[], "hold hold hard_drop 900 hold hold");
    assert_eq!(
        (game.active().unwrap().piece, game.held_piece()),
        (Piece::Z, Some(Piece::J))
    );
    assert_eq!(
        game.next_pieces().take(2).collect::<Vec<_>>(),
        [Piece::S, Piece::O]
    );
    assert_eq!(
        corner(&play(&setup(Mode::Sprint, "OO", &[]), "900 hold 1899")).1,
        19
    );
}

#[test]
fn presses_in_a_clear_delay_apply_once_to_the_next_piece() {
    let clearing = setup(Mode::Marathon, "IOT", &["GGG....GGG", "G.GGGGGGGG"]);
    assert_eq!(play(&clearing, "hard_drop 199").active(), None);
    let game = play(
        &clearing,
        "hard_drop 50 left cw right ccw hold hard_drop 200",
    );
    let at = game.active().unwrap();
    assert_eq!(
        (at.piece, at.facing, at.x, game.held_piece(), game.pieces()),
        (Piece::T, 3, 4, Some(Piece::O), 1)
    );
    assert_eq!(
        corner(&play(
            &Setup {
                handling: SLIDING,
                ..clearing
            },
            "hard_drop 20 +right 200"
        ))
        .0,
        8
    );
}

#[test]
fn the_game_ends_when_a_piece_cannot_appear_or_locks_above_the_well() {
    let blocked = sprint("OO", &[".....G...."; 19], "30 hard_drop 900");
    assert_eq!(
        (blocked.outcome(), blocked.time_ms(), blocked.active()),
        (Outcome::ToppedOut, 30, None)
    );
    assert_eq!(
        sprint("OO", &["....GGGGGG"; 20], "right right right hard_drop").outcome(),
        Outcome::ToppedOut
    );
    assert_eq!(
        sprint("OO", &["....GGGGGG"; 19], "right right right hard_drop").outcome(),
        Outcome::Playing
    );
}
