//! Tests of reviewing Quick and Classic, which have their own rotation and no lock delay.

use super::{at, finished_review, position};
use crate::bot::routes::RouteStep;
use crate::bot::shape::Placement;
use crate::game::button::{Button, Input};
use crate::game::mode::Mode;
use crate::game::mode_columns::Aim;
use crate::game::setup::Setup;
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::review::analyser::Analyser;
use crate::review::knowledge::PlayerKnowledge;
use crate::review::one_preview::placements_in_reach;
use crate::review::reason::Reason;
use crate::review::route::Route;
use crate::review::verdict::Grade;
use crate::rules::piece::Piece::{I, J, O};

fn in_reach(setup: Setup) -> Vec<Placement> {
    let recording = Recording::new(setup);
    let game = recording.match_state().game();
    let knowledge = PlayerKnowledge::of(game).unwrap();
    placements_in_reach(game.board(), knowledge.queue()[0], knowledge.steering())
}

fn at_level(level: u32, setup: Setup) -> Setup {
    Setup { level, ..setup }
}

/// A replay with no inputs, in which every piece falls where it spawns.
fn left_alone(setup: Setup, end_ms: u32) -> Replay {
    Replay {
        end_ms,
        ..Replay::new(setup)
    }
}

fn wait_until(recording: &mut Recording, is_done: impl Fn(&crate::game::Game) -> bool) {
    while !recording.is_over() && !is_done(recording.match_state().game()) {
        recording.advance_to(recording.match_state().now_ms() + 8, &mut |_, _, _| {});
    }
}

fn tap(recording: &mut Recording, button: Button) {
    let ms = recording.match_state().now_ms();
    for pressed in [true, false] {
        let input = Input {
            ms,
            player: 0,
            button,
            pressed,
        };
        recording.apply(input, &mut |_, _, _| {});
    }
}

/// Plays the review's own best moves, by the keys that it shows for them.
fn advised_game(setup: Setup, pieces: u32) -> Replay {
    let mut recording = Recording::new(setup);
    let mut analyser = Analyser::new(Aim::Quads);
    for piece in 0..pieces {
        wait_until(&mut recording, |game| game.active().is_some());
        let game = recording.match_state().game();
        let Some(knowledge) = PlayerKnowledge::of(game) else {
            break;
        };
        analyser.start(knowledge, game.board(), None);
        let mut nodes = u32::MAX;
        analyser.work(&mut nodes);
        let step = analyser.best_line().unwrap().first().step;
        let route: Route = knowledge
            .steering()
            .without_gravity()
            .route(game.board(), step)
            .unwrap();
        for key in route.keys {
            match key {
                RouteStep::ToFloor => wait_until(&mut recording, |game| {
                    let falling = game.active().unwrap();
                    game.board().landing(falling) == falling
                }),
                RouteStep::FarLeft | RouteStep::FarRight => {
                    for _ in 0..9 {
                        tap(&mut recording, key.button());
                    }
                }
                _ => tap(&mut recording, key.button()),
            }
        }
        wait_until(&mut recording, |game| game.pieces() > piece);
    }
    recording.replay().clone()
}

#[test]
fn following_the_advice_makes_quads_and_is_graded_best() {
    for (mode, level) in [(Mode::Classic, 12), (Mode::Quick, 8)] {
        let replay = advised_game(at_level(level, Setup::new(mode, 5)), 60);
        let review = finished_review(&replay);
        assert_eq!(review.progress(), (60, 60));
        assert_eq!(review.accuracy(), 100);
        let played = replay.play();
        assert!(
            played.game().stats().plain_clears[3] >= 2,
            "{:?}",
            played.game().stats()
        );
    }
}

#[test]
fn gravity_puts_the_far_wall_out_of_reach_over_a_high_stack() {
    let rows = [".GGGGGGGGG"; 11];
    let into_the_well = at(I, 1, 0, 0);
    let setup = position(Mode::Classic, &rows, "IO");
    assert!(in_reach(at_level(15, setup.clone())).contains(&into_the_well));
    assert!(!in_reach(at_level(19, setup)).contains(&into_the_well));
}

#[test]
fn a_tuck_is_in_reach() {
    let rows = ["GGG.......", "GG........"];
    let setup = at_level(18, position(Mode::Classic, &rows, "IO"));
    assert!(in_reach(setup).contains(&at(I, 0, 2, 0)));
}

#[test]
fn a_hole_is_a_mistake_and_its_retry_keeps_the_mode_and_level() {
    for mode in [Mode::Classic, Mode::Quick] {
        let setup = at_level(12, position(mode, &["GGGGG....."], "OJ"));
        let review = finished_review(&left_alone(setup, 2500));
        let moment = review.moment(0).unwrap();
        assert_eq!((moment.current, &moment.previews[..]), (O, &[J][..]));
        assert_eq!(moment.verdict.reason, Some(Reason::CoversHole));
        assert!(moment.verdict.grade >= Grade::Mistake);
        assert_eq!(moment.better_routes().len(), 2);
        let retry = review.retry(0).unwrap();
        assert_eq!((retry.setup.mode, retry.setup.level), (mode, 12));
    }
}

#[test]
fn every_lock_of_a_fast_game_is_graded() {
    for (mode, level) in [(Mode::Classic, 19), (Mode::Quick, 15)] {
        let replay = left_alone(at_level(level, Setup::new(mode, 2)), 60_000);
        let pieces = replay.play().game().pieces() as usize;
        assert!(pieces > 8);
        assert_eq!(finished_review(&replay).progress(), (pieces, pieces));
    }
}
