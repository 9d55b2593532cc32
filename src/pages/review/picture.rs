//! A board cropped to its stack, with a placement, a ring or a line on it.

use super::exhibit::Exhibit;
use crate::geometry::{Pixels, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use crate::view::route_film::{draw_piece_shadow, RouteFrame};
use crate::view::well::{
    draw_cells_outline, draw_piece, draw_piece_outline, draw_stack, draw_well, Look, WellGrid,
};
use engine::game::Game;
use engine::review::route::Route;
use engine::review::spot::Spot;
use engine::rules::board::{rows_in, Board, HEIGHT, VISIBLE_ROWS, WIDTH};
use engine::rules::piece::{Location, Piece};

pub(super) const RING_COLOR: Color = theme::GOLD;
/// Rows over the stack, for a piece to be steered in.
const HEADROOM: usize = 3;
/// The ceiling is always shown once the stack and its pending garbage reach this height.
const HEIGHT_NEAR_CEILING: usize = 10;
/// The whole well is shown whenever its cells can be this large.
const COMFORTABLE_CELL: f32 = 15.0;
/// The still picture of a line has at most this many pieces.
const MOST_PIECES_PICTURED: usize = 6;
const METER_WIDTH: f32 = 5.0;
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
        rows.extend(
            line_cells(pictured(&exhibit.routes))
                .iter()
                .map(|cell| cell.y),
        );

        let mut top = moment.board.height() + HEADROOM;
        for route in &exhibit.routes {
            top = top.max(route.board.height() + HEADROOM);
        }
        let mut bottom = top;
        let is_near_ceiling =
            top - HEADROOM + usize::from(moment.pending_rows) >= HEIGHT_NEAR_CEILING;
        let has_room_for_all = area.h / (VISIBLE_ROWS + 1) as f32 >= COMFORTABLE_CELL;
        if is_near_ceiling || has_room_for_all {
            top = top.max(VISIBLE_ROWS + 1);
        }
        if has_room_for_all {
            bottom = 0;
        }
        for row in rows {
            top = top.max(row + 2);
            bottom = bottom.min(row.saturating_sub(1));
        }
        // Whoever looks for the better move needs the whole surface.
        bottom = bottom.min(lowest_open_row(&moment.board).saturating_sub(1));

        let rows_needed = (top - bottom).max(FEWEST_ROWS);
        let widest = ((area.w - 2.0 * METER_WIDTH) / WIDTH as f32).min(LARGEST_CELL);
        let cell = pixels.cell(widest.min(area.h / rows_needed as f32));
        let rows = ((area.h / cell) as usize)
            .clamp(rows_needed, top.max(VISIBLE_ROWS + 1).max(rows_needed));
        Crop {
            lowest_row: top.saturating_sub(rows),
            rows,
            cell,
            pixels,
        }
    }

    /// The whole of a well whose stack is this high.
    pub fn whole(height: usize, area: Rect, pixels: Pixels) -> Crop {
        let rows = height.max(VISIBLE_ROWS + HEADROOM);
        let widest = (area.w - 2.0 * METER_WIDTH) / WIDTH as f32;
        Crop {
            lowest_row: 0,
            rows,
            cell: pixels.cell(widest.min(area.h / rows as f32)),
            pixels,
        }
    }

    /// Where the board lies in `area`.
    pub fn frame_in(self, area: Rect) -> Rect {
        let width = WIDTH as f32 * self.cell;
        area.centered(width, self.rows as f32 * self.cell)
            .snapped(self.pixels)
    }

    /// Draws the well, its ceiling and the stack, and then `contents`.
    fn draw(
        self,
        canvas: &mut Canvas,
        area: Rect,
        (board, look): (&Board, Look),
        contents: impl FnOnce(&mut Canvas, WellGrid),
    ) {
        let frame = self.frame_in(area);
        let window = WellGrid {
            area: frame,
            cell: self.cell,
        };
        draw_well(canvas, window, theme::FRAME);
        let grid = window.scrolled_to(self.lowest_row);
        canvas.within(frame, |canvas| {
            let ceiling = grid.row_at((VISIBLE_ROWS - 1) as f32).with_height(0.0);
            let above = frame.with_height((ceiling.y - frame.y).max(0.0));
            canvas.fill(above, theme::DANGER.faded(0.16));
            draw_stack(canvas, grid, board, &|_, y| (y as f32, look));
            canvas.fill(ceiling.with_height(canvas.pixels.line(1.5)), theme::DANGER);
            if self.lowest_row > 0 {
                // The lowest row fades, to show that the stack goes on below.
                let foot = window.row_at(0.0);
                canvas.gradient(foot, theme::WELL.faded(0.0), theme::WELL);
            }
            contents(canvas, grid);
        });
    }

    /// Draws a bar of the pending garbage beside the well, as in the game, with its number of rows.
    pub fn draw_meter(self, canvas: &mut Canvas, area: Rect, rows: u32) {
        if rows == 0 {
            return;
        }
        let mut well = self.frame_in(area);
        let beside = well.cut_bottom((rows as f32 * self.cell).min(well.h));
        let bar = beside.moved(-METER_WIDTH, 0.0).with_width(METER_WIDTH);
        canvas.fill(bar.snapped(self.pixels), theme::DANGER);
        let badge = bar.with_height(15.0).with_width(19.0);
        let badge = badge.moved(-(badge.w - bar.w).min(bar.x - area.x + 4.0), 0.0);
        canvas.rounded(badge, 4.0, theme::DANGER);
        canvas.text(&rows.to_string(), badge, pen(11.0, theme::WELL).centered());
    }

    /// Draws a game as it stands, with its falling piece.
    pub fn draw_game(self, canvas: &mut Canvas, area: Rect, game: &Game) {
        self.draw(
            canvas,
            area,
            (game.board(), Look::Locked),
            |canvas, grid| {
                if let Some(location) = game.active() {
                    draw_piece(canvas, grid, location, Look::Active);
                }
            },
        );
        self.draw_meter(canvas, area, game.pending_rows());
    }

    pub fn draw_placement(self, canvas: &mut Canvas, area: Rect, exhibit: &Exhibit) {
        let moment = &exhibit.moment;
        let location = moment.player_step.location;
        self.draw(canvas, area, (&moment.board, Look::Grey), |canvas, grid| {
            light_full_rows(canvas, grid, &moment.board, location);
            draw_piece(canvas, grid, location, Look::Active);
            if let Some(spot) = &exhibit.spot {
                draw_ring(canvas, grid, spot);
            }
        });
    }

    /// Draws the position dimmed, so that words can be read over it.
    pub fn draw_dimmed(self, canvas: &mut Canvas, area: Rect, board: &Board) {
        self.draw(canvas, area, (board, Look::Grey), |canvas, _| {
            canvas.fill(self.frame_in(area), theme::WELL.faded(0.72));
        });
    }

    pub fn draw_playing(self, canvas: &mut Canvas, area: Rect, route: &Route, frame: RouteFrame) {
        let target = route.step.location;
        self.draw(canvas, area, (&route.board, Look::Grey), |canvas, grid| {
            if frame.is_locked {
                light_full_rows(canvas, grid, &route.board, target);
            }
            draw_piece_outline(canvas, grid, target, theme::ACCENT);
            frame.draw_piece(canvas, grid, (self.lowest_row + self.rows) as i8);
        });
    }

    /// The first piece stands out, and the later ones are numbered.
    pub fn draw_line(self, canvas: &mut Canvas, area: Rect, board: &Board, routes: &[Route]) {
        self.draw(canvas, area, (board, Look::Grey), |canvas, grid| {
            let Some(first) = routes.first() else { return };
            light_full_rows(canvas, grid, board, first.step.location);
            let routes = pictured(routes);
            let cells = line_cells(routes);
            for (step, route) in routes.iter().enumerate().skip(1) {
                draw_later_piece(canvas, grid, &cells, step, route.step.location.piece);
            }
            if let (Some(way_in), [_]) = (first.way_in(), routes) {
                draw_piece_shadow(canvas, grid, way_in, theme::ACCENT);
            }
            draw_piece(canvas, grid, first.step.location, Look::Active);
            draw_piece_outline(canvas, grid, first.step.location, theme::ACCENT);
        });
    }
}

/// The first pieces of a line, as far as they can be drawn on one board. Rising garbage ends that.
fn pictured(routes: &[Route]) -> &[Route] {
    let follows_on = |pair: &&[Route]| {
        let mut board = pair[0].board.clone();
        board.place_and_clear(pair[0].step.location);
        board.rows() == pair[1].board.rows()
    };
    let later_pieces = routes.windows(2).take_while(follows_on).count();
    &routes[..routes.len().min(1 + later_pieces).min(MOST_PIECES_PICTURED)]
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

fn draw_later_piece(
    canvas: &mut Canvas,
    grid: WellGrid,
    line: &[LineCell],
    step: usize,
    piece: Piece,
) {
    let own_cells = line.iter().filter(|cell| cell.step == step);
    let cells = own_cells.map(|cell| (cell.x, cell.y as i8));
    let color = canvas.style.palette[piece.kind()];
    for (x, y) in cells.clone() {
        canvas.fill(
            grid.cell_at(x.into(), y.into()),
            theme::WELL.mixed(color, 0.45),
        );
    }
    draw_cells_outline(canvas, grid, cells.clone(), color);
    let has_room_for_number = grid.cell >= LEAST_CELL_FOR_NUMBERS;
    if let (Some((x, y)), true) = (cells.clone().nth(1), has_room_for_number) {
        let size = (grid.cell * 0.55).max(10.0);
        let area = grid.cell_at(x.into(), y.into());
        canvas.text(
            &(step + 1).to_string(),
            area,
            pen(size, theme::WHITE).centered(),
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
