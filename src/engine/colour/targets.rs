//! Placing the targets of a Capsules level. Saved replays depend on the exact order of the random draws here.

use super::grid::{beside, Block, Cell, Grid};
use super::set::Set;
use crate::rules::randomizer::Dice;

const TARGETS_PER_LEVEL: u32 = 4;
const MOST_TARGETS: u32 = 84;

/// An empty well with the targets of `level` in it.
pub(super) fn deal(set: &'static Set, level: u32, dice: &mut Dice) -> Grid {
    let count = (TARGETS_PER_LEVEL * (level + 1)).min(MOST_TARGETS);
    loop {
        // A crowded level can run out of cells where a target wouldn't make three in a line, so try until one works.
        if let Some(grid) = scatter(set, count, rows_at(level), dice) {
            return grid;
        }
    }
}

/// How many rows the targets are spread over. Higher levels have more targets, and so need more rows.
fn rows_at(level: u32) -> i8 {
    match level {
        0..=14 => 10,
        15 | 16 => 11,
        17 | 18 => 12,
        _ => 13,
    }
}

fn scatter(set: &'static Set, count: u32, rows: i8, dice: &mut Dice) -> Option<Grid> {
    let mut grid = Grid::new(set);
    let mut cells: Vec<Cell> = grid.cells().filter(|&(_, y)| y < rows).collect();
    dice.shuffle(&mut cells);
    let mut placed = 0;
    for cell in cells {
        // The colours take turns, so that there are about as many of each.
        let mut colours = (0..set.colours).map(|step| (placed as u8 + step) % set.colours);
        if let Some(colour) = colours.find(|&colour| !makes_three(&grid, cell, colour)) {
            grid.put(cell, Block::Target(colour));
            placed += 1;
        }
        if placed == count {
            return Some(grid);
        }
    }
    None
}

fn makes_three(grid: &Grid, cell: Cell, colour: u8) -> bool {
    let run = |dx: i8, dy: i8| {
        let onwards = (1..=2).map(|step| beside(cell, (dx * step, dy * step)));
        onwards
            .take_while(|&other| grid.colour_at(other) == Some(colour))
            .count()
    };
    run(-1, 0) + run(1, 0) >= 2 || run(0, -1) + run(0, 1) >= 2
}
