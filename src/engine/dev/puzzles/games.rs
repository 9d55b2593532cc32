//! The games that puzzles are mined from.

use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::bot::solver::Solver;
use crate::dev::synthetic::played_by_bot;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::learn::problem::{placements_in, Problem};
use crate::learn::puzzles::Theme;
use crate::rules::randomizer::{Dice, Queue, Randomizer};

const BOT_LEVEL: u8 = 7;
const PIECES_PER_GAME: u32 = 120;
const PIECES_TO_DIG: u32 = 25;
const GARBAGE_ROWS: usize = 7;
const SOLVER_BYTES: usize = 512 << 10;

/// A game's start and its placements.
pub(super) fn game_for(theme: Theme, seed: u64) -> Problem {
    let mut setup = Setup::new(Mode::Versus, seed);
    let solution = match theme {
        Theme::PerfectClear => perfect_clear(seed),
        Theme::Dig => {
            add_garbage(&mut setup);
            placements_in(&played_by_bot(setup.clone(), BOT_LEVEL, PIECES_TO_DIG))
        }
        _ => placements_in(&played_by_bot(setup.clone(), BOT_LEVEL, PIECES_PER_GAME)),
    };
    Problem::new(setup, solution)
}

fn add_garbage(setup: &mut Setup) {
    let mut dice = Dice::new(setup.seed);
    let mut hole = dice.roll(10);
    for _ in 0..GARBAGE_ROWS {
        hole = (hole + 1 + dice.roll(9)) % 10;
        setup.start.board.raise(hole as u8, false);
    }
}

/// The solver's four-row perfect clear from the start of a game. It is empty if there is none.
fn perfect_clear(seed: u64) -> Vec<Placement> {
    let mut queue = Queue::new(Randomizer::Bag, false, seed, &[]);
    let pieces: Vec<_> = (0..11).map(|_| queue.take()).collect();
    let mut solver = Solver::new(SOLVER_BYTES);
    solver.start(&Position::new(&pieces), Some(4));
    while solver.think(u32::MAX) {}
    solver.solution().unwrap_or_default().to_vec()
}
