//! A moment from a game, which shows what the display settings do.

use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use crate::view::well::{draw_piece, draw_preview, draw_stack, draw_well, Look, WellGrid};
use engine::rules::board::{Board, WIDTH};
use engine::rules::piece::{Location, Piece};

/// The rows go from the top down. With the queue they show every colour, and they leave a slot for the T.
const STACK: [&str; 4] = ["L.......OO", "LJJ...SSOO", "LLJJ.SSTTT", "GGGGGGGG.G"];
const QUEUE: [Piece; 6] = [Piece::I, Piece::L, Piece::S, Piece::J, Piece::O, Piece::Z];
const FALLING_COLUMN: i8 = 3;
const FEWEST_ROWS: usize = 8;
const MOST_ROWS: usize = 20;

const PADDING: f32 = 12.0;
// The queue's lengths are measured in the well's cells.
const QUEUE_GAP: f32 = 0.5;
const QUEUE_WIDTH: f32 = 2.0;
const QUEUE_CELL: f32 = 0.4;
const QUEUE_HEIGHT: f32 = 1.8;

pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let inside = area.inset(PADDING, PADDING);
    if inside.h > inside.w {
        draw_queue_over_well(canvas, inside);
    } else {
        draw_queue_beside_well(canvas, inside);
    }
}

fn draw_queue_over_well(canvas: &mut Canvas, area: Rect) {
    let cell = canvas.pixels.cell(area.w / WIDTH as f32);
    let queue_height = QUEUE_HEIGHT * cell;
    let rows = (((area.h - queue_height) / cell) as usize).clamp(FEWEST_ROWS, MOST_ROWS);
    let mut both = area.centered(WIDTH as f32 * cell, rows as f32 * cell + queue_height);
    let queue = both.cut_top(queue_height);
    draw_sample(canvas, WellGrid::fitted(canvas.pixels, both, rows), rows);
    draw_queue(canvas, cell, |place| queue.grid_cell(QUEUE.len(), 1, place));
}

fn draw_queue_beside_well(canvas: &mut Canvas, area: Rect) {
    let columns = WIDTH as f32 + QUEUE_GAP + QUEUE_WIDTH;
    let largest_cell = (area.w / columns).min(area.h / FEWEST_ROWS as f32);
    let cell = canvas.pixels.cell(largest_cell);
    let rows = ((area.h / cell) as usize).clamp(FEWEST_ROWS, MOST_ROWS);
    let mut both = area
        .centered(columns * cell, rows as f32 * cell)
        .snapped(canvas.pixels);
    let grid = WellGrid::fitted(canvas.pixels, both.cut_left(WIDTH as f32 * cell), rows);
    both.cut_left(QUEUE_GAP * cell);
    draw_sample(canvas, grid, rows);
    draw_queue(canvas, cell, |place| both.grid_cell(1, QUEUE.len(), place));
}

fn draw_sample(canvas: &mut Canvas, grid: WellGrid, rows: usize) {
    let board = Board::from_text(&STACK).unwrap_or_default();
    let at_floor = Location {
        piece: Piece::T,
        facing: 2,
        x: FALLING_COLUMN,
        y: 0,
    };
    let lowest_row = (rows * 3 / 4) as i8;
    let falling = at_floor.moved(0, lowest_row - at_floor.lowest_row());
    draw_well(canvas, grid, theme::FRAME);
    draw_stack(canvas, grid, &board, &|_, y| (y as f32, Look::Locked));
    if canvas.style.ghost > 0.0 {
        draw_piece(canvas, grid, board.landing(falling), Look::Ghost);
    }
    draw_piece(canvas, grid, falling, Look::Active);
}

fn draw_queue(canvas: &mut Canvas, cell: f32, slot_at: impl Fn(usize) -> Rect) {
    for (place, piece) in QUEUE.iter().take(canvas.style.previews).enumerate() {
        let slot = slot_at(place);
        draw_preview(
            canvas,
            piece.matrix(0),
            piece.kind(),
            slot,
            QUEUE_CELL * cell,
            Look::Active,
        );
    }
}
