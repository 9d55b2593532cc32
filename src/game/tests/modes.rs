use super::*;
use crate::game::custom::CustomRules;
use crate::game::ruleset::frames;
use crate::game::Outcome;
use crate::rules::scoring::Spin;

#[test]
fn sprint_stops_at_its_fortieth_line_and_marathon_at_its_finish() {
    let pair_of_rows = "left left left left hard_drop left left hard_drop hard_drop right right hard_drop right right right right hard_drop ";
    let game = play(
        &setup(Mode::Sprint, &"O".repeat(101), &[]),
        &format!("{} 700 {pair_of_rows} 5000", pair_of_rows.repeat(19)),
    );
    assert_eq!(
        (game.outcome(), game.lines(), game.level(), game.time_ms()),
        (Outcome::Finished, 40, 1, 700)
    );
    let short = Setup {
        goal: crate::game::goal::Goal::lines(4),
        ..setup(Mode::Marathon, "I", &[QUAD_ROW; 5])
    };
    assert_eq!(play(&short, QUAD).outcome(), Outcome::Finished);
}

#[test]
fn ultra_ends_at_two_minutes_before_any_input_then() {
    let game = play(
        &setup(Mode::Ultra, "OOOOOOOO", &[]),
        "+left 50000 -left 120000 hard_drop 130000",
    );
    assert_eq!(
        (game.outcome(), game.time_ms(), game.score()),
        (Outcome::Finished, 120_000, 0)
    );
}

#[test]
fn dig_keeps_ten_rows_until_all_twenty_have_come() {
    let mut game = Game::from_setup(&Setup {
        handling: BRISK,
        ..Setup::new(Mode::Dig, 5)
    });
    assert!(game.board().rows()[..10]
        .windows(2)
        .all(|pair| pair[0] != pair[1] && pair[0].count_ones() == 9));
    let mut pilot = crate::bot::Pilot::new(5);
    game.set_handling(crate::bot::Pilot::HANDLING);
    for ms in (0..600_000).step_by(50) {
        pilot.think(&game, 3000);
        while let Some((ms, button, pressed)) = pilot.next_input(&game, ms) {
            game.input(ms, button, pressed);
            if game.last_lock().is_some_and(|lock| lock.lines == 0) {
                assert_eq!(game.board().rows_to_dig(), 10.min(20 - game.rows_dug()));
            }
        }
        game.advance_to(ms);
    }
    assert_eq!((game.outcome(), game.rows_dug()), (Outcome::Finished, 20));
}

#[test]
fn practice_has_no_gravity_and_no_lock_timer() {
    assert_eq!(
        corner(&play(&setup(Mode::Practice, "O", &[]), "+left 86400000")),
        (0, 19)
    );
    assert_eq!(
        play(
            &setup(Mode::Practice, "O", &[]),
            &format!("soft_drop {} 900000", "cw ".repeat(30))
        )
        .pieces(),
        0
    );
}

#[test]
fn quick_locks_on_a_blocked_fall_and_has_no_hold() {
    let quick = setup(Mode::Quick, "OT", &[]);
    let game = play(&quick, "hold");
    assert_eq!(
        (corner(&game), game.held_piece(), game.next_pieces().count()),
        ((4, 18), None, 1)
    );
    assert_eq!(
        locked_at_ms(&play(&quick, "14500 left 15000 right 16000")),
        Some(15_200)
    );
    assert_eq!(
        locked_at_ms(&play(&quick, "100 +soft_drop 1000")),
        Some(900)
    );
    let game = play(&quick, "soft_drop 40 +soft_drop 800");
    assert_eq!((locked_at_ms(&game), corner(&game).1), (Some(40), 18));
}

#[test]
fn quick_waits_a_row_after_an_instant_drop_slides_to_rest_and_after_soft_drop_is_let_go() {
    let cave = [
        &["GGGG......"; 15][..],
        &[".........."; 2],
        &["GGGG......"; 2],
    ]
    .concat();
    let sliding = Setup {
        handling: Handling {
            das_ms: 0,
            arr_ms: 0,
            ..BRISK
        },
        ..setup(Mode::Quick, "OO", &cave)
    };
    assert_eq!(
        locked_at_ms(&play(&sliding, "+left 100 +soft_drop 1000")),
        Some(900)
    );
    let usual = Setup {
        handling: Handling::DEFAULT,
        ..setup(Mode::Quick, "OO", &[])
    };
    assert_eq!(
        locked_at_ms(&play(&usual, "+soft_drop 690 -soft_drop 1500")),
        Some(1490)
    );
}

#[test]
fn classic_keeps_a_charge_through_the_entry_delay() {
    let mut game = play(
        &Setup {
            level: 19,
            ..setup(Mode::Classic, "OO", &[])
        },
        "+left 700",
    );
    let appears_ms = game.delay_ends_at().unwrap() / 1000;
    run(&mut game, &(appears_ms + 18).to_string());
    assert_eq!(corner(&game).0, 3);
}

#[test]
fn quick_nudges_turns_and_scores_plainly() {
    assert_eq!(
        corner(&play(
            &setup(Mode::Quick, "I", &[]),
            "cw left left left left left cw"
        ))
        .0,
        0
    );
    let game = play(
        &setup(Mode::Quick, "II", &[QUAD_ROW; 8]),
        &format!("{QUAD} {QUAD}"),
    );
    assert_eq!((game.level(), game.score()), (2, 1600 + 2 * (17 + 17)));
    let slot = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
    let lock = *play(&setup(Mode::Quick, "T", &slot), "cw soft_drop cw hard_drop")
        .last_lock()
        .unwrap();
    assert_eq!((lock.lines, lock.clear.spin), (2, Spin::None));
}

#[test]
fn classic_has_its_own_spawn_gravity_and_auto_shift() {
    let classic = setup(Mode::Classic, "LO", &[]);
    let game = play(&classic, "hard_drop hold half_turn");
    assert_eq!(
        (game.active().unwrap().sorted_cells(), game.level()),
        (vec![(4, 18), (4, 19), (5, 19), (6, 19)], 0)
    );
    assert_eq!(
        [798, 799].map(|ms| corner(&play(&classic, &ms.to_string())).1),
        [18, 17]
    );
    assert_eq!(
        [266, 267, 366, 367].map(|ms| corner(&play(&classic, &format!("+left {ms}"))).0),
        [3, 2, 2, 1]
    );
    assert_eq!(play(&classic, "+soft_drop 100").score(), 4);
}

#[test]
fn classic_retries_a_blocked_shift_every_frame() {
    let ledge = Setup {
        level: 9,
        ..setup(
            Mode::Classic,
            "O",
            &[["...G......"].as_slice(), &[".........."; 19]].concat(),
        )
    };
    assert_eq!(
        [116, 117].map(|ms| corner(&play(&ledge, &format!("+left {ms}"))).0),
        [4, 3]
    );
}

#[test]
fn classic_waits_by_height_keeps_no_presses_and_scores_by_the_new_level() {
    let delay = |board: &[&str]| {
        let mut game = play(&setup(Mode::Classic, "OO", board), "");
        while game.pieces() == 0 {
            run(&mut game, "soft_drop");
        }
        let length = game.delay_ends_at().unwrap();
        run(&mut game, "left +soft_drop 700");
        assert_eq!(corner(&game), (4, 18));
        length
    };
    let post = "....G.....";
    assert_eq!(
        [
            delay(&[post; 1]),
            delay(&[post; 2]),
            delay(&[post; 6]),
            delay(&["GGGG..GGGG"])
        ],
        [10, 12, 14, 28].map(frames)
    );
    let game = play(
        &Setup {
            level: 4,
            ..setup(Mode::Classic, "O", &["GGGG..GGGG"; 2])
        },
        "9000",
    );
    assert_eq!(game.score(), 100 * 5);
}

#[test]
fn a_cascade_chains_as_one_combo_step() {
    let game = play(
        &setup(
            Mode::Cascade,
            "IO",
            &["Z.......S.", "GGG....GGG", "GGGGGGGG.G", "GGGGGGG.GG"],
        ),
        "hard_drop",
    );
    let lock = game.last_lock().unwrap();
    assert_eq!(
        (
            lock.lines,
            lock.chain,
            game.next_combo(),
            game.delay_ends_at()
        ),
        (2, 2, 1, Some(400_000))
    );
    assert_eq!(game.score(), 2 * 17 + 100 + 2 * 100);
    assert_eq!(game.board().to_text(), ["Z.........", "GGGGGGG.GG"]);
}

#[test]
fn five_lines_score_1200_in_pento() {
    let mut five = setup(
        Mode::Pento,
        "",
        &[&["GGGG.GGGGG"; 5][..], &["GGGGGGGGG."]].concat(),
    );
    five.start.queue = vec![Piece::pentomino(0)];
    let game = play(&five, "cw hard_drop");
    assert_eq!((game.lines(), game.score()), (5, 1200 + 2 * 16));
}

#[test]
fn custom_rules_take_effect() {
    let custom = CustomRules {
        previews: 2,
        hold: false,
        lock_delay_ms: 100,
        goal_seconds: 1,
        ..CustomRules::DEFAULT
    };
    let game = play(
        &setup(Mode::Custom, "OO", &[]).with_custom(custom),
        "hold soft_drop 5000",
    );
    assert_eq!(
        (
            game.next_pieces().count(),
            game.held_piece(),
            locked_at_ms(&game)
        ),
        (2, None, Some(100))
    );
    assert_eq!((game.outcome(), game.time_ms()), (Outcome::Finished, 1000));
}
