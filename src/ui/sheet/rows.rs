//! What a page's column holds: section titles, notes, buttons, links, toggles and steppers.

use super::frame::Sheet;
use crate::geometry::{rect, Rect};
use crate::language::Text;
use crate::ui::button::{Weight, BUTTON_HEIGHT, LABEL_SIZE};
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::ui::metrics::TOUCH_SIZE;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};

/// The padding around text that has no row behind it.
const TEXT_PADDING: f32 = 4.0;
/// Text is measured as if its box were this much narrower, so that it never needs more lines when drawn.
const WRAPPING_SLACK: f32 = 1.0;
const NOTE_SIZE: f32 = 15.0;
const FOOTNOTE_DIMMING: f32 = 0.3;
const SECTION_SIZE: f32 = 14.0;
const SECTION_HEIGHT: f32 = 26.0;
/// A section's title is lowered towards the rows that it heads.
const SECTION_DROP: f32 = 5.0;

/// The padding between a row's sides and its text.
pub(crate) const ROW_PADDING: f32 = 14.0;
/// In a row narrower than this the label is smaller.
const NARROW_ROW: f32 = 400.0;
const NARROW_LABEL_SIZE: f32 = 16.0;
const SMALLEST_LABEL_SIZE: f32 = 10.0;
const NARROWEST_LABEL: f32 = 40.0;
/// The gap between a label and the control on its right.
const LABEL_GAP: f32 = 2.0;
/// The padding above and below a label of several lines.
const LABEL_PADDING: f32 = 5.0;
/// The least height for a label that has a detail under it.
const LABEL_HEIGHT_OVER_DETAIL: f32 = 44.0;
pub(super) const DETAIL_SIZE: f32 = 13.0;
/// The detail line is moved up by this much, towards its label.
const DETAIL_LIFT: f32 = 8.0;
pub(super) const VALUE_SIZE: f32 = 16.0;
pub(crate) const RESET_WIDTH: f32 = 30.0;
const RESET_ICON_SIZE: f32 = 15.0;

const LINK_ICON_SIZE: f32 = 16.0;
const LINK_ICON_WIDTH: f32 = 26.0;
const LINK_ICON_PADDING: f32 = 8.0;
/// The most of a row's width that a link's value takes.
const LINK_VALUE_SHARE: f32 = 0.5;

const TOGGLE_WIDTH: f32 = 68.0;
const TRACK_WIDTH: f32 = 42.0;
const TRACK_HEIGHT: f32 = 24.0;
const KNOB_RADIUS: f32 = 9.0;

/// A stepper takes this share of its row's width, up to a limit.
const STEPPER_SHARE: f32 = 0.47;
const WIDEST_STEPPER: f32 = 200.0;
const ARROW_WIDTH: f32 = 34.0;
const ARROW_SIZE: f32 = 18.0;
/// An arrow can be hit this far outside its place, which makes it wide enough for a thumb.
const ARROW_REACH: f32 = (TOUCH_SIZE - ARROW_WIDTH) / 2.0;
/// A long value may run this far into the arrows' places.
const VALUE_OVERHANG: f32 = 6.0;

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

impl Sheet<'_> {
    pub fn section(&mut self, title: &str) {
        let area = self
            .space(SECTION_HEIGHT)
            .inset(TEXT_PADDING, 0.0)
            .moved(0.0, SECTION_DROP);
        let title_pen = pen(SECTION_SIZE, theme::ACCENT);
        self.ui.canvas.text(title, area, title_pen);
    }

    /// Adds a centred paragraph.
    pub fn note(&mut self, text: &str, color: Color) {
        let note_pen = pen(NOTE_SIZE, color).centered();
        let height = self.wrapped_height(text, TEXT_PADDING, note_pen.size);
        let area = self
            .space(height + 2.0 * TEXT_PADDING)
            .inset(TEXT_PADDING, TEXT_PADDING);
        self.ui.canvas.paragraph(text, area, note_pen);
    }

    /// Adds a small, dim, centred paragraph.
    pub fn footnote(&mut self, text: &str) {
        let color = theme::QUIET.mixed(theme::FRAME, FOOTNOTE_DIMMING);
        let footnote_pen = pen(DETAIL_SIZE, color).centered();
        let height = self.wrapped_height(text, TEXT_PADDING, footnote_pen.size);
        let area = self.space(height).inset(TEXT_PADDING, 0.0);
        self.ui.canvas.paragraph(text, area, footnote_pen);
    }

    pub fn button(&mut self, text: Text, action: Action, weight: Weight) {
        let area = self.next.cut_top(BUTTON_HEIGHT);
        let target = Target {
            scrolls: true,
            ..Target::new(area, Some(action))
        };
        self.ui.button(target, None, self.say(text), weight);
    }

    /// Adds a plain button whose text has a player's name in it.
    pub fn button_with_name(&mut self, text: &str, action: Action) {
        let target = Target {
            scrolls: true,
            ..Target::new(self.next.cut_top(BUTTON_HEIGHT), Some(action))
        };
        self.ui.button_with_name(target, text, Weight::Plain);
    }

    /// Adds a row with a value and an icon. With an action, it can be chosen.
    pub fn link(&mut self, row: Row, action: Option<Action>, reset: Option<Action>) {
        let value_pen = pen(VALUE_SIZE, row.value_color).right();
        let full_value_width = self.ui.canvas.text_width(row.value, value_pen.size);
        let value_width = full_value_width.min(self.width() * LINK_VALUE_SHARE);
        let icon_width = match row.icon {
            Some(_) => LINK_ICON_WIDTH,
            None => 0.0,
        };
        let target = Target {
            reset,
            ..Target::new(Rect::default(), action)
        };
        let control_width = value_width + icon_width + ROW_PADDING;
        let mut control = self.labelled_row(row, control_width, target);

        let canvas = &mut *self.ui.canvas;
        if let Some(icon) = row.icon {
            control.cut_right(LINK_ICON_PADDING);
            let slot = control.cut_right(icon_width);
            canvas.icon(icon, slot, LINK_ICON_SIZE, theme::QUIET);
        } else {
            control.cut_right(ROW_PADDING);
        }
        canvas.text(row.value, control, value_pen);
    }

    pub fn toggle(&mut self, row: Row, is_on: bool, action: Action, reset: Option<Action>) {
        let target = Target {
            adjust: Some([action, action]),
            reset,
            ..Target::new(Rect::default(), Some(action))
        };
        let track = self
            .labelled_row(row, TOGGLE_WIDTH, target)
            .centered(TRACK_WIDTH, TRACK_HEIGHT)
            .snapped(self.ui.canvas.pixels);

        let canvas = &mut *self.ui.canvas;
        let (_, middle) = track.center();
        if is_on {
            let knob = (track.right() - track.h / 2.0, middle);
            canvas.rounded(track, track.h, theme::ACCENT);
            canvas.dot(knob, KNOB_RADIUS, theme::WELL);
        } else {
            let knob = (track.x + track.h / 2.0, middle);
            canvas.rounded(track, track.h, theme::WELL);
            canvas.dot(knob, KNOB_RADIUS, theme::FRAME);
        }
    }

    /// Adds a row with a value between two arrows. Choosing the row itself sends `next`, which should wrap round.
    pub fn stepper(&mut self, row: Row, [less, more, next]: [Action; 3], reset: Option<Action>) {
        let target = Target {
            adjust: Some([less, more]),
            reset,
            ..Target::new(Rect::default(), Some(next))
        };
        let control_width = (self.width() * STEPPER_SHARE).min(WIDEST_STEPPER);
        let mut control = self.labelled_row(row, control_width, target);
        let left = control.cut_left(ARROW_WIDTH).inset(-ARROW_REACH, 0.0);
        let right = control.cut_right(ARROW_WIDTH).inset(-ARROW_REACH, 0.0);
        self.step_button(left, Icon::Left, ARROW_SIZE, less);
        self.step_button(right, Icon::Right, ARROW_SIZE, more);
        let value_area = control.inset(-VALUE_OVERHANG, 0.0);
        let value_pen = pen(VALUE_SIZE, theme::BRIGHT).centered();
        self.ui.canvas.text(row.value, value_area, value_pen);
    }

    /// Adds an icon that steps a value, and repeats while it is held.
    pub(super) fn step_button(&mut self, area: Rect, icon: Icon, size: f32, action: Action) {
        let is_lit = self.ui.menu.add(Target {
            repeats: true,
            scrolls: true,
            ..Target::for_pointer(area, action)
        });
        let color = if is_lit { theme::WHITE } else { theme::QUIET };
        self.ui.canvas.icon(icon, area, size, color);
    }

    /// Draws a row's background, text and reset button, and returns the area for its control. The target's area is
    /// filled in here, once the row's height is known.
    pub(super) fn labelled_row(&mut self, row: Row, control_width: f32, target: Target) -> Rect {
        let (control, _) = self.labelled_row_over(row, control_width, target, 0.0);
        control
    }

    /// Like `labelled_row`, but also reserves a strip under the text. Returns the control's area and the strip.
    pub(super) fn labelled_row_over(
        &mut self,
        row: Row,
        control_width: f32,
        target: Target,
        strip_height: f32,
    ) -> (Rect, Rect) {
        let reset_width = match target.reset {
            Some(_) => RESET_WIDTH,
            None => 0.0,
        };
        let inner_width = self.width() - (ROW_PADDING + LABEL_GAP);
        let label_width = (inner_width - control_width - reset_width).max(NARROWEST_LABEL);
        let label_size = self.label_size(row.label, label_width);
        let label_height = self
            .ui
            .canvas
            .paragraph_height(row.label, label_width, label_size);
        let least_top_height = if row.detail.is_empty() {
            TOUCH_SIZE
        } else {
            LABEL_HEIGHT_OVER_DETAIL
        };
        let top_height = (label_height + 2.0 * LABEL_PADDING).max(least_top_height);
        let detail_height = self.wrapped_height(row.detail, ROW_PADDING, DETAIL_SIZE);

        let mut area = self.plate(top_height + detail_height + strip_height, target);
        let strip = area.cut_bottom(strip_height);
        let mut top = area.cut_top(top_height);
        let control = top.cut_right(control_width);
        if let Some(reset) = target.reset {
            self.reset_button(top.cut_right(reset_width), reset);
        }

        let label_top = top.center().1 - label_height / 2.0;
        let label_area = rect(top.x + ROW_PADDING, label_top, label_width, 0.0);
        let detail_area = area.inset(ROW_PADDING, 0.0).moved(0.0, -DETAIL_LIFT);
        let detail_pen = pen(DETAIL_SIZE, theme::QUIET);
        let canvas = &mut *self.ui.canvas;
        canvas.paragraph(row.label, label_area, pen(label_size, theme::BRIGHT));
        canvas.paragraph(row.detail, detail_area, detail_pen);
        (control, strip)
    }

    pub fn reset_button(&mut self, area: Rect, reset: Action) {
        self.ui.menu.add(Target {
            scrolls: true,
            ..Target::for_pointer(area, reset)
        });
        let color = theme::GOLD.faded(0.8);
        self.ui.canvas.icon(Icon::Ccw, area, RESET_ICON_SIZE, color);
    }

    /// The text size for a label. It shrinks if its longest word would otherwise be broken.
    fn label_size(&self, label: &str, width: f32) -> f32 {
        let usual_size = if self.width() < NARROW_ROW {
            NARROW_LABEL_SIZE
        } else {
            LABEL_SIZE
        };
        let longest_word = label
            .split(' ')
            .map(|word| self.ui.canvas.text_ems(word))
            .fold(0.0, f32::max);
        let size_that_fits = self.ui.canvas.pixels.floor(width / longest_word);
        usual_size.min(size_that_fits.max(SMALLEST_LABEL_SIZE))
    }

    /// The height of a paragraph that is as wide as a row, less `padding` at each side.
    fn wrapped_height(&self, text: &str, padding: f32, size: f32) -> f32 {
        let width = self.width() - (2.0 * padding + WRAPPING_SLACK);
        self.ui.canvas.paragraph_height(text, width, size)
    }
}
