//! Spins, points and attack.

use super::*;
use crate::rules::scoring::Spin;

/// What a hard drop at the end of a script is worth.
struct Worth {
    spin: Spin,
    lines: u32,
    attack: u32,
    points: u64,
}

fn hard_drop(game: &mut Game) -> Worth {
    let score_before = game.score();
    run(game, "hard_drop");
    let lock = game.last_lock().unwrap();
    Worth {
        spin: lock.clear.spin,
        lines: lock.lines,
        attack: lock.attack,
        points: game.score() - score_before,
    }
}

/// Plays a T by `script` and hard drops it. The script must leave it resting, so that the drop scores no points.
fn worth_of_t(board: &[&str], script: &str) -> Worth {
    hard_drop(&mut sprint("TO", board, script))
}

#[test]
fn a_last_turn_into_three_corners_is_a_spin() {
    let double = worth_of_t(&T_SLOT, "cw soft_drop cw");
    assert_eq!(double.spin, Spin::Full);
    assert_eq!(double.lines, 2);
    assert_eq!(double.attack, 4);
    assert_eq!(double.points, 1200);

    let slot = ["GGGG......", "GGG...GGG.", "GGGG.GGGGG"];
    let single = worth_of_t(&slot, "cw soft_drop cw");
    assert_eq!(single.spin, Spin::Full);
    assert_eq!(single.lines, 1);
    assert_eq!(single.attack, 2);
    assert_eq!(single.points, 800);
}

#[test]
fn a_spin_with_an_open_front_corner_is_mini() {
    let mini = worth_of_t(&["GGGGGGGGG."], "right right right right soft_drop ccw");
    assert_eq!(mini.spin, Spin::Mini);
    assert_eq!(mini.lines, 1);
    assert_eq!(mini.attack, 0);
    assert_eq!(mini.points, 200);
}

#[test]
fn a_fall_into_three_corners_is_no_spin() {
    let plain = worth_of_t(
        &["GGGGGGGGG."],
        "ccw right right right right right soft_drop",
    );
    assert_eq!(plain.spin, Spin::None);
    assert_eq!(plain.lines, 1);
    assert_eq!(plain.attack, 0);
    assert_eq!(plain.points, 100);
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
    let triple = worth_of_t(&slot, "soft_drop left left cw");
    assert_eq!(triple.spin, Spin::Full);
    assert_eq!(triple.lines, 3);
    assert_eq!(triple.attack, 6);
    assert_eq!(triple.points, 1600);
}

#[test]
fn a_half_turn_kicks_off_the_floor() {
    let game = sprint("T", &[], "soft_drop half_turn");
    let cells = game.active().unwrap().sorted_cells();
    assert_eq!(cells, [(3, 1), (4, 0), (4, 1), (5, 1)]);
}

#[test]
fn quads_in_a_row_add_back_to_back_and_combo_at_the_level_before() {
    let mut game = play(&setup(Mode::Marathon, "IIII", &[QUAD_ROW; 17]), "");
    for (points, attack) in [(800, 4), (1250, 5), (1300, 6), (2 * 1350, 6)] {
        // Wait for the clear delay to end.
        game.advance_to(game.time_ms() + 300);
        run(&mut game, "ccw left left left left soft_drop");
        let quad = hard_drop(&mut game);
        assert_eq!(quad.points, points);
        assert_eq!(quad.attack, attack);
    }
}

#[test]
fn a_plain_placement_ends_a_combo_but_not_back_to_back() {
    let game = sprint("IOI", &[QUAD_ROW; 12], &format!("{QUAD} hard_drop {QUAD}"));
    let clear = game.last_lock().unwrap().clear;
    assert!(clear.back_to_back);
    assert_eq!(clear.combo, 0);
}

#[test]
fn an_easy_clear_ends_back_to_back_but_not_a_combo() {
    let script = format!("{QUAD} cw left left left left hard_drop");
    let game = sprint("IT", &[QUAD_ROW; 12], &script);
    assert!(!game.back_to_back_ready());
    assert_eq!(game.next_combo(), 2);
}

#[test]
fn a_perfect_clear_adds_its_bonus_and_attacks_with_ten() {
    let game = sprint("O", &["GGGG..GGGG"; 2], "hard_drop");
    assert_eq!(game.score(), 2 * 19 + 300 + 1200);
    assert_eq!(game.stats().attack, 10);

    let game = sprint("II", &[QUAD_ROW; 8], &format!("{QUAD} {QUAD}"));
    assert_eq!(game.score(), 2 * (17 + 17) + 800 + 1250 + 3200);
}
