//! A tab for each mode: at the side with a word on it, or in the thumbs' reach at the foot.
//!
//! Lengths in constants are in interface units.

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::{Label, Text};
use crate::app::pages::widgets::{is_wide, PANE_GAP};
use crate::app::ui::button::Ui;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::sheet::{row, Row};
use crate::app::ui::theme::Color;
use crate::game::mode::Mode;

const SIDE_WIDTH: f32 = 256.0;
const SIDE_TAB_HEIGHT: f32 = 64.0;
/// Tabs at the foot take a second row sooner than be narrower than this.
const NARROWEST_FOOT_TAB: f32 = 54.0;
const FOOT_MARGIN: f32 = 3.0;

pub(super) struct ModeTab {
    pub mode: Mode,
    /// Only a tab at the side has room for it.
    pub value: Label,
    pub value_color: Color,
}

/// Cuts their room out of `body`. `show` makes the message that opens a tab.
pub(super) fn draw<M: Copy>(
    context: &Context,
    ui: &mut Ui<M>,
    body: &mut Rect,
    modes: &[ModeTab],
    open: usize,
    show: fn(usize) -> M,
) {
    let unit = ui.canvas.unit;
    let least_height = modes.len() as f32 * TOUCH_SIZE * unit;
    if is_wide(context) && body.h >= least_height {
        draw_at_side(ui, body.cut_left(SIDE_WIDTH * unit), modes, open, show);
        body.cut_left(PANE_GAP * unit);
    } else {
        draw_at_foot(ui, body, modes, open, show);
    }
}

fn draw_at_side<M: Copy>(
    ui: &mut Ui<M>,
    pane: Rect,
    modes: &[ModeTab],
    open: usize,
    show: fn(usize) -> M,
) {
    let mut area = ui.side_tab_card(pane);
    let height = (SIDE_TAB_HEIGHT * ui.canvas.unit).min(area.h / modes.len() as f32);
    for (index, tab) in modes.iter().enumerate() {
        let row = Row {
            value: &tab.value,
            value_color: tab.value_color,
            ..row(ui.canvas.say(Text::mode_name(tab.mode)))
        };
        ui.side_tab(area.cut_top(height), row, index == open, show(index));
    }
}

fn draw_at_foot<M: Copy>(
    ui: &mut Ui<M>,
    body: &mut Rect,
    modes: &[ModeTab],
    open: usize,
    show: fn(usize) -> M,
) {
    let unit = ui.canvas.unit;
    let fits_one_row = body.w >= modes.len() as f32 * NARROWEST_FOOT_TAB * unit;
    let rows = if fits_one_row { 1 } else { 2 };
    let columns = modes.len().div_ceil(rows);
    let margin = FOOT_MARGIN * unit;
    let strip = body.cut_bottom(rows as f32 * TOUCH_SIZE * unit + 2.0 * margin);
    let strip = strip.inset(margin, margin);
    ui.canvas.backing_card(strip);
    let grid = strip.inset(margin, 0.0);
    let name_of = |tab: &ModeTab| ui.canvas.say(Text::mode_name(tab.mode));
    let names: Vec<&str> = modes.iter().map(name_of).collect();
    let size = ui.foot_label_size(&names, grid.w / columns as f32);
    for (index, name) in names.into_iter().enumerate() {
        let area = grid.grid_cell(columns, rows, index);
        ui.foot_tab(area, name, size, index == open, show(index));
    }
}
