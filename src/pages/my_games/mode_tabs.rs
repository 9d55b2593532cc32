//! A tab for each mode that has been played: at the side of a wide screen, or along the foot of a narrow one.

use super::message::Message;
use super::played::PlayedMode;
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::Offer;
use crate::pages::widgets::{is_wide, PANE_GAP};
use crate::ui::button::{Ui, Weight};
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::ui::metrics::TOUCH_SIZE;
use crate::ui::sheet::{draw_backing_card, row, Row};
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::medals;
use engine::game::mode::Mode;

const SIDE_WIDTH: f32 = 256.0;
const SIDE_TAB_HEIGHT: f32 = 64.0;
/// A mouse can hit a lower tab than a finger can.
const LOWEST_SIDE_TAB: f32 = 34.0;
/// Tabs at the foot never shrink below these sizes. They take a second row, and then more pages.
const NARROWEST_FOOT_TAB: f32 = 54.0;
const SMALLEST_FOOT_LABEL: f32 = 11.0;
const FOOT_MARGIN: f32 = 3.0;

/// Draws the tabs, and cuts their room out of `body`.
pub(super) fn draw(
    context: &Context,
    ui: &mut Ui,
    body: &mut Rect,
    modes: &[PlayedMode],
    open_mode: Mode,
    offer: Offer<Message>,
) {
    let open = modes.iter().position(|played| played.mode == open_mode);
    let open = open.unwrap_or(0);
    let show = &|index: usize| offer(Message::ShowMode(modes[index].mode));
    let lowest_tab = match context.touch_scheme() {
        Some(_) => TOUCH_SIZE,
        None => LOWEST_SIDE_TAB,
    };
    let least_height = modes.len() as f32 * lowest_tab;
    if is_wide(context) && body.h >= least_height {
        draw_at_side(ui, body.cut_left(SIDE_WIDTH), modes, open, show);
        body.cut_left(PANE_GAP);
    } else {
        draw_at_foot(ui, body, modes, open, show);
    }
}

/// A tab at the side also has room for the best result, in the colour of its medal.
fn draw_at_side(
    ui: &mut Ui,
    pane: Rect,
    modes: &[PlayedMode],
    open: usize,
    show: &dyn Fn(usize) -> Action,
) {
    let mut area = ui.side_tab_card(pane);
    let height = SIDE_TAB_HEIGHT.min(area.h / modes.len() as f32);
    let language = ui.canvas.style.language;
    for (index, &PlayedMode { mode, best, medal }) in modes.iter().enumerate() {
        let result = best.map(|best| medals::result(mode, best, 3, language));
        let row = Row {
            value: &result.unwrap_or_default(),
            value_color: medal.map_or(theme::QUIET, |medal| medals::look(medal).1),
            ..row(language.say(Text::mode_name(mode)))
        };
        ui.side_tab(area.cut_top(height), row, index == open, show(index));
    }
}

fn draw_at_foot(
    ui: &mut Ui,
    body: &mut Rect,
    modes: &[PlayedMode],
    open: usize,
    show: &dyn Fn(usize) -> Action,
) {
    let name_of = |tab: &PlayedMode| ui.canvas.say(Text::mode_name(tab.mode));
    let names: Vec<&str> = modes.iter().map(name_of).collect();
    let widths = names
        .iter()
        .map(|name| ui.canvas.text_width(name, SMALLEST_FOOT_LABEL) + 3.0 * FOOT_MARGIN);
    let narrowest = widths.fold(NARROWEST_FOOT_TAB, f32::max);
    let most_columns = (((body.w - 4.0 * FOOT_MARGIN) / narrowest) as usize).max(2);
    // A phone on its side has no height to spare.
    let is_low = body.w > 2.0 * body.h;
    let rows = if is_low || modes.len() <= most_columns {
        1
    } else {
        2
    };
    let columns = modes.len().div_ceil(rows).min(most_columns);

    let strip = body.cut_bottom(rows as f32 * TOUCH_SIZE + 2.0 * FOOT_MARGIN);
    let strip = strip.inset(FOOT_MARGIN, FOOT_MARGIN);
    draw_backing_card(ui.canvas, strip);
    let grid = strip.inset(FOOT_MARGIN, 0.0);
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

fn draw_page_turner(ui: &mut Ui, area: Rect, size: f32, next_page: Action) {
    ui.button(Target::for_pointer(area, next_page), None, "", Weight::Bare);
    let word = ui.canvas.say(Text::MoreTabs);
    let width = ui.canvas.text_width(word, size);
    let mut line = area.centered((width + size).min(area.w), area.h);
    ui.canvas
        .icon(Icon::Right, line.cut_right(size), size, theme::ACCENT);
    ui.canvas.text(word, line, pen(size, theme::ACCENT));
}
