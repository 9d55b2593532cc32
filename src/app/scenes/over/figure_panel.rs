//! Some figures side by side on a panel.

use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::figures::Figure;

// In interface units.
const ROW_HEIGHT: f32 = 46.0;
const PADDING: f32 = 7.0;

/// In interface units.
pub(super) fn height(rows: usize) -> f32 {
    rows as f32 * ROW_HEIGHT + 2.0 * PADDING
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, figures: &[Figure], rows: usize) {
    let unit = canvas.unit;
    canvas.rounded(area, 8.0 * unit, theme::PANEL);
    let grid = area.centered(area.w - 4.0 * unit, rows as f32 * ROW_HEIGHT * unit);
    let columns = figures.len().div_ceil(rows);
    for (index, figure) in figures.iter().enumerate() {
        let mut cell = grid.grid_cell(columns, rows, index).inset(3.0 * unit, unit);
        let color = if &*figure.value == "0" {
            theme::QUIET
        } else {
            theme::BRIGHT
        };
        let value_pen = pen(22.0 * unit, color).centered();
        canvas.text(&figure.value, cell.cut_top(27.0 * unit), value_pen);
        let name_pen = pen(12.0 * unit, theme::QUIET).centered();
        canvas.text(canvas.say(figure.name), cell, name_pen);
    }
}
