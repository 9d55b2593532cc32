//! Tests that check the bot against the game's own rules, mostly on random stacks.

mod pilot;
mod placements;
mod routes;
mod search;
mod solver;

use crate::rules::board::{Board, WIDTH};
use crate::rules::randomizer::Dice;

/// A random, loosely filled stack with many overhangs and slots.
fn rubble(dice: &mut Dice, most_rows: u32) -> Board {
    let height = 1 + dice.roll(most_rows);
    let percent_filled = 15 + dice.roll(45);
    let mut rows = Vec::new();
    for _ in 0..height {
        let gap = dice.roll(WIDTH as u32) as usize;
        let mut row = String::new();
        for x in 0..WIDTH {
            let is_filled = x != gap && dice.roll(100) < percent_filled;
            row.push(if is_filled { 'G' } else { '.' });
        }
        rows.push(row);
    }
    Board::from_text(&rows).unwrap()
}
