mod figures;
mod finesse;
mod grading;
mod replays;

use super::*;
use crate::dev::synthetic::Table;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::rules::scoring::Spin;

fn setup(mode: Mode, rows: &[&str], queue: &str) -> Setup {
    let start = Start {
        board: Board::from_text(rows).unwrap(),
        queue: Piece::from_letters(queue).unwrap(),
        hold: None,
    };
    Setup {
        start,
        ..Setup::new(mode, 1)
    }
}

/// `x` and `y` are the leftmost column and the lowest row of the cells.
fn at(piece: Piece, rotation: u8, x: u8, y: u8) -> Placement {
    Placement {
        piece,
        rotation,
        x,
        y,
        spin: Spin::None,
    }
}

fn played(setup: Setup, placements: &[Placement]) -> Replay {
    let mut table = Table::with(setup);
    placements
        .iter()
        .for_each(|&placement| table.place(placement).unwrap());
    table.replay()
}

fn reviewed(replay: &Replay) -> Review {
    let mut review = Review::new(replay).unwrap();
    while review.work(u32::MAX) {}
    review
}

fn parsed(file: Value) -> Replay {
    Replay::parse(file.to_string().as_bytes()).unwrap()
}
