//! Some figures side by side on a panel.

use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::figures::Figure;

const ROW_HEIGHT: f32 = 46.0;
const PADDING: f32 = 7.0;

pub(super) fn height(rows: usize) -> f32 {
    rows as f32 * ROW_HEIGHT + 2.0 * PADDING
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, figures: &[Figure], rows: usize) {
    canvas.rounded(area, 8.0, theme::PANEL);
    let grid = area.centered(area.w - 4.0, rows as f32 * ROW_HEIGHT);
    let columns = figures.len().div_ceil(rows);
    for (index, figure) in figures.iter().enumerate() {
        let mut cell = grid.grid_cell(columns, rows, index).inset(3.0, 1.0);
        let color = if figure.value == "0" {
            theme::QUIET
        } else {
            theme::BRIGHT
        };
        let value_pen = pen(22.0, color).centered();
        canvas.text(&figure.value, cell.cut_top(27.0), value_pen);
        let name_pen = pen(12.0, theme::QUIET).centered();
        canvas.text(canvas.say(figure.name), cell, name_pen);
    }
}
