//! A row with all its choices side by side.

use super::frame::Sheet;
use super::rows::{Row, RESET_WIDTH, ROW_PADDING};
use crate::geometry::Rect;
use crate::ui::button::LABEL_SIZE;
use crate::ui::menu::{Action, Target};
use crate::ui::text::pen;
use crate::ui::theme;

const TEXT_SIZE: f32 = 14.0;
/// The padding on each side of a choice's name.
const TEXT_PADDING: f32 = 13.0;
const HEIGHT: f32 = 32.0;
const RADIUS: f32 = 7.0;
/// The gap between the chosen segment's highlight and the edge of the strip.
const RIM: f32 = 2.0;
const RIGHT_MARGIN: f32 = 8.0;

pub(crate) struct Segment<'a> {
    pub name: &'a str,
    pub is_chosen: bool,
    pub action: Action,
}

impl Sheet<'_> {
    /// Adds a row of choices. If they don't fit beside the label, it adds a stepper instead.
    pub fn segments(
        &mut self,
        row: Row,
        segments: &[Segment],
        steps: [Action; 3],
        reset: Option<Action>,
    ) {
        let widths = segments.iter().map(|each| self.segment_width(each.name));
        let control_width = widths.sum::<f32>() + RIGHT_MARGIN;
        let label_width = self.ui.canvas.text_width(row.label, LABEL_SIZE);
        // Room for the reset button is always counted, so that making a choice can't change the row's shape.
        let label_room = self.width() - control_width - (2.0 * ROW_PADDING + RESET_WIDTH);
        if label_width > label_room {
            return self.stepper(row, steps, reset);
        }

        let [less, more, next] = steps;
        let target = Target {
            adjust: Some([less, more]),
            reset,
            ..Target::new(Rect::default(), Some(next))
        };
        let mut control = self.labelled_row(row, control_width, target);
        control.cut_right(RIGHT_MARGIN);
        let strip = control.centered(control.w, HEIGHT);
        self.ui.canvas.rounded(strip, RADIUS, theme::WELL);
        for segment in segments {
            let area = control.cut_left(self.segment_width(segment.name));
            self.segment(area, segment);
        }
    }

    fn segment_width(&self, name: &str) -> f32 {
        self.ui.canvas.text_width(name, TEXT_SIZE) + 2.0 * TEXT_PADDING
    }

    fn segment(&mut self, area: Rect, segment: &Segment) {
        self.ui.menu.add(Target {
            scrolls: true,
            ..Target::for_pointer(area, segment.action)
        });
        let mut ink = theme::QUIET;
        if segment.is_chosen {
            let highlight = area.centered(area.w, HEIGHT).inset(RIM, RIM);
            let radius = RADIUS - RIM;
            self.ui.canvas.rounded(highlight, radius, theme::FRAME);
            ink = theme::WHITE;
        }
        let name_pen = pen(TEXT_SIZE, ink).centered();
        self.ui.canvas.text(segment.name, area, name_pen);
    }
}
