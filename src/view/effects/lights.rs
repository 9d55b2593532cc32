//! Light in and around a well, all of it behind the blocks: danger, a combo, a new level and the finish line.

use super::timing::{alive, ease_out, seconds, Timed};
use crate::geometry::{rect, Rect};
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use crate::view::well::WellGrid;
use engine::game::ruleset::{Micros, MS};
use engine::rules::board::{VISIBLE_ROWS, WIDTH};
use std::f32::consts::TAU;

/// The length of one pulse, in seconds. It is slow enough never to count as a flash.
const DANGER_PULSE: f32 = 1.1;
const DANGER_OPACITY: f32 = 0.42;
const DANGER_ROWS: f32 = 8.0;

/// At a combo of this length, the light reaches the top of the well.
const FULL_COMBO: u32 = 8;
const COMBO_OPACITY: f32 = 0.5;
/// The width of the combo bar, in cells.
const COMBO_BAR_WIDTH: f32 = 0.14;

const LEVEL_TIME: Micros = 1500 * MS;
/// The share of that time in which a band of light runs up the well.
const LEVEL_SWEEP_SHARE: f32 = 0.45;
const LEVEL_BAND_ROWS: f32 = 5.0;

/// How far light spreads from the well's sides, in cells.
const SPILL: f32 = 0.8;
/// The finish line is two rows of squares, this many to a cell.
const CHECKS_A_CELL: usize = 4;

/// Draws red light from the top of the well. `danger` runs from 0 to 1.
pub(crate) fn draw_danger(canvas: &mut Canvas, grid: WellGrid, danger: f32, now: Micros) {
    if danger == 0.0 {
        return;
    }
    let wave = 0.5 + 0.5 * (seconds(now) / DANGER_PULSE * TAU).sin();
    let pulse = 1.0 - 0.4 * wave * canvas.style.effects;
    let color = theme::DANGER.faded(DANGER_OPACITY * danger * pulse);
    let top = grid.area.with_height(DANGER_ROWS * grid.cell);
    canvas.gradient(top, color, color.faded(0.0));
    spill_left(canvas, grid, grid.area, color);
    spill_right(canvas, grid, grid.area, color);
}

/// A combo's colour runs from green through gold to orange as it grows.
pub(crate) fn combo_color(combo: u32) -> Color {
    let heat = 2.0 * combo.min(FULL_COMBO) as f32 / FULL_COMBO as f32;
    if heat < 1.0 {
        theme::GOOD.mixed(theme::GOLD, heat)
    } else {
        theme::GOLD.mixed(theme::WARNING, heat - 1.0)
    }
}

/// Draws light that climbs the well's sides as a combo grows. The left side stays free if it has a garbage meter.
pub(crate) fn draw_combo(canvas: &mut Canvas, grid: WellGrid, combo: u32, has_meter: bool) {
    if combo == 0 {
        return;
    }
    let share = combo.min(FULL_COMBO) as f32 / FULL_COMBO as f32;
    let mut well = grid.area;
    let lit = well.cut_bottom(canvas.pixels.round(share * well.h));
    let color = combo_color(combo);
    let light = color.faded(COMBO_OPACITY * canvas.style.effects);
    let width = canvas.pixels.ceil(COMBO_BAR_WIDTH * grid.cell);
    spill_right(canvas, grid, lit, light);
    canvas.fill(rect(lit.right(), lit.y, width, lit.h), color);
    if !has_meter {
        spill_left(canvas, grid, lit, light);
        let left = lit.x - width - canvas.pixels.one();
        canvas.fill(rect(left, lit.y, width, lit.h), color);
    }
}

fn spill_left(canvas: &mut Canvas, grid: WellGrid, lit: Rect, color: Color) {
    let width = SPILL * grid.cell;
    canvas.gradient_across(
        rect(lit.x - width, lit.y, width, lit.h),
        color.faded(0.0),
        color,
    );
}

fn spill_right(canvas: &mut Canvas, grid: WellGrid, lit: Rect, color: Color) {
    let width = SPILL * grid.cell;
    canvas.gradient_across(
        rect(lit.right(), lit.y, width, lit.h),
        color,
        color.faded(0.0),
    );
}

/// A band of the new level's colour runs up the well, and leaves its number there for a moment.
pub(crate) fn draw_level_up(
    canvas: &mut Canvas,
    grid: WellGrid,
    change: Option<Timed<u32>>,
    (level, tint): (u32, Color),
    now: Micros,
) {
    let Some((_, life_left)) = alive(change, now, LEVEL_TIME) else {
        return;
    };
    let age = 1.0 - life_left;
    // A colour well has larger cells, so the light is measured in standard rows to look the same.
    let grid = WellGrid {
        cell: grid.area.h / VISIBLE_ROWS as f32,
        ..grid
    };
    let front = age / LEVEL_SWEEP_SHARE * (VISIBLE_ROWS as f32 + LEVEL_BAND_ROWS);
    let band = grid
        .row_at(front - 1.0)
        .with_height(LEVEL_BAND_ROWS * grid.cell);
    let light = tint.faded(0.5 * canvas.style.effects);
    canvas.within(grid.area, |canvas| {
        canvas.gradient(band, light, light.faded(0.0))
    });

    let opacity = ease_out(4.0 * age) * (4.0 * life_left).min(1.0);
    let color = tint.mixed(theme::WHITE, 0.35).faded(0.9 * opacity);
    let words = format!("{} {level}", canvas.say(Text::LevelInCapitals));
    let line = grid.row_at(13.0).inset(0.5 * grid.cell, 0.0);
    canvas.text(&words, line, pen(1.6 * grid.cell, color).centered());
}

/// Draws a chequered line above the rows that are still to clear.
pub(crate) fn draw_finish_line(canvas: &mut Canvas, grid: WellGrid, lines_left: u32) {
    let side = grid.cell / CHECKS_A_CELL as f32;
    let top = grid.area.bottom() - lines_left as f32 * grid.cell - side;
    for index in 0..WIDTH * CHECKS_A_CELL {
        let left = grid.area.x + index as f32 * side;
        let check = rect(left, top + (index % 2) as f32 * side, side, side);
        canvas.fill(check, theme::GOLD.faded(0.6));
    }
}
