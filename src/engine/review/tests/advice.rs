//! Gains, advice about garbage, excuses, and tries of more than one piece.

use super::*;
use crate::dev::synthetic::at_level;
use crate::game::rule_book::RuleBook;
use crate::game::setup::{Carried, ScriptedGarbage};
use crate::game::Game;
use crate::review::gain::Measure;
use crate::review::verdict::{Grade, Verdict};
use crate::review::Payoff;
use serde_json::json;

const BESIDE_A_WELL: &str = "GGGGGGGGG.";

/// Lays an I flat beside an open well after two seconds. Six rows arrive at `attack_ms`.
fn flat_i(height: usize, attack_ms: u32) -> Verdict {
    let start = json!({"board": vec![BESIDE_A_WELL; height], "queue": "ISZSZSZ", "hold": "O"});
    let replay = replay_from_json(json!({
        "mode": "versus",
        "start": start,
        "garbage": [{"ms": attack_ms, "rows": 6, "hole": 0}],
        "inputs": [[2000, "+hard_drop"]],
    }));
    finished_review(&replay).move_at(0).verdict
}

#[test]
fn garbage_counts_if_it_showed_in_time_to_react_and_there_was_no_room_for_it() {
    let in_time = flat_i(12, 1000);
    assert_eq!(in_time.reason, Some(Reason::MissesCancel));
    let gain = in_time.gain.unwrap();
    assert_eq!((gain.measure, gain.played), (Measure::Cancelled, 0));
    assert!(gain.better >= 4);
    assert_ne!(flat_i(12, 1800).reason, Some(Reason::MissesCancel));
    assert_ne!(flat_i(4, 1000).reason, Some(Reason::MissesCancel));
}

#[test]
fn a_surge_should_be_spent_on_a_spike() {
    let mut rows = vec!["GGGGGGGG.."];
    rows.extend(["GGG.GGGGGG"; 12]);
    let setup = Setup {
        rule_book: RuleBook::League,
        carried: Carried {
            difficult_streak: 9,
            pieces: 50,
            ..Carried::default()
        },
        garbage: vec![ScriptedGarbage {
            ms: 0,
            rows: 8,
            hole: Some(0),
        }],
        ..position(Mode::Versus, &rows, "OSZSZSZ")
    };
    let mut game = PlacementGame::new(setup);
    game.wait(1000);
    game.place(at(Piece::O, 0, 0, 13)).unwrap();
    let verdict = finished_review(&game.replay()).move_at(0).verdict;
    assert!(
        matches!(verdict.reason, Some(Reason::KeepsSurge | Reason::TopsOut)),
        "{verdict:?}"
    );

    let retry = finished_review(&game.replay()).retry(0).unwrap();
    let again = Game::from_setup(&retry.setup);
    assert_eq!((again.charged_surge(), again.pending_rows()), (8, 8));
}

#[test]
fn every_fault_has_a_gain_and_none_was_advised_one_piece_earlier() {
    let mut faults = 0;
    for (level, seed) in [(1, 1), (2, 2), (3, 3)] {
        let review = finished_review(&at_level(level, seed, 50));
        for (index, graded) in review.moves().enumerate().skip(1) {
            let verdict = graded.verdict;
            assert_eq!(verdict.gain.is_some(), verdict.grade >= Grade::Inaccuracy);
            let Some(gain) = verdict.gain else { continue };
            faults += 1;
            assert!(gain.difference() > 0);
            let earlier = review.moment(index - 1).unwrap();
            let advised = earlier.better_line.get(1).map(|step| step.location);
            let played = review.moment(index).unwrap().player_step.location;
            assert!(earlier.verdict.grade != Grade::Best || advised != Some(played));
        }
    }
    assert!(faults > 10, "{faults}");
}

#[test]
fn a_roof_is_excused_only_if_garbage_came_before_the_t() {
    let rows = ["G.........", "G....GG...", "GGG.GGGG.G"];
    let verdict_with = |garbage| {
        let setup = Setup {
            garbage,
            ..position(Mode::Versus, &rows, "OOOOOOOOO")
        };
        let mut game = PlacementGame::new(setup);
        game.place(at(Piece::O, 0, 4, 2)).unwrap();
        game.wait(1000);
        game.place(at(Piece::O, 0, 0, 3)).unwrap();
        finished_review(&game.replay()).move_at(0).verdict
    };
    let unused = verdict_with(Vec::new());
    assert!(unused.grade >= Grade::Inaccuracy, "{unused:?}");
    let spoilt = verdict_with(vec![ScriptedGarbage {
        ms: 200,
        rows: 5,
        hole: Some(0),
    }]);
    assert_eq!(
        (spoilt.grade, spoilt.plan),
        (Grade::Good, Some(Payoff::SpoiltSpin))
    );
}

#[test]
fn a_long_perfect_clear_is_a_key_moment_only_for_a_strong_player_and_a_try_must_finish_it() {
    let setup = position(Mode::Versus, &["GG........", "GG........"], "OOOOOO");
    let review = finished_review(&replay_of_moves(setup, &[at(Piece::O, 0, 0, 2)]));
    assert_eq!(review.key_moments(5, Some(95)), [0]);
    assert_eq!(review.key_moments(5, Some(70)), [0; 0]);
    assert_eq!(review.retry(0).unwrap().setup.piece_limit, Some(4));

    let falls_short = |last: Placement| {
        let line = [
            at(Piece::O, 0, 2, 0),
            at(Piece::O, 0, 4, 0),
            at(Piece::O, 0, 6, 0),
            last,
        ];
        review.attempt(0, &line).unwrap().falls_short
    };
    assert!(falls_short(at(Piece::O, 0, 0, 2)));
    assert!(!falls_short(at(Piece::O, 0, 8, 0)));
}
