//! Draws the stack during a line clear delay. The game's board is already final, so the steps are worked out here.

use super::well::{draw_stack, Look, WellGrid};
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use engine::game::event::Lock;
use engine::game::ruleset::Micros;
use engine::rules::board::{rows_in, Board, RowSet};
use engine::rules::cascade;

/// The share of each clear's time before blocks start to come down.
const HOLD_STILL: f32 = 0.4;
/// Full rows are lit with the first opacity, which then grows by the second.
const FIRST_FLASH: f32 = 0.15;
const FLASH_GROWTH: f32 = 0.45;
/// Progress is capped just short of 1, so that the very end still belongs to the last clear.
const LAST_MOMENT: f32 = 0.9999;

/// How long after the lock one clear of a chain bursts. `link` counts the clears from 0.
pub(super) fn burst_time(whole_delay: Micros, link: u32, chain: u32) -> Micros {
    (whole_delay as f32 * (link as f32 + HOLD_STILL) / chain as f32) as Micros
}

/// Plays one step of a cascade: removes the full rows and lets the loose blocks fall.
pub(super) fn clear_and_settle(board: &mut Board) {
    board.empty_rows(board.full_rows());
    settle(board);
}

fn flash_rows(canvas: &mut Canvas, grid: WellGrid, rows: RowSet, opacity: f32) {
    for y in rows_in(rows) {
        canvas.fill(grid.row_at(y as f32), theme::WHITE.faded(opacity));
    }
}

/// `progress` runs from 0 to 1 over the whole delay, which the clears of a chain share equally.
pub(super) fn draw(
    canvas: &mut Canvas,
    grid: WellGrid,
    before: &Board,
    lock: &Lock,
    is_cascade: bool,
    progress: f32,
) {
    let clears_done = progress.min(LAST_MOMENT) * lock.chain as f32;
    let mut board = before.clone();
    for _ in 0..clears_done as u32 {
        clear_and_settle(&mut board);
    }
    let rows = board.full_rows();
    let clear_progress = clears_done.fract();

    // The rows brighten before they go, so that a replay stopped at the lock still shows the piece.
    if clear_progress < HOLD_STILL {
        draw_stack(canvas, grid, &board, &|_, y| (y as f32, Look::Locked));
        let opacity = FIRST_FLASH + FLASH_GROWTH * clear_progress / HOLD_STILL;
        flash_rows(canvas, grid, rows, opacity);
        return;
    }

    board.empty_rows(rows);
    let fall_progress = (clear_progress - HOLD_STILL) / (1.0 - HOLD_STILL);
    // The progress is squared so that the blocks gather speed.
    let share_fallen = if canvas.style.effects > 0.0 {
        fall_progress * fall_progress
    } else {
        0.0
    };
    if is_cascade {
        draw_loose_blocks_falling(canvas, grid, board, share_fallen);
    } else {
        draw_rows_falling(canvas, grid, &board, rows, share_fallen);
    }
}

/// Lets loose blocks fall until they rest, and returns the longest fall in rows.
fn settle(board: &mut Board) -> u32 {
    let mut rows = 0;
    while cascade::fall_one_row(board) {
        rows += 1;
    }
    rows
}

fn draw_loose_blocks_falling(
    canvas: &mut Canvas,
    grid: WellGrid,
    mut board: Board,
    share_fallen: f32,
) {
    let whole_fall = settle(&mut board.clone());
    let rows_fallen = share_fallen * whole_fall as f32;
    for _ in 0..rows_fallen as u32 {
        cascade::fall_one_row(&mut board);
    }
    let loose = cascade::loose_blocks(&board);
    draw_stack(canvas, grid, &board, &|x, y| {
        let is_loose = loose[y] & (1 << x) != 0;
        let drop = if is_loose { rows_fallen.fract() } else { 0.0 };
        (y as f32 - drop, Look::Locked)
    });
}

fn draw_rows_falling(
    canvas: &mut Canvas,
    grid: WellGrid,
    board: &Board,
    cleared: RowSet,
    share_fallen: f32,
) {
    draw_stack(canvas, grid, board, &|_, y| {
        let rows_below: RowSet = (1 << y) - 1;
        let whole_fall = (cleared & rows_below).count_ones() as f32;
        (y as f32 - whole_fall * share_fallen, Look::Locked)
    });
}
