//! Short forms of what the `grading` example measures.

use super::*;
use crate::dev::synthetic::{at_level, clean_sprint, with_planted_holes};

/// Grades one move of a review, and no other.
fn grade(review: &Review, index: usize) -> Grade {
    let turn = review.record.turns[index];
    let mut attempt = Attempt::new(
        review.aim(),
        turn.sight,
        review.record.board_before(index),
        turn.played,
    );
    while attempt.work(u32::MAX) {}
    attempt.moment().unwrap().verdict.grade
}

#[test]
fn planted_holes_are_mistakes() {
    let mut grades = Vec::new();
    for mode in [Mode::Sprint, Mode::Dig, Mode::Marathon, Mode::Versus] {
        for seed in 1..=3 {
            let (replay, planted) = with_planted_holes(mode, seed, 100, usize::MAX);
            let review = Review::new(&replay).unwrap();
            grades.extend(planted.into_iter().map(|index| grade(&review, index)));
        }
    }

    let caught = grades
        .iter()
        .filter(|&&grade| grade >= Grade::Mistake)
        .count();
    assert!(
        grades.len() >= 100 && caught * 100 >= grades.len() * 90,
        "{grades:?}"
    );
}

#[test]
fn a_clean_low_sprint_scores_well_without_big_clears() {
    let review = reviewed(&clean_sprint(1, 2).unwrap());
    assert!(review.accuracy() >= 85);
    assert!(review
        .moves()
        .all(|graded| graded.verdict.grade < Grade::Mistake));
}

#[test]
fn a_stronger_bot_is_more_accurate() {
    let [weak, strong] = [1, 6].map(|level| reviewed(&at_level(level, 1, 40)).accuracy());
    assert!(weak < strong, "{weak} {strong}");
}

#[test]
fn dropping_every_piece_in_the_middle_scores_badly() {
    let inputs: Vec<Value> = (1..60)
        .map(|n| {
            json!([
                n * 100,
                if n % 2 == 0 {
                    "+hard_drop"
                } else {
                    "-hard_drop"
                }
            ])
        })
        .collect();
    for mode in ["marathon", "sprint", "dig"] {
        let review = reviewed(&parsed(json!({"mode": mode, "inputs": inputs})));
        assert!(review.accuracy() < 50, "{mode} {}", review.accuracy());
        let health: Vec<u8> = review.moves().map(|graded| graded.verdict.health).collect();
        assert!(
            health.is_sorted_by(|earlier, later| earlier >= later) && health[health.len() - 1] == 0,
            "{health:?}"
        );
    }
}
