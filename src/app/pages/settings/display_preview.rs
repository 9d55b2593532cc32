//! A moment from a game, which shows what the display settings do.

use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme;
use crate::app::view::well::{Look, WellGrid};
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::{Location, Piece};

/// From the top down. It has every colour, and a slot for the T.
const STACK: [&str; 4] = ["L.......OO", "LJJ...SSOO", "LLJJ.SSTTT", "GGGGGGGG.G"];
const QUEUE: [Piece; 6] = [Piece::I, Piece::L, Piece::S, Piece::J, Piece::O, Piece::Z];
const FALLING_COLUMN: i8 = 3;
const FEWEST_ROWS: usize = 8;
const MOST_ROWS: usize = 20;

/// In interface units.
const PADDING: f32 = 12.0;
// The next pieces, in the well's cells.
const QUEUE_GAP: f32 = 0.5;
const QUEUE_WIDTH: f32 = 2.0;
const QUEUE_CELL: f32 = 0.4;
const QUEUE_HEIGHT: f32 = 1.8;

pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let inside = area.inset(PADDING * canvas.unit, PADDING * canvas.unit);
    if inside.h > inside.w {
        draw_queue_over_well(canvas, inside);
    } else {
        draw_queue_beside_well(canvas, inside);
    }
}

fn draw_queue_over_well(canvas: &mut Canvas, area: Rect) {
    let cell = (area.w / WIDTH as f32).floor().max(1.0);
    let queue_height = QUEUE_HEIGHT * cell;
    let rows = (((area.h - queue_height) / cell) as usize).clamp(FEWEST_ROWS, MOST_ROWS);
    let mut both = area.centered(WIDTH as f32 * cell, rows as f32 * cell + queue_height);
    let queue = both.cut_top(queue_height);
    draw_well(canvas, WellGrid::fitted(both, rows), rows);
    draw_queue(canvas, cell, |place| queue.grid_cell(QUEUE.len(), 1, place));
}

fn draw_queue_beside_well(canvas: &mut Canvas, area: Rect) {
    let columns = WIDTH as f32 + QUEUE_GAP + QUEUE_WIDTH;
    let largest_cell = (area.w / columns).min(area.h / FEWEST_ROWS as f32);
    let cell = largest_cell.floor().max(1.0);
    let rows = ((area.h / cell) as usize).clamp(FEWEST_ROWS, MOST_ROWS);
    let mut both = area.centered(columns * cell, rows as f32 * cell).snapped();
    let grid = WellGrid::fitted(both.cut_left(WIDTH as f32 * cell), rows);
    both.cut_left(QUEUE_GAP * cell);
    draw_well(canvas, grid, rows);
    draw_queue(canvas, cell, |place| both.grid_cell(1, QUEUE.len(), place));
}

fn draw_well(canvas: &mut Canvas, grid: WellGrid, rows: usize) {
    let board = Board::from_text(&STACK).unwrap_or_default();
    let at_floor = Location {
        piece: Piece::T,
        facing: 2,
        x: FALLING_COLUMN,
        y: 0,
    };
    let lowest_row = (rows * 3 / 4) as i8;
    let falling = at_floor.moved(0, lowest_row - at_floor.lowest_row());
    canvas.well(grid, theme::FRAME);
    canvas.stack(grid, &board, &|_, y| (y as f32, Look::Locked));
    if canvas.style.ghost > 0.0 {
        canvas.piece(grid, board.landing(falling), Look::Ghost);
    }
    canvas.piece(grid, falling, Look::Active);
}

fn draw_queue(canvas: &mut Canvas, cell: f32, slot_at: impl Fn(usize) -> Rect) {
    for (place, piece) in QUEUE.iter().take(canvas.style.previews).enumerate() {
        let slot = slot_at(place);
        canvas.preview(
            piece.matrix(0),
            piece.kind(),
            slot,
            QUEUE_CELL * cell,
            Look::Active,
        );
    }
}
