//! A row with a slider: a track to drag, and a minus and a plus for single steps.

use super::frame::Sheet;
use super::rows::{Row, ROW_PADDING, VALUE_SIZE};
use crate::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Stop, Target};
use crate::ui::text::pen;
use crate::ui::theme;

/// In a row narrower than this, the track goes under the label.
const ONE_LINE_WIDTH: f32 = 540.0;
/// The share of a one-line row that the track and the value take.
const CONTROL_SHARE: f32 = 0.66;
const TRACK_LINE_HEIGHT: f32 = 40.0;
/// A track under the label is moved up by this much.
const TRACK_LINE_LIFT: f32 = 5.0;
const VALUE_WIDTH: f32 = 98.0;
/// When there is a second reading, the value moves up by `VALUE_LIFT` and the reading goes `READING_DROP` below.
const VALUE_LIFT: f32 = 7.0;
const READING_DROP: f32 = 14.0;
const READING_SIZE: f32 = 11.0;

const STEP_WIDTH: f32 = 42.0;
const STEP_ICON_SIZE: f32 = 26.0;
const TRACK_THICKNESS: f32 = 6.0;
const KNOB_RADIUS: f32 = 9.0;
const HELD_KNOB_RADIUS: f32 = 12.0;

pub(crate) struct SliderRow<'a> {
    pub row: Row<'a>,
    /// The same value in another unit. It may be empty.
    pub other_reading: &'a str,
    /// Where the knob is, from 0 to 1.
    pub share: f32,
    pub stops: Vec<Stop>,
    /// The actions for one step down and one step up.
    pub steps: [Action; 2],
    pub reset: Option<Action>,
}

impl Sheet<'_> {
    pub fn slider(&mut self, slider: SliderRow) {
        let target = Target {
            adjust: Some(slider.steps),
            reset: slider.reset,
            ..Target::new(Rect::default(), None)
        };
        let (value_area, mut line) = if self.width() >= ONE_LINE_WIDTH {
            let mut control = self.labelled_row(slider.row, self.width() * CONTROL_SHARE, target);
            (control.cut_right(VALUE_WIDTH), control)
        } else {
            let (control, strip) =
                self.labelled_row_over(slider.row, VALUE_WIDTH, target, TRACK_LINE_HEIGHT);
            (control, strip.moved(0.0, -TRACK_LINE_LIFT))
        };
        self.slider_value(value_area, slider.row.value, slider.other_reading);

        let [less, more] = slider.steps;
        self.step_button(line.cut_left(STEP_WIDTH), Icon::Bar, STEP_ICON_SIZE, less);
        self.step_button(line.cut_right(STEP_WIDTH), Icon::Plus, STEP_ICON_SIZE, more);
        self.slider_track(line, slider.share, slider.stops);
    }

    fn slider_value(&mut self, mut area: Rect, value: &str, other_reading: &str) {
        area.cut_right(ROW_PADDING);
        if !other_reading.is_empty() {
            area = area.moved(0.0, -VALUE_LIFT);
        }
        let canvas = &mut *self.ui.canvas;
        canvas.text(value, area, pen(VALUE_SIZE, theme::BRIGHT).right());
        let under = area.moved(0.0, READING_DROP);
        let reading_pen = pen(READING_SIZE, theme::QUIET).right();
        canvas.text(other_reading, under, reading_pen);
    }

    fn slider_track(&mut self, area: Rect, share: f32, stops: Vec<Stop>) {
        let width = area.w - 2.0 * KNOB_RADIUS;
        let track = area
            .centered(width, TRACK_THICKNESS)
            .snapped(self.ui.canvas.pixels);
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
        canvas.dot((filled.right(), middle), radius, theme::BRIGHT);
    }
}
