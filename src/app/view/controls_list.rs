//! A list of controls, fitted to any room: in columns, and in pages if it must.
//!
//! Lengths in constants are in interface units.

use crate::app::geometry::Rect;
use crate::app::language::{Label, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::text::pen;
use crate::app::ui::theme;

/// The first that fits is used.
const TEXT_SIZES: [f32; 3] = [15.0, 13.0, 11.0];
/// In text sizes.
const ROW_HEIGHT: f32 = 1.9;
const CAP_PADDING: f32 = 0.45;
const CAP_MARGIN: f32 = 0.14;
/// Between an action and its key, and between columns.
const GAP: f32 = 8.0;

/// What is done, and how: in words or as an icon.
#[derive(Clone, Copy)]
pub(crate) struct ControlRow {
    pub action: Text,
    pub how: Label,
    pub icon: Option<Icon>,
}

struct Arrangement {
    text_size: f32,
    columns: usize,
    rows: usize,
    /// Two where each key goes under its action.
    lines_a_row: usize,
}

impl Canvas {
    /// The height at which a list of this width shows every row at once.
    pub fn controls_list_height(&self, rows: &[ControlRow], width: f32) -> f32 {
        let size = TEXT_SIZES[1] * self.unit;
        let columns = self.columns_in(width, rows, size).max(1);
        (rows.len().div_ceil(columns) as f32 * ROW_HEIGHT * size).ceil() + 1.0
    }

    /// From the top of `area`. If the rows don't all fit, `turn` says which part of them to show.
    pub fn controls_list(&mut self, rows: &[ControlRow], area: Rect, turn: usize) {
        let arrangement = self.arrange(rows, area);
        let size = arrangement.text_size;
        let pages = rows.chunks(arrangement.columns * arrangement.rows);
        let Some(page) = pages.cycle().nth(turn % rows.len().max(1)) else {
            return;
        };
        let rows_used = page.len().div_ceil(arrangement.columns);
        let line_height = ROW_HEIGHT * size;
        let gap = 2.0 * GAP * self.unit;
        let mut table = area.with_width(area.w + gap);
        table.h = (rows_used * arrangement.lines_a_row) as f32 * line_height;
        for (index, row) in page.iter().enumerate() {
            // Down each column, and then across.
            let slot = index % rows_used * arrangement.columns + index / rows_used;
            let mut place = table.grid_cell(arrangement.columns, rows_used, slot);
            place.cut_right(gap);
            self.text(
                self.say(row.action),
                place.with_height(line_height),
                pen(size, theme::QUIET),
            );
            self.control_cap(row, place.cut_bottom(line_height), size);
        }
    }

    fn arrange(&self, rows: &[ControlRow], area: Rect) -> Arrangement {
        let with_size = |size: f32| {
            let text_size = size * self.unit;
            let columns = self.columns_in(area.w, rows, text_size);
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

    /// None fits if an action and its key are too wide for one line.
    fn columns_in(&self, width: f32, rows: &[ControlRow], size: f32) -> usize {
        let gap = GAP * self.unit;
        let mut widest: f32 = 0.0;
        for row in rows {
            let action_width = self.text_width(self.say(row.action), size);
            widest = widest.max(action_width + gap + self.cap_width(row, size));
        }
        let fitting = (width + 2.0 * gap) / (widest + 2.0 * gap);
        (fitting as usize).min(2)
    }

    /// A cap is at least square.
    fn cap_width(&self, row: &ControlRow, size: f32) -> f32 {
        let padded = self.text_width(&row.how, size) + 2.0 * CAP_PADDING * size;
        padded.max((ROW_HEIGHT - 2.0 * CAP_MARGIN) * size)
    }

    fn control_cap(&mut self, row: &ControlRow, mut line: Rect, size: f32) {
        let width = self.cap_width(row, size).min(line.w);
        let cap = line.cut_right(width).inset(0.0, CAP_MARGIN * size);
        self.rounded(cap, 0.3 * size, theme::RAISED);
        self.text(&row.how, cap, pen(size, theme::BRIGHT).centered());
        if let Some(icon) = row.icon {
            self.icon(icon, cap, 1.1 * size, theme::BRIGHT);
        }
    }
}
