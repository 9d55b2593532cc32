//! Draws the well of a colour mode: its stack as a chain plays out, its piece and its previews.

mod blocks;

pub(crate) use blocks::{block_color, draw_colour_block, BlockLook};

use super::well::WellGrid;
use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme;
use blocks::draw_colour_join;
use engine::colour::grid::{beside, Block, Cell, Falls, Grid};
use engine::colour::piece::ColourPiece;
use engine::colour::set::Matching;
use engine::game::chain::Stage;
use engine::game::Game;

/// Flashing blocks reach their whitest after this share of the flash.
const WHITENS_IN: f32 = 0.7;
const WHITEST: f32 = 0.8;
const ENTRY_MARK_OPACITY: f32 = 0.4;

/// Says how to draw the block in a cell: how many rows above that cell, and with what look.
type Placing<'a> = &'a dyn Fn(Cell) -> (f32, BlockLook);

/// Draws the stack. After a top-out, its lowest `grey_rows` rows are grey.
pub(super) fn draw_stack(canvas: &mut Canvas, grid: WellGrid, game: &Game, grey_rows: usize) {
    let Some(well) = game.colour_well() else {
        return;
    };
    let blocks = well.grid();
    let mark = theme::DANGER.faded(ENTRY_MARK_OPACITY);
    canvas.icon(
        Icon::Cross,
        cell_area(grid, blocks.set.entry),
        1.3 * grid.cell,
        mark,
    );

    let stage = game.colour_stage();
    draw_colour_stack(canvas, grid, blocks, &|cell| {
        let mut look = BlockLook {
            is_grey: (cell.1 as usize) < grey_rows,
            ..BlockLook::of(blocks.set)
        };
        let mut lift = 0.0;
        match stage {
            Some((Stage::Falling(falls) | Stage::GarbageFalling(falls), progress)) => {
                lift = rows_to_fall(falls, cell, progress)
            }
            Some((Stage::Flashing(matches), progress)) if matches.cells.at(cell) => {
                look.whiteness = WHITEST * (progress / WHITENS_IN).min(1.0)
            }
            _ => {}
        }
        (lift, look)
    });
}

/// How many rows a block still has to fall. All blocks accelerate together, so the shortest falls end first.
fn rows_to_fall(falls: &Falls, cell: Cell, progress: f32) -> f32 {
    let fallen = f32::from(falls.longest) * progress * (0.4 + 0.6 * progress);
    (f32::from(falls.rows.at(cell)) - fallen).max(0.0)
}

pub(super) fn draw_piece(canvas: &mut Canvas, grid: WellGrid, blocks: &Grid, piece: ColourPiece) {
    let look = BlockLook::of(piece.set);
    if canvas.style.ghost > 0.0 {
        draw_colour_ghost(canvas, grid, blocks, piece);
    }
    draw_colour_blocks(canvas, grid, piece.blocks(), look);
}

/// Draws a piece on its own in the middle of `area`, with cells no larger than `cell`.
pub(super) fn draw_preview(canvas: &mut Canvas, piece: ColourPiece, area: Rect, cell: f32) {
    let at_origin = piece.moved(-piece.x, -piece.y);
    let columns = at_origin.cells().map(|(x, _)| x + 1).max().unwrap_or(1);
    let rows = at_origin.cells().map(|(_, y)| y + 1).max().unwrap_or(1);
    let grid = WellGrid::centered_in(canvas.pixels, area, columns.into(), rows.into(), cell);
    draw_colour_blocks(canvas, grid, at_origin.blocks(), BlockLook::of(piece.set));
}

/// Draws a stack in which nothing is falling or flashing.
pub(crate) fn draw_still_colours(canvas: &mut Canvas, grid: WellGrid, blocks: &Grid) {
    draw_colour_stack(canvas, grid, blocks, &|_| (0.0, BlockLook::of(blocks.set)));
}

/// Draws the bridges between blocks first, so that the blocks lie over them.
fn draw_colour_stack(canvas: &mut Canvas, grid: WellGrid, blocks: &Grid, placing: Placing) {
    let place = |(x, y): Cell, lift: f32| grid.cell_at(x.into(), f32::from(y) + lift);
    for (cell, block) in blocks.blocks() {
        let (lift, look) = placing(cell);
        for way in [(1, 0), (0, 1)] {
            let other = beside(cell, way);
            let is_half = matches!(block, Block::Half(_, to_other) if to_other == way);
            let Some(other_block) = blocks.at(other) else {
                continue;
            };
            // Blocks of one group are joined once both have landed.
            let is_grouped =
                is_one_group(blocks, cell, other) && lift == 0.0 && placing(other).0 == 0.0;
            if is_half || is_grouped {
                let ends = [
                    (place(cell, lift), block),
                    (place(other, lift), other_block),
                ];
                draw_colour_join(canvas, ends, look);
            }
        }
    }
    for (cell, block) in blocks.blocks() {
        let (lift, look) = placing(cell);
        draw_colour_block(canvas, place(cell, lift), block, look);
    }
}

fn draw_colour_blocks(
    canvas: &mut Canvas,
    grid: WellGrid,
    blocks: impl Iterator<Item = (Cell, Block)> + Clone,
    look: BlockLook,
) {
    let mut both = blocks
        .clone()
        .map(|(cell, block)| (cell_area(grid, cell), block));
    if let (Some(first @ (_, Block::Half(..))), Some(second)) = (both.next(), both.next()) {
        draw_colour_join(canvas, [first, second], look);
    }
    for (cell, block) in blocks {
        draw_colour_block(canvas, cell_area(grid, cell), block, look);
    }
}

/// Draws the ghost where each block will come to rest, after a pair has split.
pub(crate) fn draw_colour_ghost(
    canvas: &mut Canvas,
    grid: WellGrid,
    blocks: &Grid,
    piece: ColourPiece,
) {
    let look = BlockLook {
        is_ghost: true,
        ..BlockLook::of(piece.set)
    };
    draw_colour_blocks(canvas, grid, blocks.resting_blocks(piece), look);
}

fn is_one_group(blocks: &Grid, cell: Cell, other: Cell) -> bool {
    let colour = blocks.colour_at(cell);
    matches!(blocks.set.matching, Matching::Group(_))
        && colour.is_some()
        && colour == blocks.colour_at(other)
}

fn cell_area(grid: WellGrid, (x, y): Cell) -> Rect {
    grid.cell_at(x.into(), y.into())
}
