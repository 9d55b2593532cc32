//! Draws one block of a colour mode, marked with the shape that stands for its colour.

use crate::geometry::{rect, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::shapes::Shape;
use crate::ui::theme::{self, Color};
use engine::colour::grid::Block;
use engine::colour::set::Set;
use engine::rules::board::GARBAGE;

/// Each colour's index in the palette, and its shape. The first three also differ in lightness.
const COLOURS: [(usize, Icon); 6] = [
    (4, Icon::Ring),
    (5, Icon::Square),
    (1, Icon::Triangle),
    (3, Icon::Plus),
    (2, Icon::Diamond),
    (0, Icon::Cross),
];

// These are shares of a cell's side.
const MARGIN: f32 = 0.04;
const RADIUS: f32 = 0.38;
const GARBAGE_MARGIN: f32 = 0.1;
const GROUP_JOIN_WIDTH: f32 = 0.62;
const TARGET_RIM: f32 = 0.1;

const SHAPE_SIZE: f32 = 1.0;
/// These two limits on a cell's side are in pixels.
const LEAST_CELL_FOR_SHAPE: u32 = 9;
const LARGEST_GEM: u32 = 240;
/// The shape on a ghost block has this much more of the block's colour than its background does.
const GHOST_INK: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub(crate) struct BlockLook {
    /// Whether to draw the block as a cut gem instead of a rounded one.
    pub is_gem: bool,
    pub is_ghost: bool,
    pub is_grey: bool,
    /// How white the block is while it flashes, from 0 to 1.
    pub whiteness: f32,
}

impl BlockLook {
    pub fn of(set: &Set) -> BlockLook {
        BlockLook {
            is_gem: set.blocks_a_piece() > 2,
            ..BlockLook::default()
        }
    }
}

pub(crate) fn block_color(canvas: &Canvas, block: Block) -> Color {
    let kind = block
        .colour()
        .map_or(GARBAGE, |colour| COLOURS[usize::from(colour)].0);
    canvas.style.palette[kind]
}

fn color_in_look(canvas: &Canvas, block: Block, look: BlockLook) -> Color {
    if look.is_ghost {
        theme::WELL.mixed(block_color(canvas, block), 0.08 + 0.36 * canvas.style.ghost)
    } else if look.is_grey {
        theme::FRAME.mixed(theme::WELL, 0.3)
    } else {
        block_color(canvas, block).mixed(theme::WHITE, look.whiteness)
    }
}

pub(crate) fn draw_colour_block(canvas: &mut Canvas, cell: Rect, block: Block, look: BlockLook) {
    let side = cell.w;
    let color = color_in_look(canvas, block, look);
    let pixels = canvas.pixels;
    let inset = |share: f32| {
        let margin = pixels.round(share * side);
        cell.inset(margin, margin)
    };
    let Some(colour) = block.colour() else {
        canvas.rounded(inset(GARBAGE_MARGIN), side, color);
        return canvas.rounded(
            inset(2.5 * GARBAGE_MARGIN),
            side,
            color.mixed(theme::WELL, 0.35),
        );
    };

    let tile = inset(MARGIN);
    let mut ink = color.mixed(theme::WELL, 0.72);
    if look.is_ghost {
        // A ghost is dim all over, so that it can't be mistaken for a target block.
        canvas.rounded(tile, RADIUS * side, color);
        ink = color.mixed(block_color(canvas, block), GHOST_INK);
    } else if let Block::Target(_) = block {
        canvas.rounded(tile, side, color);
        canvas.rounded(
            inset(MARGIN + TARGET_RIM),
            side,
            theme::WELL.mixed(color, 0.12),
        );
        ink = color.mixed(theme::WHITE, 0.25);
    } else if look.is_gem && pixels.count(side) < LARGEST_GEM {
        let light = color.mixed(theme::WHITE, 0.6).faded(0.7);
        canvas.shape(Shape::Tile, tile, color, color.mixed(theme::WELL, 0.24));
        canvas.shape(Shape::Bevel, tile, light, light);
    } else {
        canvas.rounded(tile, RADIUS * side, color);
        let shine = rect(
            tile.x + 0.08 * side,
            tile.y + 0.04 * side,
            0.5 * side,
            0.4 * side,
        );
        canvas.glow(shine, theme::WHITE.faded(0.4));
    }
    if pixels.count(side) >= LEAST_CELL_FOR_SHAPE {
        let (_, shape) = COLOURS[usize::from(colour)];
        canvas.icon(shape, cell, SHAPE_SIZE * side, ink);
    }
}

/// Draws the bridge between two neighbouring blocks. Each half has the colour of its own block.
pub(super) fn draw_colour_join(canvas: &mut Canvas, ends: [(Rect, Block); 2], look: BlockLook) {
    let [(first, _), (second, _)] = ends;
    for ((cell, block), other) in ends.into_iter().zip([second, first]) {
        let side = cell.w;
        let margin = match block {
            Block::Half(..) => MARGIN,
            _ => (1.0 - GROUP_JOIN_WIDTH) / 2.0,
        };
        let margin = canvas.pixels.round(margin * side);
        let half = canvas.pixels.ceil(side / 2.0);
        let mut across = cell.inset(0.0, margin);
        let mut upright = cell.inset(margin, 0.0);
        let waist = if other.x > cell.x {
            across.cut_right(half)
        } else if other.x < cell.x {
            across.cut_left(half)
        } else if other.y < cell.y {
            upright.cut_top(half)
        } else {
            upright.cut_bottom(half)
        };
        canvas.fill(waist, color_in_look(canvas, block, look));
    }
}
