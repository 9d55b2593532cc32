//! Perfect clears that only the solver is sure to see.

use super::{at, finished_review, position, replay_of_moves};
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::game::Game;
use crate::replay::Replay;
use crate::review::advice::Hint;
use crate::review::verdict::Grade;
use crate::rules::piece::Piece::I;

const FOUR_ROWS: [&str; 4] = ["GGGG......", "GGG.......", "GGGG......", "GGGGG....."];

#[test]
fn a_hint_finds_a_six_piece_perfect_clear_and_each_of_its_moves_is_best() {
    let setup = position(Mode::Practice, &FOUR_ROWS, "ITLOJZS");
    let game: Game = Replay::new(setup.clone()).play().game().clone();
    let mut hint = Hint::new(&game, Aim::Score).unwrap();
    while hint.work(1000) {}
    let line = hint.line();
    assert_eq!(line.len(), 6);
    assert!(line[5].clear.perfect);

    let moves: Vec<_> = line
        .iter()
        .map(|step| crate::bot::shape::Placement::at(step.location, step.clear.spin))
        .collect();
    let review = finished_review(&replay_of_moves(setup, &moves));
    assert!(review
        .moves()
        .all(|graded| graded.verdict.grade == Grade::Best));
}

#[test]
fn giving_up_a_sure_perfect_clear_is_a_fault_whose_better_line_makes_it() {
    let setup = position(Mode::Ultra, &FOUR_ROWS, "ITLOJZS");
    let review = finished_review(&replay_of_moves(setup, &[at(I, 0, 0, 4)]));
    let moment = review.moment(0).unwrap();
    assert!(moment.verdict.grade >= Grade::Inaccuracy);
    assert!(moment.better_line.last().unwrap().clear.perfect);
}
