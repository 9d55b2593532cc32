//! A row with all its choices side by side.
//!
//! Lengths in constants are in interface units.

use super::frame::Sheet;
use super::rows::{Row, RESET_WIDTH, ROW_PADDING};
use crate::app::geometry::Rect;
use crate::app::ui::button::LABEL_SIZE;
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme;

const TEXT_SIZE: f32 = 14.0;
/// On each side of a choice's name.
const TEXT_PADDING: f32 = 13.0;
const HEIGHT: f32 = 32.0;
const RADIUS: f32 = 7.0;
/// Between the chosen one and the edge of the strip.
const RIM: f32 = 2.0;
const RIGHT_MARGIN: f32 = 8.0;

pub(crate) struct Segment<'a, Message> {
    pub name: &'a str,
    pub is_chosen: bool,
    pub action: Message,
}

impl<Message: Copy> Sheet<'_, Message> {
    /// Where the choices don't fit beside the label, it is a stepper.
    pub fn segments(
        &mut self,
        row: Row,
        segments: &[Segment<Message>],
        steps: [Message; 3],
        reset: Option<Message>,
    ) {
        let unit = self.unit();
        let widths = segments.iter().map(|each| self.segment_width(each.name));
        let control_width = widths.sum::<f32>() + RIGHT_MARGIN * unit;
        let label_width = self.ui.canvas.text_width(row.label, LABEL_SIZE * unit);
        // The reset's room always counts, so that a choice doesn't change the row's shape.
        let label_room = self.width() - control_width - (2.0 * ROW_PADDING + RESET_WIDTH) * unit;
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
        control.cut_right(RIGHT_MARGIN * unit);
        let strip = control.centered(control.w, HEIGHT * unit);
        self.ui.canvas.rounded(strip, RADIUS * unit, theme::WELL);
        for segment in segments {
            let area = control.cut_left(self.segment_width(segment.name));
            self.segment(area, segment);
        }
    }

    fn segment_width(&self, name: &str) -> f32 {
        let unit = self.unit();
        self.ui.canvas.text_width(name, TEXT_SIZE * unit) + 2.0 * TEXT_PADDING * unit
    }

    fn segment(&mut self, area: Rect, segment: &Segment<Message>) {
        let unit = self.unit();
        self.ui.menu.add(Target {
            scrolls: true,
            ..Target::for_pointer(area, segment.action)
        });
        let mut ink = theme::QUIET;
        if segment.is_chosen {
            let rim = RIM * unit;
            let face = area.centered(area.w, HEIGHT * unit).inset(rim, rim);
            let radius = RADIUS * unit - rim;
            self.ui.canvas.rounded(face, radius, theme::FRAME);
            ink = theme::WHITE;
        }
        let name_pen = pen(TEXT_SIZE * unit, ink).centered();
        self.ui.canvas.text(segment.name, area, name_pen);
    }
}
