//! Short versions of the measurements that the `grading` tool makes.

use super::{finished_review, replay_from_json};
use crate::dev::synthetic::{at_level, clean_sprint, with_planted_holes};
use crate::game::mode::Mode;
use crate::review::advice::Attempt;
use crate::review::verdict::Grade;
use crate::review::Review;
use serde_json::json;

/// Grades one move, which is much quicker than running the whole review.
fn grade_one_move(review: &Review, index: usize) -> Grade {
    let logged = review.log.moves[index];
    let board = review.log.board_before(index);
    let mut attempt = Attempt::new(review.aim(), logged.knowledge, board, logged.player_move);
    while attempt.work(u32::MAX) {}
    attempt.moment().unwrap().verdict.grade
}

#[test]
fn planted_holes_are_mistakes() {
    let mut grades = Vec::new();
    for mode in [Mode::Sprint, Mode::Dig, Mode::Marathon, Mode::Versus] {
        for seed in 1..=3 {
            let game = with_planted_holes(mode, seed, 100, usize::MAX);
            let review = Review::new(&game.replay).unwrap();
            for index in game.planted_moves {
                grades.push(grade_one_move(&review, index));
            }
        }
    }

    let caught = grades
        .iter()
        .filter(|&&grade| grade >= Grade::Mistake)
        .count();
    assert!(grades.len() >= 100, "{grades:?}");
    assert!(caught * 100 >= grades.len() * 90, "{grades:?}");
}

#[test]
fn a_clean_low_sprint_scores_well_without_big_clears() {
    let review = finished_review(&clean_sprint(1, 2).unwrap());
    assert!(review.accuracy() >= 85);
    for graded in review.moves() {
        assert!(graded.verdict.grade < Grade::Mistake, "{graded:?}");
    }
}

#[test]
fn a_stronger_bot_is_more_accurate() {
    let weak = finished_review(&at_level(1, 1, 40)).accuracy();
    let strong = finished_review(&at_level(6, 1, 40)).accuracy();
    assert!(weak < strong, "{weak} {strong}");
}

#[test]
fn dropping_every_piece_in_the_middle_scores_badly() {
    let mut inputs = Vec::new();
    for ms in (200..6000).step_by(200) {
        inputs.push(json!([ms, "+hard_drop"]));
        inputs.push(json!([ms + 100, "-hard_drop"]));
    }
    for mode in ["marathon", "sprint", "dig"] {
        let review = finished_review(&replay_from_json(json!({"mode": mode, "inputs": inputs})));
        assert!(review.accuracy() < 50, "{mode} {}", review.accuracy());

        let health: Vec<u8> = review.moves().map(|graded| graded.verdict.health).collect();
        let never_rises = health.is_sorted_by(|earlier, later| earlier >= later);
        assert!(never_rises, "{health:?}");
        assert_eq!(health.last(), Some(&0));
    }
}
