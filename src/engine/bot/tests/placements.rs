use super::rubble;
use crate::bot::columns::Columns;
use crate::bot::cpu::Avx2;
use crate::bot::move_rules::Spawn;
use crate::bot::perft;
use crate::bot::placements::{Fall, Generator};
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::rules::board::Board;
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::randomizer::Dice;
use crate::rules::rotation::Rotation;
use crate::rules::scoring::Spin;
use std::collections::HashSet;

/// The placements that the engine's own moves lead to, each with its best spin.
fn placements_by_the_engine(board: &Board, piece: Piece, fall: Fall) -> HashSet<Placement> {
    placements_under(Rotation::SRS, Spawn::default(), board, piece, fall)
}

fn placements_under(
    rotation: Rotation,
    spawn: Spawn,
    board: &Board,
    piece: Piece,
    fall: Fall,
) -> HashSet<Placement> {
    let (single_steps, taps) = if rotation == Rotation::SRS {
        (RouteStep::SINGLE_STEPS, RouteStep::TAPS)
    } else {
        (RouteStep::ALL_TAPS, RouteStep::TAPS_WITH_HALF_TURNS)
    };
    let dexterity = match fall {
        Fall::Gentle => Dexterity::unhurried(single_steps).under(rotation),
        Fall::Instant => Dexterity {
            keys: taps,
            rotation,
            press_time: 1000,
            row_time: Some(1),
        },
    };
    let Some(appeared) = Pose::spawning(board, rotation, spawn, piece) else {
        return HashSet::new();
    };
    let start = appeared.after(board, dexterity.press_time, dexterity.row_time);
    let all = Routes::explore(board, start, dexterity).placements();
    let mut best = HashSet::new();
    for &placement in &all {
        let is_better = |other: &Placement| {
            other.location() == placement.location() && other.spin as u8 > placement.spin as u8
        };
        if !all.iter().any(is_better) {
            best.insert(placement);
        }
    }
    best
}

#[test]
fn the_generator_finds_what_the_engine_allows() {
    let mut dice = Dice::new(1);
    let mut generator = Generator::default();
    let mut spins = Vec::new();
    for most_rows in [6, 18, 24, 40].repeat(100) {
        let board = rubble(&mut dice, most_rows);
        let columns = Columns::of(&board);
        for piece in TETROMINOES {
            for fall in [Fall::Gentle, Fall::Instant] {
                let mut found = Vec::new();
                generator.for_each_placement(&columns, piece, fall, |placement| {
                    found.push(placement);
                    spins.push(placement.spin);
                });
                let expected = placements_by_the_engine(&board, piece, fall);
                let case = format!("{piece:?} {fall:?} {:#?}", board.to_text());
                assert_eq!(found.len(), expected.len(), "{case}");
                assert_eq!(HashSet::from_iter(found), expected, "{case}");
            }
        }
    }
    for kind in [Spin::None, Spin::Mini, Spin::Full] {
        let count = spins.iter().filter(|&&spin| spin == kind).count();
        assert!(count > 50, "{kind:?}: {count}");
    }
}

#[test]
fn the_generator_follows_the_other_variants_of_srs() {
    let mut dice = Dice::new(3);
    let mut generator = Generator::default();
    let mut spins_of_other_pieces = 0;
    let rotations = [
        Rotation::LEAGUE,
        Rotation::OLD_LEAGUE,
        Rotation::LEAGUE,
        Rotation::JSTRIS,
        Rotation::SRS,
    ];
    let heights = [6, 15, 24, 40].repeat(75);
    for (most_rows, rotation) in heights.into_iter().zip(rotations.into_iter().cycle()) {
        let board = rubble(&mut dice, most_rows);
        let columns = Columns::of(&board);
        let spawn = Spawn {
            lift: dice.roll(2) as u8,
            may_rise: dice.roll(2) == 1,
        };
        generator.set_rotation(rotation);
        generator.spawn = spawn;
        for piece in TETROMINOES {
            for fall in [Fall::Gentle, Fall::Instant] {
                let mut found = HashSet::new();
                generator.for_each_placement(&columns, piece, fall, |placement| {
                    assert!(found.insert(placement));
                    if piece != Piece::T && placement.spin != Spin::None {
                        spins_of_other_pieces += 1;
                    }
                });
                let expected = placements_under(rotation, spawn, &board, piece, fall);
                let differing = Vec::from_iter(found.symmetric_difference(&expected));
                let case = format!("{rotation:?} {spawn:?} {fall:?} {:#?}", board.to_text());
                assert!(differing.is_empty(), "{differing:?} {case}");
            }
        }
    }
    assert!(spins_of_other_pieces > 50, "{spins_of_other_pieces}");
}

fn placements_in_order(avx2: Option<Avx2>, columns: &Columns, piece: Piece) -> Vec<Placement> {
    let mut generator = Generator::new(avx2);
    let mut found = Vec::new();
    generator.for_each_placement(columns, piece, Fall::Gentle, |placement| {
        found.push(placement)
    });
    assert_eq!(generator.count(columns, piece) as usize, found.len());
    found
}

/// On a CPU without AVX2 both sides take the portable path.
#[test]
fn the_avx2_and_portable_paths_find_the_same_placements_in_the_same_order() {
    let mut dice = Dice::new(4);
    for most_rows in [4, 8, 15].repeat(500) {
        let board = rubble(&mut dice, most_rows);
        let columns = Columns::of(&board);
        for piece in TETROMINOES {
            let fast = placements_in_order(Avx2::detect(), &columns, piece);
            let portable = placements_in_order(None, &columns, piece);
            assert_eq!(fast, portable, "{piece:?} {:#?}", board.to_text());
        }
    }
}

fn perft_by_the_engine(board: &Board, queue: &[Piece]) -> u64 {
    let [piece, later @ ..] = queue else {
        return 1;
    };
    let mut total = 0;
    for placement in placements_by_the_engine(board, *piece, Fall::Gentle) {
        let mut next = board.clone();
        next.place(placement.location());
        next.remove_rows(next.full_rows());
        total += perft_by_the_engine(&next, later);
    }
    total
}

#[test]
fn perft_agrees_with_a_count_made_by_the_engine() {
    let mut dice = Dice::new(2);
    for first in TETROMINOES {
        for second in TETROMINOES {
            let board = rubble(&mut dice, 22);
            let queue = [first, second];
            let expected = perft_by_the_engine(&board, &queue);
            let case = format!("{queue:?} {:#?}", board.to_text());
            assert_eq!(perft(&board, &queue, |_| {}), expected, "{case}");
        }
    }
    assert_eq!(perft(&Board::default(), &[], |_| {}), 1);
}

#[test]
fn a_long_perft_reports_its_count_within_each_part() {
    let board = Board::default();
    let queue = [Piece::O; 6];
    let mut reports = Vec::new();
    let total = perft(&board, &queue, |so_far| reports.push(so_far));
    let in_first_part: Vec<u64> = reports
        .iter()
        .filter(|report| report.parts_done == 0)
        .map(|report| report.sequences)
        .collect();
    assert!(in_first_part.first() < in_first_part.last());
    assert_eq!(reports.last().unwrap().sequences, total);

    let mut by_first_placement = 0;
    for placement in placements_by_the_engine(&board, Piece::O, Fall::Gentle) {
        let mut next = board.clone();
        next.place_and_clear(placement.location());
        by_first_placement += perft(&next, &queue[1..], |_| {});
    }
    assert_eq!(total, by_first_placement);
}
