//! A tab for each mode: at the side with its best, or in the thumbs' reach at the foot.
//!
//! Lengths in constants are in interface units.

use super::tables::{best_games, ModeTables};
use super::Message;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::pages::widgets::{is_wide, PANE_GAP};
use crate::app::ui::button::Ui;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::sheet::{row, Row};
use crate::app::ui::theme;
use crate::app::view::figures;

const SIDE_WIDTH: f32 = 256.0;
const SIDE_TAB_HEIGHT: f32 = 64.0;
/// Tabs at the foot take a second row sooner than be narrower than this.
const NARROWEST_FOOT_TAB: f32 = 54.0;
const FOOT_MARGIN: f32 = 3.0;

/// Cuts their room out of `body`.
pub(super) fn draw(
    context: &Context,
    ui: &mut Ui<Message>,
    body: &mut Rect,
    modes: &[ModeTables],
    open: usize,
) {
    let unit = ui.canvas.unit;
    let least_height = modes.len() as f32 * TOUCH_SIZE * unit;
    if is_wide(context) && body.h >= least_height {
        draw_at_side(context, ui, body.cut_left(SIDE_WIDTH * unit), modes, open);
        body.cut_left(PANE_GAP * unit);
    } else {
        draw_at_foot(ui, body, modes, open);
    }
}

fn draw_at_side(
    context: &Context,
    ui: &mut Ui<Message>,
    pane: Rect,
    modes: &[ModeTables],
    open: usize,
) {
    let mut area = ui.side_tab_card(pane);
    let height = (SIDE_TAB_HEIGHT * ui.canvas.unit).min(area.h / modes.len() as f32);
    for (index, best) in best_games(context, modes).into_iter().enumerate() {
        let is_open = index == open;
        let row = Row {
            value: &figures::best(best, context.language()),
            value_color: if is_open { theme::GOLD } else { theme::QUIET },
            ..row(ui.canvas.say(Text::mode_name(modes[index].shown().mode)))
        };
        ui.side_tab(area.cut_top(height), row, is_open, Message::ShowMode(index));
    }
}

fn draw_at_foot(ui: &mut Ui<Message>, body: &mut Rect, modes: &[ModeTables], open: usize) {
    let unit = ui.canvas.unit;
    let fits_one_row = body.w >= modes.len() as f32 * NARROWEST_FOOT_TAB * unit;
    let rows = if fits_one_row { 1 } else { 2 };
    let columns = modes.len().div_ceil(rows);
    let margin = FOOT_MARGIN * unit;
    let strip = body.cut_bottom(rows as f32 * TOUCH_SIZE * unit + 2.0 * margin);
    let strip = strip.inset(margin, margin);
    ui.canvas.backing_card(strip);
    let grid = strip.inset(margin, 0.0);
    let name_of = |tables: &ModeTables| ui.canvas.say(Text::mode_name(tables.shown().mode));
    let names: Vec<&str> = modes.iter().map(name_of).collect();
    let size = ui.foot_label_size(&names, grid.w / columns as f32);
    for (index, name) in names.into_iter().enumerate() {
        let area = grid.grid_cell(columns, rows, index);
        ui.foot_tab(area, name, size, index == open, Message::ShowMode(index));
    }
}
