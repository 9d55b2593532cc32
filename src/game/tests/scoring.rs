use super::*;
use crate::rules::scoring::Spin;

const T_SLOT: [&str; 3] = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];

/// The spin, the lines, the attack, and the score without drop points.
fn worth(board: &[&str], script: &str) -> (Spin, u32, u32, u64) {
    let mut game = play(&setup(Mode::Sprint, "TO", board), script);
    let before = game.score();
    run(&mut game, "hard_drop");
    let lock = game.last_lock().unwrap();
    (
        lock.clear.spin,
        lock.lines,
        lock.attack,
        game.score() - before,
    )
}

#[test]
fn a_last_turn_into_three_corners_is_a_spin() {
    assert_eq!(worth(&T_SLOT, "cw soft_drop cw"), (Spin::Full, 2, 4, 1200));
    assert_eq!(
        worth(
            &["GGGG......", "GGG...GGG.", "GGGG.GGGGG"],
            "cw soft_drop cw"
        ),
        (Spin::Full, 1, 2, 800)
    );
    assert_eq!(
        worth(&["GGGGGGGGG."], "right right right right soft_drop ccw"),
        (Spin::Mini, 1, 0, 200)
    );
    assert_eq!(
        worth(
            &["GGGGGGGGG."],
            "ccw right right right right right soft_drop"
        ),
        (Spin::None, 1, 0, 100)
    );
}

#[test]
fn the_fifth_kick_makes_a_triple() {
    let slot = [
        "GG........",
        "G.........",
        "G.GGGGGGGG",
        "G..GGGGGGG",
        "G.GGGGGGGG",
    ];
    assert_eq!(
        worth(&slot, "soft_drop left left cw"),
        (Spin::Full, 3, 6, 1600)
    );
}

#[test]
fn a_half_turn_kicks_off_the_floor() {
    let game = play(&setup(Mode::Sprint, "T", &[]), "soft_drop half_turn");
    assert_eq!(
        game.active().unwrap().sorted_cells(),
        [(3, 1), (4, 0), (4, 1), (5, 1)]
    );
}

#[test]
fn quads_in_a_row_add_back_to_back_and_combo_at_the_level_before() {
    let mut game = play(&setup(Mode::Marathon, "IIII", &[QUAD_ROW; 17]), "");
    let gains = [1, 2, 3, 4].map(|n| {
        run(
            &mut game,
            &format!("{} ccw left left left left soft_drop", n * 300),
        );
        let before = game.score();
        run(&mut game, "hard_drop");
        (game.score() - before, game.last_lock().unwrap().attack)
    });
    assert_eq!(gains, [(800, 4), (1250, 5), (1300, 6), (2 * 1350, 6)]);
}

#[test]
fn a_plain_placement_ends_a_combo_and_only_an_easy_clear_ends_back_to_back() {
    let last = |queue, script: String| {
        play(&setup(Mode::Sprint, queue, &[QUAD_ROW; 12]), &script)
            .last_lock()
            .unwrap()
            .clear
    };
    let clear = last("IOI", format!("{QUAD} hard_drop {QUAD}"));
    assert_eq!((clear.back_to_back, clear.combo), (true, 0));
    let game = play(
        &setup(Mode::Sprint, "IT", &[QUAD_ROW; 12]),
        &format!("{QUAD} cw left left left left hard_drop"),
    );
    assert_eq!((game.back_to_back_ready(), game.next_combo()), (false, 2));
}

#[test]
fn a_perfect_clear_adds_its_bonus_and_attacks_with_ten() {
    let game = play(&setup(Mode::Sprint, "O", &["GGGG..GGGG"; 2]), "hard_drop");
    assert_eq!(
        (game.score(), game.stats().attack),
        (2 * 19 + 300 + 1200, 10)
    );
    let game = play(
        &setup(Mode::Sprint, "II", &[QUAD_ROW; 8]),
        &format!("{QUAD} {QUAD}"),
    );
    assert_eq!(game.score(), 2 * (17 + 17) + 800 + 1250 + 3200);
}
