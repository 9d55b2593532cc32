//! A Sprint that is played cleanly but with no big clears, which the review should grade well.

use super::placement_game::PlacementGame;
use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::game::Outcome;
use crate::replay::Replay;
use crate::rules::randomizer::Dice;

const MOST_ROWS: u32 = 8;
/// The most placements to try before giving up, including those undone by backtracking.
const MOST_TRIES: usize = 1500;

/// An earlier state of the game, to go back to from a dead end.
struct Checkpoint {
    game: PlacementGame,
    untried: Vec<Placement>,
}

/// Plays a whole Sprint with no hole, no stack over eight rows, no T-spin and no quad. It picks at random among the
/// lowest `choices` such placements, and backtracks from dead ends. Returns `None` if it gives up.
pub fn clean_sprint(seed: u64, choices: usize) -> Option<Replay> {
    let mut game = PlacementGame::new(Setup::new(Mode::Sprint, seed));
    // Invert the seed, because the pieces are dealt from `seed` itself.
    let mut dice = Dice::new(!seed);
    let mut checkpoints = Vec::new();
    for _ in 0..MOST_TRIES {
        if game.game().outcome() == Outcome::Finished {
            return Some(game.replay());
        }
        let mut untried = clean_placements(&game);
        untried.sort_by_key(|&placement| sum_of_rows(placement));
        untried.truncate(choices);
        dice.shuffle(&mut untried);
        checkpoints.push(Checkpoint { game, untried });

        while checkpoints.last()?.untried.is_empty() {
            checkpoints.pop();
        }
        let checkpoint = checkpoints.last_mut()?;
        let placement = checkpoint.untried.pop()?;
        game = checkpoint.game.clone();
        game.place(placement).ok()?;
    }
    None
}

fn clean_placements(game: &PlacementGame) -> Vec<Placement> {
    let Some(position) = Position::of(game.game()) else {
        return Vec::new();
    };
    let mut placements = Vec::new();
    for drop in game.plain_drops(&position) {
        let mut stack = position.stack;
        let clear = stack.play(drop.placement);
        let stays_low = stack.columns.used_rows() >> MOST_ROWS == 0;
        if drop.new_holes == 0 && stays_low && !clear.is_difficult() {
            placements.push(drop.placement);
        }
    }
    placements
}

/// A measure of how high a placement lies.
fn sum_of_rows(placement: Placement) -> i8 {
    placement.location().cells().map(|(_, y)| y).sum()
}
