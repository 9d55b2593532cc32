//! Wells, pieces and boards: rectangles straight from the matrices.

pub(crate) use super::blocks::Look;
use super::blocks::{line_width, GRID_LINES_A_CELL};
use super::layout::{largest_cell, FieldLayout};
use crate::app::geometry::{rect, Rect};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{self, Color};
use crate::game::Game;
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::{Location, Matrix};

/// In pixels.
const LEAST_CELL_FOR_GRID: f32 = 10.0;

// How many times each width goes into a cell's.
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
    pub fn fitted(area: Rect, rows: usize) -> WellGrid {
        WellGrid::centered_in(area, WIDTH as f32, rows as f32, f32::INFINITY)
    }

    pub fn centered_in(area: Rect, columns: f32, rows: f32, greatest_cell: f32) -> WellGrid {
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

impl Canvas {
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
        let columns = (area.w / grid.cell) as usize;
        for column in 1..columns {
            let x = area.x + column as f32 * grid.cell - width;
            self.fill(rect(x, area.y, width, area.h), theme::GRID);
        }
        let rows = (area.h / grid.cell) as usize;
        for row in 1..rows {
            let y = area.y + row as f32 * grid.cell;
            self.fill(rect(area.x, y, area.w, width), theme::GRID);
        }
    }

    /// A game's well and stack at rest, as large as fits in `area`. A standard well shows this many rows.
    pub fn still_well(&mut self, area: Rect, rows: usize, game: &Game) {
        let grid = match game.rules().colour {
            Some(set) => {
                WellGrid::centered_in(area, set.width as f32, set.rows as f32, f32::INFINITY)
            }
            None => WellGrid::fitted(area, rows),
        };
        self.well(grid, theme::FRAME);
        self.within(grid.area, |canvas| match game.colour_well() {
            Some(well) => canvas.still_colours(grid, well.grid()),
            None => canvas.stack(grid, game.board(), &|_, y| (y as f32, Look::Locked)),
        });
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
        self.cells_outline(grid, location.cells(), color);
    }

    /// A line around the outer edge of any group of cells.
    pub fn cells_outline(
        &mut self,
        grid: WellGrid,
        cells: impl Iterator<Item = (i8, i8)> + Clone,
        color: Color,
    ) {
        let width = line_width(grid.cell, OUTLINES_A_CELL);
        let is_outside = |x, y| cells.clone().all(|cell| cell != (x, y));
        for (x, y) in cells.clone() {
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
