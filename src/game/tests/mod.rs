//! The rules, case by case, and what must hold in any game.

mod garbage;
mod modes;
mod properties;
mod random;
mod scoring;
mod timing;

use super::button::{Button, Input};
use super::handling::Handling;
use super::mode::Mode;
use super::setup::{Opponent, Setup, Start};
use super::Game;
use crate::rules::board::Board;
use crate::rules::piece::Piece;

pub(crate) use random::{random_inputs, random_setup};

/// Soft drop takes no time, and hard drops may follow each other at once.
pub(crate) const BRISK: Handling = Handling {
    soft_drop_factor: 0,
    drop_guard_ms: 0,
    ..Handling::DEFAULT
};
const QUAD_ROW: &str = ".GGGGGGGGG";
/// Stands an I in the leftmost column and drops it.
const QUAD: &str = "ccw left left left left hard_drop";

pub(crate) fn setup(mode: Mode, queue: &str, board: &[&str]) -> Setup {
    let start = Start {
        board: Board::from_text(board).unwrap(),
        queue: Piece::from_letters(queue).unwrap(),
        hold: None,
    };
    Setup {
        start,
        handling: BRISK,
        ..Setup::new(mode, 0)
    }
}

pub(crate) fn two_wells(setup: Setup, first_to: u32) -> Setup {
    Setup {
        opponent: Some(Opponent {
            bot_level: None,
            handling: setup.handling,
            first_to,
        }),
        ..setup
    }
}

/// A number advances the clock to it. `+left` presses, `-left` releases and `left` taps.
fn run(game: &mut Game, script: &str) {
    for word in script.split_whitespace() {
        if let Ok(ms) = word.parse() {
            game.advance_to(ms);
            continue;
        }
        let button = Button::ALL
            .into_iter()
            .find(|button| button.id() == word.trim_start_matches(['+', '-']))
            .unwrap();
        if !word.starts_with('-') {
            game.press(game.time_ms(), button);
        }
        if !word.starts_with('+') {
            game.release(game.time_ms(), button);
        }
    }
}

fn play(setup: &Setup, script: &str) -> Game {
    let mut game = Game::from_setup(setup);
    run(&mut game, script);
    game
}

/// The leftmost column and the lowest row of the falling piece.
pub(crate) fn corner(game: &Game) -> (i8, i8) {
    let at = game.active().expect("a falling piece");
    (at.sorted_cells()[0].0, at.lowest_row())
}

fn locked_at_ms(game: &Game) -> Option<u64> {
    game.last_lock().map(|lock| lock.at / 1000)
}
