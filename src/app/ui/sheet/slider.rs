//! A row with a slider: a track to drag, and a minus and a plus for single steps.
//!
//! Lengths in constants are in interface units.

use super::frame::Sheet;
use super::rows::{Row, ROW_PADDING, VALUE_SIZE};
use crate::app::geometry::Rect;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::{Stop, Target};
use crate::app::ui::text::pen;
use crate::app::ui::theme;

/// In a narrower row the track goes under the words.
const ONE_LINE_WIDTH: f32 = 540.0;
/// Of a row with one line: the share that the track and the value take.
const CONTROL_SHARE: f32 = 0.66;
const TRACK_LINE_HEIGHT: f32 = 40.0;
/// A track under the words is raised towards them.
const TRACK_LINE_LIFT: f32 = 5.0;
const VALUE_WIDTH: f32 = 98.0;
/// The value moves up by the first to make room for its other reading, which is the second under it.
const VALUE_LIFT: f32 = 7.0;
const READING_DROP: f32 = 14.0;
const READING_SIZE: f32 = 11.0;

const STEP_WIDTH: f32 = 42.0;
const STEP_ICON_SIZE: f32 = 26.0;
const TRACK_THICKNESS: f32 = 6.0;
const KNOB_RADIUS: f32 = 9.0;
const HELD_KNOB_RADIUS: f32 = 12.0;

pub(crate) struct SliderRow<'a, Message> {
    pub row: Row<'a>,
    /// The value in another unit, or nothing.
    pub other_reading: &'a str,
    /// Where the knob is, from 0 to 1.
    pub share: f32,
    pub stops: Vec<Stop<Message>>,
    /// One step down, and one up.
    pub steps: [Message; 2],
    pub reset: Option<Message>,
}

impl<Message: Copy> Sheet<'_, Message> {
    pub fn slider(&mut self, slider: SliderRow<Message>) {
        let unit = self.unit();
        let target = Target {
            adjust: Some(slider.steps),
            reset: slider.reset,
            ..Target::new(Rect::default(), None)
        };
        let value_width = VALUE_WIDTH * unit;
        let (value_area, mut line) = if self.width() >= ONE_LINE_WIDTH * unit {
            let mut control = self.labelled_row(slider.row, self.width() * CONTROL_SHARE, target);
            (control.cut_right(value_width), control)
        } else {
            let height = TRACK_LINE_HEIGHT * unit;
            let (control, strip) = self.labelled_row_over(slider.row, value_width, target, height);
            let lift = TRACK_LINE_LIFT * unit;
            (control, strip.moved(0.0, -lift))
        };
        self.slider_value(value_area, slider.row.value, slider.other_reading);

        let [less, more] = slider.steps;
        self.slider_step(line.cut_left(STEP_WIDTH * unit), Icon::Bar, less);
        self.slider_step(line.cut_right(STEP_WIDTH * unit), Icon::Plus, more);
        self.slider_track(line, slider.share, slider.stops);
    }

    fn slider_value(&mut self, mut area: Rect, value: &str, other_reading: &str) {
        let unit = self.unit();
        area.cut_right(ROW_PADDING * unit);
        if !other_reading.is_empty() {
            area = area.moved(0.0, -VALUE_LIFT * unit);
        }
        let canvas = &mut *self.ui.canvas;
        canvas.text(value, area, pen(VALUE_SIZE * unit, theme::BRIGHT).right());
        let under = area.moved(0.0, READING_DROP * unit);
        let reading_pen = pen(READING_SIZE * unit, theme::QUIET).right();
        canvas.text(other_reading, under, reading_pen);
    }

    fn slider_step(&mut self, area: Rect, icon: Icon, action: Message) {
        let is_lit = self.ui.menu.add(Target {
            repeats: true,
            scrolls: true,
            ..Target::for_pointer(area, action)
        });
        let color = if is_lit { theme::WHITE } else { theme::QUIET };
        let size = STEP_ICON_SIZE * self.unit();
        self.ui.canvas.icon(icon, area, size, color);
    }

    fn slider_track(&mut self, area: Rect, share: f32, stops: Vec<Stop<Message>>) {
        let unit = self.unit();
        let width = area.w - 2.0 * KNOB_RADIUS * unit;
        let track = area.centered(width, TRACK_THICKNESS * unit).snapped();
        let is_held = self.ui.menu.add_slider(area, track, stops);

        let filled = track.with_width(track.w * share);
        let radius = if is_held {
            HELD_KNOB_RADIUS
        } else {
            KNOB_RADIUS
        };
        let (_, middle) = track.center();
        let canvas = &mut *self.ui.canvas;
        canvas.rounded(track, track.h, theme::WELL);
        canvas.rounded(filled, track.h, theme::ACCENT);
        canvas.dot((filled.right(), middle), radius * unit, theme::BRIGHT);
    }
}
