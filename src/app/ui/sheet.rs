//! The widgets of a page: a title bar, a scrolling column of rows, and fixed buttons at the foot.

use super::canvas::Canvas;
use super::icons::Icon;
use super::menu::{Menu, Target};
use super::text::pen;
use super::theme::{self, Color};
use crate::app::geometry::{rect, Rect};
use crate::app::language::Text;
use crate::app::ui::metrics::TOUCH_SIZE;

const ROW_GAP: f32 = 6.0;
const RADIUS: f32 = 8.0;
const LABEL_SIZE: f32 = 17.0;
const DETAIL_SIZE: f32 = 13.0;
/// A button with the gap around it.
pub(crate) const BUTTON_HEIGHT: f32 = TOUCH_SIZE + ROW_GAP;

/// A canvas and the menu that collects its targets.
pub(crate) struct Ui<'a, A> {
    pub canvas: &'a mut Canvas,
    pub menu: &'a mut Menu<A>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weight {
    /// The page's main action, where the focus starts.
    Main,
    Plain,
    /// Only its icon and text, over whatever lies behind.
    Bare,
}

impl<A: Copy> Ui<'_, A> {
    /// The text is left out where it doesn't fit beside the icon. With no action the button is greyed.
    pub fn button(&mut self, target: Target<A>, icon: Option<Icon>, text: &str, weight: Weight) {
        let unit = self.canvas.unit;
        let is_lit = self.menu.add(Target {
            is_first: target.is_first || weight == Weight::Main,
            ..target
        });
        let area = target
            .area
            .inset(ROW_GAP / 2.0 * unit, ROW_GAP / 2.0 * unit);
        let ink = match weight {
            _ if target.action.is_none() => theme::FRAME,
            Weight::Main => theme::WELL,
            Weight::Plain => theme::BRIGHT,
            Weight::Bare => theme::QUIET,
        };
        if weight != Weight::Bare || is_lit {
            self.face(area, is_lit, weight == Weight::Main);
        }
        let (size, icon_width) = (
            if weight == Weight::Bare {
                14.0
            } else {
                LABEL_SIZE
            } * unit,
            28.0 * unit,
        );
        let wanted = self.canvas.text_width(text, size);
        let mut inside = area.inset(6.0 * unit, 0.0);
        if let Some(icon) = icon {
            if text.is_empty() || wanted * 0.85 + icon_width > inside.w {
                return self.canvas.icon(icon, area, 22.0 * unit, ink);
            }
            inside = inside.centered((wanted + icon_width).min(inside.w), inside.h);
            self.canvas.icon(
                icon,
                inside.cut_left(icon_width).moved(-3.0 * unit, 0.0),
                20.0 * unit,
                ink,
            );
        }
        self.canvas.text(text, inside, pen(size, ink).centered());
    }

    pub fn face(&mut self, area: Rect, is_lit: bool, is_main: bool) {
        let (unit, area) = (self.canvas.unit, area.snapped());
        let (ring, fill) = match (is_main, is_lit) {
            (true, true) => (theme::WHITE, theme::ACCENT),
            (true, false) => (theme::WHITE, theme::ACCENT.mixed(theme::BACKGROUND, 0.12)),
            (false, true) => (theme::ACCENT, theme::RAISED),
            (false, false) => (theme::PANEL, theme::PANEL),
        };
        let width = if is_lit { (2.0 * unit).round() } else { 0.0 };
        if is_lit {
            self.canvas.rounded(area, RADIUS * unit, ring);
        }
        self.canvas
            .rounded(area.inset(width, width), RADIUS * unit - width, fill);
    }
}

pub(crate) struct Heading<'a, A> {
    pub title: &'a str,
    /// The way back, and the key or pad button that takes it.
    pub back: (A, &'a str),
    /// The column's greatest width and height, in interface units. With no height it fits its rows.
    pub size: (f32, Option<f32>),
    /// The first is the main one, unless it is greyed.
    pub footer: &'a [(Text, Option<A>)],
}

/// A row of a list: a label with an optional line under it, and a value on the right.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub label: &'a str,
    pub detail: &'a str,
    pub value: &'a str,
    pub value_color: Color,
    pub icon: Option<Icon>,
}

pub(crate) fn row(label: &str) -> Row<'_> {
    Row {
        label,
        detail: "",
        value: "",
        value_color: theme::QUIET,
        icon: None,
    }
}

pub(crate) struct Sheet<'a, A> {
    pub ui: Ui<'a, A>,
    /// Where the next row goes. It has no height.
    next: Rect,
}

impl<'a, A: Copy> Sheet<'a, A> {
    pub fn begin(mut ui: Ui<'a, A>, area: Rect, heading: Heading<A>) -> Sheet<'a, A> {
        let unit = ui.canvas.unit;
        let is_cramped = area.h < 500.0 * unit;
        let margin = if is_cramped { 4.0 } else { 20.0 } * unit;
        let width = (area.w - 14.0 * unit).min(heading.size.0 * unit);
        let count = heading.footer.len();
        let rows = if count > 3 && width < 110.0 * unit * count as f32 {
            2
        } else {
            count.min(1)
        };
        let (bar_height, footer_height) = (
            if is_cramped { TOUCH_SIZE } else { 56.0 } * unit,
            rows as f32 * BUTTON_HEIGHT * unit,
        );
        let fitted = bar_height + ui.menu.content_height + footer_height + 6.0 * unit;
        let mut column = area.centered(
            width,
            (area.h - margin).min(heading.size.1.map_or(fitted, |height| height * unit)),
        );
        let mut bar = column.cut_top(bar_height);
        let (back, key) = heading.back;
        let side = if key.is_empty() { TOUCH_SIZE } else { 74.0 } * unit;
        let button = bar.cut_left(side).centered(side, TOUCH_SIZE * unit);
        ui.button(
            Target::for_pointer(button, back),
            Some(Icon::Left),
            key,
            Weight::Bare,
        );
        bar.cut_right(
            side.min((bar.w - ui.canvas.text_width(heading.title, 24.0 * unit)).max(0.0)),
        );
        ui.canvas.text(
            heading.title,
            bar,
            pen(24.0 * unit, theme::BRIGHT).centered(),
        );

        let footer = column.cut_bottom(footer_height);
        for (index, &(text, action)) in heading.footer.iter().enumerate() {
            let target = Target::new(footer.grid_cell(count.div_ceil(rows), rows, index), action);
            ui.button(
                target,
                None,
                ui.canvas.say(text),
                if index == 0 && action.is_some() {
                    Weight::Main
                } else {
                    Weight::Plain
                },
            );
        }
        let viewport = column.inset(0.0, 2.0 * unit).snapped();
        (ui.canvas.clip, ui.menu.viewport) = (viewport, viewport);
        let next = rect(viewport.x, viewport.y - ui.menu.scroll, viewport.w, 0.0);
        Sheet { ui, next }
    }

    pub fn end(self) {
        let Ui { canvas, menu } = self.ui;
        let (view, unit) = (menu.viewport, canvas.unit);
        canvas.clip = canvas.size;
        menu.content_height = (self.next.y + menu.scroll - view.y).round();
        menu.overflow = (menu.content_height - view.h - 1.0).max(0.0);
        if menu.overflow > 0.0 {
            let length = (view.h * view.h / (view.h + menu.overflow)).max(24.0 * unit);
            let top = view.y + (view.h - length) * (menu.scroll / menu.overflow).min(1.0);
            canvas.rounded(
                rect(view.right(), top, 4.0 * unit, length),
                2.0 * unit,
                theme::FRAME,
            );
        }
    }

    pub fn unit(&self) -> f32 {
        self.ui.canvas.unit
    }

    pub fn say(&self, text: Text) -> &'static str {
        self.ui.canvas.say(text)
    }

    pub fn width(&self) -> f32 {
        self.next.w - ROW_GAP * self.unit()
    }

    /// The most that one more `space` can take without making the page scroll.
    pub fn room_left(&self) -> f32 {
        self.ui.menu.viewport.bottom() - self.next.y - self.ui.menu.scroll - ROW_GAP * self.unit()
    }

    /// Room for something of the page's own, in pixels.
    pub fn space(&mut self, height: f32) -> Rect {
        let gap = ROW_GAP / 2.0 * self.unit();
        self.next.cut_top(height + 2.0 * gap).inset(gap, gap)
    }

    pub fn section(&mut self, title: &str) {
        let unit = self.unit();
        let area = self
            .space(26.0 * unit)
            .inset(4.0 * unit, 0.0)
            .moved(0.0, 5.0 * unit);
        self.ui
            .canvas
            .text(title, area, pen(14.0 * unit, theme::ACCENT));
    }

    pub fn note(&mut self, text: &str, color: Color) {
        let unit = self.unit();
        let area = self.space(
            self.ui
                .canvas
                .paragraph_height(text, self.width() - 9.0 * unit, 15.0 * unit)
                + 8.0 * unit,
        );
        self.ui.canvas.paragraph(
            text,
            area.inset(4.0 * unit, 4.0 * unit),
            pen(15.0 * unit, color).centered(),
        );
    }

    pub fn button(&mut self, text: Text, action: A, weight: Weight) {
        let area = self.next.cut_top(BUTTON_HEIGHT * self.unit());
        self.ui.button(
            Target {
                scrolls: true,
                ..Target::new(area, Some(action))
            },
            None,
            self.say(text),
            weight,
        );
    }

    pub fn link(&mut self, row: Row, action: Option<A>, reset: Option<A>) {
        let unit = self.unit();
        let icon_width = if row.icon.is_some() { 26.0 * unit } else { 0.0 };
        let value_width = self
            .ui
            .canvas
            .text_width(row.value, 16.0 * unit)
            .min(self.width() * 0.5);
        let mut control = self.row(
            row,
            value_width + icon_width + 14.0 * unit,
            Target {
                reset,
                ..Target::new(Rect::default(), action)
            },
        );
        control.cut_right(if row.icon.is_some() { 8.0 } else { 14.0 } * unit);
        if let Some(icon) = row.icon {
            self.ui.canvas.icon(
                icon,
                control.cut_right(icon_width),
                16.0 * unit,
                theme::QUIET,
            );
        }
        self.ui.canvas.text(
            row.value,
            control,
            pen(16.0 * unit, row.value_color).right(),
        );
    }

    pub fn toggle(&mut self, row: Row, is_on: bool, action: A, reset: Option<A>) {
        let unit = self.unit();
        let target = Target {
            adjust: Some([action; 2]),
            reset,
            ..Target::new(Rect::default(), Some(action))
        };
        let track = self
            .row(row, 68.0 * unit, target)
            .centered(42.0 * unit, 24.0 * unit)
            .snapped();
        self.ui.canvas.rounded(
            track,
            track.h,
            if is_on { theme::ACCENT } else { theme::WELL },
        );
        let knob = (
            if is_on {
                track.right() - track.h / 2.0
            } else {
                track.x + track.h / 2.0
            },
            track.center().1,
        );
        self.ui.canvas.dot(
            knob,
            9.0 * unit,
            if is_on { theme::WELL } else { theme::FRAME },
        );
    }

    /// The actions are less, more, and next, which goes round.
    pub fn stepper(&mut self, row: Row, [less, more, next]: [A; 3], reset: Option<A>) {
        let unit = self.unit();
        let target = Target {
            adjust: Some([less, more]),
            reset,
            ..Target::new(Rect::default(), Some(next))
        };
        let mut control = self.row(row, (self.width() * 0.47).min(200.0 * unit), target);
        for (area, icon, action) in [
            (control.cut_left(34.0 * unit), Icon::Left, less),
            (control.cut_right(34.0 * unit), Icon::Right, more),
        ] {
            let target = Target {
                repeats: true,
                scrolls: true,
                ..Target::for_pointer(area.inset(-7.0 * unit, 0.0), action)
            };
            let is_lit = self.ui.menu.add(target);
            self.ui.canvas.icon(
                icon,
                area,
                18.0 * unit,
                if is_lit { theme::WHITE } else { theme::QUIET },
            );
        }
        self.ui.canvas.text(
            row.value,
            control.inset(-6.0 * unit, 0.0),
            pen(16.0 * unit, theme::BRIGHT).centered(),
        );
    }

    /// Draws a row's face, words and reset, and returns the room for its control.
    fn row(&mut self, row: Row, control_width: f32, target: Target<A>) -> Rect {
        let unit = self.unit();
        let reset_width = if target.reset.is_some() {
            30.0 * unit
        } else {
            0.0
        };
        let label_width =
            (self.width() - 16.0 * unit - control_width - reset_width).max(40.0 * unit);
        let mut label_size = if self.width() < 400.0 * unit {
            16.0
        } else {
            LABEL_SIZE
        } * unit;
        // A word is made smaller rather than broken.
        let longest_word = row
            .label
            .split(' ')
            .map(|word| self.ui.canvas.text_width(word, 1.0))
            .fold(0.0, f32::max);
        label_size = label_size.min((label_width / longest_word).floor().max(10.0 * unit));
        let label_height = self
            .ui
            .canvas
            .paragraph_height(row.label, label_width, label_size);
        let top_height = (label_height + 10.0 * unit).max(
            if row.detail.is_empty() {
                TOUCH_SIZE
            } else {
                38.0
            } * unit,
        );
        let detail_height = self.ui.canvas.paragraph_height(
            row.detail,
            self.width() - 29.0 * unit,
            DETAIL_SIZE * unit,
        );
        let mut area = self.space(top_height + detail_height);
        let is_lit = self.ui.menu.add(Target {
            area,
            scrolls: true,
            ..target
        });
        self.ui.face(area, is_lit, false);

        let mut top = area.cut_top(top_height);
        let control = top.cut_right(control_width);
        if let Some(reset) = target.reset {
            let button = top.cut_right(reset_width);
            self.ui.menu.add(Target {
                scrolls: true,
                ..Target::for_pointer(button, reset)
            });
            self.ui
                .canvas
                .icon(Icon::Ccw, button, 15.0 * unit, theme::GOLD.faded(0.8));
        }
        let label = rect(
            top.x + 14.0 * unit,
            top.center().1 - label_height / 2.0,
            label_width,
            0.0,
        );
        self.ui
            .canvas
            .paragraph(row.label, label, pen(label_size, theme::BRIGHT));
        self.ui.canvas.paragraph(
            row.detail,
            area.inset(14.0 * unit, 0.0).moved(0.0, -7.0 * unit),
            pen(DETAIL_SIZE * unit, theme::QUIET),
        );
        control
    }
}
