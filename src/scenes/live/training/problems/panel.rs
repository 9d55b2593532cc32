//! An exercise's heading and sentence, which lie clear of the well and of the on-screen buttons.

use super::subject::Subject;
use super::wording;
use crate::context::Context;
use crate::geometry::{rect, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::layout::Layout;
use engine::game::Game;

/// The sentence uses the first of these sizes at which it fits.
const SENTENCE_SIZES: [f32; 6] = [18.0, 16.0, 14.0, 13.0, 11.5, 10.0];
/// These two are multiples of the sentence's text size.
const HEADING_SIZE: f32 = 1.15;
const HEADING_HEIGHT: f32 = 1.6;
const MARGIN: f32 = 8.0;
const GAP_BELOW: f32 = 24.0;

pub(super) struct Panel {
    heading: String,
    sentence: String,
    area: Rect,
}

impl Panel {
    /// Finds a place for the panel, and takes that room out of `layout`.
    pub fn place(
        canvas: &Canvas,
        context: &Context,
        layout: &mut Layout,
        subject: &Subject,
        game: &Game,
    ) -> Panel {
        let language = context.language();
        let field = layout.fields[0];
        let mut panel = Panel {
            heading: wording::heading(subject, language),
            sentence: wording::sentence(subject, game, language),
            area: field.figures,
        };
        if !field.is_wide {
            return panel;
        }
        let screen = context.area();
        panel.area = layout.take_guide_room(0, screen);
        let Some(buttons) = layout.touch_buttons else {
            return panel;
        };

        // The touch buttons fill the lower corner, so the panel goes above them: beside the hold box or under it.
        let buttons_top = buttons
            .iter()
            .map(|(_, area)| area.y)
            .fold(screen.bottom(), f32::min);
        let usual = panel.area.with_height(buttons_top - panel.area.y);
        let corner = rect(
            screen.x,
            screen.y,
            field.hold.x - screen.x,
            buttons_top - screen.y,
        );
        let corner = corner.inset(MARGIN, MARGIN / 2.0);
        let fits_better_in_corner =
            panel.fitting_size(canvas, corner) > panel.fitting_size(canvas, usual);
        panel.area = if fits_better_in_corner { corner } else { usual };
        panel
    }

    /// Draws the panel, and returns the room that is left under it.
    pub fn draw(&self, canvas: &mut Canvas) -> Rect {
        let [.., smallest] = SENTENCE_SIZES;
        let mut area = self.area;
        let size = self.fitting_size(canvas, area).unwrap_or(smallest);
        canvas.text(
            &self.heading,
            area.cut_top(HEADING_HEIGHT * size),
            pen(HEADING_SIZE * size, theme::ACCENT),
        );
        let height = canvas.paragraph(&self.sentence, area, pen(size, theme::BRIGHT));
        area.cut_top(height + GAP_BELOW);
        area
    }

    /// The largest text size at which the heading and the sentence fit in `area`.
    fn fitting_size(&self, canvas: &Canvas, area: Rect) -> Option<f32> {
        SENTENCE_SIZES.into_iter().find(|&size| {
            let sentence_height = canvas.paragraph_height(&self.sentence, area.w - 1.0, size);
            HEADING_HEIGHT * size + sentence_height <= area.h
        })
    }
}
