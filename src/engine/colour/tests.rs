//! Tests of matching, scoring and dealing.

use super::grid::Grid;
use super::matching::Matches;
use super::notation::read_queue;
use super::set::{Set, CAPSULES, JEWELS, PAIRS};
use super::well::{ColourStart, ColourWell};

/// Plays out the chain on a board. Returns the points of each link, and the board that is left.
fn chain(set: &'static Set, board: &[&str]) -> (Vec<u32>, Vec<String>) {
    let start = ColourStart {
        grid: Grid::from_text(set, board).unwrap(),
        queue: Vec::new(),
    };
    let mut well = ColourWell::new(set, 0, 0, Some(&start));
    let mut points = Vec::new();
    well.settle();
    while let Some(matches) = Matches::find(well.grid()) {
        points.push(well.pop(&matches));
        well.settle();
    }
    (points, well.grid().to_text())
}

#[test]
fn a_link_in_pairs_adds_its_bonuses() {
    assert_eq!(chain(&PAIRS, &["1111.."]).0, [40]);
    assert_eq!(chain(&PAIRS, &["11111."]).0, [10 * 5 * 2]);
    assert_eq!(chain(&PAIRS, &["11111.", "111111"]).0, [10 * 11 * 10]);
    assert_eq!(chain(&PAIRS, &["2222..", "1111.."]).0, [10 * 8 * 3]);
    let stairs = ["2.....", "134...", "1234..", "1234..", "1234.."];
    assert_eq!(chain(&PAIRS, &stairs).0, [40, 40 * 8, 40 * 16, 40 * 32]);
}

#[test]
fn garbage_pops_only_beside_a_match_and_scores_nothing() {
    assert_eq!(
        chain(&PAIRS, &["1111##"]),
        (vec![40], vec![".....#".to_string()])
    );
}

#[test]
fn the_13th_row_never_pops() {
    let mut board = vec!["1....."; 4];
    board.extend(["#....."; 9]);
    assert_eq!(chain(&PAIRS, &board).0, [0; 0]);
    board.pop();
    assert_eq!(chain(&PAIRS, &board).0, [40]);
}

#[test]
fn jewels_match_on_diagonals_and_a_crossing_counts_once() {
    assert_eq!(chain(&JEWELS, &["..1...", ".12...", "134..."]).0, [30]);
    assert_eq!(chain(&JEWELS, &["1.1...", "213...", "141..."]).0, [50]);
    assert_eq!(chain(&JEWELS, &["..2...", "11122."]).0, [30, 60]);
}

#[test]
fn targets_hang_in_the_air_and_double_through_a_chain_up_to_3200() {
    let hanging = ["a.......", "........"];
    assert_eq!(chain(&CAPSULES, &hanging).1, hanging);
    assert_eq!(
        chain(&CAPSULES, &["aaaaaaaa"]).0,
        [100 + 200 + 400 + 800 + 1600 + 3 * 3200]
    );
    assert_eq!(
        chain(&CAPSULES, &["2.......", "a111....", ".2bb...."]).0,
        [100, 200 + 400]
    );
    assert_eq!(
        chain(&CAPSULES, &["...a....", "..a.....", ".a......", "a......."]).0,
        [0; 0]
    );
}

#[test]
fn a_level_has_its_targets_and_never_three_in_a_line() {
    for level in 0..25 {
        for seed in 0..20 {
            let grid = *ColourWell::new(&CAPSULES, seed, level, None).grid();
            assert_eq!(grid.targets(), (4 * (level + 1)).min(84));
            assert!(grid.height() <= 13);
            for ((x, y), block) in grid.blocks() {
                for (dx, dy) in [(1, 0), (0, 1)] {
                    let is_same = |step: i8| grid.at((x + step * dx, y + step * dy)) == Some(block);
                    assert!(!(is_same(1) && is_same(2)), "level {level}, seed {seed}");
                }
            }
        }
    }
}

#[test]
fn every_bag_holds_eight_of_each_colour() {
    for set in [&PAIRS, &JEWELS, &CAPSULES] {
        let mut well = ColourWell::new(set, 7, 0, None);
        let mut counts = vec![0; set.colours.into()];
        for _ in 0..3 * 8 * counts.len() / set.blocks_a_piece() {
            for &colour in well.take_piece().colours() {
                counts[usize::from(colour)] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count == 24), "{counts:?}");
    }
}

#[test]
fn wrong_text_is_refused_by_its_cause() {
    let board = |set, rows: &[&str]| Grid::from_text(set, rows).unwrap_err().to_string();
    assert_eq!(
        board(&PAIRS, &["1234"]),
        "row 1 is 4 cells wide, and must be 6"
    );
    assert!(board(&PAIRS, &["5....."]).starts_with("row 1 has the unknown cell '5'"));
    assert!(board(&JEWELS, &["a....."]).starts_with("row 1 has the unknown cell 'a'"));
    assert_eq!(
        board(&PAIRS, &["1....."; 14]),
        "the board has 14 rows, and the limit is 13"
    );
    assert_eq!(
        read_queue(&JEWELS, "12").unwrap_err().to_string(),
        "each piece needs 3 colours"
    );
    assert_eq!(
        read_queue(&PAIRS, "1T").unwrap_err().to_string(),
        "'T' is not one of the colours 1 to 4"
    );
}
