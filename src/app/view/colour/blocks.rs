//! One coloured block, with its colour's shape on it.

use crate::app::geometry::{rect, Rect};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::shapes::Shape;
use crate::app::ui::theme::{self, Color};
use crate::colour::grid::Block;
use crate::colour::set::Set;
use crate::rules::board::GARBAGE;

/// Each colour's place in the palette, and its shape. The first three differ in lightness too.
const COLOURS: [(usize, Icon); 6] = [
    (4, Icon::Ring),
    (5, Icon::Square),
    (1, Icon::Triangle),
    (3, Icon::Plus),
    (2, Icon::Diamond),
    (0, Icon::Cross),
];

// In shares of a cell.
const MARGIN: f32 = 0.04;
const RADIUS: f32 = 0.38;
const GARBAGE_MARGIN: f32 = 0.1;
const GROUP_JOIN_WIDTH: f32 = 0.62;
const TARGET_RIM: f32 = 0.1;

const SHAPE_SIZE: f32 = 1.0;
/// In pixels.
const LEAST_CELL_FOR_SHAPE: f32 = 9.0;
const LARGEST_GEM: f32 = 240.0;
/// How much more of its colour a ghost's shape has than its face.
const GHOST_INK: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub(crate) struct BlockLook {
    /// A cut stone, where the others are round.
    pub is_gem: bool,
    pub is_ghost: bool,
    pub is_grey: bool,
    /// From 0 to 1, in a flash.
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

impl Canvas {
    pub fn block_color(&self, block: Block) -> Color {
        let kind = block
            .colour()
            .map_or(GARBAGE, |colour| COLOURS[usize::from(colour)].0);
        self.style.palette[kind]
    }

    fn color_in_look(&self, block: Block, look: BlockLook) -> Color {
        if look.is_ghost {
            theme::WELL.mixed(self.block_color(block), 0.08 + 0.36 * self.style.ghost)
        } else if look.is_grey {
            theme::FRAME.mixed(theme::WELL, 0.3)
        } else {
            self.block_color(block).mixed(theme::WHITE, look.whiteness)
        }
    }

    pub fn colour_block(&mut self, cell: Rect, block: Block, look: BlockLook) {
        let side = cell.w;
        let color = self.color_in_look(block, look);
        let inset = |share: f32| cell.inset((share * side).round(), (share * side).round());
        let Some(colour) = block.colour() else {
            self.rounded(inset(GARBAGE_MARGIN), side, color);
            return self.rounded(
                inset(2.5 * GARBAGE_MARGIN),
                side,
                color.mixed(theme::WELL, 0.35),
            );
        };

        let face = inset(MARGIN);
        let mut ink = color.mixed(theme::WELL, 0.72);
        if look.is_ghost {
            // Dim all over, so that it can't pass for a target.
            self.rounded(face, RADIUS * side, color);
            ink = color.mixed(self.block_color(block), GHOST_INK);
        } else if let Block::Target(_) = block {
            self.rounded(face, side, color);
            self.rounded(
                inset(MARGIN + TARGET_RIM),
                side,
                theme::WELL.mixed(color, 0.12),
            );
            ink = color.mixed(theme::WHITE, 0.25);
        } else if look.is_gem && side < LARGEST_GEM {
            let light = color.mixed(theme::WHITE, 0.6).faded(0.7);
            self.shape(Shape::Tile, face, color, color.mixed(theme::WELL, 0.24));
            self.shape(Shape::Bevel, face, light, light);
        } else {
            self.rounded(face, RADIUS * side, color);
            let shine = rect(
                face.x + 0.08 * side,
                face.y + 0.04 * side,
                0.5 * side,
                0.4 * side,
            );
            self.glow(shine, theme::WHITE.faded(0.4));
        }
        if side >= LEAST_CELL_FOR_SHAPE {
            let (_, shape) = COLOURS[usize::from(colour)];
            self.icon(shape, cell, SHAPE_SIZE * side, ink);
        }
    }

    /// Fills the waist between two neighbours, each up to their shared edge in its own colour.
    pub(super) fn colour_join(&mut self, ends: [(Rect, Block); 2], look: BlockLook) {
        let [(first, _), (second, _)] = ends;
        for ((cell, block), other) in ends.into_iter().zip([second, first]) {
            let side = cell.w;
            let margin = match block {
                Block::Half(..) => MARGIN,
                _ => (1.0 - GROUP_JOIN_WIDTH) / 2.0,
            };
            let margin = (margin * side).round();
            let half = (side / 2.0).ceil();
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
            self.fill(waist, self.color_in_look(block, look));
        }
    }
}
