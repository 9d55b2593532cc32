//! Choosing a placement in Pairs. The bot builds a chain of the wanted length, and then fires it.

use crate::colour::grid::{beside, Block, Grid};
use crate::colour::matching::resolve;
use crate::colour::piece::ColourPiece;

// The weights of the evaluation. Each is added once for every instance of the thing that it names.
const FIRED_LINK: i32 = 2000;
const READY_LINK: i32 = 300;
const WASTED_LINK: i32 = -250;
const TOUCHING_PAIR: i32 = 22;
const GARBAGE_BLOCK: i32 = -15;
const STEP_BETWEEN_COLUMNS: i32 = -6;
const ROW_NEAR_THE_ENTRY: i32 = -250;
const LOST: i32 = -1_000_000;

/// Above this height, the spawn column and its neighbours get in the way of new pieces.
const CROWDED_HEIGHT: i8 = 8;
/// With this many blocks in the well or pending, the bot fires any chain that it can.
const CROWDED_BLOCKS: u32 = 54;
/// The most blocks of one colour that the bot expects to add to trigger a chain.
const TRIGGER_BLOCKS: usize = 2;

/// The best landing place for a piece that has just spawned.
pub(super) fn choose(
    grid: &Grid,
    piece: ColourPiece,
    wanted_links: u32,
    pending: u32,
) -> Option<ColourPiece> {
    let is_crowded = grid.blocks().count() as u32 + pending >= CROWDED_BLOCKS;
    let enough_links = if is_crowded {
        1
    } else if pending >= grid.set.width as u32 {
        // A row of garbage would bury the chain's trigger, so fire sooner.
        wanted_links.min(2)
    } else {
        wanted_links
    };
    within_reach(grid, piece).max_by_key(|&landed| worth(*grid, landed, enough_links))
}

/// Every landing place that the piece reaches by turning, shifting and dropping.
fn within_reach(grid: &Grid, piece: ColourPiece) -> impl Iterator<Item = ColourPiece> + '_ {
    let width = grid.set.width as i8;
    (0..grid.set.facings.len() as u8).flat_map(move |facing| {
        let mut turned = piece;
        turned.facing = facing;
        let leftwards = (0..width).map(move |steps| turned.moved(-steps, 0));
        let rightwards = (0..width).map(move |steps| turned.moved(steps, 0));
        let fits = |&piece: &ColourPiece| grid.fits(piece);
        let shifted = leftwards
            .take_while(fits)
            .chain(rightwards.take_while(fits).skip(1));
        shifted.map(|piece| grid.landing(piece))
    })
}

fn worth(mut grid: Grid, landed: ColourPiece, enough_links: u32) -> i32 {
    grid.place(landed);
    let links = resolve(&mut grid);
    if !grid.is_free(grid.set.entry) {
        return LOST;
    }
    let per_link = if links >= enough_links {
        FIRED_LINK
    } else {
        WASTED_LINK
    };
    per_link * links as i32 + READY_LINK * ready_links(&grid) as i32 + tidiness(&grid)
}

/// The longest chain that a few blocks of one colour in one column would set off.
fn ready_links(grid: &Grid) -> u32 {
    let mut longest = 0;
    for x in 0..grid.set.width as i8 {
        for colour in 0..grid.set.colours {
            let mut trial = *grid;
            let top = grid.column_height(x);
            for y in (top..grid.set.rows as i8).take(TRIGGER_BLOCKS) {
                trial.put((x, y), Block::Loose(colour));
            }
            longest = longest.max(resolve(&mut trial));
        }
    }
    longest
}

fn tidiness(grid: &Grid) -> i32 {
    let mut worth = 0;
    for (cell, block) in grid.blocks() {
        let Some(colour) = block.colour() else {
            worth += GARBAGE_BLOCK;
            continue;
        };
        for side in [(1, 0), (0, 1)] {
            if grid.colour_at(beside(cell, side)) == Some(colour) {
                worth += TOUCHING_PAIR;
            }
        }
    }
    for x in 1..grid.set.width as i8 {
        let step = i32::from(grid.column_height(x) - grid.column_height(x - 1));
        worth += STEP_BETWEEN_COLUMNS * step.abs();
    }
    let (entry_x, _) = grid.set.entry;
    for x in entry_x - 1..=entry_x + 1 {
        worth += ROW_NEAR_THE_ENTRY * i32::from((grid.column_height(x) - CROWDED_HEIGHT).max(0));
    }
    worth
}
