use super::rubble;
use crate::bot::columns::Columns;
use crate::bot::cpu::Avx2;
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
    let dexterity = match fall {
        Fall::Gentle => Dexterity::unhurried(RouteStep::SINGLE_STEPS),
        Fall::Instant => Dexterity {
            press_time: 1000,
            row_time: Some(1),
            ..Dexterity::unhurried(RouteStep::TAPS)
        },
    };
    let Some(appeared) = Pose::appearing(board, Rotation::Srs, piece) else {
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
            assert_eq!(perft(&board, &queue, |_, _| {}), expected, "{case}");
        }
    }
    assert_eq!(perft(&Board::default(), &[], |_, _| {}), 1);
}
