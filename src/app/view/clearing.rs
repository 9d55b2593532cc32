//! The stack during a clear delay. The game's board is already final, so the steps between are worked out here.

use super::well::{Look, WellGrid};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme;
use crate::game::event::Lock;
use crate::rules::board::{Board, RowSet, HEIGHT};
use crate::rules::cascade;

/// The share of each clear's time before blocks start to come down.
const HOLD_STILL: f32 = 0.4;

pub(super) fn flash_rows(canvas: &mut Canvas, grid: WellGrid, rows: RowSet, opacity: f32) {
    for y in (0..HEIGHT).filter(|y| rows >> y & 1 == 1) {
        canvas.fill(grid.row_at(y as f32), theme::WHITE.faded(opacity));
    }
}

/// `progress` runs from 0 to 1 over the whole delay.
pub(super) fn draw(
    canvas: &mut Canvas,
    grid: WellGrid,
    before: &Board,
    lock: &Lock,
    is_cascade: bool,
    progress: f32,
) {
    let (mut board, steps) = (before.clone(), progress.min(0.9999) * lock.chain as f32);
    for _ in 0..steps as u32 {
        board.empty_rows(board.full_rows());
        while cascade::fall_one_row(&mut board) {}
    }
    let rows = board.full_rows();
    // The rows brighten before they go, so that a replay stopped at the lock still shows the piece.
    if steps.fract() < HOLD_STILL {
        canvas.stack(grid, &board, &|_, y| (y as f32, Look::Locked));
        return flash_rows(canvas, grid, rows, 0.25 + 0.6 * steps.fract() / HOLD_STILL);
    }
    board.empty_rows(rows);
    let falling = (steps.fract() - HOLD_STILL) / (1.0 - HOLD_STILL);
    let fallen = if canvas.style.motion {
        falling * falling
    } else {
        0.0
    };
    if is_cascade {
        let mut settled = board.clone();
        let distance = fallen
            * (0..)
                .take_while(|_| cascade::fall_one_row(&mut settled))
                .count() as f32;
        for _ in 0..distance as u32 {
            cascade::fall_one_row(&mut board);
        }
        let loose = cascade::loose_blocks(&board);
        canvas.stack(grid, &board, &|x, y| {
            (
                y as f32 - f32::from(loose[y] >> x & 1) * distance.fract(),
                Look::Locked,
            )
        });
    } else {
        let cleared_below = |y: usize| (rows & ((1 << y) - 1)).count_ones() as f32;
        canvas.stack(grid, &board, &|_, y| {
            (y as f32 - cleared_below(y) * fallen, Look::Locked)
        });
    }
    flash_rows(canvas, grid, rows, 0.85 * (1.0 - falling).powi(3));
}
