//! A colour well: its stack as a chain plays out, its piece and its previews.

mod blocks;

pub(crate) use blocks::BlockLook;

use super::layout::largest_cell;
use super::well::WellGrid;
use crate::app::geometry::{rect, Rect};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::theme;
use crate::colour::grid::{beside, Block, Cell, Falls, Grid};
use crate::colour::piece::ColourPiece;
use crate::colour::set::{Matching, Set};
use crate::game::chain::Stage;
use crate::game::Game;

/// The share of a flash in which its blocks turn as white as they get.
const WHITENS_IN: f32 = 0.7;
const WHITEST: f32 = 0.8;
const ENTRY_MARK_OPACITY: f32 = 0.4;

impl WellGrid {
    /// A set's well, as large as fits on the floor of `area`.
    pub fn of_set(set: &Set, area: Rect) -> WellGrid {
        let cell = largest_cell(area, set.width as f32, set.rows as f32);
        let width = cell * set.width as f32;
        let height = cell * set.rows as f32;
        let left = area.center().0 - width / 2.0;
        WellGrid {
            area: rect(left, area.bottom() - height, width, height).snapped(),
            cell,
        }
    }

    /// The well that a game has in the room of a standard one.
    pub fn for_game(self, game: &Game) -> WellGrid {
        game.rules()
            .colour
            .map_or(self, |set| WellGrid::of_set(set, self.area))
    }

    fn at(self, (x, y): Cell) -> Rect {
        self.cell_at(x.into(), y.into())
    }
}

/// How a block is drawn just now: how many rows above its cell, and in what look.
type Placing<'a> = &'a dyn Fn(Cell) -> (f32, BlockLook);

/// A topped-out stack is grey up to `grey_rows`.
pub(super) fn draw_stack(canvas: &mut Canvas, grid: WellGrid, game: &Game, grey_rows: usize) {
    let Some(well) = game.colour_well() else {
        return;
    };
    let blocks = well.grid();
    let mark = theme::DANGER.faded(ENTRY_MARK_OPACITY);
    canvas.icon(
        Icon::Cross,
        grid.at(blocks.set.entry),
        1.3 * grid.cell,
        mark,
    );

    let stage = game.colour_stage();
    canvas.colour_stack(grid, blocks, &|cell| {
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

/// All gather speed together, so those with less far to go land first.
fn rows_to_fall(falls: &Falls, cell: Cell, progress: f32) -> f32 {
    let fallen = f32::from(falls.longest) * progress * (0.4 + 0.6 * progress);
    (f32::from(falls.rows.at(cell)) - fallen).max(0.0)
}

pub(super) fn draw_piece(canvas: &mut Canvas, grid: WellGrid, blocks: &Grid, piece: ColourPiece) {
    let look = BlockLook::of(piece.set);
    if canvas.style.ghost > 0.0 {
        canvas.colour_ghost(grid, blocks, piece);
    }
    canvas.colour_blocks(grid, piece.blocks(), look);
}

/// A piece on its own, in the middle of `area`, with cells no larger than `cell`.
pub(super) fn draw_preview(canvas: &mut Canvas, piece: ColourPiece, area: Rect, cell: f32) {
    let at_origin = piece.moved(-piece.x, -piece.y);
    let columns = at_origin.cells().map(|(x, _)| x + 1).max().unwrap_or(1);
    let rows = at_origin.cells().map(|(_, y)| y + 1).max().unwrap_or(1);
    let grid = WellGrid::centered_in(area, columns.into(), rows.into(), cell);
    canvas.colour_blocks(grid, at_origin.blocks(), BlockLook::of(piece.set));
}

impl Canvas {
    /// A grid at rest.
    pub fn still_colours(&mut self, grid: WellGrid, blocks: &Grid) {
        self.colour_stack(grid, blocks, &|_| (0.0, BlockLook::of(blocks.set)));
    }

    /// The joins go under the blocks.
    fn colour_stack(&mut self, grid: WellGrid, blocks: &Grid, placing: Placing) {
        let place = |(x, y): Cell, lift: f32| grid.cell_at(x.into(), f32::from(y) + lift);
        for (cell, block) in blocks.blocks() {
            let (lift, look) = placing(cell);
            for way in [(1, 0), (0, 1)] {
                let other = beside(cell, way);
                let is_half = matches!(block, Block::Half(_, to_other) if to_other == way);
                let Some(other_block) = blocks.at(other) else {
                    continue;
                };
                // Those of a group reach out to each other once both have landed.
                let is_grouped =
                    is_one_group(blocks, cell, other) && lift == 0.0 && placing(other).0 == 0.0;
                if is_half || is_grouped {
                    let ends = [
                        (place(cell, lift), block),
                        (place(other, lift), other_block),
                    ];
                    self.colour_join(ends, look);
                }
            }
        }
        for (cell, block) in blocks.blocks() {
            let (lift, look) = placing(cell);
            self.colour_block(place(cell, lift), block, look);
        }
    }

    fn colour_blocks(
        &mut self,
        grid: WellGrid,
        blocks: impl Iterator<Item = (Cell, Block)> + Clone,
        look: BlockLook,
    ) {
        let mut both = blocks.clone().map(|(cell, block)| (grid.at(cell), block));
        if let (Some(first @ (_, Block::Half(..))), Some(second)) = (both.next(), both.next()) {
            self.colour_join([first, second], look);
        }
        for (cell, block) in blocks {
            self.colour_block(grid.at(cell), block, look);
        }
    }

    /// Where each block will come to rest, once a pair has fallen apart.
    pub fn colour_ghost(&mut self, grid: WellGrid, blocks: &Grid, piece: ColourPiece) {
        let look = BlockLook {
            is_ghost: true,
            ..BlockLook::of(piece.set)
        };
        self.colour_blocks(grid, blocks.resting_blocks(piece), look);
    }
}

fn is_one_group(blocks: &Grid, cell: Cell, other: Cell) -> bool {
    let colour = blocks.colour_at(cell);
    matches!(blocks.set.matching, Matching::Group(_))
        && colour.is_some()
        && colour == blocks.colour_at(other)
}
