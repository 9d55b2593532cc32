//! Finding the groups and lines of blocks that pop.

use super::grid::{beside, Block, Cell, Grid, PerCell, SIDES};
use super::set::{Matching, Offset};

/// Everything that pops at once, as one link of a chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    pub cells: PerCell<bool>,
    /// The number of coloured blocks that pop, including targets.
    pub coloured: u32,
    pub targets: u32,
    pub garbage: u32,
    /// Bit `n` is set if colour `n` pops.
    pub(super) colours: u8,
    pub(super) group_bonus: u32,
}

impl Matches {
    /// Finds everything that pops, or returns `None` if nothing does.
    pub fn find(grid: &Grid) -> Option<Matches> {
        let mut matches = Matches::default();
        match grid.set.matching {
            Matching::Group(least) => matches.add_groups(grid, least),
            Matching::Line(length, directions) => {
                for &direction in directions {
                    matches.add_lines(grid, length, direction);
                }
            }
        }
        if matches.coloured == 0 {
            return None;
        }
        matches.add_touching_garbage(grid);
        Some(matches)
    }

    /// A copy of `grid` that holds only the matched blocks.
    pub fn blocks_in(&self, grid: &Grid) -> Grid {
        let mut only = Grid::new(grid.set);
        for (cell, block) in grid.blocks().filter(|&(cell, _)| self.cells.at(cell)) {
            only.put(cell, block);
        }
        only
    }

    pub fn remove_from(&self, grid: &mut Grid) {
        for cell in grid.cells() {
            if self.cells.at(cell) {
                grid.remove(cell);
            }
        }
    }

    fn add_groups(&mut self, grid: &Grid, least: u32) {
        let mut seen = PerCell::default();
        for cell in grid.cells() {
            let Some(colour) = grid.colour_at(cell) else {
                continue;
            };
            let size = flood(grid, cell, colour, &mut seen, &mut |_| {});
            if size >= least {
                self.group_bonus += group_bonus(size);
                flood(grid, cell, colour, &mut PerCell::default(), &mut |member| {
                    self.add(grid, member)
                });
            }
        }
    }

    /// Adds each line of `length` blocks in one direction. A longer line is found as several overlapping ones.
    fn add_lines(&mut self, grid: &Grid, length: usize, (dx, dy): Offset) {
        for first in grid.cells() {
            let Some(colour) = grid.colour_at(first) else {
                continue;
            };
            let line = (0..length as i8).map(|step| beside(first, (dx * step, dy * step)));
            if line
                .clone()
                .all(|cell| grid.colour_at(cell) == Some(colour))
            {
                for cell in line {
                    self.add(grid, cell);
                }
            }
        }
    }

    fn add(&mut self, grid: &Grid, cell: Cell) {
        if self.cells.at(cell) {
            return;
        }
        self.cells.set(cell, true);
        self.coloured += 1;
        if let Some(colour) = grid.colour_at(cell) {
            self.colours |= 1 << colour;
        }
        if let Some(Block::Target(_)) = grid.at(cell) {
            self.targets += 1;
        }
    }

    fn add_touching_garbage(&mut self, grid: &Grid) {
        for cell in grid.cells() {
            if grid.poppable_at(cell) != Some(Block::Garbage) {
                continue;
            }
            let mut neighbours = SIDES.into_iter().map(|side| beside(cell, side));
            if neighbours.any(|other| grid.colour_at(other).is_some() && self.cells.at(other)) {
                self.cells.set(cell, true);
                self.garbage += 1;
            }
        }
    }
}

/// A flood fill: visits the unseen blocks of `colour` that are connected to `cell`, and returns how many there are.
fn flood(
    grid: &Grid,
    cell: Cell,
    colour: u8,
    seen: &mut PerCell<bool>,
    visit: &mut dyn FnMut(Cell),
) -> u32 {
    if grid.colour_at(cell) != Some(colour) || seen.at(cell) {
        return 0;
    }
    seen.set(cell, true);
    visit(cell);
    let mut size = 1;
    for side in SIDES {
        size += flood(grid, beside(cell, side), colour, seen, visit);
    }
    size
}

/// Plays a whole chain to its end without scoring it. Returns the number of links.
pub fn resolve(grid: &mut Grid) -> u32 {
    let mut links = 0;
    loop {
        grid.settle();
        let Some(matches) = Matches::find(grid) else {
            return links;
        };
        matches.remove_from(grid);
        links += 1;
    }
}

/// What a group of this many blocks adds to the multiplier in Pairs.
fn group_bonus(size: u32) -> u32 {
    match size {
        0..=4 => 0,
        5..=10 => size - 3,
        _ => 10,
    }
}
