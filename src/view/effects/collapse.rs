//! The loser's stack falls through the floor of its well.

use super::timing::{scatter, seconds};
use crate::ui::canvas::Canvas;
use crate::view::blocks::draw_block;
use crate::view::well::{Look, WellGrid};
use engine::game::ruleset::Micros;
use engine::rules::board::{Board, WIDTH};

// These are in seconds. The stack stands for a moment, then gives way from the floor up, column by column.
const STANDS_FOR: f32 = 0.15;
const WAIT_A_ROW: f32 = 0.012;
const MOST_WAIT_A_COLUMN: f32 = 0.16;

/// The blocks' acceleration, in cells per second squared.
const GRAVITY: f32 = 130.0;
/// The fastest that a block drifts, in cells a second, and turns, in radians a second.
const DRIFT: f32 = 1.6;
const TUMBLE: f32 = 7.0;

pub(crate) fn draw(canvas: &mut Canvas, grid: WellGrid, board: &Board, since_loss: Micros) {
    for y in 0..board.height() {
        for x in 0..WIDTH {
            let Some(kind) = board.kind_at(x, y) else {
                continue;
            };
            let wait = STANDS_FOR + WAIT_A_ROW * y as f32 + MOST_WAIT_A_COLUMN * scatter(x);
            let falling = (seconds(since_loss) - wait).max(0.0);
            let height = y as f32 - GRAVITY / 2.0 * falling * falling;
            let lean = 2.0 * scatter(y * WIDTH + x) - 1.0;
            let across = (x as f32 + DRIFT * lean * falling).clamp(0.0, WIDTH as f32 - 1.0);
            let cell = grid.cell_at(across, height);
            // A block fades as it meets the floor.
            canvas.opacity = (height + 1.0).clamp(0.0, 1.0);
            if canvas.opacity > 0.0 {
                canvas.turned(cell.center(), TUMBLE * lean * falling, 1.0, |canvas| {
                    draw_block(canvas, cell, kind, Look::Locked);
                });
            }
        }
    }
    canvas.opacity = 1.0;
}
