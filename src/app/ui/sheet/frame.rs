//! Where a page's rows go, with the footer and the scroll bar.
//!
//! Lengths in constants are in interface units.

use super::title_bar::{bar_height, inside_margins, SIDE_MARGINS, TITLE_BAR_HEIGHT};
use crate::app::geometry::{rect, Rect};
use crate::app::language::Text;
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT, GAP};
use crate::app::ui::menu::Target;
use crate::app::ui::theme;

const CARD_PADDING: f32 = 10.0;
/// The share of a tall screen's spare height that goes above a card.
const SPARE_OVER_LOW_CARD: f32 = 0.68;

/// More footer buttons than this take a second row, unless each can be as wide as this.
const FEW_FOOTER_BUTTONS: usize = 3;
const FOOTER_BUTTON_WIDTH: f32 = 110.0;

/// Above and below the rows.
const VIEWPORT_MARGIN: f32 = 2.0;
/// Added to a page that fits its rows: the viewport's margins, and some room for rounding.
const FITTING_SLACK: f32 = 6.0;

const SCROLL_BAR_WIDTH: f32 = 4.0;
const SHORTEST_SCROLL_BAR: f32 = 24.0;

pub(crate) struct SheetFrame<'a, Message> {
    pub title: &'a str,
    /// The way back, and the key or pad button that takes it.
    pub back: (Message, &'a str),
    /// The column's greatest width and height, in interface units. With no height it fits its rows.
    pub size: (f32, Option<f32>),
    /// The first is the main one, unless it is greyed.
    pub footer: &'a [(Text, Option<Message>)],
}

/// A page while it is drawn. Rows are added from the top down, between `begin` and `end`.
pub(crate) struct Sheet<'a, Message> {
    pub ui: Ui<'a, Message>,
    /// Where the next row goes. It has no height.
    pub(super) next: Rect,
}

impl<'a, Message: Copy> Sheet<'a, Message> {
    pub fn begin(ui: Ui<'a, Message>, area: Rect, frame: SheetFrame<Message>) -> Self {
        Sheet::begin_in(ui, area, area, frame)
    }

    /// For a page with something beside its rows. They keep to `pane`, and the way back to the corner of `area`.
    pub fn begin_in(
        ui: Ui<'a, Message>,
        area: Rect,
        pane: Rect,
        frame: SheetFrame<Message>,
    ) -> Self {
        let column = column_for(&ui, pane, &frame);
        Sheet::in_column(ui, area, column, frame)
    }

    /// A short page on a card of its own, such as a question. On a tall screen it lies low, near the thumbs.
    pub fn on_card(ui: Ui<'a, Message>, area: Rect, frame: SheetFrame<Message>) -> Self {
        let unit = ui.canvas.unit;
        let padding = CARD_PADDING * unit;
        let mut column = column_for(&ui, area, &frame);
        // As narrow with no card. Otherwise its words could wrap differently, and the card come and go in turn.
        let widest = area.w - SIDE_MARGINS * unit - 2.0 * padding;
        column = column.centered(column.w.min(widest), column.h);
        let spare_height = area.h - column.h;
        // With no room for both, the card would run under the back button.
        if spare_height >= 2.0 * (TITLE_BAR_HEIGHT * unit + padding) {
            if area.h > area.w {
                column.y = area.y + spare_height * SPARE_OVER_LOW_CARD;
            }
            ui.canvas.backing_card(column.inset(-padding, -padding));
        }
        Sheet::in_column(ui, area, column, frame)
    }

    fn in_column(
        mut ui: Ui<'a, Message>,
        area: Rect,
        mut column: Rect,
        frame: SheetFrame<Message>,
    ) -> Self {
        let unit = ui.canvas.unit;
        let bar = column.cut_top(bar_height(area, unit));
        ui.title_in(area, bar, frame.title, frame.back);
        let footer_rows = count_footer_rows(frame.footer.len(), column.w, unit);
        let footer = column.cut_bottom(footer_rows as f32 * BUTTON_HEIGHT * unit);
        draw_footer(&mut ui, footer, footer_rows, frame.footer);
        Sheet::within(ui, column)
    }

    /// Only the scrolling rows, for a page that lays out the rest itself.
    pub fn within(ui: Ui<'a, Message>, area: Rect) -> Self {
        let margin = VIEWPORT_MARGIN * ui.canvas.unit;
        let viewport = area.inset(0.0, margin).snapped();
        ui.canvas.clip = viewport;
        ui.menu.scroll.viewport = viewport;
        let top = viewport.y - ui.menu.scroll.offset;
        let next = rect(viewport.x, top, viewport.w, 0.0);
        Sheet { ui, next }
    }

    pub fn end(mut self) {
        self.ui.canvas.clip = self.ui.canvas.size;
        self.ui.menu.scroll.set_content_bottom(self.next.y);
        if self.ui.menu.scroll.overflow > 0.0 {
            self.draw_scroll_bar();
        }
    }

    pub fn unit(&self) -> f32 {
        self.ui.canvas.unit
    }

    pub fn say(&self, text: Text) -> &'static str {
        self.ui.canvas.say(text)
    }

    /// The width of a row, in pixels.
    pub fn width(&self) -> f32 {
        self.next.w - GAP * self.unit()
    }

    /// The most that one more `space` can take without making the page scroll.
    pub fn room_left(&self) -> f32 {
        let scroll = &self.ui.menu.scroll;
        scroll.viewport.bottom() - self.next.y - scroll.offset - GAP * self.unit()
    }

    /// Room for something of the page's own, in pixels.
    pub fn space(&mut self, height: f32) -> Rect {
        let margin = GAP / 2.0 * self.unit();
        let with_margins = self.next.cut_top(height + 2.0 * margin);
        with_margins.inset(margin, margin)
    }

    /// A row's face, for a page that draws its own words on it. Fills in the target's area, and returns it.
    pub fn plate(&mut self, height: f32, target: Target<Message>) -> Rect {
        let area = self.space(height);
        let is_lit = self.ui.menu.add(Target {
            area,
            scrolls: true,
            ..target
        });
        self.ui.face(area, is_lit, false);
        area
    }

    fn draw_scroll_bar(&mut self) {
        let unit = self.unit();
        let scroll = &self.ui.menu.scroll;
        let view = scroll.viewport;
        let proportional_length = view.h * view.h / (view.h + scroll.overflow);
        let length = proportional_length.max(SHORTEST_SCROLL_BAR * unit);
        let scrolled_share = (scroll.offset / scroll.overflow).min(1.0);
        let top = view.y + (view.h - length) * scrolled_share;
        let bar = rect(view.right(), top, SCROLL_BAR_WIDTH * unit, length);
        self.ui.canvas.rounded(bar, bar.w / 2.0, theme::FRAME);
    }
}

fn count_footer_rows(buttons: usize, width: f32, unit: f32) -> usize {
    let width_in_one_row = FOOTER_BUTTON_WIDTH * unit * buttons as f32;
    if buttons == 0 {
        0
    } else if buttons > FEW_FOOTER_BUTTONS && width < width_in_one_row {
        2
    } else {
        1
    }
}

/// The title bar, the rows and the footer together, in the middle of `area`.
fn column_for<Message>(ui: &Ui<Message>, area: Rect, frame: &SheetFrame<Message>) -> Rect {
    let unit = ui.canvas.unit;
    let room = inside_margins(area, unit);
    let (greatest_width, greatest_height) = frame.size;
    let width = room.w.min(greatest_width * unit);
    let footer_rows = count_footer_rows(frame.footer.len(), width, unit);
    let footer_height = footer_rows as f32 * BUTTON_HEIGHT * unit;
    let rows_height = ui.menu.scroll.content_height + FITTING_SLACK * unit;
    let wanted_height = match greatest_height {
        Some(height) => height * unit,
        None => bar_height(area, unit) + rows_height + footer_height,
    };
    area.centered(width, room.h.min(wanted_height))
}

fn draw_footer<Message: Copy>(
    ui: &mut Ui<Message>,
    area: Rect,
    rows: usize,
    buttons: &[(Text, Option<Message>)],
) {
    for (index, &(text, action)) in buttons.iter().enumerate() {
        let columns = buttons.len().div_ceil(rows);
        let row = index / columns;
        // A last row with fewer buttons has wider ones.
        let in_row = columns.min(buttons.len() - row * columns);
        let line = area.grid_cell(1, rows, row);
        let target = Target::new(line.grid_cell(in_row, 1, index % columns), action);
        let weight = if index == 0 && action.is_some() {
            Weight::Main
        } else {
            Weight::Plain
        };
        ui.button(target, None, ui.canvas.say(text), weight);
    }
}
