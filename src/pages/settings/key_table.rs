//! The commands with their keys: in columns for the keyboard and the pad where there is room.

use super::key_caps::KeyCaps;
use super::key_change::KeyChange;
use crate::context::Context;
use crate::geometry::Rect;
use crate::input::bindings::{Command, KeySet, Unbound};
use crate::language::Text;
use crate::ui::button::Weight;
use crate::ui::canvas::Canvas;
use crate::ui::menu::{Action, Target};
use crate::ui::metrics::TOUCH_SIZE;
use crate::ui::sheet::{Sheet, RESET_WIDTH, ROW_PADDING};
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::names;

/// In a narrower list, the caps go under the command's name.
const LEAST_TABLE_WIDTH: f32 = 520.0;
/// Shares of a row's width.
const NAME_SHARE: f32 = 0.32;
const PAD_SHARE: f32 = 0.24;

const HEADING_HEIGHT: f32 = 18.0;
const HEADING_SIZE: f32 = 13.0;
/// With no touch screen the rows are lower, so that the whole table is in view.
const LOW_ROW_HEIGHT: f32 = 34.0;
const NAME_LINE_HEIGHT: f32 = 34.0;
const NAME_SIZE: f32 = 16.0;
const ICON_SIZE: f32 = 17.0;
const ICON_SLOT: f32 = 30.0;
/// The margin above and below the caps.
const CAP_MARGIN: f32 = 4.0;
const MARK_SIZE: f32 = 14.0;

pub(super) fn draw(
    sheet: &mut Sheet,
    context: &Context,
    key_set: KeySet,
    offer: &dyn Fn(KeyChange) -> Action,
) {
    let table = KeyTable {
        context,
        key_set,
        unbound: context.store.settings().bindings.unbound(),
        offer,
    };
    let has_columns = sheet.width() >= LEAST_TABLE_WIDTH;
    if has_columns && table.has_pad() {
        table.draw_headings(sheet);
    }
    for command in key_set.commands() {
        if has_columns {
            table.draw_in_columns(sheet, command);
        } else {
            table.draw_stacked(sheet, command);
        }
    }
    let reset_all = offer(KeyChange::ResetAll);
    sheet.button(Text::ResetAll, reset_all, Weight::Plain);
    sheet.footnote(sheet.say(Text::FixedKeys));
}

struct KeyTable<'a> {
    context: &'a Context,
    key_set: KeySet,
    unbound: Vec<Unbound>,
    offer: &'a dyn Fn(KeyChange) -> Action,
}

struct Columns {
    name: Rect,
    keyboard: Rect,
    pad: Rect,
    reset: Rect,
}

impl KeyTable<'_> {
    /// Only the solo set has pad buttons. In a match of two people, both pads use them.
    fn has_pad(&self) -> bool {
        self.key_set == KeySet::Solo
    }

    fn columns(&self, mut row: Rect) -> Columns {
        let width = row.w;
        let pad_share = if self.has_pad() { PAD_SHARE } else { 0.0 };
        Columns {
            name: row.cut_left(width * NAME_SHARE),
            reset: row.cut_right(RESET_WIDTH + ROW_PADDING),
            pad: row.cut_right(width * pad_share),
            keyboard: row,
        }
    }

    fn draw_headings(&self, sheet: &mut Sheet) {
        let columns = self.columns(sheet.space(HEADING_HEIGHT));
        let heading_pen = pen(HEADING_SIZE, theme::QUIET);
        let canvas = &mut *sheet.ui.canvas;
        canvas.text(
            canvas.say(Text::KeyboardColumn),
            columns.keyboard,
            heading_pen,
        );
        canvas.text(canvas.say(Text::PadColumn), columns.pad, heading_pen);
    }

    fn draw_in_columns(&self, sheet: &mut Sheet, command: Command) {
        let widths = self.columns(Rect::default().with_width(sheet.width()));
        let caps_for = |on_pad: bool, column: Rect| {
            let bindings = &self.context.store.settings().bindings;
            let keys = bindings.keys(self.key_set, command);
            let keys = keys.filter(|key| key.is_pad() == on_pad);
            KeyCaps::new(self.context, sheet.ui.canvas, keys, column.w)
        };
        let keys = caps_for(false, widths.keyboard);
        let buttons = caps_for(true, widths.pad);
        let least_height = match self.context.touch_scheme() {
            Some(_) => TOUCH_SIZE,
            None => LOW_ROW_HEIGHT,
        };
        let caps_height = keys.height().max(buttons.height()) + 2.0 * CAP_MARGIN;

        let target = self.target(command);
        let columns = self.columns(sheet.plate(caps_height.max(least_height), target));
        if let Some(reset) = target.reset {
            sheet.reset_button(columns.reset, reset);
        }
        let canvas = &mut *sheet.ui.canvas;
        draw_name(canvas, columns.name, command);
        keys.draw(canvas, columns.keyboard);
        buttons.draw(canvas, columns.pad);
        let mark_pen = pen(MARK_SIZE, theme::DANGER);
        for unbound in self.missing_keys_of(command) {
            let column = if unbound.on_pad {
                columns.pad
            } else {
                columns.keyboard
            };
            canvas.text(canvas.say(missing_key_words(unbound)), column, mark_pen);
        }
    }

    fn draw_stacked(&self, sheet: &mut Sheet, command: Command) {
        let bindings = &self.context.store.settings().bindings;
        let keys = bindings.keys(self.key_set, command);
        let line_width = sheet.width() - 2.0 * ROW_PADDING;
        let caps = KeyCaps::new(self.context, sheet.ui.canvas, keys, line_width);
        let height = NAME_LINE_HEIGHT + 2.0 * CAP_MARGIN + caps.height();

        let target = self.target(command);
        let mut area = sheet.plate(height, target);
        let mut name_line = area.cut_top(NAME_LINE_HEIGHT);
        let reset_area = name_line.cut_right(RESET_WIDTH + ROW_PADDING);
        if let Some(reset) = target.reset {
            sheet.reset_button(reset_area, reset);
        }
        let canvas = &mut *sheet.ui.canvas;
        if let Some(unbound) = self.missing_keys_of(command).next() {
            let mark_pen = pen(MARK_SIZE, theme::DANGER).right();
            name_line.cut_right(canvas.text(
                canvas.say(missing_key_words(unbound)),
                name_line,
                mark_pen,
            ));
        }
        let (name, _icon) = names::command(command);
        let name_pen = pen(NAME_SIZE, theme::BRIGHT);
        canvas.text(
            canvas.say(name),
            name_line.inset(ROW_PADDING, 0.0),
            name_pen,
        );
        caps.draw(
            canvas,
            area.inset(ROW_PADDING, 0.0).with_height(caps.height()),
        );
    }

    fn target(&self, command: Command) -> Target {
        let bindings = &self.context.store.settings().bindings;
        let is_changed = !bindings.is_default(self.key_set, command);
        let rebind = (self.offer)(KeyChange::Rebind(command));
        Target {
            reset: is_changed.then(|| (self.offer)(KeyChange::Reset(command))),
            ..Target::new(Rect::default(), Some(rebind))
        }
    }

    fn missing_keys_of(&self, command: Command) -> impl Iterator<Item = Unbound> + '_ {
        let all = self.unbound.iter().copied();
        all.filter(move |unbound| unbound.key_set == self.key_set && unbound.command == command)
    }
}

fn missing_key_words(unbound: Unbound) -> Text {
    if unbound.on_pad {
        Text::NoPadButton
    } else {
        Text::NoKey
    }
}

fn draw_name(canvas: &mut Canvas, mut area: Rect, command: Command) {
    let (name, icon) = names::command(command);
    area.cut_left(ROW_PADDING);
    let slot = area.cut_left(ICON_SLOT).with_width(ICON_SIZE);
    canvas.icon(icon, slot, ICON_SIZE, theme::QUIET);
    canvas.text(canvas.say(name), area, pen(NAME_SIZE, theme::BRIGHT));
}
