//! Wells, pieces and boards: rectangles straight from the matrices.

pub(crate) use super::blocks::Look;
use super::blocks::{draw_block, line_width, GRID_LINES_A_CELL};
use super::layout::{largest_cell, FieldLayout};
use crate::geometry::{rect, Pixels, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{self, Color};
use engine::game::Game;
use engine::rules::board::{Board, WIDTH};
use engine::rules::piece::{Location, Matrix};

/// Cells that are smaller than this many pixels have no grid lines.
const LEAST_CELL_FOR_GRID: u32 = 10;

// A cell's side is divided by these to get the widths of the well's frame and of a piece's outline.
const FRAMES_A_CELL: f32 = 16.0;
const OUTLINES_A_CELL: f32 = 11.0;

/// A well on the screen.
#[derive(Clone, Copy)]
pub(crate) struct WellGrid {
    pub area: Rect,
    pub cell: f32,
}

impl WellGrid {
    pub fn of(field: &FieldLayout) -> WellGrid {
        WellGrid {
            area: field.well,
            cell: field.cell,
        }
    }

    /// The largest well of whole cells that shows this many rows inside `area`.
    pub fn fitted(pixels: Pixels, area: Rect, rows: usize) -> WellGrid {
        WellGrid::centered_in(pixels, area, WIDTH as f32, rows as f32, f32::INFINITY)
    }

    pub fn centered_in(
        pixels: Pixels,
        area: Rect,
        columns: f32,
        rows: f32,
        greatest_cell: f32,
    ) -> WellGrid {
        let limit = pixels.cell(greatest_cell);
        let cell = largest_cell(pixels, area, columns, rows).min(limit);
        WellGrid {
            area: area.centered(columns * cell, rows * cell).snapped(pixels),
            cell,
        }
    }

    /// Fits a game's well into this standard one. A colour well has fewer, larger cells, and stands on its floor.
    pub fn for_game(self, pixels: Pixels, game: &Game) -> WellGrid {
        let Some(set) = game.rules().colour else {
            return self;
        };
        let cell = largest_cell(pixels, self.area, set.width as f32, set.rows as f32);
        let width = cell * set.width as f32;
        let height = cell * set.rows as f32;
        let left = self.area.center().0 - width / 2.0;
        WellGrid {
            area: rect(left, self.area.bottom() - height, width, height).snapped(pixels),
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
        rect(left, top, self.cell, self.cell)
    }

    pub fn row_at(self, y: f32) -> Rect {
        self.cell_at(0.0, y).with_width(self.area.w)
    }
}

/// Draws a well behind slats, so that a hidden stack isn't mistaken for an empty one.
pub(crate) fn draw_shuttered_well(canvas: &mut Canvas, grid: WellGrid, frame_color: Color) {
    const SLATS: usize = 10;
    draw_well(canvas, grid, frame_color);
    canvas.fill(grid.area, theme::WELL);
    let gap = 2.0 * canvas.hairline();
    for index in 0..SLATS {
        let slat = grid.area.grid_cell(1, SLATS, index).inset(gap, gap / 2.0);
        canvas.gradient(slat, theme::PANEL, theme::BACKGROUND);
    }
}

/// Draws the empty well with its grid, and a frame that is open at the top.
pub(crate) fn draw_well(canvas: &mut Canvas, grid: WellGrid, frame_color: Color) {
    // Blocks leave a gap at their top and right, so the well adds one at its left and bottom.
    let gap = line_width(canvas.pixels, grid.cell, GRID_LINES_A_CELL);
    let area = grid.area;
    let inside = rect(area.x - gap, area.y, area.w + gap, area.h + gap);

    let thickness = line_width(canvas.pixels, grid.cell, FRAMES_A_CELL);
    let mut frame = Rect {
        x: inside.x - thickness,
        y: inside.y,
        w: inside.w + 2.0 * thickness,
        h: inside.h + thickness,
    };
    canvas.fill(frame.cut_bottom(thickness), frame_color);
    canvas.fill(frame.cut_left(thickness), frame_color);
    canvas.fill(frame.cut_right(thickness), frame_color);
    canvas.fill(inside, theme::WELL);
    if canvas.style.grid && canvas.pixels.count(grid.cell) >= LEAST_CELL_FOR_GRID {
        draw_grid_lines(canvas, grid, gap);
    }
}

fn draw_grid_lines(canvas: &mut Canvas, grid: WellGrid, width: f32) {
    let area = grid.area;
    let columns = (area.w / grid.cell).round() as usize;
    for column in 1..columns {
        let x = area.x + column as f32 * grid.cell - width;
        canvas.fill(rect(x, area.y, width, area.h), theme::GRID);
    }
    let rows = (area.h / grid.cell).round() as usize;
    for row in 1..rows {
        let y = area.y + row as f32 * grid.cell;
        canvas.fill(rect(area.x, y, area.w, width), theme::GRID);
    }
}

/// Draws a board's blocks. `place` takes a block's column and row, and returns the row to draw it at and its look.
pub(crate) fn draw_stack(
    canvas: &mut Canvas,
    grid: WellGrid,
    board: &Board,
    place: &dyn Fn(usize, usize) -> (f32, Look),
) {
    for y in 0..board.height() {
        for x in 0..WIDTH {
            if let Some(kind) = board.kind_at(x, y) {
                let (height, look) = place(x, y);
                draw_block(canvas, grid.cell_at(x as f32, height), kind, look);
            }
        }
    }
}

pub(crate) fn draw_piece(canvas: &mut Canvas, grid: WellGrid, location: Location, look: Look) {
    for (x, y) in location.cells() {
        let cell = grid.cell_at(x.into(), y.into());
        draw_block(canvas, cell, location.piece.kind(), look);
    }
}

/// Draws a line around a piece's outer edge.
pub(crate) fn draw_piece_outline(
    canvas: &mut Canvas,
    grid: WellGrid,
    location: Location,
    color: Color,
) {
    draw_cells_outline(canvas, grid, location.cells(), color);
}

/// Draws a line around the outer edge of any group of cells.
pub(crate) fn draw_cells_outline(
    canvas: &mut Canvas,
    grid: WellGrid,
    cells: impl Iterator<Item = (i8, i8)> + Clone,
    color: Color,
) {
    let width = line_width(canvas.pixels, grid.cell, OUTLINES_A_CELL);
    let is_outside = |x, y| cells.clone().all(|cell| cell != (x, y));
    for (x, y) in cells.clone() {
        let cell = || grid.cell_at(x.into(), y.into());
        if is_outside(x, y + 1) {
            canvas.fill(cell().cut_top(width), color);
        }
        if is_outside(x, y - 1) {
            canvas.fill(cell().cut_bottom(width), color);
        }
        if is_outside(x - 1, y) {
            canvas.fill(cell().cut_left(width), color);
        }
        if is_outside(x + 1, y) {
            canvas.fill(cell().cut_right(width), color);
        }
    }
}

/// Draws a piece on its own in the middle of `area`, with cells no larger than `cell`.
pub(crate) fn draw_preview(
    canvas: &mut Canvas,
    matrix: Matrix,
    kind: usize,
    area: Rect,
    cell: f32,
    look: Look,
) {
    let extent = matrix.extent();
    let columns = f32::from(extent.right - extent.left + 1);
    let rows = f32::from(extent.top - extent.bottom + 1);
    let grid = WellGrid::centered_in(canvas.pixels, area, columns, rows, cell);
    for (x, y) in matrix.cells() {
        let place = grid.cell_at((x - extent.left).into(), (y - extent.bottom).into());
        draw_block(canvas, place, kind, look);
    }
}
