//! Draws one block in each of the skins.

use crate::geometry::{rect, Pixels, Rect};
use crate::settings::Skin;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::shapes::Shape;
use crate::ui::theme::{self, Color};

// The smallest cells, in pixels, that have room for each detail.
const LEAST_CELL_FOR_GAP: u32 = 6;
const LEAST_CELL_FOR_PATTERN: u32 = 9;
const LEAST_CELL_FOR_SKIN: u32 = 9;
/// Blocks of this many pixels or more are drawn flat, because their sprites would crowd the atlas.
const LARGEST_GEM: u32 = 240;

// A cell's side is divided by these to get the widths of a grid line, a highlight and a retro dot.
pub(super) const GRID_LINES_A_CELL: f32 = 36.0;
const HIGHLIGHTS_A_CELL: f32 = 9.0;
const RETRO_DOTS_A_CELL: f32 = 8.0;

// These are the shares of the well's colour, or of white, that are mixed into a block's colour.
const LOCKED_DARKENING: f32 = 0.12;
const GREY_DARKENING: f32 = 0.3;
const HIGHLIGHT_WHITENING: f32 = 0.32;
const GEM_FOOT_DARKENING: f32 = 0.24;
const GEM_LIGHT_WHITENING: f32 = 0.6;
const RETRO_SHADOW_DARKENING: f32 = 0.38;
const RETRO_GLINT_WHITENING: f32 = 0.85;

const GEM_LIGHT_OPACITY: f32 = 0.62;
const PATTERN_OPACITY: f32 = 0.75;
/// A ghost's edge is lightened to at least this, so that a blue J's ghost shows as well as a yellow O's.
const GHOST_LIGHTNESS: f32 = 0.64;

/// The pattern for each block kind. Garbage comes after these and has none.
const PATTERNS: [Icon; 8] = [
    Icon::Bar,
    Icon::Square,
    Icon::Triangle,
    Icon::Slash,
    Icon::Backslash,
    Icon::Dot,
    Icon::Plus,
    Icon::Cross,
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Active,
    Locked,
    Ghost,
    /// This is for a held piece that can't be swapped yet, and for a stack that has topped out.
    Grey,
}

/// Divides a cell's side into a line width of whole pixels, which is at least one.
pub(super) fn line_width(pixels: Pixels, cell: f32, lines_a_cell: f32) -> f32 {
    pixels.line(cell / lines_a_cell)
}

pub(crate) fn draw_block(canvas: &mut Canvas, cell: Rect, kind: usize, look: Look) {
    // A block leaves a gap at its top and right, where the grid lines are.
    let gap = if canvas.pixels.count(cell.w) < LEAST_CELL_FOR_GAP {
        0.0
    } else {
        line_width(canvas.pixels, cell.w, GRID_LINES_A_CELL)
    };
    let tile = rect(cell.x, cell.y + gap, cell.w - gap, cell.h - gap);
    let own_color = canvas.style.palette[kind];
    let color = match look {
        Look::Active => own_color,
        Look::Locked => own_color.mixed(theme::WELL, LOCKED_DARKENING),
        Look::Grey => theme::FRAME.mixed(theme::WELL, GREY_DARKENING),
        Look::Ghost => return draw_ghost_block(canvas, tile, own_color),
    };
    match skin_for(canvas, tile) {
        Skin::Gem | Skin::ByMode => draw_gem_block(canvas, tile, color),
        Skin::Flat => draw_flat_block(canvas, tile, color),
        Skin::Retro => draw_retro_block(canvas, tile, color),
    }
    if canvas.style.patterns && canvas.pixels.count(cell.w) >= LEAST_CELL_FOR_PATTERN {
        if let Some(&pattern) = PATTERNS.get(kind) {
            canvas.icon(pattern, tile, cell.w, theme::WELL.faded(PATTERN_OPACITY));
        }
    }
}

fn skin_for(canvas: &Canvas, tile: Rect) -> Skin {
    if (LEAST_CELL_FOR_SKIN..LARGEST_GEM).contains(&canvas.pixels.count(tile.w)) {
        canvas.style.skin
    } else {
        Skin::Flat
    }
}

fn draw_gem_block(canvas: &mut Canvas, tile: Rect, color: Color) {
    let foot = color.mixed(theme::WELL, GEM_FOOT_DARKENING);
    let light = color.mixed(theme::WHITE, GEM_LIGHT_WHITENING);
    let light = light.faded(GEM_LIGHT_OPACITY);
    canvas.shape(Shape::Tile, tile, color, foot);
    canvas.shape(Shape::Bevel, tile, light, light);
}

fn draw_flat_block(canvas: &mut Canvas, mut tile: Rect, color: Color) {
    let highlight = tile.cut_top(canvas.pixels.round(tile.h / HIGHLIGHTS_A_CELL));
    canvas.fill(highlight, color.mixed(theme::WHITE, HIGHLIGHT_WHITENING));
    canvas.fill(tile, color);
}

/// Draws a block out of large square dots, as on an old television.
fn draw_retro_block(canvas: &mut Canvas, mut tile: Rect, color: Color) {
    let dot = line_width(canvas.pixels, tile.w, RETRO_DOTS_A_CELL);
    tile.cut_right(canvas.pixels.floor(dot / 2.0));
    tile.cut_top(canvas.pixels.floor(dot / 2.0));
    let shadow = color.mixed(theme::WELL, RETRO_SHADOW_DARKENING);
    canvas.fill(tile.cut_bottom(dot), shadow);
    canvas.fill(tile.cut_right(dot), shadow);
    canvas.fill(tile, color);
    let glint = color.mixed(theme::WHITE, RETRO_GLINT_WHITENING);
    canvas.fill(rect(tile.x + dot, tile.y + dot, 2.0 * dot, dot), glint);
    canvas.fill(rect(tile.x + dot, tile.y + 2.0 * dot, dot, dot), glint);
}

fn draw_ghost_block(canvas: &mut Canvas, tile: Rect, color: Color) {
    let strength = canvas.style.ghost;
    // The fill is opaque, so that no effect behind the ghost shows through.
    let fill = theme::WELL.mixed(color, 0.06 + 0.42 * strength);
    let edge = lightened_for_ghost(color).faded(0.25 + 1.1 * strength);
    match skin_for(canvas, tile) {
        Skin::Gem | Skin::ByMode => {
            canvas.shape(Shape::Tile, tile, fill, fill);
            canvas.shape(Shape::Rim, tile, edge, edge);
        }
        Skin::Flat | Skin::Retro => {
            canvas.fill(tile, fill);
            canvas.outline(
                tile,
                line_width(canvas.pixels, tile.w, 2.0 * RETRO_DOTS_A_CELL),
                edge,
            );
        }
    }
}

fn lightened_for_ghost(color: Color) -> Color {
    let lightness = color.lightness();
    if lightness >= GHOST_LIGHTNESS {
        return color;
    }
    color.mixed(
        theme::WHITE,
        (GHOST_LIGHTNESS - lightness) / (1.0 - lightness),
    )
}
