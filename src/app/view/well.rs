//! Blocks, pieces and boards: rectangles straight from the matrices.

use crate::app::geometry::{rect, Rect};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::theme::{self, Color};
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::{Location, Matrix};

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
        let cell = (area.w / WIDTH as f32)
            .min(area.h / rows as f32)
            .floor()
            .max(1.0);
        WellGrid {
            area: area
                .centered(cell * WIDTH as f32, cell * rows as f32)
                .snapped(),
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

    pub fn cell_at(self, x: f32, y: f32) -> Rect {
        rect(
            self.area.x + x * self.cell,
            (self.area.bottom() - (y + 1.0) * self.cell).round(),
            self.cell,
            self.cell,
        )
    }

    pub fn row_at(self, y: f32) -> Rect {
        Rect {
            w: self.area.w,
            ..self.cell_at(0.0, y)
        }
    }
}

impl Canvas {
    pub fn block(&mut self, cell: Rect, kind: usize, look: Look) {
        let gap = if cell.w < 6.0 {
            0.0
        } else {
            (cell.w / 36.0).round().max(1.0)
        };
        let mut face = rect(cell.x, cell.y + gap, cell.w - gap, cell.h - gap);
        let color = self.style.palette[kind];
        let color = match look {
            Look::Active => color,
            Look::Locked => color.mixed(theme::WELL, 0.14),
            Look::Grey => theme::FRAME.mixed(theme::WELL, 0.25),
            Look::Ghost => {
                self.fill(face, color.faded(0.25));
                return self.outline(face, gap.max(1.0), color.faded(0.55));
            }
        };
        self.fill(
            face.cut_top((cell.h / 9.0).round()),
            color.mixed(theme::WHITE, 0.32),
        );
        self.fill(face, color);
        if let Some(&pattern) = PATTERNS
            .get(kind)
            .filter(|_| self.style.patterns && cell.w >= 9.0)
        {
            self.icon(pattern, face, cell.w, theme::WELL.faded(0.75));
        }
    }

    /// The empty well with its grid, and a frame that is open at the top.
    pub fn well(&mut self, grid: WellGrid, frame: Color) {
        let (area, line) = (grid.area, (grid.cell / 36.0).round().max(1.0));
        let width = (grid.cell / 16.0).round().max(1.0);
        let inside = rect(area.x - line, area.y, area.w + line, area.h + line);
        let mut outside = rect(
            inside.x - width,
            inside.y,
            inside.w + 2.0 * width,
            inside.h + width,
        );
        for side in [
            outside.cut_bottom(width),
            outside.cut_left(width),
            outside.cut_right(width),
        ] {
            self.fill(side, frame);
        }
        self.fill(inside, theme::WELL);
        if self.style.grid && grid.cell >= 10.0 {
            for x in 1..WIDTH {
                self.fill(
                    rect(area.x + x as f32 * grid.cell - line, area.y, line, area.h),
                    theme::GRID,
                );
            }
            for y in 1..(area.h / grid.cell) as usize {
                self.fill(
                    rect(area.x, area.y + y as f32 * grid.cell, area.w, line),
                    theme::GRID,
                );
            }
        }
    }

    /// `place` gives each block's height in rows, and its look.
    pub fn stack(
        &mut self,
        grid: WellGrid,
        board: &Board,
        place: &dyn Fn(usize, usize) -> (f32, Look),
    ) {
        for (x, y) in (0..board.height()).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
            if let Some(kind) = board.kind_at(x, y) {
                let (height, look) = place(x, y);
                self.block(grid.cell_at(x as f32, height), kind, look);
            }
        }
    }

    pub fn piece(&mut self, grid: WellGrid, location: Location, look: Look) {
        for (x, y) in location.cells() {
            self.block(
                grid.cell_at(x.into(), y.into()),
                location.piece.kind(),
                look,
            );
        }
    }

    /// A line around a piece's outer edge.
    pub fn piece_outline(&mut self, grid: WellGrid, location: Location, color: Color) {
        let width = (grid.cell / 11.0).round().max(1.0);
        for (x, y) in location.cells() {
            for (dx, dy) in [(0, 1), (0, -1), (-1, 0), (1, 0)] {
                let mut cell = grid.cell_at(x.into(), y.into());
                let side = match (dx, dy) {
                    (0, 1) => cell.cut_top(width),
                    (0, _) => cell.cut_bottom(width),
                    (1, _) => cell.cut_right(width),
                    _ => cell.cut_left(width),
                };
                if location.cells().all(|other| other != (x + dx, y + dy)) {
                    self.fill(side, color);
                }
            }
        }
    }

    /// A piece on its own, in the middle of `area`, with cells no larger than `cell`.
    pub fn preview(&mut self, matrix: Matrix, kind: usize, area: Rect, cell: f32, look: Look) {
        let ((left, right), (bottom, top)) = matrix.bounds();
        let (columns, rows) = (f32::from(right - left + 1), f32::from(top - bottom + 1));
        let cell = cell
            .min(area.w / columns)
            .min(area.h / rows)
            .floor()
            .max(1.0);
        let grid = WellGrid {
            area: area.centered(columns * cell, rows * cell).snapped(),
            cell,
        };
        for (x, y) in matrix.cells() {
            self.block(
                grid.cell_at((x - left).into(), (y - bottom).into()),
                kind,
                look,
            );
        }
    }

    /// Draws with the clip narrowed to `area`.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.clip;
        self.clip = area.overlap(outer).unwrap_or_default();
        draw(self);
        self.clip = outer;
    }
}
