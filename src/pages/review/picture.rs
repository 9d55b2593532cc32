//! A board cropped to its stack, with a placement, a ring or a line on it.

use super::exhibit::Exhibit;
use crate::geometry::{Pixels, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, rgb, Color, Palette};
use crate::view::route_film::{draw_piece_shadow, RouteFrame};
use crate::view::well::{
    draw_cells_outline, draw_piece, draw_piece_outline, draw_stack, draw_well, Look, WellGrid,
};
use engine::review::route::Route;
use engine::review::spot::Spot;
use engine::rules::board::{rows_in, Board, HEIGHT, WIDTH};
use engine::rules::piece::Location;

/// Every piece is this pale here, so that a green S doesn't look right or a red Z wrong.
const PALE: Palette = [rgb(214, 220, 242); 9];
const GHOST_STRENGTH: f32 = 0.6;
pub(super) const RING_COLOR: Color = theme::GOLD;
/// Rows over the stack, for a piece to be steered in.
const HEADROOM: usize = 3;
const FEWEST_ROWS: usize = 7;
const LARGEST_CELL: f32 = 36.0;
const LEAST_CELL_FOR_NUMBERS: f32 = 11.0;

/// The rows that both boards show.
#[derive(Clone, Copy)]
pub(super) struct Crop {
    lowest_row: usize,
    rows: usize,
    cell: f32,
    pixels: Pixels,
}

/// A cell of one of a line's pieces, on the board that the line starts from.
struct LineCell {
    /// The piece's place in the line.
    step: usize,
    x: i8,
    y: usize,
}

impl Crop {
    /// Chooses the largest cells with which the surface and every piece on show fit `area`. Lower rows are cut off.
    pub fn of(exhibit: &Exhibit, area: Rect, pixels: Pixels) -> Crop {
        let moment = &exhibit.moment;
        let played = moment.player_step.location.cells();
        let ringed = exhibit
            .spot
            .iter()
            .flat_map(|spot| spot.cells.iter().copied());
        let mut rows: Vec<usize> = played.chain(ringed).map(|(_, y)| y as usize).collect();
        for route in &exhibit.routes {
            rows.push(route.step.location.lowest_row() as usize);
        }
        rows.extend(line_cells(&exhibit.routes).iter().map(|cell| cell.y));

        let mut top = moment.board.height() + HEADROOM;
        for route in &exhibit.routes {
            top = top.max(route.board.height() + HEADROOM);
        }
        let mut bottom = top;
        for row in rows {
            top = top.max(row + 2);
            bottom = bottom.min(row.saturating_sub(1));
        }
        // Whoever looks for the better move needs the whole surface.
        bottom = bottom.min(lowest_open_row(&moment.board).saturating_sub(1));

        let rows_needed = (top - bottom).max(FEWEST_ROWS);
        let widest = (area.w / WIDTH as f32).min(LARGEST_CELL);
        let cell = pixels.cell(widest.min(area.h / rows_needed as f32));
        let rows = ((area.h / cell) as usize).clamp(rows_needed, HEIGHT.max(rows_needed));
        Crop {
            lowest_row: top.saturating_sub(rows),
            rows,
            cell,
            pixels,
        }
    }

    /// Where the board lies in `area`.
    pub fn frame_in(self, area: Rect) -> Rect {
        let width = WIDTH as f32 * self.cell;
        area.centered(width, self.rows as f32 * self.cell)
            .snapped(self.pixels)
    }

    /// Draws the well and a grey stack, and then `contents` in pale pieces.
    fn draw(
        self,
        canvas: &mut Canvas,
        area: Rect,
        board: &Board,
        contents: impl FnOnce(&mut Canvas, WellGrid),
    ) {
        let frame = self.frame_in(area);
        let window = WellGrid {
            area: frame,
            cell: self.cell,
        };
        draw_well(canvas, window, theme::FRAME);
        let grid = window.scrolled_to(self.lowest_row);
        let style = canvas.style;
        canvas.style.palette = &PALE;
        canvas.style.ghost = GHOST_STRENGTH;
        canvas.style.patterns = false;
        canvas.within(frame, |canvas| {
            draw_stack(canvas, grid, board, &|_, y| (y as f32, Look::Grey));
            if self.lowest_row > 0 {
                // The lowest row fades, to show that the stack goes on below.
                let foot = window.row_at(0.0);
                canvas.gradient(foot, theme::WELL.faded(0.0), theme::WELL);
            }
            contents(canvas, grid);
        });
        canvas.style = style;
    }

    pub fn draw_placement(self, canvas: &mut Canvas, area: Rect, exhibit: &Exhibit) {
        let moment = &exhibit.moment;
        let location = moment.player_step.location;
        self.draw(canvas, area, &moment.board, |canvas, grid| {
            light_full_rows(canvas, grid, &moment.board, location);
            draw_piece(canvas, grid, location, Look::Active);
            if let Some(spot) = &exhibit.spot {
                draw_ring(canvas, grid, spot);
            }
        });
    }

    /// Draws the position dimmed, so that words can be read over it.
    pub fn draw_dimmed(self, canvas: &mut Canvas, area: Rect, board: &Board) {
        self.draw(canvas, area, board, |canvas, _| {
            canvas.fill(self.frame_in(area), theme::WELL.faded(0.72));
        });
    }

    pub fn draw_playing(self, canvas: &mut Canvas, area: Rect, route: &Route, frame: RouteFrame) {
        let target = route.step.location;
        self.draw(canvas, area, &route.board, |canvas, grid| {
            if frame.is_locked {
                light_full_rows(canvas, grid, &route.board, target);
            }
            draw_piece_outline(canvas, grid, target, theme::ACCENT);
            frame.draw_piece(canvas, grid, (self.lowest_row + self.rows) as i8);
        });
    }

    /// The first piece stands out, and the later ones are numbered.
    pub fn draw_line(self, canvas: &mut Canvas, area: Rect, board: &Board, routes: &[Route]) {
        self.draw(canvas, area, board, |canvas, grid| {
            let Some(first) = routes.first() else { return };
            light_full_rows(canvas, grid, board, first.step.location);
            let cells = line_cells(routes);
            for step in 1..routes.len() {
                draw_later_piece(canvas, grid, &cells, step);
            }
            if let (Some(way_in), [_]) = (first.way_in(), routes) {
                draw_piece_shadow(canvas, grid, way_in, theme::ACCENT);
            }
            draw_piece(canvas, grid, first.step.location, Look::Active);
            draw_piece_outline(canvas, grid, first.step.location, theme::ACCENT);
        });
    }
}

fn lowest_open_row(board: &Board) -> usize {
    let column_height = |x| {
        let top_block = (0..board.height()).rfind(|&y| board.kind_at(x, y).is_some());
        top_block.map_or(0, |y| y + 1)
    };
    (0..WIDTH).map(column_height).min().unwrap_or(0)
}

fn light_full_rows(canvas: &mut Canvas, grid: WellGrid, board: &Board, placed: Location) {
    let mut board = board.clone();
    board.place(placed);
    for y in rows_in(board.full_rows()) {
        canvas.fill(grid.row_at(y as f32), theme::ACCENT.faded(0.25));
    }
}

fn draw_ring(canvas: &mut Canvas, grid: WellGrid, spot: &Spot) {
    for &(x, y) in &spot.cells {
        canvas.fill(grid.cell_at(x.into(), y.into()), RING_COLOR.faded(0.18));
    }
    draw_cells_outline(canvas, grid, spot.cells.iter().copied(), RING_COLOR);
}

fn draw_later_piece(canvas: &mut Canvas, grid: WellGrid, line: &[LineCell], step: usize) {
    let own_cells = line.iter().filter(|cell| cell.step == step);
    let cells = own_cells.map(|cell| (cell.x, cell.y as i8));
    for (x, y) in cells.clone() {
        canvas.fill(grid.cell_at(x.into(), y.into()), theme::PANEL);
    }
    draw_cells_outline(
        canvas,
        grid,
        cells.clone(),
        theme::FRAME.mixed(theme::QUIET, 0.4),
    );
    let has_room_for_number = grid.cell >= LEAST_CELL_FOR_NUMBERS;
    if let (Some((x, y)), true) = (cells.clone().nth(1), has_room_for_number) {
        let size = (grid.cell * 0.55).max(10.0);
        let area = grid.cell_at(x.into(), y.into());
        canvas.text(
            &(step + 1).to_string(),
            area,
            pen(size, theme::BRIGHT).centered(),
        );
    }
}

/// Where each piece's cells would be if the rows that clear on the way stayed in.
fn line_cells(routes: &[Route]) -> Vec<LineCell> {
    let mut cells = Vec::new();
    // For each row of the board as it now stands, the row that it was at the start.
    let mut first_rows: Vec<usize> = (0..2 * HEIGHT).collect();
    for (step, route) in routes.iter().enumerate() {
        for (x, y) in route.step.location.cells() {
            let y = first_rows[y as usize];
            cells.push(LineCell { step, x, y });
        }
        let mut board = route.board.clone();
        board.place(route.step.location);
        for y in rows_in(board.full_rows()).rev() {
            first_rows.remove(y);
        }
    }
    cells
}
