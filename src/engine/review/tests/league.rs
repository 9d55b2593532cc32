use super::{at, finished_review, position, replay_of_moves};
use crate::bot::shape::Placement;
use crate::dev::foreign::tetrio_match;
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::game::rule_book::RuleBook;
use crate::game::setup::Setup;
use crate::game::Game;
use crate::import::ForeignFile;
use crate::review::advice::Hint;
use crate::review::verdict::Grade;
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;

const S_SPIN: Placement = Placement {
    spin: Spin::Mini,
    ..at(Piece::S, 0, 3, 0)
};

fn with_an_s_slot() -> Setup {
    Setup {
        rule_book: RuleBook::League,
        ..position(Mode::Versus, &["GGGG..GGGG", "GGG..GGGGG"], "SZZZZZZ")
    }
}

#[test]
fn a_hint_under_league_spins_an_s() {
    let game = Game::from_setup(&with_an_s_slot());
    let mut hint = Hint::new(&game, Aim::Attack).unwrap();
    while hint.work(u32::MAX) {}
    let step = hint.line()[0];
    assert_eq!(Placement::at(step.location, step.clear.spin), S_SPIN);
}

#[test]
fn a_spin_of_an_s_is_best_and_is_retried_under_league() {
    let review = finished_review(&replay_of_moves(with_an_s_slot(), &[S_SPIN]));
    assert_eq!(review.move_at(0).verdict.grade, Grade::Best);
    assert_eq!(review.moment(0).unwrap().better_routes().len(), 1);
    assert_eq!(review.retry(0).unwrap().setup.rule_book, RuleBook::League);
}

#[test]
fn every_move_of_an_imported_game_is_graded() {
    let text = tetrio_match(&["Ana", "Ben"], 1, 7);
    let file = ForeignFile::read(&text).unwrap().unwrap();
    let replay = file.follow_round(0).replay(0).unwrap();
    let review = finished_review(&replay);
    let pieces = replay.play().game().pieces() as usize;
    assert_eq!(review.progress(), (pieces, pieces));
    assert!((0..pieces).all(|index| review.moment(index).is_some()));
    assert!(review.moves().any(|graded| graded.finesse.is_some()));
}
