//! Whole replays: what is logged of them, and what is printed.

use super::{
    finished_review, placement_of, position, replay_from_json, replay_of_moves, DebugWords,
};
use crate::bot::shape::Placement;
use crate::dev::synthetic::with_planted_holes;
use crate::game::button::Button;
use crate::game::event::{Event, Lock};
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::setup::{Opponent, Setup};
use crate::replay::playback::Cursor;
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::review::aim::NoReview;
use crate::review::move_log::LoggedMove;
use crate::review::verdict::Grade;
use crate::review::verdict::Verdict;
use crate::review::Review;
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use crate::rules::randomizer::Dice;
use crate::rules::rotation::Rotation;
use serde_json::{json, Value};

/// A game of random presses by every player, with pauses long enough for pieces to lock by themselves.
fn random_presses(setup: Setup) -> Replay {
    let mut dice = Dice::new(setup.seed);
    let mut recording = Recording::new(setup);
    let mut ms = 0;
    for _ in 0..1500 {
        let pauses = dice.roll(40) == 0;
        ms += dice.roll(if pauses { 4000 } else { 60 });
        let player = dice.roll(2) as usize;
        let button = Button::ALL[dice.roll(8) as usize];
        let pressed = dice.roll(2) == 0;
        recording.input(ms, player, button, pressed, &mut |_, _, _| {});
    }
    recording.replay().clone()
}

#[test]
fn slices_of_any_size_give_one_review() {
    let replay = with_planted_holes(Mode::Marathon, 2, 12, 4).replay;
    let mut sliced = Review::new(&replay).unwrap();
    assert_eq!(sliced.progress(), (0, 12));
    for nodes in [1, 37, 1500].into_iter().cycle() {
        if !sliced.work(nodes) {
            break;
        }
    }
    assert_eq!(sliced.verdicts, finished_review(&replay).verdicts);
    assert_eq!(sliced.progress(), (12, 12));
}

/// Depending on the seed, a game with high gravity, with rising garbage, or with several rounds.
fn varied_setup(seed: u64) -> Setup {
    match seed % 3 {
        0 => Setup {
            level: 15,
            ..Setup::new(Mode::Marathon, seed)
        },
        1 => Setup::new(Mode::Dig, seed),
        _ => Setup {
            opponent: Some(Opponent {
                bot_level: None,
                bot_speed: Opponent::USUAL_SPEED,
                handling: Handling::DEFAULT,
                first_to: 3,
            }),
            ..Setup::new(Mode::Versus, seed)
        },
    }
}

fn first_players_locks(replay: &Replay) -> Vec<Lock> {
    let mut locks = Vec::new();
    Cursor::new(replay).advance_to(replay, u32::MAX, &mut |player, _, event| {
        if let (0, Event::Locked(lock)) = (player, event) {
            locks.push(lock);
        }
    });
    locks
}

fn board_at(replay: &Replay, ms: u32) -> Board {
    let mut cursor = Cursor::new(replay);
    cursor.advance_to(replay, ms, &mut |_, _, _| {});
    cursor.into_match().game().board().clone()
}

#[test]
fn every_lock_is_logged_with_its_board_and_pieces() {
    let mut last_round = 0;
    let mut holds = 0;
    for seed in 0..60 {
        let replay = random_presses(varied_setup(seed));
        let locks = first_players_locks(&replay);
        let review = Review::new(&replay).unwrap();
        assert_eq!(review.log.moves.len(), locks.len());

        for (index, logged) in review.log.moves.iter().enumerate() {
            let attempt = review.attempt(index, &[placement_of(&locks[index])]);
            assert!(attempt.is_some(), "seed {seed}, move {index}");
            if logged.appeared_ms < logged.locked_ms {
                let board = board_at(&replay, logged.appeared_ms);
                assert_eq!(review.log.board_before(index), board);
            }
            last_round = last_round.max(logged.round);
            if logged.knowledge.needs_hold_for(logged.player_move.piece) {
                holds += 1;
            }
        }
    }
    // Make sure that the random games included several rounds and many holds.
    assert!(last_round >= 2);
    assert!(holds > 50);
}

#[test]
fn a_hold_pressed_during_the_clear_delay_is_part_of_the_next_move() {
    for (hold, placed_piece) in [("", Piece::S), ("L", Piece::L)] {
        let replay = replay_from_json(json!({
            "mode": "marathon",
            "start": {"board": ["G.........", "GGG....GGG"], "queue": "ITSZOJL", "hold": hold},
            "inputs": [[0, "+hard_drop"], [9, "-hard_drop"], [100, "+hold"], [300, "+hard_drop"]],
        }));
        let moment = finished_review(&replay).moment(1).unwrap();
        assert_eq!(moment.current, Piece::T);
        assert_eq!(moment.hold, Piece::from_letters(hold).unwrap().pop());
        assert_eq!(moment.previews[..], Piece::from_letters("SZOJL").unwrap());
        assert!(moment.player_step.holds);
        assert_eq!(moment.player_step.location.piece, placed_piece);
    }
}

#[test]
fn a_retry_deals_what_the_game_dealt() {
    let replay = with_planted_holes(Mode::Marathon, 3, 70, 4).replay;
    let review = Review::new(&replay).unwrap();
    for index in [0, 1, 40] {
        let mut setup = Setup::new(Mode::Practice, 99);
        setup.start = review.retry(index).unwrap().setup.start;
        let later_moves: Vec<Placement> = review.log.moves[index..]
            .iter()
            .map(|logged| logged.player_move)
            .collect();
        let again = replay_of_moves(setup, &later_moves);
        assert_eq!(again.play().game().board(), replay.play().game().board());
    }
}

#[test]
fn key_moments_are_faults_in_the_games_order_and_print() {
    let replay = with_planted_holes(Mode::Sprint, 4, 40, usize::MAX).replay;
    let review = finished_review(&replay);
    let worst = review.key_moments(3, None);
    assert_eq!(worst.len(), 3);
    assert!(worst.is_sorted());
    assert!(worst
        .iter()
        .all(|&index| review.move_at(index).verdict.grade >= Grade::Mistake));

    let text = review.to_json(&DebugWords);
    let printed: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(printed["moves"].as_array().unwrap().len(), 40);
    let entry = &printed["moves"][worst[0]];
    assert_ne!(entry["reason"], "");
    assert_ne!(entry["best"]["cells"], entry["cells"]);
    assert!(entry["best"]["hold"].is_boolean());
}

#[test]
fn other_rules_say_why_they_have_none() {
    for (mode, no_review) in [
        (Mode::Cascade, NoReview::Cascade),
        (Mode::Pento, NoReview::Pentominoes),
    ] {
        let replay = Replay::new(Setup::new(mode, 0));
        assert_eq!(Review::new(&replay).err(), Some(no_review));
    }

    let mut custom = Setup::new(Mode::Custom, 0);
    let empty_review = finished_review(&Replay::new(custom.clone()));
    let text = empty_review.to_json(&DebugWords);
    assert_eq!(text, r#"{"accuracy":100,"moves":[]}"#);

    custom.custom.hold = false;
    let without_hold = Replay::new(custom);
    assert_eq!(Review::new(&without_hold).err(), Some(NoReview::OtherRules));

    let mut custom = Setup::new(Mode::Custom, 0);
    custom.custom.rotation = Rotation::CLASSIC;
    assert_eq!(
        Review::new(&Replay::new(custom)).err(),
        Some(NoReview::OtherRotation)
    );
}

#[test]
fn wild_games_are_graded_to_the_end() {
    for (seed, level) in [(0, 1), (1, 15), (2, 1), (3, 15)] {
        let mut setup = position(Mode::Marathon, &["G.G.GG.G.G"; 15], "");
        setup.seed = seed;
        setup.level = level;
        let review = finished_review(&random_presses(setup));
        let (graded, total) = review.progress();
        assert!(graded > 0);
        for index in 0..total {
            assert!(review.moment(index).is_some(), "seed {seed}, move {index}");
        }
    }
}

#[test]
fn a_move_takes_little_memory() {
    assert!(size_of::<LoggedMove>() + size_of::<Verdict>() <= 144);
}
