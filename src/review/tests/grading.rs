//! One move in a made-up position.

use super::*;
use crate::game::Game;
use crate::review::advice::Hint;
use crate::review::reason::Reason;
use Piece::*;

const WELL: [&str; 4] = ["GGGGGGGGG."; 4];
const SLOT: [&str; 3] = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];

fn moment(setup: Setup, placement: Placement) -> Moment {
    reviewed(&played(setup, &[placement])).moment(0).unwrap()
}

#[track_caller]
fn assert_fault(moment: &Moment, least: Grade, reason: Reason) {
    assert!(
        moment.verdict.grade >= least && moment.verdict.reason == Some(reason),
        "{:?}",
        moment.verdict
    );
}

#[track_caller]
fn assert_sound(moment: &Moment) {
    assert!(
        moment.verdict.grade <= Grade::Good && moment.verdict.reason.is_none(),
        "{:?}",
        moment.verdict
    );
}

#[test]
fn a_covered_hole_is_named() {
    for mode in [Mode::Sprint, Mode::Marathon, Mode::Versus] {
        let moment = moment(
            setup(mode, &["GG.GG.....", "GG.GGG...."], "OLJSZI"),
            at(O, 0, 1, 2),
        );
        assert_fault(&moment, Grade::Mistake, Reason::CoversHole);
    }
}

#[test]
fn where_the_better_move_makes_a_hole_too_the_reason_says_so() {
    let rows = [
        [".GG.G.G...", ".GG.G.GG..", ".GGGGGGG.."].as_slice(),
        &WELL[1..],
    ]
    .concat();
    let moment = moment(
        Setup {
            seed: 355,
            ..setup(Mode::Sprint, &rows, "")
        },
        at(L, 3, 6, 5),
    );
    assert_fault(&moment, Grade::Mistake, Reason::LeavesWorseHole);
}

#[test]
fn a_blocked_well_is_named() {
    assert_fault(
        &moment(setup(Mode::Marathon, &WELL, "OLISZJ"), at(O, 0, 8, 4)),
        Grade::Mistake,
        Reason::BlocksWell,
    );
}

#[test]
fn a_missed_spin_is_a_fault_only_where_spins_count() {
    let rows = ["GGGG..GGGG", "GGG...GGGG", "GGGG.GGGGG"];
    let upright = |mode| moment(setup(mode, &rows, "TOOOOO"), at(T, 0, 0, 3));
    let missed = upright(Mode::Versus);
    assert_fault(&missed, Grade::Mistake, Reason::MissesTSpin(2));
    assert_eq!(
        (missed.better[0].clear.lines, missed.better[0].clear.spin),
        (2, Spin::Full)
    );
    assert_ne!(
        upright(Mode::Sprint).verdict.reason,
        Some(Reason::MissesTSpin(2))
    );
}

#[test]
fn a_spin_and_its_roof_are_sound() {
    assert_sound(&moment(
        setup(Mode::Versus, &SLOT, "TOLJIS"),
        Placement {
            spin: Spin::Full,
            ..at(T, 2, 3, 0)
        },
    ));
    assert_sound(&moment(
        setup(
            Mode::Versus,
            &["GGG...GGGG", "GGGG.GGGGG", "GGGG.GGGGG"],
            "ITOLJS",
        ),
        at(I, 0, 0, 3),
    ));
}

#[test]
fn either_side_of_an_empty_well_is_sound() {
    for mode in [Mode::Sprint, Mode::Marathon, Mode::Versus] {
        [0, 6]
            .into_iter()
            .for_each(|x| assert_sound(&moment(setup(mode, &[], "IOLJSZ"), at(I, 0, x, 0))));
    }
}

#[test]
fn the_better_move_may_use_hold() {
    let moment = moment(
        setup(Mode::Sprint, &["G.G.G.G.G."], "OIIIII"),
        at(O, 0, 4, 1),
    );
    assert_fault(&moment, Grade::Mistake, Reason::CoversHole);
    assert!(!moment.played.holds && moment.better[0].holds && moment.better[0].location.piece == I);
}

#[test]
fn a_needless_top_out_is_a_blunder() {
    let moment = moment(
        setup(Mode::Marathon, &["GGGGGGGGG."; 18], "JIOLSZ"),
        at(J, 1, 4, 18),
    );
    assert_fault(&moment, Grade::Blunder, Reason::TopsOut);
    assert_eq!(moment.verdict.health, 0);
}

/// A move with one line left to clear.
fn last_line(aim: Aim, rows: &[&str], queue: &str, placement: Placement) -> Moment {
    let setup = Setup {
        goal: crate::game::goal::Goal::lines(1),
        ..setup(Mode::Marathon, rows, queue)
    };
    let mut review = Review {
        judge: Judge::new(aim),
        ..Review::new(&played(setup, &[placement])).unwrap()
    };
    while review.work(u32::MAX) {}
    review.moment(0).unwrap()
}

#[test]
fn a_race_should_finish_at_once_and_may_leave_any_mess() {
    let late = last_line(
        Aim::Stack,
        &["GGGGGGGG..", "GGGGGGGGG."],
        "JOOOOO",
        at(J, 0, 7, 2),
    );
    assert!(
        late.verdict.grade > Grade::Best && late.better.len() == 1,
        "{late:?}"
    );
    let messy = last_line(
        Aim::Stack,
        &["GGGGGGGG..", "GGGGGGGG.."],
        "SOOOOO",
        at(S, 1, 8, 0),
    );
    assert_eq!(messy.verdict.grade, Grade::Best);
}

#[test]
fn a_game_for_score_should_finish_with_the_most_points() {
    let rows = [["GGGGG....."].as_slice(), &WELL].concat();
    assert_fault(
        &last_line(Aim::Score, &rows, "JIOOOO", at(J, 2, 7, 3)),
        Grade::Mistake,
        Reason::BlocksWell,
    );
    assert_sound(&last_line(Aim::Score, &rows, "OOIOOO", at(O, 0, 0, 5)));
}

#[test]
fn pieces_past_the_previews_change_nothing() {
    let verdict = |queue| moment(setup(Mode::Versus, &WELL, queue), at(S, 1, 0, 4)).verdict;
    assert_eq!(verdict("SZOLJOIIII"), verdict("SZOLJOTSZS"));
}

#[test]
fn a_placement_out_of_reach_at_high_gravity_is_not_suggested() {
    let rows = [[".......G.."; 6].as_slice(), &WELL].concat();
    let suggests_the_well = |level| {
        let mut hint = Hint::new(
            &Game::from_setup(&Setup {
                level,
                ..setup(Mode::Marathon, &rows, "IIIIII")
            }),
            Aim::Score,
        )
        .unwrap();
        while hint.work(1000) {}
        hint.line()[0].clear.lines == 4
    };
    assert!(suggests_the_well(1) && !suggests_the_well(15));
}

#[test]
fn a_hint_respects_a_used_hold_and_is_graded_best() {
    let mut game = Game::from_setup(&setup(Mode::Practice, &WELL, "ISZOLJT"));
    let first = |game: &Game| {
        let mut hint = Hint::new(game, Aim::Score).unwrap();
        assert!(hint.line().is_empty());
        while hint.work(500) {}
        hint.line()[0]
    };
    let step = first(&game);
    let followed = moment(
        setup(Mode::Practice, &WELL, "ISZOLJT"),
        Placement::at(step.location, step.clear.spin),
    );
    assert_eq!(followed.verdict.grade, Grade::Best);
    game.press(0, crate::Button::Hold);
    assert_eq!(
        (first(&game).location.piece, first(&game).holds),
        (S, false)
    );
}

#[test]
fn a_retry_is_graded_like_the_game() {
    let blocked = at(O, 0, 8, 4);
    let review = reviewed(&played(setup(Mode::Marathon, &WELL, "OLISZJ"), &[blocked]));
    let retry = |placement| {
        let mut table = Table::with(Setup {
            start: review.retry(0).unwrap(),
            ..Setup::new(Mode::Practice, 9)
        });
        table.place(placement).unwrap();
        let mut attempt = review
            .attempt(0, table.game().last_lock().unwrap())
            .unwrap();
        while attempt.work(700) {}
        attempt.moment().unwrap()
    };
    let original = review.moment(0).unwrap();
    assert_eq!(retry(blocked), original);
    assert_eq!(
        retry(Placement::at(original.better[0].location, Spin::None))
            .verdict
            .grade,
        Grade::Best
    );

    let elsewhere = played(setup(Mode::Practice, &[], "O"), &[at(O, 0, 0, 0)]).play();
    assert!(review
        .attempt(0, elsewhere.game().last_lock().unwrap())
        .is_none());
}
