//! What surrounds a page's rows: the title bar, the footer and the scroll bar.
//!
//! Lengths in constants are in interface units.

use crate::app::geometry::{rect, Rect};
use crate::app::language::Text;
use crate::app::ui::button::{Ui, Weight, BUTTON_HEIGHT, GAP};
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::text::pen;
use crate::app::ui::theme;

/// On a screen lower than this, the margins and the title bar are smaller.
const CRAMPED_HEIGHT: f32 = 500.0;
/// Each is the margins of two opposite sides together.
const SIDE_MARGINS: f32 = 14.0;
const END_MARGINS: f32 = 20.0;
const CRAMPED_END_MARGINS: f32 = 4.0;

const TITLE_BAR_HEIGHT: f32 = 56.0;
const TITLE_SIZE: f32 = 24.0;
/// The width of the back button when it names its key.
const LABELLED_BACK_WIDTH: f32 = 74.0;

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
    pub fn begin(mut ui: Ui<'a, Message>, area: Rect, frame: SheetFrame<Message>) -> Self {
        let unit = ui.canvas.unit;
        let is_cramped = area.h < CRAMPED_HEIGHT * unit;
        let end_margins = if is_cramped {
            CRAMPED_END_MARGINS * unit
        } else {
            END_MARGINS * unit
        };
        let bar_height = if is_cramped {
            TOUCH_SIZE * unit
        } else {
            TITLE_BAR_HEIGHT * unit
        };

        let (greatest_width, greatest_height) = frame.size;
        let width = (area.w - SIDE_MARGINS * unit).min(greatest_width * unit);
        let footer_rows = count_footer_rows(frame.footer.len(), width, unit);
        let footer_height = footer_rows as f32 * BUTTON_HEIGHT * unit;
        let wanted_height = match greatest_height {
            Some(height) => height * unit,
            None => {
                bar_height + ui.menu.scroll.content_height + footer_height + FITTING_SLACK * unit
            }
        };
        let height = (area.h - end_margins).min(wanted_height);

        let mut column = area.centered(width, height);
        draw_title_bar(&mut ui, column.cut_top(bar_height), &frame);
        let footer = column.cut_bottom(footer_height);
        draw_footer(&mut ui, footer, footer_rows, frame.footer);

        let viewport = column.inset(0.0, VIEWPORT_MARGIN * unit).snapped();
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

fn draw_title_bar<Message: Copy>(ui: &mut Ui<Message>, mut bar: Rect, frame: &SheetFrame<Message>) {
    let unit = ui.canvas.unit;
    let (back, key_name) = frame.back;
    let back_width = if key_name.is_empty() {
        TOUCH_SIZE * unit
    } else {
        LABELLED_BACK_WIDTH * unit
    };
    let back_area = bar
        .cut_left(back_width)
        .centered(back_width, TOUCH_SIZE * unit);
    let target = Target::for_pointer(back_area, back);
    ui.button(target, Some(Icon::Left), key_name, Weight::Bare);

    // As much comes off the right, so that the title is centred on the page if it has the room.
    let title_pen = pen(TITLE_SIZE * unit, theme::BRIGHT).centered();
    let spare = (bar.w - ui.canvas.text_width(frame.title, title_pen.size)).max(0.0);
    bar.cut_right(back_width.min(spare));
    ui.canvas.text(frame.title, bar, title_pen);
}

fn draw_footer<Message: Copy>(
    ui: &mut Ui<Message>,
    area: Rect,
    rows: usize,
    buttons: &[(Text, Option<Message>)],
) {
    for (index, &(text, action)) in buttons.iter().enumerate() {
        let columns = buttons.len().div_ceil(rows);
        let target = Target::new(area.grid_cell(columns, rows, index), action);
        let weight = if index == 0 && action.is_some() {
            Weight::Main
        } else {
            Weight::Plain
        };
        ui.button(target, None, ui.canvas.say(text), weight);
    }
}
