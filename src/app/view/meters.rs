//! The lock timer under a well, and the garbage meter beside it.

use super::well::WellGrid;
use crate::app::geometry::rect;
use crate::app::language::label;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::game::ruleset::Micros;
use crate::game::Game;
use crate::rules::board::{VISIBLE_ROWS, WIDTH};

// In cells. An offset is from the well's edge.
const LOCK_BAR_OFFSET: f32 = 0.3;
const LOCK_BAR_HEIGHT: f32 = 0.12;
const METER_OFFSET: f32 = 0.5;
const METER_WIDTH: f32 = 0.32;
const SEGMENT_MARGIN: f32 = 0.04;
const BADGE_SIDE: f32 = 1.0;
/// In interface units.
const SMALLEST_BADGE: f32 = 15.0;
/// The number's size, as a share of its badge's height.
const NUMBER_SHARE: f32 = 0.8;

/// A bar that shrinks towards its middle.
pub(super) fn draw_lock_timer(canvas: &mut Canvas, grid: WellGrid, game: &Game) {
    let Some((time_left, whole_time)) = game.lock_timer() else {
        return;
    };
    let well = grid.area;
    let top = well.bottom() + LOCK_BAR_OFFSET * grid.cell;
    let height = (LOCK_BAR_HEIGHT * grid.cell).max(1.0);
    let width = well.w * time_left as f32 / whole_time as f32;
    let bar = rect(well.x, top, well.w, height).centered(width, height);
    canvas.fill(bar.snapped(), theme::QUIET);
}

/// A segment for each pending attack, and their rows in all on top.
pub(super) fn draw_garbage(canvas: &mut Canvas, grid: WellGrid, game: &Game) {
    // The meter is as wide beside a colour well's larger cells.
    let cell = grid.area.w / WIDTH as f32;
    let mut meter = grid.area.moved(-METER_OFFSET * cell, 0.0);
    meter.w = (METER_WIDTH * cell).max(1.0);
    for (rows, ready_at) in game.pending_attacks().take(VISIBLE_ROWS) {
        let height = (rows as f32 / game.garbage_a_row() as f32 * grid.cell).min(meter.h);
        let segment = meter.cut_bottom(height).inset(0.0, SEGMENT_MARGIN * cell);
        canvas.fill(segment.snapped(), attack_color(game, ready_at));
    }
    let Some((_, first_ready_at)) = game.pending_attacks().next() else {
        return;
    };

    let number = label!("{}", game.pending_rows());
    let height = (BADGE_SIDE * cell).max(SMALLEST_BADGE * canvas.unit);
    let number_pen = pen(NUMBER_SHARE * height, theme::WELL).centered();
    let width = height.max(canvas.text_width(&number, number_pen.size) + 0.3 * height);
    // It stays off the well, unless the screen's edge pushes it there or a small well has a neighbour that side.
    let is_small_well = height > 2.0 * cell;
    let left = if is_small_well {
        meter.x
    } else {
        (meter.right() - width).max(0.0)
    };
    let badge = rect(left, meter.bottom() - height, width, height).snapped();
    canvas.rounded(badge, 0.25 * height, attack_color(game, first_ready_at));
    canvas.text(&number, badge, number_pen);
}

/// Gold until the garbage is ready to rise.
fn attack_color(game: &Game, ready_at: Micros) -> Color {
    if ready_at <= game.now() {
        theme::DANGER
    } else {
        theme::GOLD
    }
}
