use crate::bot::columns::Columns;
use crate::bot::position::Position;
use crate::bot::search::{Limits, Search};
use crate::bot::shape::Placement;
use crate::bot::weights::Weights;
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;

fn position(rows: &[&str], queue: &str) -> Position {
    let mut position = Position::new(&Piece::from_letters(queue).unwrap());
    position.stack.columns = Columns::of(&Board::from_text(rows).unwrap());
    position
}

fn new_search() -> Search {
    let limits = Limits {
        width: 64,
        depth: 6,
        guesses: 2,
    };
    Search::new(Weights::versus(), limits)
}

#[test]
fn slicing_and_earlier_searches_do_not_change_the_answer() {
    let mut start = position(&["GG...GGGG.", "GGG.GGGGG."], "SZLJOI");
    start.bag = Some(0b10110);
    let mut whole = new_search();
    whole.start(&start, None);
    whole.think_until(4_000);

    let mut sliced = new_search();
    for _ in 0..2 {
        sliced.start(&start, None);
        for slice in 1..=40 {
            assert!(sliced.think_until(slice * 100));
        }
        assert_eq!(sliced.best_line(), whole.best_line());
        assert_eq!(sliced.nodes(), whole.nodes());
    }

    let line = whole.best_line().unwrap();
    assert_eq!(line.placements.len(), 5);
    for placement in line.placements {
        assert!(start.play(placement).is_some());
    }
}

#[test]
fn it_cancels_garbage_that_would_top_it_out() {
    let mut start = position(&["GGGGGGGGG."; 14], "OISZ");
    start.stack.pending = 7;
    start.stack.ready = 7;
    let mut search = new_search();
    search.start(&start, None);
    while search.think(1000) {}
    let chosen = search.best_line().unwrap().placements[0];
    assert_eq!(start.play(chosen).unwrap().lines, 4);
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
    let mut search = new_search();
    search.start(&position(&[], "ISZO"), Some(&[silly]));
    search.think(2000);
    assert_eq!(search.best_line().unwrap().placements[0], silly);
}
