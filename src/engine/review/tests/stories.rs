//! Why a round was lost, on rounds that were built to be lost for a known cause.

use super::*;
use crate::dev::foreign::tetrio_match;
use crate::dev::synthetic::{lost_round, LostRound};
use crate::game::in_play::InPlay;
use crate::game::placement::LockChoice;
use crate::game::versus::Totals;
use crate::game::{Game, Outcome};
use crate::import::ForeignFile;
use crate::review::difference::{Difference, Skill};
use crate::review::story::{Cause, Rescue};
use serde_json::json;

const ROUNDS_PER_CAUSE: usize = 5;

fn told(replay: &Replay) -> Review {
    let mut review = Review::new(replay).unwrap();
    while review.work_on_stories(u32::MAX) {}
    review
}

fn rounds_lost_to(cause: Cause) -> impl Iterator<Item = LostRound> {
    (1..).filter_map(move |seed| lost_round(cause, seed))
}

/// Plays the saving line in a new game, which takes only the moves that buttons could make.
fn assert_survives(rescue: &Rescue) {
    let mut game = Game::by_placements(&rescue.setup);
    for saving_move in &rescue.moves {
        assert!(!rescue.is_survived_in(&game) || game.board().height() > 14);
        game.advance_to(saving_move.ms);
        let step = saving_move.step;
        let is_the_move = |choice: &LockChoice| {
            let InPlay::Standard(location) = choice.piece else {
                return false;
            };
            location.sorted_cells() == step.location.sorted_cells()
                && choice.spin == step.clear.spin
        };
        let choice = game.placements().into_iter().find(is_the_move).unwrap();
        game.place(choice, 0);
    }
    game.advance_to(game.time_ms() + 1000);
    assert_eq!(game.outcome(), Outcome::Playing);
    assert!(game.time_ms() > rescue.lost_at_ms && game.pending_rows() == 0);
    assert_eq!(rescue.routes().len(), rescue.moves.len());
}

#[test]
fn each_cause_is_named_with_its_move_and_each_saving_line_survives() {
    for cause in [
        Cause::Misdrop,
        Cause::Greed,
        Cause::MissedCancel,
        Cause::Outpaced,
    ] {
        let mut right = 0;
        for round in rounds_lost_to(cause).take(ROUNDS_PER_CAUSE) {
            let review = told(&round.replay);
            let story = &review.stories()[0];
            let has_right_move = match (story.move_index(), round.moves) {
                (Some(index), Some(at_fault)) => at_fault.contains(&index),
                (index, at_fault) => index.is_none() && at_fault.is_none(),
            };
            right += usize::from(story.cause() == cause && has_right_move);
            if let Some(point) = story.turning_point() {
                assert_survives(&point.rescue);
            }
        }
        assert!(right >= ROUNDS_PER_CAUSE - 1, "{cause:?}: {right}");
    }
}

#[test]
fn the_story_is_the_same_in_slices_and_is_printed_and_its_move_is_a_key_moment() {
    let round = rounds_lost_to(Cause::Misdrop).next().unwrap();
    let mut review = Review::new(&round.replay).unwrap();
    assert!(review.awaits_story_of(0));
    while review.work(700) {}
    let index = told(&round.replay).stories()[0].move_index().unwrap();
    let report: Value = serde_json::from_str(&review.to_json(&DebugWords)).unwrap();
    assert_eq!(
        report["story"],
        json!({"cause": "misdrop", "move": index + 1, "text": "Misdrop"})
    );
    assert_eq!(review.key_moments(1, None), [index]);
}

#[test]
fn a_rescue_meets_the_rows_and_holes_that_really_rose_in_an_imported_round() {
    let file = ForeignFile::read(&tetrio_match(&["Ana", "Ben"], 1, 7))
        .unwrap()
        .unwrap();
    let round = file.follow_round(0);
    assert!(
        told(&round.replay(0).unwrap()).stories().is_empty(),
        "Ana won"
    );

    let review = told(&round.replay(1).unwrap());
    let rescue = &review.stories()[0].turning_point().unwrap().rescue;
    assert_survives(rescue);
    let last_board = round.games[1].ending.board();
    let real_hole = last_board.rows()[0].trailing_ones() as u8;
    let from_the_start = review.rounds()[0].garbage_from(0, 0..u32::MAX);
    assert_eq!(
        (from_the_start[0].rows, from_the_start[0].hole),
        (6, Some(real_hole))
    );

    let timeline = &review.rounds()[0].wells[0];
    assert_eq!(
        timeline.samples.iter().map(|sample| sample.pending).max(),
        Some(6)
    );
    assert_eq!(
        usize::from(timeline.at(u32::MAX).height),
        last_board.height()
    );
}

#[test]
fn the_difference_is_whatever_would_have_earned_the_loser_most() {
    let loser = Totals {
        attack: 50,
        pieces: 100,
        time_ms: 100_000,
        received: 50,
        cancelled: 10,
        dug: 20,
        ..Totals::default()
    };
    let winner = Totals { wins: 1, ..loser };
    let skill_of = |winner| Difference::between([loser, winner]).map(|found| found.skill);
    assert_eq!(
        skill_of(Totals {
            pieces: 200,
            attack: 110,
            ..winner
        }),
        Some(Skill::Speed)
    );
    assert_eq!(
        skill_of(Totals {
            pieces: 110,
            attack: 90,
            ..winner
        }),
        Some(Skill::Efficiency)
    );
    assert_eq!(
        skill_of(Totals {
            attack: 55,
            dug: 38,
            ..winner
        }),
        Some(Skill::Digging)
    );
    assert_eq!(skill_of(winner), None);
    assert_eq!(loser.vs_score_in_tenths(), 700);
}
