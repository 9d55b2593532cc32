//! The rules, case by case, and what must hold in any game.

mod garbage;
mod modes;
mod properties;
mod scoring;
mod timing;

use super::button::{Button, Input};
use super::handling::Handling;
use super::mode::Mode;
use super::setup::{Opponent, Setup, Start};
use super::Game;
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use crate::rules::randomizer::Dice;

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

/// Any mode, level, handling and board that a seed gives.
pub(crate) fn random_setup(seed: u64) -> Setup {
    let mut dice = Dice::new(seed);
    let mut setup = Setup::new(
        Mode::all()
            .nth(seed as usize % Mode::all().count())
            .unwrap(),
        seed,
    );
    setup.level += dice.roll(setup.mode.start_levels().count() as u32);
    for (_, value, range) in setup.handling.fields() {
        *value = [0, 1, *value, dice.roll(range.end() / 2)][dice.roll(4) as usize];
    }
    if setup.mode == Mode::Custom {
        let rules = &mut setup.custom;
        rules
            .numbers()
            .into_iter()
            .for_each(|(_, value, range)| *value = dice.roll(2) * dice.roll(range.end() + 1));
        rules
            .switches()
            .into_iter()
            .for_each(|(_, value)| *value = dice.roll(2) == 1);
        rules.gravity = super::custom::CustomRules::GRAVITIES[dice.roll(4) as usize].1;
        rules.rotation = super::custom::CustomRules::ROTATIONS[dice.roll(3) as usize].1;
        rules.randomizer = super::custom::CustomRules::RANDOMIZERS[dice.roll(3) as usize].1;
        setup.goal = rules.goal();
    }
    // A narrow shaft under the pieces, so that random presses clear lines.
    let rows: Vec<&str> = (0..10)
        .map(|_| ["GGGG..GGGG", "GGG...GGGG", "LLLL..JJJJ", "GGGG.GGGGG"][dice.roll(4) as usize])
        .collect();
    setup.start.board =
        Board::from_text(&rows[..if setup.mode == Mode::Dig { 2 } else { 10 }]).unwrap();
    setup.garbage = (0..dice.roll(4))
        .map(|n| super::setup::ScriptedGarbage {
            ms: n * 1500,
            rows: 1 + dice.roll(3),
            hole: None,
        })
        .collect();
    if setup.mode == Mode::Versus {
        two_wells(setup, 2)
    } else {
        setup
    }
}

pub(crate) fn random_inputs(seed: u64, count: usize, players: usize) -> Vec<Input> {
    let (mut dice, mut ms) = (Dice::new(!seed), 0);
    let mut input = |_| {
        ms += dice.roll(2) * dice.roll(90);
        let button = Button::ALL[dice.roll(8) as usize];
        Input {
            ms,
            player: dice.roll(players as u32) as u8,
            button,
            pressed: dice.roll(5) < 2,
        }
    };
    (0..count).map(&mut input).collect()
}
