//! Tests of the rules, and the helpers that they share.

mod classic;
mod colours;
mod drills;
mod garbage;
mod goals;
mod league;
mod modes;
mod properties;
mod random;
mod saves;
mod scoring;
mod shifting;
mod timing;
mod versus;

pub use random::{random_inputs, random_setup};

use super::button::Button;
use super::handling::Handling;
use super::mode::Mode;
use super::ruleset::MS;
use super::setup::{Opponent, Setup, Start};
use super::version::RulesVersion;
use super::{Game, Outcome};
use crate::rules::board::Board;
use crate::rules::piece::Piece;

/// Handling with an instant soft drop and no guard between hard drops.
pub const BRISK: Handling = Handling {
    soft_drop_factor: 0,
    drop_guard_ms: 0,
    ..Handling::DEFAULT
};
const EMPTY_ROW: &str = "..........";
const QUAD_ROW: &str = ".GGGGGGGGG";
/// Stands an I in the leftmost column and drops it.
const QUAD: &str = "ccw left left left left hard_drop";
/// Drops five Os side by side, which clears two rows.
const TWO_ROWS_OF_OS: &str = "left left left left hard_drop left left hard_drop hard_drop \
    right right hard_drop right right right right hard_drop ";
/// The script `cw soft_drop cw` spins a T into this slot.
const T_SLOT: [&str; 3] = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];

pub fn setup(mode: Mode, queue: &str, board: &[&str]) -> Setup {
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

pub fn first_version(setup: &Setup) -> Setup {
    Setup {
        version: RulesVersion::First,
        ..setup.clone()
    }
}

pub fn two_wells(mut setup: Setup, first_to: u32) -> Setup {
    setup.opponent = Some(Opponent {
        bot_level: None,
        bot_speed: Opponent::USUAL_SPEED,
        handling: setup.handling,
        first_to,
    });
    setup
}

/// Plays a script of words. A number advances the clock to that time, `+left` presses a button, `-left` releases it and
/// `left` taps it.
fn run(game: &mut Game, script: &str) {
    for word in script.split_whitespace() {
        let now = game.time_ms();
        if let Ok(ms) = word.parse() {
            game.advance_to(ms);
        } else if let Some(id) = word.strip_prefix('+') {
            game.press(now, button(id));
        } else if let Some(id) = word.strip_prefix('-') {
            game.release(now, button(id));
        } else {
            game.press(now, button(word));
            game.release(now, button(word));
        }
    }
}

fn button(id: &str) -> Button {
    Button::ALL
        .into_iter()
        .find(|button| button.id() == id)
        .unwrap()
}

fn play(setup: &Setup, script: &str) -> Game {
    let mut game = Game::from_setup(setup);
    run(&mut game, script);
    game
}

fn sprint(queue: &str, board: &[&str], script: &str) -> Game {
    play(&setup(Mode::Sprint, queue, board), script)
}

/// The leftmost column and the lowest row of the falling piece.
pub fn corner(game: &Game) -> (i8, i8) {
    (left_column(game), lowest_row(game))
}

fn left_column(game: &Game) -> i8 {
    let piece = game.active().expect("a falling piece");
    piece.cells().map(|(x, _)| x).min().unwrap()
}

fn lowest_row(game: &Game) -> i8 {
    game.active().expect("a falling piece").lowest_row()
}

fn locked_at_ms(game: &Game) -> Option<u64> {
    game.last_lock().map(|lock| lock.at / MS)
}
