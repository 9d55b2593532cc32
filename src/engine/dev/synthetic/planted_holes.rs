//! A bot's game with known mistakes in it.

use super::placement_game::PlacementGame;
use crate::bot::position::Position;
use crate::bot::search::{Limits, Search};
use crate::bot::shape::Placement;
use crate::bot::weights::{Rewards, Terms, Weights};
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::replay::Replay;
use crate::rules::randomizer::Dice;

const LIMITS: Limits = Limits {
    width: 16,
    depth: 4,
    guesses: 0,
};
/// Holes are planted at moves 7, 17, 27 and so on.
const FIRST_PLANTED_MOVE: usize = 7;
const MOVES_BETWEEN_HOLES: usize = 10;

pub struct PlantedGame {
    pub replay: Replay,
    /// The indices of the moves that cover a hole on purpose, though there was a clean placement.
    pub planted_moves: Vec<usize>,
}

/// Plays a game in which every tenth move is a random hard drop that covers from one to `most_cells` cells. Between
/// those moves the bot stacks flat, because a bot that builds for attack turns a third of the holes into T-spins and
/// combos.
pub fn with_planted_holes(mode: Mode, seed: u64, pieces: usize, most_cells: usize) -> PlantedGame {
    let weights = Weights::new(Rewards::NONE, Terms::TIDY);
    let mut search = Search::new(weights, LIMITS);
    let mut game = PlacementGame::new(Setup::new(mode, seed));
    // Invert the seed, because the pieces are dealt from `seed` itself.
    let mut dice = Dice::new(!seed);
    let mut planted_moves = Vec::new();
    for index in 0..pieces {
        let Some(position) = Position::of(game.game()) else {
            break;
        };
        search.start(&position, None);
        search.think(u32::MAX);
        let Some(best_line) = search.best_line() else {
            break;
        };
        let mistake = if index % MOVES_BETWEEN_HOLES == FIRST_PLANTED_MOVE {
            pick_mistake(&game, &position, most_cells, &mut dice)
        } else {
            None
        };
        let placement = mistake.unwrap_or(best_line.placements[0]);
        if game.place(placement).is_err() {
            break;
        }
        if mistake.is_some() {
            planted_moves.push(index);
        }
    }
    PlantedGame {
        replay: game.replay(),
        planted_moves,
    }
}

/// Picks a random drop that covers a hole. Returns `None` if no drop does, or if every drop does.
fn pick_mistake(
    game: &PlacementGame,
    position: &Position,
    most_cells: usize,
    dice: &mut Dice,
) -> Option<Placement> {
    let mut drops = game.plain_drops(position);
    let has_clean_drop = drops.iter().any(|drop| drop.new_holes == 0);
    drops.retain(|drop| (1..=most_cells).contains(&drop.new_holes));
    if !has_clean_drop || drops.is_empty() {
        return None;
    }
    let chosen = dice.roll(drops.len() as u32) as usize;
    Some(drops[chosen].placement)
}
