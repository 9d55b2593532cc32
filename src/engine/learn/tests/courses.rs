//! Setups of every kind as drills.

use crate::formats::fumen::Diagram;
use crate::game::in_play::InPlay;
use crate::game::mode::Mode;
use crate::game::placement::LockChoice;
use crate::game::setup::Setup;
use crate::game::Game;
use crate::learn::course::{Course, CourseStanding};
use crate::learn::plan::Plan;
use crate::rules::board::Board;
use crate::rules::randomizer::Dice;
use crate::rules::rotation::Rotation;

fn plans_of(pages: &[&[&str]]) -> Vec<Plan> {
    let page = |rows: &&[&str]| Diagram {
        board: Board::from_sketch(rows).unwrap(),
        piece: None,
        locks: true,
        comment: String::new(),
    };
    Plan::of_pages(&pages.iter().map(page).collect::<Vec<_>>())
}

/// Follows the course's own steps to its end.
fn built(pages: &[&[&str]], seed: u64) -> Game {
    let course = Course::deal(&plans_of(pages), Rotation::SRS, &mut Dice::new(seed)).unwrap();
    let mut game = Game::by_placements(&Setup {
        start: course.start(),
        ..Setup::new(Mode::Practice, 0)
    });
    let mut played = Vec::new();
    loop {
        let step = match course.standing(&game, &played) {
            CourseStanding::Building { steps, .. } => steps[0],
            CourseStanding::Spinning(step) => step,
            CourseStanding::Built => return game,
            other => panic!("{other:?} after {played:?}"),
        };
        let choice = LockChoice {
            holds: step.holds,
            piece: InPlay::Standard(step.location),
            spin: step.clear.spin,
        };
        game.place(choice, 0);
        played.push(step.location);
    }
}

#[test]
fn a_perfect_clear_is_built_though_its_rows_clear_on_the_way_and_split_a_piece() {
    let solution = ["GGGGLLLJJJ", "GGGGIIIISJ", "GGGGLTZZSS", "GGGGTTTZZS"];
    for seed in 0..5 {
        let game = built(&[&solution], seed);
        assert_eq!((game.pieces(), game.board().height()), (6, 0));
    }
}

#[test]
fn a_grey_shape_takes_any_pieces_and_two_of_a_kind_are_dealt_though_no_bag_has_them() {
    assert_eq!(built(&[&["GGG......."; 4]], 1).pieces(), 3);
    assert_eq!(built(&[&["OOOO......"; 2]], 1).pieces(), 2);
}

#[test]
fn a_page_that_follows_is_a_stage_even_after_a_clear_and_any_other_is_another_plan() {
    let first: &[&str] = &["........OO", "IIIIGGGGOO"];
    let second: &[&str] = &["J.........", "JJJ.....GG"];
    assert_eq!(plans_of(&[first, second]).len(), 1);
    let game = built(&[first, second], 1);
    assert_eq!(game.board().to_text(), ["J.........", "JJJ.....OO"]);
    assert_eq!(plans_of(&[first, &["IIII......"]]).len(), 2);
}

#[test]
fn a_large_shape_that_cannot_be_filled_is_given_up() {
    let mut rows = vec!["LLLLLLLLL."; 11];
    rows.insert(0, "L.........");
    rows[11] = "LLLLLLLL.L";
    let plans = plans_of(&[&rows]);
    assert_eq!(plans[0].pieces(), 25);
    assert!(Course::deal(&plans, Rotation::SRS, &mut Dice::new(1)).is_none());
}
