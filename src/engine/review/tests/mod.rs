mod advice;
mod figures;
mod finesse;
mod grading;
mod league;
mod one_preview;
mod perfect;
mod plans;
mod race;
mod replays;
mod stories;

use super::gain::Gain;
use super::reason::Reason;
use super::story::Story;
use super::{Review, Wording};
use crate::bot::shape::Placement;
use crate::dev::synthetic::PlacementGame;
use crate::game::event::Lock;
use crate::game::mode::Mode;
use crate::game::setup::{Setup, Start};
use crate::replay::Replay;
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;
use serde_json::Value;

/// A game that starts from `rows`, top first, and deals `queue` first.
fn position(mode: Mode, rows: &[&str], queue: &str) -> Setup {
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
const fn at(piece: Piece, rotation: u8, x: u8, y: u8) -> Placement {
    Placement {
        piece,
        rotation,
        x,
        y,
        spin: Spin::None,
    }
}

fn replay_of_moves(setup: Setup, placements: &[Placement]) -> Replay {
    let mut game = PlacementGame::new(setup);
    for &placement in placements {
        game.place(placement).unwrap();
    }
    game.replay()
}

fn replay_from_json(file: Value) -> Replay {
    Replay::parse(file.to_string().as_bytes()).unwrap()
}

fn finished_review(replay: &Replay) -> Review {
    let mut review = Review::new(replay).unwrap();
    while review.work(u32::MAX) {}
    review
}

fn placement_of(lock: &Lock) -> Placement {
    Placement::at(lock.location, lock.clear.spin)
}

struct DebugWords;

impl Wording for DebugWords {
    fn reason(&self, reason: Reason) -> String {
        format!("{reason:?}")
    }

    fn gain(&self, gain: Gain) -> String {
        format!("{gain:?}")
    }

    fn story(&self, story: &Story) -> String {
        format!("{:?}", story.cause())
    }
}
