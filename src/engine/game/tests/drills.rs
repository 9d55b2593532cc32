//! Survival, Master, Zen, and races of other lengths.

use super::*;
use crate::game::custom::CustomRules;
use crate::game::grade::MasterGrade;

#[test]
fn a_race_ends_at_its_chosen_length() {
    let mut short = setup(Mode::Sprint, "OOOOO", &[]);
    short.set_length(2);
    assert_eq!(play(&short, TWO_ROWS_OF_OS).outcome(), Outcome::Finished);

    for (rows, dealt_at_once) in [(3, 3), (10, 10), (100, 10)] {
        let mut dig = Setup::new(Mode::Dig, 1);
        dig.set_length(rows);
        let game = Game::from_setup(&dig);
        assert_eq!(
            (game.rows_left(), game.board().height()),
            (Some(rows), dealt_at_once)
        );
    }
}

/// The size of each attack. With no gravity nothing locks, so every attack is still pending at the end.
fn attacks_in_ten_minutes(garbage_per_minute: u32) -> Vec<u32> {
    let rules = CustomRules {
        garbage_per_minute,
        gravity: crate::game::ruleset::Gravity::Off,
        ..CustomRules::DEFAULT
    };
    let game = play(&Setup::new(Mode::Custom, 5).with_custom(rules), "600000");
    game.pending_attacks().map(|(rows, _)| rows).collect()
}

#[test]
fn timed_garbage_keeps_its_rate_in_attacks_of_one_to_four_rows() {
    for rate in [5, 30, 200] {
        let attacks = attacks_in_ten_minutes(rate);
        let rows: u32 = attacks.iter().sum();
        assert!(
            (10 * rate - 3..=10 * rate).contains(&rows),
            "{rate}: {rows}"
        );
        assert_eq!(
            (attacks.iter().min(), attacks.iter().max()),
            (Some(&1), Some(&4))
        );
    }
    assert_eq!(attacks_in_ten_minutes(0), [0; 0]);
}

#[test]
fn a_quad_cancels_survivals_garbage() {
    let mut survival = setup(
        Mode::Survival,
        "I",
        &[".GGGGGGGG.", QUAD_ROW, QUAD_ROW, QUAD_ROW, QUAD_ROW],
    );
    survival.garbage_per_minute = Some(200);
    let mut game = play(&survival, "3000");
    let pending = game.pending_rows();
    run(&mut game, QUAD);
    assert_eq!(game.pending_rows(), pending - 4);
}

#[test]
fn a_master_piece_rests_as_it_appears_and_as_it_leaves_a_ledge() {
    let master = setup(Mode::Master, "OO", &["....GG....", "....GG...."]);
    assert_eq!(corner(&play(&master, "")), (4, 2));
    assert_eq!(corner(&play(&master, "left left")), (2, 0));
    // The piece can't climb back onto the ledge.
    assert_eq!(corner(&play(&master, "left left right")), (2, 0));
}

#[test]
fn masters_delays_shrink_until_level_20() {
    for (level, lock_ms, entry_ms) in [(1, 500, 400), (11, 350, 240), (20, 215, 96), (21, 215, 96)]
    {
        let master = Setup {
            level,
            ..setup(Mode::Master, "OO", &[])
        };
        let game = play(&master, &lock_ms.to_string());
        assert_eq!(locked_at_ms(&game), Some(lock_ms));
        assert_eq!(game.delay_ends_at(), Some((lock_ms + entry_ms) * MS));
    }
}

#[test]
fn masters_grade_goes_by_the_score() {
    let grades = [0, 999, 1000, 50_000, 70_000, 410_000, 480_000, u64::MAX]
        .map(|score| MasterGrade::of(score).to_string());
    assert_eq!(grades, ["9", "9", "8", "1", "S1", "S9", "GM", "GM"]);
}

#[test]
fn a_full_zen_well_empties_and_play_goes_on() {
    let mut game = play(&setup(Mode::Zen, "", &[]), "");
    let mut heights = Vec::new();
    for _ in 0..60 {
        run(&mut game, "hard_drop");
        heights.push(game.board().height());
    }
    assert_eq!((game.outcome(), game.pieces()), (Outcome::Playing, 60));
    assert!(
        heights.iter().filter(|&&height| height == 0).count() >= 3,
        "{heights:?}"
    );
}
