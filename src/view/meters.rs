//! The lock timer under a well, and the meters of garbage and surge beside it.

use super::well::WellGrid;
use crate::geometry::rect;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use engine::game::ruleset::Micros;
use engine::game::Game;
use engine::rules::board::{VISIBLE_ROWS, WIDTH};

// These are in cells. An offset is measured from the well's edge.
const LOCK_BAR_OFFSET: f32 = 0.3;
const LOCK_BAR_HEIGHT: f32 = 0.12;
const METER_OFFSET: f32 = 0.5;
const METER_WIDTH: f32 = 0.32;
const SURGE_OFFSET: f32 = 0.12;
const SURGE_WIDTH: f32 = 0.18;
const SEGMENT_MARGIN: f32 = 0.04;
const BADGE_SIDE: f32 = 1.0;
/// The smallest height of the badge that shows the pending rows, in points.
const SMALLEST_BADGE: f32 = 15.0;
/// The number's size, as a share of its badge's height.
const NUMBER_SHARE: f32 = 0.8;

/// Draws the lock delay as a bar that shrinks towards its middle.
pub(super) fn draw_lock_timer(canvas: &mut Canvas, grid: WellGrid, game: &Game) {
    let Some((time_left, whole_time)) = game.lock_timer() else {
        return;
    };
    let well = grid.area;
    let top = well.bottom() + LOCK_BAR_OFFSET * grid.cell;
    let height = canvas.pixels.line(LOCK_BAR_HEIGHT * grid.cell);
    let width = well.w * time_left as f32 / whole_time as f32;
    let bar = rect(well.x, top, well.w, height).centered(width, height);
    canvas.fill(bar, theme::QUIET);
}

/// Draws a segment for each pending attack, with a badge on top that gives their total rows.
pub(super) fn draw_garbage(canvas: &mut Canvas, grid: WellGrid, game: &Game) {
    // The meter is measured in standard cells, so that it has the same width beside a colour well.
    let cell = grid.area.w / WIDTH as f32;
    let mut meter = grid.area.moved(-METER_OFFSET * cell, 0.0);
    meter.w = canvas.pixels.line(METER_WIDTH * cell);
    for (rows, ready_at) in game.pending_attacks().take(VISIBLE_ROWS) {
        let height = (rows as f32 / game.garbage_a_row() as f32 * grid.cell).min(meter.h);
        let segment = meter.cut_bottom(height).inset(0.0, SEGMENT_MARGIN * cell);
        canvas.fill(segment, attack_color(game, ready_at));
    }
    let Some((_, first_ready_at)) = game.pending_attacks().next() else {
        return;
    };

    let number = game.pending_rows().to_string();
    let height = (BADGE_SIDE * cell).max(SMALLEST_BADGE);
    let number_pen = pen(NUMBER_SHARE * height, theme::WELL).centered();
    let width = height.max(canvas.text_width(&number, number_pen.size) + 0.3 * height);
    // The badge extends left, off the well, as far as the screen allows. A small well has a neighbour on that side, so
    // there the badge extends right.
    let is_small_well = height > 2.0 * cell;
    let left = if is_small_well {
        meter.x
    } else {
        (meter.right() - width).max(0.0)
    };
    let badge = rect(left, meter.bottom() - height, width, height).snapped(canvas.pixels);
    canvas.rounded(badge, 0.25 * height, attack_color(game, first_ready_at));
    canvas.text(&number, badge, number_pen);
}

/// Draws a segment on the right of the well for each row of a charged surge.
pub(super) fn draw_surge(canvas: &mut Canvas, grid: WellGrid, game: &Game) {
    let cell = grid.cell;
    let left = grid.area.right() + SURGE_OFFSET * cell;
    let width = canvas.pixels.line(SURGE_WIDTH * cell);
    let mut meter = rect(left, grid.area.y, width, grid.area.h);
    for _ in 0..game.charged_surge().min(VISIBLE_ROWS as u32) {
        let segment = meter.cut_bottom(cell).inset(0.0, SEGMENT_MARGIN * cell);
        canvas.fill(segment, theme::ACCENT);
    }
}

/// An attack is gold while it waits, and red once its garbage is ready to rise.
fn attack_color(game: &Game, ready_at: Micros) -> Color {
    if ready_at <= game.now() {
        theme::DANGER
    } else {
        theme::GOLD
    }
}
