//! A mode's picture beside some words, at the top of a page about that mode or at its side.

use super::mode_pictures;
use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::{draw_backing_card, Sheet};
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use engine::game::mode::Mode;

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
    /// One short line under the sentence, such as the player's record.
    pub standing: Option<(&'a str, Color)>,
}

impl Header<'_> {
    /// Draws a card that fills `area`, with a large picture over the words. Wide pages use this.
    pub fn draw_as_poster(&self, canvas: &mut Canvas, area: Rect) {
        draw_backing_card(canvas, area);
        let inside = area.inset(POSTER_PADDING, POSTER_PADDING);
        let sentence_pen = pen(SENTENCE_SIZE, theme::BRIGHT).centered();
        let sentence_height = canvas.paragraph_height(self.sentence, inside.w, sentence_pen.size);
        // The last line's room is always kept, so that the picture doesn't move when that line comes or goes.
        let words_height = GAP + STANDING_HEIGHT + sentence_height;
        let side = inside.w.min(inside.h - words_height);

        let mut column = inside.centered(inside.w, side + words_height);
        mode_pictures::draw(canvas, column.cut_top(side), self.mode, self.bot_level);
        column.cut_top(GAP);
        canvas.paragraph(self.sentence, column.cut_top(sentence_height), sentence_pen);
        if let Some((text, color)) = self.standing {
            canvas.text(text, column, pen(STANDING_SIZE, color).centered());
        }
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        let side = if sheet.ui.canvas.size.h < SHORT_SCREEN {
            SMALL_PICTURE_SIDE
        } else {
            PICTURE_SIDE
        };
        let sentence_pen = pen(SENTENCE_SIZE, theme::BRIGHT);
        let width = sheet.width() - side - GAP;
        let canvas = &*sheet.ui.canvas;
        let sentence_height = canvas.paragraph_height(self.sentence, width, sentence_pen.size);
        let mut height = sentence_height;
        if self.standing.is_some() {
            height += STANDING_HEIGHT;
        }

        let mut area = sheet.space(height.max(side) + GAP / 2.0);
        area.cut_bottom(GAP / 2.0);
        let canvas = &mut *sheet.ui.canvas;
        mode_pictures::draw(canvas, area.cut_left(side), self.mode, self.bot_level);
        area.cut_left(GAP);
        let mut words = area.centered(area.w, height).with_width(width);
        canvas.paragraph(self.sentence, words.cut_top(sentence_height), sentence_pen);
        if let Some((text, color)) = self.standing {
            canvas.text(text, words, pen(STANDING_SIZE, color));
        }
    }
}
