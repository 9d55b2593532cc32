//! Blocks, pieces and boards: rectangles straight from the matrices.

use super::layout::largest_cell;
use crate::app::geometry::{rect, Rect};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::theme::{self, Color};
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::{Location, Matrix};

// The smallest cells, in pixels, that have room for each detail.
const LEAST_CELL_FOR_GAP: f32 = 6.0;
const LEAST_CELL_FOR_PATTERN: f32 = 9.0;
const LEAST_CELL_FOR_GRID: f32 = 10.0;

// How many times each width goes into a cell's.
const GRID_LINES_A_CELL: f32 = 36.0;
const FRAMES_A_CELL: f32 = 16.0;
const OUTLINES_A_CELL: f32 = 11.0;
const HIGHLIGHTS_A_CELL: f32 = 9.0;

// Shares of the well's dark, or of white, that are mixed into a block's colour.
const LOCKED_DARKENING: f32 = 0.14;
const GREY_DARKENING: f32 = 0.25;
const HIGHLIGHT_WHITENING: f32 = 0.32;

const GHOST_OPACITY: f32 = 0.25;
const GHOST_EDGE_OPACITY: f32 = 0.55;
const PATTERN_OPACITY: f32 = 0.75;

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

/// A well on the screen.
#[derive(Clone, Copy)]
pub(crate) struct WellGrid {
    pub area: Rect,
    pub cell: f32,
}

impl WellGrid {
    /// The largest well of whole cells that shows this many rows inside `area`.
    pub fn fitted(area: Rect, rows: usize) -> WellGrid {
        WellGrid::centered_in(area, WIDTH as f32, rows as f32, f32::INFINITY)
    }

    fn centered_in(area: Rect, columns: f32, rows: f32, greatest_cell: f32) -> WellGrid {
        let limit = greatest_cell.floor().max(1.0);
        let cell = largest_cell(area, columns, rows).min(limit);
        WellGrid {
            area: area.centered(columns * cell, rows * cell).snapped(),
            cell,
        }
    }

    /// The same well, scrolled so that row `y` is the lowest in its area.
    pub fn scrolled_to(self, y: usize) -> WellGrid {
        WellGrid {
            area: self.area.moved(0.0, y as f32 * self.cell),
            ..self
        }
    }

    /// `y` counts rows up from the floor, and may lie between two.
    pub fn cell_at(self, x: f32, y: f32) -> Rect {
        let left = self.area.x + x * self.cell;
        let top = self.area.bottom() - (y + 1.0) * self.cell;
        rect(left, top.round(), self.cell, self.cell)
    }

    pub fn row_at(self, y: f32) -> Rect {
        self.cell_at(0.0, y).with_width(self.area.w)
    }
}

/// A part of a cell's side, in whole pixels and at least one.
fn line_width(cell: f32, lines_a_cell: f32) -> f32 {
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
        let mut face = rect(cell.x, cell.y + gap, cell.w - gap, cell.h - gap);
        let own_color = self.style.palette[kind];
        let color = match look {
            Look::Active => own_color,
            Look::Locked => own_color.mixed(theme::WELL, LOCKED_DARKENING),
            Look::Grey => theme::FRAME.mixed(theme::WELL, GREY_DARKENING),
            Look::Ghost => {
                self.fill(face, own_color.faded(GHOST_OPACITY));
                self.outline(face, gap.max(1.0), own_color.faded(GHOST_EDGE_OPACITY));
                return;
            }
        };
        let highlight = face.cut_top((cell.h / HIGHLIGHTS_A_CELL).round());
        self.fill(highlight, color.mixed(theme::WHITE, HIGHLIGHT_WHITENING));
        self.fill(face, color);
        if self.style.patterns && cell.w >= LEAST_CELL_FOR_PATTERN {
            if let Some(&pattern) = PATTERNS.get(kind) {
                self.icon(pattern, face, cell.w, theme::WELL.faded(PATTERN_OPACITY));
            }
        }
    }

    /// The empty well with its grid, and a frame that is open at the top.
    pub fn well(&mut self, grid: WellGrid, frame_color: Color) {
        // Blocks leave a gap at their top and right, so the well adds one at its left and bottom.
        let gap = line_width(grid.cell, GRID_LINES_A_CELL);
        let area = grid.area;
        let inside = rect(area.x - gap, area.y, area.w + gap, area.h + gap);

        let thickness = line_width(grid.cell, FRAMES_A_CELL);
        let mut frame = Rect {
            x: inside.x - thickness,
            y: inside.y,
            w: inside.w + 2.0 * thickness,
            h: inside.h + thickness,
        };
        self.fill(frame.cut_bottom(thickness), frame_color);
        self.fill(frame.cut_left(thickness), frame_color);
        self.fill(frame.cut_right(thickness), frame_color);
        self.fill(inside, theme::WELL);
        if self.style.grid && grid.cell >= LEAST_CELL_FOR_GRID {
            self.grid_lines(grid, gap);
        }
    }

    fn grid_lines(&mut self, grid: WellGrid, width: f32) {
        let area = grid.area;
        for column in 1..WIDTH {
            let x = area.x + column as f32 * grid.cell - width;
            self.fill(rect(x, area.y, width, area.h), theme::GRID);
        }
        let rows = (area.h / grid.cell) as usize;
        for row in 1..rows {
            let y = area.y + row as f32 * grid.cell;
            self.fill(rect(area.x, y, area.w, width), theme::GRID);
        }
    }

    /// `place` is given each block's column and row, and gives the height in rows to draw it at, and its look.
    pub fn stack(
        &mut self,
        grid: WellGrid,
        board: &Board,
        place: &dyn Fn(usize, usize) -> (f32, Look),
    ) {
        for y in 0..board.height() {
            for x in 0..WIDTH {
                if let Some(kind) = board.kind_at(x, y) {
                    let (height, look) = place(x, y);
                    self.block(grid.cell_at(x as f32, height), kind, look);
                }
            }
        }
    }

    pub fn piece(&mut self, grid: WellGrid, location: Location, look: Look) {
        for (x, y) in location.cells() {
            let cell = grid.cell_at(x.into(), y.into());
            self.block(cell, location.piece.kind(), look);
        }
    }

    /// A line around a piece's outer edge.
    pub fn piece_outline(&mut self, grid: WellGrid, location: Location, color: Color) {
        let width = line_width(grid.cell, OUTLINES_A_CELL);
        let is_outside = |x, y| location.cells().all(|cell| cell != (x, y));
        for (x, y) in location.cells() {
            let cell = || grid.cell_at(x.into(), y.into());
            if is_outside(x, y + 1) {
                self.fill(cell().cut_top(width), color);
            }
            if is_outside(x, y - 1) {
                self.fill(cell().cut_bottom(width), color);
            }
            if is_outside(x - 1, y) {
                self.fill(cell().cut_left(width), color);
            }
            if is_outside(x + 1, y) {
                self.fill(cell().cut_right(width), color);
            }
        }
    }

    /// A piece on its own, in the middle of `area`, with cells no larger than `cell`.
    pub fn preview(&mut self, matrix: Matrix, kind: usize, area: Rect, cell: f32, look: Look) {
        let extent = matrix.extent();
        let columns = f32::from(extent.right - extent.left + 1);
        let rows = f32::from(extent.top - extent.bottom + 1);
        let grid = WellGrid::centered_in(area, columns, rows, cell);
        for (x, y) in matrix.cells() {
            let place = grid.cell_at((x - extent.left).into(), (y - extent.bottom).into());
            self.block(place, kind, look);
        }
    }
}
