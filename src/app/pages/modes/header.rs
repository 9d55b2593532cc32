//! A mode's picture beside some words, at the top of a page about that mode or at its side.
//!
//! Lengths in constants are in interface units.

use super::pictures;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::game::mode::Mode;

const PICTURE_SIDE: f32 = 96.0;
const SMALL_PICTURE_SIDE: f32 = 64.0;
/// A screen lower than this has the small picture.
const SHORT_SCREEN: f32 = 620.0;
const POSTER_PADDING: f32 = 18.0;
const GAP: f32 = 14.0;
const SENTENCE_SIZE: f32 = 16.0;
const STANDING_SIZE: f32 = 15.0;
const STANDING_HEIGHT: f32 = 24.0;

pub(crate) struct Header<'a> {
    pub mode: Mode,
    pub bot_level: Option<u32>,
    pub sentence: &'a str,
    /// One short line under the sentence.
    pub standing: Option<(&'a str, Color)>,
}

impl Header<'_> {
    /// For a wide page: the picture large, over the words, on a card that fills `area`.
    pub fn draw_as_poster(&self, canvas: &mut Canvas, area: Rect) {
        let unit = canvas.unit;
        canvas.backing_card(area);
        let inside = area.inset(POSTER_PADDING * unit, POSTER_PADDING * unit);
        let sentence_pen = pen(SENTENCE_SIZE * unit, theme::BRIGHT).centered();
        let sentence_height = canvas.paragraph_height(self.sentence, inside.w, sentence_pen.size);
        // Room is kept for a standing, so that the picture stays put when one comes or goes.
        let words_height = (GAP + STANDING_HEIGHT) * unit + sentence_height;
        let side = inside.w.min(inside.h - words_height);

        let mut column = inside.centered(inside.w, side + words_height);
        pictures::draw(canvas, column.cut_top(side), self.mode, self.bot_level);
        column.cut_top(GAP * unit);
        canvas.paragraph(self.sentence, column.cut_top(sentence_height), sentence_pen);
        if let Some((text, color)) = self.standing {
            canvas.text(text, column, pen(STANDING_SIZE * unit, color).centered());
        }
    }

    pub fn draw<M: Copy>(&self, sheet: &mut Sheet<M>) {
        let unit = sheet.unit();
        let side = if sheet.ui.canvas.size.h < SHORT_SCREEN * unit {
            SMALL_PICTURE_SIDE * unit
        } else {
            PICTURE_SIDE * unit
        };
        let sentence_pen = pen(SENTENCE_SIZE * unit, theme::BRIGHT);
        let width = (sheet.width() - side - GAP * unit).floor();
        let canvas = &*sheet.ui.canvas;
        let sentence_height = canvas.paragraph_height(self.sentence, width, sentence_pen.size);
        let mut height = sentence_height;
        if self.standing.is_some() {
            height += STANDING_HEIGHT * unit;
        }

        let mut area = sheet.space(height.max(side) + GAP / 2.0 * unit);
        area.cut_bottom(GAP / 2.0 * unit);
        let canvas = &mut *sheet.ui.canvas;
        pictures::draw(canvas, area.cut_left(side), self.mode, self.bot_level);
        area.cut_left(GAP * unit);
        let mut words = area.centered(area.w, height).with_width(width);
        canvas.paragraph(self.sentence, words.cut_top(sentence_height), sentence_pen);
        if let Some((text, color)) = self.standing {
            canvas.text(text, words, pen(STANDING_SIZE * unit, color));
        }
    }
}
