use super::{garbage_rows, DigWeights};
use crate::bot::columns::Columns;
use crate::bot::position::{Position, Stack};
use crate::bot::search::{Limits, Search};
use crate::bot::weights::Weights;
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::Piece;
use crate::rules::randomizer::Dice;

/// The holes are in columns 1, 7, 4, 8 and 2, from the top down.
const GARBAGE: [&str; 5] = [
    "G.GGGGGGGG",
    "GGGGGGG.GG",
    "GGGG.GGGGG",
    "GGGGGGGG.G",
    "GG.GGGGGGG",
];

fn columns(rows: &[&str]) -> Columns {
    Columns::of(&Board::from_text(rows).unwrap())
}

fn on_garbage(rubble: &[&str]) -> Stack {
    Stack {
        columns: columns(&[rubble, &GARBAGE].concat()),
        to_dig: GARBAGE.len() as u8,
        ..Stack::default()
    }
}

fn value(stack: Stack) -> i32 {
    DigWeights::TUNED.value(&stack, None)
}

fn new_search() -> Search {
    let limits = Limits {
        width: 64,
        depth: 6,
        guesses: 2,
    };
    Search::new(Weights::digging(DigWeights::TUNED), limits)
}

#[test]
fn garbage_is_known_by_its_shape() {
    assert_eq!(garbage_rows(&Columns::default()), 0);
    assert_eq!(garbage_rows(&columns(&GARBAGE)), 5);
    let under_rubble = on_garbage(&["GGGGG.GGGG", "GGGGGGGG.."]);
    assert_eq!(garbage_rows(&under_rubble.columns), 5);
    let with_an_open_row = on_garbage(&["G.GGGGGGGG"]);
    assert_eq!(garbage_rows(&with_an_open_row.columns), 5);
    let with_a_buried_shaft = columns(&["G.GGGGGGGG", "GGGG.GGGGG", "GGGG.GGGGG"]);
    assert_eq!(garbage_rows(&with_a_buried_shaft), 3);
}

#[test]
fn covering_a_hole_costs_more_the_sooner_it_is_needed() {
    let over_the_first = value(on_garbage(&["GG........", "GG........"]));
    let over_the_fourth = value(on_garbage(&["........GG", "........GG"]));
    assert!(over_the_first + 100 < over_the_fourth);
}

#[test]
fn a_stack_and_its_mirror_image_are_worth_the_same() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let mut stack = on_garbage(&[]);
        for x in 0..WIDTH {
            let height = dice.roll(7);
            let rubble = dice.roll(1 << height) | dice.roll(1 << height);
            stack.columns.0[x] |= u64::from(rubble) << stack.to_dig;
        }
        let mut mirrored = stack;
        mirrored.columns.0.reverse();
        assert_eq!(value(stack), value(mirrored), "{stack:?}");
    }
}

#[test]
fn it_takes_the_last_row_at_once() {
    let mut position = Position::new(&Piece::from_letters("OSZLJT").unwrap());
    position.stack.columns = columns(&["GGGG.GGGGG"]);
    position.stack.to_dig = 1;
    let mut search = new_search();
    search.start(&position, None);
    search.think_until(10_000);
    position.play(search.best_line().unwrap().placements[0]);
    assert_eq!(position.stack.to_dig, 0);
}

#[test]
fn slicing_does_not_change_the_answer() {
    let mut position = Position::new(&Piece::from_letters("SZLJOI").unwrap());
    position.stack = on_garbage(&["GGG....GG."]);
    position.bag = Some(0b10110);
    let mut whole = new_search();
    whole.start(&position, None);
    whole.think_until(8_000);

    let mut sliced = new_search();
    sliced.start(&position, None);
    for slice in 1..=80 {
        assert!(sliced.think_until(slice * 100));
    }
    assert_eq!(sliced.best_line(), whole.best_line());
    assert_eq!(sliced.nodes(), whole.nodes());
    assert_eq!(whole.best_line().unwrap().placements.len(), 5);
}
