//! Tests that grade one move in a made-up position.

use super::{at, finished_review, placement_of, position, replay_of_moves};
use crate::bot::shape::Placement;
use crate::game::button::Button;
use crate::game::goal::Goal;
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::game::setup::Setup;
use crate::game::Game;
use crate::review::advice::Hint;
use crate::review::analyser::Analyser;
use crate::review::line::LineStep;
use crate::review::reason::Reason;
use crate::review::verdict::Grade;
use crate::review::{Moment, Review};
use crate::rules::piece::Piece::{I, J, L, O, S, T};
use crate::rules::scoring::Spin;

const WELL_ROW: &str = "GGGGGGGGG.";
const WELL: [&str; 4] = [WELL_ROW; 4];

fn above_the_well<'a>(rows: &[&'a str]) -> Vec<&'a str> {
    [rows, &WELL].concat()
}

fn review_move(setup: Setup, placement: Placement) -> Moment {
    let replay = replay_of_moves(setup, &[placement]);
    finished_review(&replay).moment(0).unwrap()
}

#[track_caller]
fn assert_fault(moment: &Moment, at_least: Grade, reason: Reason) {
    let verdict = moment.verdict;
    assert!(verdict.grade >= at_least, "{verdict:?}");
    assert_eq!(verdict.reason, Some(reason), "{verdict:?}");
}

#[track_caller]
fn assert_sound(moment: &Moment) {
    let verdict = moment.verdict;
    assert!(verdict.grade <= Grade::Good, "{verdict:?}");
    assert_eq!(verdict.reason, None, "{verdict:?}");
}

#[test]
fn a_covered_hole_is_named() {
    for mode in [Mode::Sprint, Mode::Marathon, Mode::Versus] {
        let setup = position(mode, &["GG.GG.....", "GG.GGG...."], "OLJSZI");
        let moment = review_move(setup, at(O, 0, 1, 2));
        assert_fault(&moment, Grade::Mistake, Reason::CoversHole);
    }
}

#[test]
fn where_the_better_move_makes_a_hole_too_the_reason_says_so() {
    let rows = [
        ".GG.G.G...",
        ".GG.G.GG..",
        ".GGGGGGG..",
        WELL_ROW,
        WELL_ROW,
        WELL_ROW,
    ];
    let mut setup = position(Mode::Sprint, &rows, "");
    setup.seed = 355;
    let moment = review_move(setup, at(L, 3, 6, 5));
    assert_fault(&moment, Grade::Mistake, Reason::LeavesWorseHole);
}

#[test]
fn a_blocked_well_is_named() {
    let setup = position(Mode::Marathon, &WELL, "OLISZJ");
    let moment = review_move(setup, at(O, 0, 8, 4));
    assert_fault(&moment, Grade::Mistake, Reason::BlocksWell);
}

#[test]
fn a_missed_spin_is_a_fault_only_where_spins_count() {
    let rows = ["GGGG..GGGG", "GGG...GGGG", "GGGG.GGGGG"];
    let on_top = at(T, 0, 0, 3);

    let in_versus = review_move(position(Mode::Versus, &rows, "TOOOOO"), on_top);
    assert_fault(&in_versus, Grade::Mistake, Reason::MissesTSpin(2));
    assert_eq!(in_versus.better_line[0].clear.lines, 2);
    assert_eq!(in_versus.better_line[0].clear.spin, Spin::Full);

    let in_sprint = review_move(position(Mode::Sprint, &rows, "TOOOOO"), on_top);
    assert_ne!(in_sprint.verdict.reason, Some(Reason::MissesTSpin(2)));
}

#[test]
fn a_spin_and_its_roof_are_sound() {
    let roofed = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
    let spin = Placement {
        spin: Spin::Full,
        ..at(T, 2, 3, 0)
    };
    assert_sound(&review_move(
        position(Mode::Versus, &roofed, "TOLJIS"),
        spin,
    ));

    let open = ["GGG...GGGG", "GGGG.GGGGG", "GGGG.GGGGG"];
    let roof = at(I, 0, 0, 3);
    assert_sound(&review_move(position(Mode::Versus, &open, "ITOLJS"), roof));
}

#[test]
fn either_side_of_an_empty_well_is_sound() {
    for mode in [Mode::Sprint, Mode::Marathon, Mode::Versus] {
        for x in [0, 6] {
            let setup = position(mode, &[], "IOLJSZ");
            assert_sound(&review_move(setup, at(I, 0, x, 0)));
        }
    }
}

#[test]
fn the_better_move_may_use_hold() {
    let setup = position(Mode::Sprint, &["G.G.G.G.G."], "OIIIII");
    let moment = review_move(setup, at(O, 0, 4, 1));
    assert_fault(&moment, Grade::Mistake, Reason::CoversHole);
    assert!(!moment.player_step.holds);
    assert!(moment.better_line[0].holds);
    assert_eq!(moment.better_line[0].location.piece, I);
}

#[test]
fn a_needless_top_out_is_a_blunder() {
    let setup = position(Mode::Marathon, &[WELL_ROW; 18], "JIOLSZ");
    let moment = review_move(setup, at(J, 1, 4, 18));
    assert_fault(&moment, Grade::Blunder, Reason::TopsOut);
    assert_eq!(moment.verdict.health, 0);
}

/// Reviews a move with one line left to clear.
fn review_last_line(aim: Aim, rows: &[&str], queue: &str, placement: Placement) -> Moment {
    let mut setup = position(Mode::Marathon, rows, queue);
    setup.goal = Goal::lines(1);
    let mut review = Review::new(&replay_of_moves(setup, &[placement])).unwrap();
    review.analyser = Analyser::new(aim);
    while review.work(u32::MAX) {}
    review.moment(0).unwrap()
}

#[test]
fn a_race_should_finish_at_once_and_may_leave_any_mess() {
    let rows = ["GGGGGGGG..", "GGGGGGGGG."];
    let late = review_last_line(Aim::Stack, &rows, "JOOOOO", at(J, 0, 7, 2));
    assert!(late.verdict.grade > Grade::Best, "{late:?}");
    assert_eq!(late.better_line.len(), 1, "{late:?}");

    let rows = ["GGGGGGGG..", "GGGGGGGG.."];
    let messy = review_last_line(Aim::Stack, &rows, "SOOOOO", at(S, 1, 8, 0));
    assert_eq!(messy.verdict.grade, Grade::Best);
}

#[test]
fn a_game_for_score_should_finish_with_the_most_points() {
    let rows = above_the_well(&["GGGGG....."]);
    let hasty = review_last_line(Aim::Score, &rows, "JIOOOO", at(J, 2, 7, 3));
    assert_fault(&hasty, Grade::Mistake, Reason::BlocksWell);
    let patient = review_last_line(Aim::Score, &rows, "OOIOOO", at(O, 0, 0, 5));
    assert_sound(&patient);
}

#[test]
fn pieces_past_the_previews_change_nothing() {
    let placement = at(S, 1, 0, 4);
    let lucky = review_move(position(Mode::Versus, &WELL, "SZOLJOIIII"), placement);
    let unlucky = review_move(position(Mode::Versus, &WELL, "SZOLJOTSZS"), placement);
    assert_eq!(lucky.verdict, unlucky.verdict);
}

fn hinted_step(game: &Game) -> LineStep {
    let mut hint = Hint::new(game, Aim::Score).unwrap();
    while hint.work(500) {}
    hint.line()[0]
}

#[test]
fn a_placement_out_of_reach_at_high_gravity_is_not_suggested() {
    let rows = above_the_well(&[".......G.."; 6]);
    let suggests_the_quad = |level| {
        let mut setup = position(Mode::Marathon, &rows, "IIIIII");
        setup.level = level;
        hinted_step(&Game::from_setup(&setup)).clear.lines == 4
    };
    assert!(suggests_the_quad(1));
    assert!(!suggests_the_quad(15));
}

#[test]
fn a_hint_respects_a_used_hold_and_is_graded_best() {
    let setup = position(Mode::Practice, &WELL, "ISZOLJT");
    let mut game = Game::from_setup(&setup);
    let hinted = hinted_step(&game);
    let followed = review_move(setup, Placement::at(hinted.location, hinted.clear.spin));
    assert_eq!(followed.verdict.grade, Grade::Best);

    game.press(0, Button::Hold);
    let after_hold = hinted_step(&game);
    assert_eq!(after_hold.location.piece, S);
    assert!(!after_hold.holds);
}

fn retry_first_move(review: &Review, placement: Placement) -> Moment {
    let mut setup = Setup::new(Mode::Practice, 9);
    setup.start = review.retry(0).unwrap().setup.start;
    let retried = replay_of_moves(setup, &[placement]).play();
    let lock = retried.game().last_lock().unwrap();
    let mut attempt = review.attempt(0, &[placement_of(lock)]).unwrap();
    while attempt.work(700) {}
    attempt.moment().unwrap()
}

#[test]
fn a_retry_is_graded_like_the_game() {
    let blocking_move = at(O, 0, 8, 4);
    let setup = position(Mode::Marathon, &WELL, "OLISZJ");
    let review = finished_review(&replay_of_moves(setup, &[blocking_move]));
    let original = review.moment(0).unwrap();
    assert_eq!(retry_first_move(&review, blocking_move), original);

    let better_move = Placement::at(original.better_line[0].location, Spin::None);
    let improved = retry_first_move(&review, better_move);
    assert_eq!(improved.verdict.grade, Grade::Best);

    let other_position = position(Mode::Practice, &[], "O");
    let other_game = replay_of_moves(other_position, &[at(O, 0, 0, 0)]).play();
    let other_lock = other_game.game().last_lock().unwrap();
    assert!(review.attempt(0, &[placement_of(other_lock)]).is_none());
}
