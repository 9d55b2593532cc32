//! A tab for each mode: at the side with a word on it, or in the thumbs' reach at the foot.
//!
//! Lengths in constants are in interface units.

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::{Label, Text};
use crate::app::pages::widgets::{is_wide, PANE_GAP};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::sheet::{row, Row};
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::game::mode::Mode;

const SIDE_WIDTH: f32 = 256.0;
const SIDE_TAB_HEIGHT: f32 = 64.0;
/// A mouse can hit a lower tab than a finger can.
const LOWEST_SIDE_TAB: f32 = 34.0;
/// Tabs at the foot take a second row, and then more pages, sooner than be narrower or have smaller words.
const NARROWEST_FOOT_TAB: f32 = 54.0;
const SMALLEST_FOOT_LABEL: f32 = 11.0;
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
    let lowest_tab = match context.touch_scheme() {
        Some(_) => TOUCH_SIZE,
        None => LOWEST_SIDE_TAB,
    };
    let least_height = modes.len() as f32 * lowest_tab * unit;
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
    let margin = FOOT_MARGIN * unit;
    let name_of = |tab: &ModeTab| ui.canvas.say(Text::mode_name(tab.mode));
    let names: Vec<&str> = modes.iter().map(name_of).collect();
    let widths = names
        .iter()
        .map(|name| ui.canvas.text_width(name, SMALLEST_FOOT_LABEL * unit) + 3.0 * margin);
    let narrowest = widths.fold(NARROWEST_FOOT_TAB * unit, f32::max);
    let most_columns = (((body.w - 4.0 * margin) / narrowest) as usize).max(2);
    // A phone on its side has no height to spare.
    let is_low = body.w > 2.0 * body.h;
    let rows = if is_low || modes.len() <= most_columns {
        1
    } else {
        2
    };
    let columns = modes.len().div_ceil(rows).min(most_columns);

    let strip = body.cut_bottom(rows as f32 * TOUCH_SIZE * unit + 2.0 * margin);
    let strip = strip.inset(margin, margin);
    ui.canvas.backing_card(strip);
    let grid = strip.inset(margin, 0.0);
    let size = ui.foot_label_size(&names, grid.w / columns as f32);

    // Where they don't all fit, the last place turns the page.
    let places = rows * columns;
    let tabs_a_page = if modes.len() <= places {
        places
    } else {
        places - 1
    };
    let first = open / tabs_a_page * tabs_a_page;
    for (index, name) in names.into_iter().enumerate() {
        if (first..first + tabs_a_page).contains(&index) {
            let area = grid.grid_cell(columns, rows, index - first);
            ui.foot_tab(area, name, size, index == open, show(index));
        } else {
            // Keys still step onto it, which turns the page.
            ui.foot_tab(Rect::default(), "", size, false, show(index));
        }
    }
    if modes.len() > places {
        let next = first + tabs_a_page;
        let next_page = show(if next < modes.len() { next } else { 0 });
        draw_page_turner(
            ui,
            grid.grid_cell(columns, rows, places - 1),
            size,
            next_page,
        );
    }
}

fn draw_page_turner<M: Copy>(ui: &mut Ui<M>, area: Rect, size: f32, next_page: M) {
    ui.button(Target::for_pointer(area, next_page), None, "", Weight::Bare);
    let word = ui.canvas.say(Text::MoreModes);
    let width = ui.canvas.text_width(word, size);
    let mut line = area.centered((width + size).min(area.w), area.h);
    ui.canvas
        .icon(Icon::Right, line.cut_right(size), size, theme::ACCENT);
    ui.canvas.text(word, line, pen(size, theme::ACCENT));
}
