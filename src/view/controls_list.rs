//! A list of controls, fitted to any room: in columns, and in pages if it must.

use crate::geometry::Rect;
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::text::pen;
use crate::ui::theme;

/// The list uses the first of these sizes at which it fits.
const TEXT_SIZES: [f32; 3] = [15.0, 13.0, 11.0];
/// These three are multiples of the text size.
const ROW_HEIGHT: f32 = 1.9;
const CAP_PADDING: f32 = 0.45;
const CAP_MARGIN: f32 = 0.14;
/// The gap between an action and its key. Columns are twice as far apart.
const GAP: f32 = 8.0;

/// An action and the control for it, which is given in words or as an icon.
#[derive(Clone)]
pub(crate) struct ControlRow {
    pub action: Text,
    pub how: String,
    pub icon: Option<Icon>,
}

struct Arrangement {
    text_size: f32,
    columns: usize,
    rows: usize,
    /// This is 2 if each key goes under its action, and otherwise 1.
    lines_a_row: usize,
}

/// The height at which a list of this width shows every row at once.
pub(crate) fn controls_list_height(canvas: &Canvas, rows: &[ControlRow], width: f32) -> f32 {
    let size = TEXT_SIZES[1];
    let columns = columns_in(canvas, width, rows, size).max(1);
    (rows.len().div_ceil(columns) as f32 * ROW_HEIGHT * size).ceil() + 1.0
}

/// Draws the list from the top of `area`. If the rows don't all fit, `page_number` picks a page and wraps round.
pub(crate) fn draw_controls_list(
    canvas: &mut Canvas,
    rows: &[ControlRow],
    area: Rect,
    page_number: usize,
) {
    let arrangement = arrange(canvas, rows, area);
    let size = arrangement.text_size;
    let pages = rows.chunks(arrangement.columns * arrangement.rows);
    let Some(page) = pages.cycle().nth(page_number % rows.len().max(1)) else {
        return;
    };
    let rows_used = page.len().div_ceil(arrangement.columns);
    let line_height = ROW_HEIGHT * size;
    let gap = 2.0 * GAP;
    let mut table = area.with_width(area.w + gap);
    table.h = (rows_used * arrangement.lines_a_row) as f32 * line_height;
    for (index, row) in page.iter().enumerate() {
        // The rows fill each column from the top before moving to the next.
        let slot = index % rows_used * arrangement.columns + index / rows_used;
        let mut place = table.grid_cell(arrangement.columns, rows_used, slot);
        place.cut_right(gap);
        canvas.text(
            canvas.say(row.action),
            place.with_height(line_height),
            pen(size, theme::QUIET),
        );
        draw_control_cap(canvas, row, place.cut_bottom(line_height), size);
    }
}

fn arrange(canvas: &Canvas, rows: &[ControlRow], area: Rect) -> Arrangement {
    let with_size = |text_size: f32| {
        let columns = columns_in(canvas, area.w, rows, text_size);
        let lines_a_row = if columns == 0 { 2 } else { 1 };
        let lines = (area.h / (ROW_HEIGHT * text_size)) as usize;
        Arrangement {
            text_size,
            columns: columns.max(1),
            rows: (lines / lines_a_row).max(1),
            lines_a_row,
        }
    };
    let shows_all = |arrangement: &Arrangement| {
        arrangement.lines_a_row == 1 && arrangement.columns * arrangement.rows >= rows.len()
    };
    let [.., smallest] = TEXT_SIZES;
    let mut choices = TEXT_SIZES.into_iter().map(with_size);
    choices.find(shows_all).unwrap_or(with_size(smallest))
}

/// How many columns fit in `width`. It is 0 if an action and its key are too wide for one line.
fn columns_in(canvas: &Canvas, width: f32, rows: &[ControlRow], size: f32) -> usize {
    let mut widest: f32 = 0.0;
    for row in rows {
        let action_width = canvas.text_width(canvas.say(row.action), size);
        widest = widest.max(action_width + GAP + cap_width(canvas, row, size));
    }
    let fitting = (width + 2.0 * GAP) / (widest + 2.0 * GAP);
    (fitting as usize).min(2)
}

/// The width of a key cap, which is never less than its height.
fn cap_width(canvas: &Canvas, row: &ControlRow, size: f32) -> f32 {
    let padded = canvas.text_width(&row.how, size) + 2.0 * CAP_PADDING * size;
    padded.max((ROW_HEIGHT - 2.0 * CAP_MARGIN) * size)
}

fn draw_control_cap(canvas: &mut Canvas, row: &ControlRow, mut line: Rect, size: f32) {
    let width = cap_width(canvas, row, size).min(line.w);
    let cap = line.cut_right(width).inset(0.0, CAP_MARGIN * size);
    canvas.rounded(cap, 0.3 * size, theme::RAISED);
    canvas.text(&row.how, cap, pen(size, theme::BRIGHT).centered());
    if let Some(icon) = row.icon {
        canvas.icon(icon, cap, 1.1 * size, theme::BRIGHT);
    }
}
