//! The puzzles that ship, the search that proves them, and the rating that they give.

use super::{outcome_with_no_solution, PUZZLES};
use crate::dev::puzzles::proof::{prove, Flaw};
use crate::formats::replay_file;
use crate::game::task::{Task, TaskKind};
use crate::game::Outcome;
use crate::learn::daily::Day;
use crate::learn::learning::Learning;
use crate::learn::problem::puzzle_setup;
use crate::learn::puzzles::{of_day, Puzzle, Theme, FIRST_COLLECTION};
use crate::learn::rating::{chance, FIRST_RATING};
use crate::rules::randomizer::{Dice, MAX_PREVIEWS};
use std::collections::HashSet;

#[test]
fn every_puzzle_is_finished_by_its_inputs_and_failed_without() {
    let lines = include_str!("../../../../assets/puzzles.jsonl").lines();
    for (line, puzzle) in lines.zip(PUZZLES.iter()) {
        let parsed = replay_file::from_text(line).unwrap();
        assert!(parsed.warnings.is_empty(), "{line}");
        let outcome = parsed.replay.verify().unwrap().outcome();
        assert_eq!(outcome, Outcome::Finished, "{line}");
        let unsolved = outcome_with_no_solution(puzzle.problem());
        assert!(
            matches!(unsolved, Outcome::Failed | Outcome::ToppedOut),
            "{line}"
        );
        assert_eq!(puzzle.id, puzzle.problem().id());
        let is_all_in_sight = puzzle.problem().setup.start.queue.len() <= 1 + MAX_PREVIEWS;
        assert!(is_all_in_sight, "{line}");
    }
}

#[test]
fn there_are_enough_of_every_kind() {
    let count = |is_counted: &dyn Fn(&Puzzle) -> bool| {
        let dealt = PUZZLES.iter().filter(|puzzle| !puzzle.is_retired);
        dealt.filter(|puzzle| is_counted(puzzle)).count()
    };
    let ids: HashSet<_> = PUZZLES.iter().map(|puzzle| &puzzle.id).collect();
    assert_eq!(ids.len(), PUZZLES.len());
    assert!(count(&|_| true) >= 2000);
    assert!(count(&|puzzle| puzzle.rating >= 1500) >= 500);
    assert!(count(&|puzzle| !puzzle.problem().setup.garbage.is_empty()) >= 300);
    for theme in Theme::ALL {
        assert!(count(&|puzzle| puzzle.theme == theme) >= 50, "{theme:?}");
    }
}

#[test]
fn past_days_keep_their_puzzles_and_later_days_get_new_ones() {
    let puzzle_of = |day| of_day(Day::new(day).unwrap(), &PUZZLES);
    for day in 20_000..=20_818 {
        assert_eq!(puzzle_of(day) as u64, day * 7919 % 311);
    }
    assert_eq!([&PUZZLES[0].id, &PUZZLES[310].id], ["dba8d97f", "a6273c22"]);
    let next_year: HashSet<usize> = (20_819..20_819 + 365).map(puzzle_of).collect();
    assert_eq!(next_year.len(), 365);
    assert!(next_year.iter().all(|&index| index >= FIRST_COLLECTION));
}

#[test]
fn the_search_proves_a_sample_of_the_puzzles_again() {
    for puzzle in PUZZLES[FIRST_COLLECTION..].iter().step_by(23) {
        let setup = &puzzle.problem().setup;
        let proof = prove(setup, setup.goal.task.unwrap()).unwrap();
        assert!(
            proof.solutions.contains(&puzzle.problem().solution),
            "{}",
            puzzle.id
        );
    }
}

#[test]
fn the_search_names_what_is_wrong_with_a_puzzle() {
    let flaw = |rows: &[&str], queue: &str, kind, count| {
        let setup = puzzle_setup(rows, queue, "").unwrap();
        prove(&setup, Task { kind, count }).err()
    };
    let well = ["GGGGGGG...", "GGGGGGG...", "GGGGGGGGG.", "GGGGGGGGG."];
    assert_eq!(flaw(&well, "OI", TaskKind::Quads, 1), None);
    assert_eq!(
        flaw(&well, "SI", TaskKind::Quads, 1),
        Some(Flaw::NoSolution)
    );
    assert_eq!(flaw(&well, "OIT", TaskKind::Quads, 1), Some(Flaw::Trivial));
    assert_eq!(
        flaw(&["GGGGG....."], "LJ", TaskKind::Lines, 1),
        Some(Flaw::ManySolutions)
    );
}

#[test]
fn nine_in_ten_players_of_fixed_strength_settle_within_100_points_in_40_puzzles() {
    // The share is close to what 40 results allow at best, so a smaller sample would pass or fail by chance.
    const PLAYERS: u64 = 400;
    let mut settled = 0;
    let strengths = (600..=2200).step_by(200);
    for strength in strengths.clone() {
        let has_settled = |&seed: &u64| rating_after_40(strength, seed).abs_diff(strength) <= 100;
        let count = (0..PLAYERS).filter(has_settled).count();
        println!("{strength}: {count} of {PLAYERS}");
        settled += count;
    }
    assert!(
        10 * settled >= 9 * PLAYERS as usize * strengths.count(),
        "{settled}"
    );
}

fn rating_after_40(strength: u32, seed: u64) -> u32 {
    let mut dice = Dice::new(seed * 10_000 + u64::from(strength));
    let mut learning = Learning::default();
    let mut last = None;
    for _ in 0..40 {
        let index = learning.next_puzzle(&PUZZLES, None, last);
        let odds = chance(strength.into(), PUZZLES[index].rating);
        learning.note_puzzle(&PUZZLES[index], f64::from(dice.roll(1000)) < 1000.0 * odds);
        last = Some(index);
    }
    assert!(!learning.rating().is_provisional());
    learning.rating().value
}

#[test]
fn one_solve_moves_a_newcomer_only_so_far_and_leaves_the_rating_provisional() {
    let mut learning = Learning::default();
    let index = learning.next_puzzle(&PUZZLES, None, None);
    learning.note_puzzle(&PUZZLES[index], true);
    let rating = learning.rating();
    assert!(
        (100..=300).contains(&(rating.value - FIRST_RATING)),
        "{rating}"
    );
    assert!(rating.to_string().ends_with('?'));
}

#[test]
fn puzzles_go_on_once_all_of_a_theme_are_solved() {
    let mut learning = Learning::default();
    let count = PUZZLES
        .iter()
        .filter(|puzzle| puzzle.theme == Theme::Quad && !puzzle.is_retired)
        .count();
    let mut last = None;
    for _round in 0..2 {
        let mut seen = HashSet::new();
        for _ in 0..count {
            let index = learning.next_puzzle(&PUZZLES, Some(Theme::Quad), last);
            learning.note_puzzle(&PUZZLES[index], true);
            assert!(seen.insert(index) && PUZZLES[index].theme == Theme::Quad);
            last = Some(index);
        }
    }
}
