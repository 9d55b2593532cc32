//! A sheet is a page while it is drawn: a title bar, a scrolling column of rows, a footer and a scroll bar.

use super::card::Card;
use super::column::{column_for, SheetFrame};
use super::footer::{BusyThumb, Footer};
use super::title_bar::bar_height;
use crate::geometry::{rect, Rect};
use crate::language::Text;
use crate::ui::button::{Ui, GAP};
use crate::ui::menu::Target;
use crate::ui::theme;

/// The margin above and below the rows.
const VIEWPORT_MARGIN: f32 = 2.0;

const SCROLL_BAR_WIDTH: f32 = 4.0;
const SHORTEST_SCROLL_BAR: f32 = 24.0;

/// A page while it is drawn. Rows are added from the top down, between `begin` and `end`.
pub(crate) struct Sheet<'a> {
    pub ui: Ui<'a>,
    /// Where the next row goes. It has no height.
    pub(super) next: Rect,
}

impl<'a> Sheet<'a> {
    pub fn begin(ui: Ui<'a>, area: Rect, frame: SheetFrame) -> Self {
        Sheet::begin_in(ui, area, area, frame)
    }

    /// Begins a page that has something beside its rows. The rows stay in `pane`, and the back button stays in the
    /// corner of `area`.
    pub fn begin_in(ui: Ui<'a>, area: Rect, pane: Rect, frame: SheetFrame) -> Self {
        let column = column_for(&ui, pane, &frame, 0.0);
        Sheet::in_column(ui, area, column, frame)
    }

    /// Begins a page that replaces a game, keeping its buttons away from where the player may still be tapping.
    pub fn begin_clear_of(mut ui: Ui<'a>, area: Rect, frame: SheetFrame, thumb: BusyThumb) -> Self {
        let mut column = column_for(&ui, area, &frame, 0.0);
        let footer = Footer::at_foot_of(column, frame.footer).clear_of(thumb);
        footer.draw(&mut ui);
        column.cut_bottom(column.bottom() - footer.top());
        let rest = SheetFrame {
            footer: &[],
            ..frame
        };
        Sheet::in_column(ui, area, column, rest)
    }

    /// Begins a short page on a card of its own.
    pub fn on_card(ui: Ui<'a>, area: Rect, frame: SheetFrame) -> Self {
        let card = Card::new(&ui, area, &frame, 0.0);
        card.draw_backing(ui.canvas);
        Sheet::in_column(ui, area, card.column, frame)
    }

    pub(super) fn in_column(
        mut ui: Ui<'a>,
        area: Rect,
        mut column: Rect,
        frame: SheetFrame,
    ) -> Self {
        let bar = column.cut_top(bar_height(area));
        ui.title_in(area, bar, frame.title, frame.back_key);
        let footer = Footer::at_foot_of(column, frame.footer);
        footer.draw(&mut ui);
        column.cut_bottom(column.bottom() - footer.top());
        Sheet::within(ui, column)
    }

    /// Begins only the scrolling rows, for a page that lays out the rest itself.
    pub fn within(ui: Ui<'a>, area: Rect) -> Self {
        let viewport = area.inset(0.0, VIEWPORT_MARGIN).snapped(ui.canvas.pixels);
        ui.canvas.clip = viewport;
        ui.menu.scroll.viewport = viewport;
        ui.menu.scroll.pixels = ui.canvas.pixels;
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

    pub fn say(&self, text: Text) -> &'static str {
        self.ui.canvas.say(text)
    }

    /// The width of a row.
    pub fn width(&self) -> f32 {
        self.next.w - GAP
    }

    /// The greatest height that one more `space` can have without making the page scroll.
    pub fn room_left(&self) -> f32 {
        let scroll = &self.ui.menu.scroll;
        scroll.viewport.bottom() - self.next.y - scroll.offset - GAP
    }

    /// Reserves a row of this height for the page to draw in.
    pub fn space(&mut self, height: f32) -> Rect {
        let margin = GAP / 2.0;
        let with_margins = self.next.cut_top(height + 2.0 * margin);
        with_margins.inset(margin, margin)
    }

    /// Adds an empty row that can be chosen, and returns its area for the page to draw in. The area that `target` comes
    /// with is ignored.
    pub fn plate(&mut self, height: f32, target: Target) -> Rect {
        let area = self.space(height);
        let is_lit = self.ui.menu.add(Target {
            area,
            scrolls: true,
            ..target
        });
        self.ui.plate(area, is_lit, false);
        area
    }

    fn draw_scroll_bar(&mut self) {
        let scroll = &self.ui.menu.scroll;
        let view = scroll.viewport;
        let proportional_length = view.h * view.h / (view.h + scroll.overflow);
        let length = proportional_length.max(SHORTEST_SCROLL_BAR);
        let scrolled_share = (scroll.offset / scroll.overflow).min(1.0);
        let top = view.y + (view.h - length) * scrolled_share;
        let bar = rect(view.right(), top, SCROLL_BAR_WIDTH, length);
        self.ui.canvas.rounded(bar, bar.w / 2.0, theme::FRAME);
    }
}
