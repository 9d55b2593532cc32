//! One block, in each skin.

use crate::app::geometry::{rect, Rect};
use crate::app::settings::Skin;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::shapes::Shape;
use crate::app::ui::theme::{self, Color};

// The smallest cells, in pixels, that have room for each detail.
const LEAST_CELL_FOR_GAP: f32 = 6.0;
const LEAST_CELL_FOR_PATTERN: f32 = 9.0;
const LEAST_CELL_FOR_SKIN: f32 = 9.0;
/// In pixels. A larger block would crowd the atlas.
const LARGEST_GEM: f32 = 240.0;

// How many times each width goes into a cell's.
pub(super) const GRID_LINES_A_CELL: f32 = 36.0;
const HIGHLIGHTS_A_CELL: f32 = 9.0;
const RETRO_DOTS_A_CELL: f32 = 8.0;

// Shares of the well's dark, or of white, that are mixed into a block's colour.
const LOCKED_DARKENING: f32 = 0.12;
const GREY_DARKENING: f32 = 0.3;
const HIGHLIGHT_WHITENING: f32 = 0.32;
const GEM_FOOT_DARKENING: f32 = 0.24;
const GEM_LIGHT_WHITENING: f32 = 0.6;
const RETRO_SHADOW_DARKENING: f32 = 0.38;
const RETRO_GLINT_WHITENING: f32 = 0.85;

const GEM_LIGHT_OPACITY: f32 = 0.62;
const PATTERN_OPACITY: f32 = 0.75;
/// A darker edge is lightened to this, so that a J's ghost shows as well as an O's.
const GHOST_LIGHTNESS: f32 = 0.64;

/// By block kind. Garbage comes after these, and has none.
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
    /// A used hold, or a stack that has topped out.
    Grey,
}

/// A part of a cell's side, in whole pixels and at least one.
pub(super) fn line_width(cell: f32, lines_a_cell: f32) -> f32 {
    (cell / lines_a_cell).round().max(1.0)
}

impl Canvas {
    pub fn block(&mut self, cell: Rect, kind: usize, look: Look) {
        // The gap at the top and right is where the grid's lines are.
        let gap = if cell.w < LEAST_CELL_FOR_GAP {
            0.0
        } else {
            line_width(cell.w, GRID_LINES_A_CELL)
        };
        let face = rect(cell.x, cell.y + gap, cell.w - gap, cell.h - gap);
        let own_color = self.style.palette[kind];
        let color = match look {
            Look::Active => own_color,
            Look::Locked => own_color.mixed(theme::WELL, LOCKED_DARKENING),
            Look::Grey => theme::FRAME.mixed(theme::WELL, GREY_DARKENING),
            Look::Ghost => return self.ghost_block(face, own_color),
        };
        match self.skin_for(face) {
            Skin::Gem | Skin::ByMode => self.gem_block(face, color),
            Skin::Flat => self.flat_block(face, color),
            Skin::Retro => self.retro_block(face, color),
        }
        if self.style.patterns && cell.w >= LEAST_CELL_FOR_PATTERN {
            if let Some(&pattern) = PATTERNS.get(kind) {
                self.icon(pattern, face, cell.w, theme::WELL.faded(PATTERN_OPACITY));
            }
        }
    }

    fn skin_for(&self, face: Rect) -> Skin {
        if (LEAST_CELL_FOR_SKIN..LARGEST_GEM).contains(&face.w) {
            self.style.skin
        } else {
            Skin::Flat
        }
    }

    fn gem_block(&mut self, face: Rect, color: Color) {
        let foot = color.mixed(theme::WELL, GEM_FOOT_DARKENING);
        let light = color.mixed(theme::WHITE, GEM_LIGHT_WHITENING);
        let light = light.faded(GEM_LIGHT_OPACITY);
        self.shape(Shape::Tile, face, color, foot);
        self.shape(Shape::Bevel, face, light, light);
    }

    fn flat_block(&mut self, mut face: Rect, color: Color) {
        let highlight = face.cut_top((face.h / HIGHLIGHTS_A_CELL).round());
        self.fill(highlight, color.mixed(theme::WHITE, HIGHLIGHT_WHITENING));
        self.fill(face, color);
    }

    /// Made of large square dots, as on an old television.
    fn retro_block(&mut self, mut face: Rect, color: Color) {
        let dot = line_width(face.w, RETRO_DOTS_A_CELL);
        face.cut_right((dot / 2.0).floor());
        face.cut_top((dot / 2.0).floor());
        let shadow = color.mixed(theme::WELL, RETRO_SHADOW_DARKENING);
        self.fill(face.cut_bottom(dot), shadow);
        self.fill(face.cut_right(dot), shadow);
        self.fill(face, color);
        let glint = color.mixed(theme::WHITE, RETRO_GLINT_WHITENING);
        self.fill(rect(face.x + dot, face.y + dot, 2.0 * dot, dot), glint);
        self.fill(rect(face.x + dot, face.y + 2.0 * dot, dot, dot), glint);
    }

    fn ghost_block(&mut self, face: Rect, color: Color) {
        let strength = self.style.ghost;
        // Opaque, so that no effect behind it shows through.
        let fill = theme::WELL.mixed(color, 0.06 + 0.42 * strength);
        let edge = lightened_for_ghost(color).faded(0.25 + 1.1 * strength);
        match self.skin_for(face) {
            Skin::Gem | Skin::ByMode => {
                self.shape(Shape::Tile, face, fill, fill);
                self.shape(Shape::Rim, face, edge, edge);
            }
            Skin::Flat | Skin::Retro => {
                self.fill(face, fill);
                self.outline(face, line_width(face.w, 2.0 * RETRO_DOTS_A_CELL), edge);
            }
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
