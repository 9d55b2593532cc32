//! Whole replays: what is recorded of them, and what is printed.

use super::*;
use crate::dev::synthetic::with_planted_holes;
use crate::game::button::Button;
use crate::game::event::Event;
use crate::game::handling::Handling;
use crate::game::setup::Opponent;
use crate::replay::playback::Cursor;
use crate::replay::recording::Recording;
use crate::rules::randomizer::Dice;

/// Random presses by every player, with pauses long enough for pieces to lock by themselves.
fn mashed(setup: Setup) -> Replay {
    let (mut dice, mut ms) = (Dice::new(setup.seed), 0);
    let mut recording = Recording::new(setup);
    for _ in 0..1500 {
        ms += if dice.roll(40) == 0 {
            dice.roll(4000)
        } else {
            dice.roll(60)
        };
        let (player, button) = (dice.roll(2) as usize, Button::ALL[dice.roll(8) as usize]);
        recording.input(ms, player, button, dice.roll(2) == 0, &mut |_, _, _| {});
    }
    recording.replay().clone()
}

#[test]
fn slices_of_any_size_give_one_review() {
    let (replay, _) = with_planted_holes(Mode::Marathon, 2, 12, 4);
    let mut sliced = Review::new(&replay).unwrap();
    let mut sizes = [1, 37, 1500].into_iter().cycle();
    assert_eq!(sliced.progress(), (0, 12));
    while sliced.work(sizes.next().unwrap()) {}
    assert_eq!(sliced.verdicts, reviewed(&replay).verdicts);
    assert_eq!(sliced.progress(), (12, 12));
}

#[test]
fn every_lock_is_recorded_with_its_board_and_pieces() {
    let opponent = Some(Opponent {
        bot_level: None,
        handling: Handling::DEFAULT,
        first_to: 3,
    });
    let (mut rounds, mut holds) = (0, 0);
    for seed in 0..60 {
        let setup = match seed % 3 {
            0 => Setup {
                level: 15,
                ..Setup::new(Mode::Marathon, seed)
            },
            1 => Setup::new(Mode::Dig, seed),
            _ => Setup {
                opponent,
                ..Setup::new(Mode::Versus, seed)
            },
        };
        let (replay, mut locks) = (mashed(setup), Vec::new());
        Cursor::new(&replay).advance_to(&replay, u32::MAX, &mut |player, _, event| {
            if let (0, Event::Locked(lock)) = (player, event) {
                locks.push(lock);
            }
        });
        let review = Review::new(&replay).unwrap();
        assert_eq!(review.record.turns.len(), locks.len());
        for (index, (lock, turn)) in locks.iter().zip(&review.record.turns).enumerate() {
            assert!(
                review.attempt(index, lock).is_some(),
                "seed {seed}, move {index}"
            );
            let mut cursor = Cursor::new(&replay);
            cursor.advance_to(&replay, turn.appeared_ms, &mut |_, _, _| {});
            if turn.appeared_ms < turn.locked_ms {
                assert_eq!(
                    cursor.clone().into_match().game().board(),
                    &review.record.board_before(index)
                );
            }
            (rounds, holds) = (
                rounds.max(turn.round),
                holds + u32::from(turn.sight.holds_for(turn.played.piece)),
            );
        }
    }
    assert!(rounds >= 2 && holds > 50);
}

#[test]
fn a_hold_pressed_during_the_clear_delay_is_part_of_the_next_move() {
    for (hold, played) in [("", Piece::S), ("L", Piece::L)] {
        let start =
            json!({"board": ["G.........", "GGG....GGG"], "queue": "ITSZOJL", "hold": hold});
        let inputs = json!([
            [0, "+hard_drop"],
            [9, "-hard_drop"],
            [100, "+hold"],
            [300, "+hard_drop"]
        ]);
        let moment = reviewed(&parsed(
            json!({"mode": "marathon", "start": start, "inputs": inputs}),
        ))
        .moment(1)
        .unwrap();
        assert_eq!(
            (moment.current, moment.hold),
            (Piece::T, Piece::from_letters(hold).unwrap().pop())
        );
        assert_eq!(moment.previews[..], Piece::from_letters("SZOJL").unwrap());
        assert!(moment.played.holds && moment.played.location.piece == played);
    }
}

#[test]
fn a_retry_deals_what_the_game_dealt() {
    let (replay, _) = with_planted_holes(Mode::Marathon, 3, 70, 4);
    let review = Review::new(&replay).unwrap();
    for index in [0, 1, 40] {
        let start = review.retry(index).unwrap();
        let rest: Vec<Placement> = review.record.turns[index..]
            .iter()
            .map(|turn| turn.played)
            .collect();
        let again = played(
            Setup {
                start,
                ..Setup::new(Mode::Practice, 99)
            },
            &rest,
        );
        assert_eq!(again.play().game().board(), replay.play().game().board());
    }
}

#[test]
fn the_worst_moments_come_costliest_first_and_print() {
    let review = reviewed(&with_planted_holes(Mode::Sprint, 4, 40, usize::MAX).0);
    let worst = review.worst_moments(3);
    let cost = |graded: Move| (graded.verdict.grade, graded.verdict.loss);
    let costs: Vec<_> = worst
        .iter()
        .map(|&index| cost(review.move_at(index)))
        .collect();
    assert!(costs.len() == 3 && costs.is_sorted_by(|a, b| a >= b));
    assert_eq!(Some(costs[0]), review.moves().map(cost).max());

    let printed: Value =
        serde_json::from_str(&review.to_json(&|reason| format!("{reason:?}"))).unwrap();
    let entry = &printed["moves"][worst[0]];
    assert_eq!(printed["moves"].as_array().unwrap().len(), 40);
    assert!(
        entry["reason"] != ""
            && entry["best"]["cells"] != entry["cells"]
            && entry["best"]["hold"].is_boolean()
    );
}

#[test]
fn other_rules_say_why_they_have_none() {
    let why = |mode| Review::new(&Replay::new(Setup::new(mode, 0))).err();
    assert_eq!(
        [Mode::Quick, Mode::Classic].map(why),
        [Some(WhyNot::OtherRotation); 2]
    );
    assert_eq!(
        [Mode::Cascade, Mode::Pento].map(why),
        [Some(WhyNot::Cascade), Some(WhyNot::Pentominoes)]
    );
    let mut custom = Setup::new(Mode::Custom, 0);
    assert_eq!(
        reviewed(&Replay::new(custom.clone())).to_json(&|_| String::new()),
        r#"{"accuracy":100,"moves":[]}"#
    );
    custom.custom.hold = false;
    assert_eq!(
        Review::new(&Replay::new(custom)).err(),
        Some(WhyNot::OtherRules)
    );
}

#[test]
fn wild_games_are_graded_to_the_end() {
    for seed in 0..4 {
        let mut setup = setup(Mode::Marathon, &["G.G.GG.G.G"; 15], "");
        (setup.seed, setup.level) = (seed, 1 + 14 * (seed as u32 % 2));
        let review = reviewed(&mashed(setup));
        assert!(
            review.progress().0 > 0
                && (0..review.progress().1).all(|index| review.moment(index).is_some())
        );
    }
}

#[test]
fn a_move_takes_little_memory() {
    assert!(size_of::<record::Turn>() + size_of::<Verdict>() <= 128);
}
