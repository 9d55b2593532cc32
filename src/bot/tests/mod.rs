//! The generator, the routes and the pilot against the real engine, on random stacks.

use super::columns::Columns;
use super::placements::{Fall, Generator};
use super::position::Position;
use super::routes::{Dexterity, Pose, RouteStep, Routes};
use super::search::{Limits, Search};
use super::shape::Placement;
use super::weights::Weights;
use super::{perft, Pilot};
use crate::game::button::Button;
use crate::game::mode::Mode;
use crate::game::setup::{ScriptedGarbage, Setup, Start};
use crate::game::{Game, Outcome};
use crate::rules::board::Board;
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::randomizer::Dice;
use crate::rules::rotation::Rotation;
use crate::rules::scoring::Spin;
use std::collections::HashSet;

fn pieces(letters: &str) -> Vec<Piece> {
    letters.chars().filter_map(Piece::from_letter).collect()
}

/// Loose rubble, full of roofs and slots.
fn rubble(dice: &mut Dice, most_rows: u32) -> Board {
    let (rows, density) = (1 + dice.roll(most_rows), 15 + dice.roll(45));
    let row = |_| {
        let gap = dice.roll(10);
        (0..10)
            .map(|x| {
                if x != gap && dice.roll(100) < density {
                    'G'
                } else {
                    '.'
                }
            })
            .collect::<String>()
    };
    Board::from_text(&(0..rows).map(row).collect::<Vec<_>>()).unwrap()
}

fn with_best_spins(placements: Vec<Placement>) -> HashSet<Placement> {
    let is_beaten = |a: &Placement| {
        placements
            .iter()
            .any(|b| a.location() == b.location() && b.spin as u8 > a.spin as u8)
    };
    placements
        .iter()
        .copied()
        .filter(|placement| !is_beaten(placement))
        .collect()
}

#[test]
fn the_generator_finds_what_the_engine_allows() {
    let (mut dice, mut generator, mut spins) = (Dice::new(1), Generator::default(), [0; 3]);
    let instant = Dexterity {
        step: 1000,
        row: Some(1),
        ..Dexterity::unhurried(RouteStep::TAPS)
    };
    for round in 0..400 {
        let board = rubble(&mut dice, [6, 18, 24, 40][round % 4]);
        for piece in TETROMINOES {
            for (fall, hands) in [
                (Fall::Gentle, Dexterity::unhurried(RouteStep::SINGLE_STEPS)),
                (Fall::Instant, instant),
            ] {
                let start = Pose::appearing(&board, Rotation::Srs, piece)
                    .map(|pose| pose.after(&board, 1000, hands.row));
                let expected =
                    start.map(|start| Routes::explore(&board, start, hands).placements());
                let mut found = Vec::new();
                generator.each(&Columns::of(&board), piece, fall, |placement| {
                    found.push(placement)
                });
                found
                    .iter()
                    .for_each(|placement| spins[placement.spin as usize] += 1);
                let expected = with_best_spins(expected.unwrap_or_default());
                assert_eq!(
                    found.len(),
                    expected.len(),
                    "{piece:?} {fall:?} {:#?}",
                    board.to_text()
                );
                assert_eq!(
                    HashSet::from_iter(found),
                    expected,
                    "{piece:?} {fall:?} {:#?}",
                    board.to_text()
                );
            }
        }
    }
    assert!(spins.iter().all(|&count| count > 50), "{spins:?}");
}

#[test]
fn perft_agrees_with_a_count_made_by_the_engine() {
    fn slowly(board: &Board, queue: &[Piece]) -> u64 {
        let [piece, later @ ..] = queue else { return 1 };
        let Some(start) = Pose::appearing(board, Rotation::Srs, *piece) else {
            return 0;
        };
        let placements =
            Routes::explore(board, start, Dexterity::unhurried(RouteStep::SINGLE_STEPS))
                .placements();
        let after = |placement: Placement| {
            let mut board = board.clone();
            board.place(placement.location());
            board.remove_rows(board.full_rows());
            slowly(&board, later)
        };
        with_best_spins(placements).into_iter().map(after).sum()
    }
    let mut dice = Dice::new(2);
    for round in 0..49 {
        let (board, queue) = (
            rubble(&mut dice, 22),
            [TETROMINOES[round / 7], TETROMINOES[round % 7]],
        );
        assert_eq!(
            perft(&board, &queue),
            slowly(&board, &queue),
            "{queue:?} {:#?}",
            board.to_text()
        );
    }
    assert_eq!(perft(&Board::default(), &[]), 1);
}

#[test]
fn every_route_works_in_the_real_game_at_its_gravity() {
    let (mut dice, mut spins) = (Dice::new(3), 0);
    for round in 0..280 {
        let piece = if round % 2 == 0 {
            Piece::T
        } else {
            TETROMINOES[round % 7]
        };
        let start = Start {
            board: rubble(&mut dice, 16),
            queue: vec![piece],
            hold: None,
        };
        let (level, step_ms) = (1 + dice.roll(20), 10 + dice.roll(140));
        let game = Game::from_setup(&Setup {
            start,
            level,
            handling: Pilot::HANDLING,
            ..Setup::new(Mode::Marathon, 0)
        });
        let hands = Dexterity::in_game(&game, RouteStep::TAPS, u64::from(step_ms) * 1000);
        let pose = Pose::new(game.active().unwrap()).after(game.board(), hands.step, hands.row);
        let routes = Routes::explore(game.board(), pose, hands);
        for target in routes.placements() {
            let keys = routes.keys_to(target.location(), target.spin).unwrap();
            let mut game = game.clone();
            for (button, step) in keys
                .iter()
                .map(|key| key.button())
                .chain([Button::HardDrop])
                .zip(1..)
            {
                game.press(step * step_ms, button);
                game.release(step * step_ms + 5, button);
            }
            let lock = game.last_lock().unwrap();
            assert_eq!(
                (game.pieces(), Placement::at(lock.location, lock.clear.spin)),
                (1, target),
                "{level} {keys:?}"
            );
            spins += u32::from(target.spin != Spin::None);
        }
    }
    assert!(spins > 50, "{spins}");
}

#[test]
fn routes_are_as_short_as_the_keys_allow() {
    let board = Board::default();
    let start = Pose::appearing(&board, Rotation::Srs, Piece::O).unwrap();
    let keys = |keys, dx| {
        let target = board.landing(start.location.moved(dx, 0));
        Routes::explore(&board, start, Dexterity::unhurried(keys))
            .keys_to(target, Spin::None)
            .unwrap()
    };
    let with_auto_shift: &[RouteStep] = &[
        RouteStep::Left,
        RouteStep::Right,
        RouteStep::FarLeft,
        RouteStep::FarRight,
    ];
    assert_eq!(keys(with_auto_shift, 0), []);
    assert_eq!(
        keys(with_auto_shift, -3),
        [RouteStep::FarLeft, RouteStep::Right]
    );
    assert_eq!(keys(RouteStep::TAPS, -3), [RouteStep::Left; 3]);
}

fn position(rows: &[&str], queue: &str) -> Position {
    let mut position = Position::new(&pieces(queue));
    position.stack.columns = Columns::of(&Board::from_text(rows).unwrap());
    position
}

fn search() -> Search {
    Search::new(
        Weights::versus(),
        Limits {
            width: 64,
            depth: 6,
            guesses: 2,
        },
    )
}

#[test]
fn slicing_and_earlier_searches_do_not_change_the_answer() {
    let start = Position {
        bag: Some(0b10110),
        ..position(&["GG...GGGG.", "GGG.GGGGG."], "SZLJOI")
    };
    let (mut whole, mut sliced) = (search(), search());
    whole.start(&start, None);
    whole.think_until(4_000);
    for _ in 0..2 {
        sliced.start(&start, None);
        (1..=40).for_each(|slice| assert!(sliced.think_until(slice * 100)));
        assert_eq!(
            (sliced.best_line(), sliced.nodes()),
            (whole.best_line(), whole.nodes())
        );
    }
    let mut replayed = start;
    let line = whole.best_line().unwrap();
    assert_eq!(
        line.placements
            .iter()
            .filter_map(|&placement| replayed.play(placement))
            .count(),
        5
    );
}

#[test]
fn it_cancels_garbage_that_would_top_it_out() {
    let mut start = position(&["GGGGGGGGG."; 14], "OISZ");
    (start.stack.pending, start.stack.ready) = (7, 7);
    let mut search = search();
    search.start(&start, None);
    while search.think(1000) {}
    assert_eq!(
        start
            .play(search.best_line().unwrap().placements[0])
            .unwrap()
            .lines,
        4
    );
}

#[test]
fn it_keeps_to_the_first_moves_it_is_given() {
    let silly = Placement {
        piece: Piece::S,
        rotation: 1,
        x: 4,
        y: 0,
        spin: Spin::None,
    };
    let mut search = search();
    search.start(&position(&[], "ISZO"), Some(&[silly]));
    search.think(2000);
    assert_eq!(search.best_line().unwrap().placements[0], silly);
}

/// Plays frames of 16 ms until `count` pieces have locked, and checks each against the placement that was chosen.
fn fly(pilot: &mut Pilot, game: &mut Game, count: u32, nodes_a_frame: u32) {
    let mut chosen = None;
    while game.pieces() < count {
        assert_eq!(
            game.outcome(),
            Outcome::Playing,
            "{:#?}",
            game.board().to_text()
        );
        let until = game.time_ms() + 16;
        pilot.think(game, nodes_a_frame);
        while let Some((ms, button, pressed)) = pilot.next_input(game, until) {
            chosen = chosen.or(pilot.target());
            game.input(ms, button, pressed);
            if let (Button::HardDrop, true, Some(lock)) = (button, pressed, game.last_lock()) {
                assert_eq!(
                    Some(Placement::at(lock.location, lock.clear.spin)),
                    chosen.take()
                );
            }
        }
        game.advance_to(until);
    }
}

fn game(mode: Mode, seed: u64, level: u32) -> Game {
    let garbage = (1..6)
        .map(|n| ScriptedGarbage {
            ms: n * 7_000,
            rows: 1 + n % 2,
            hole: None,
        })
        .collect();
    Game::from_setup(&Setup {
        level,
        garbage,
        handling: Pilot::HANDLING,
        ..Setup::new(mode, seed)
    })
}

#[test]
fn every_level_locks_what_it_chose_and_survives() {
    for level in 1..=8 {
        fly(
            &mut Pilot::new(level),
            &mut game(Mode::Versus, level.into(), 1),
            60,
            300,
        );
    }
}

#[test]
fn it_plays_at_high_gravity_and_with_no_time_to_think() {
    for (level, gravity, nodes) in [(8, 20, 500), (6, 12, 500), (5, 15, 500), (8, 1, 0)] {
        fly(
            &mut Pilot::new(level),
            &mut game(Mode::Ultra, 5, gravity),
            60,
            nodes,
        );
    }
}

#[test]
fn it_copes_with_a_takeover_a_stopped_game_and_a_new_round() {
    let (mut pilot, mut first) = (Pilot::new(5), game(Mode::Versus, 1, 1));
    first.press(100, Button::Cw);
    first.press(2_500, Button::Left);
    fly(&mut pilot, &mut first, 10, 300);
    // The game no longer takes inputs, as when the other player has topped out.
    assert!(
        (0..10)
            .filter_map(|_| pilot.next_input(&first, u32::MAX))
            .count()
            <= 1
    );
    fly(&mut pilot, &mut game(Mode::Versus, 2, 1), 10, 300);
}
