//! Draws the perfect-clear light under the queue. Text that doesn't fit is left out.

use super::clear_light::{Answer, MOST_ROWS};
use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use crate::view::layout::FieldLayout;

// These are in cells: the height that the queue leaves free in its column, and the text sizes.
const ROOM_IN_WIDE_COLUMN: f32 = 4.8;
const ROOM_IN_NARROW_COLUMN: f32 = 5.6;
const WORDS_SIZE: f32 = 0.46;
const ANSWER_SIZE: f32 = 0.8;
/// The smallest text size, in points.
const SMALLEST_WORDS: f32 = 10.0;

pub(super) fn draw(canvas: &mut Canvas, field: &FieldLayout, answer: Answer) {
    let room = if field.is_wide {
        ROOM_IN_WIDE_COLUMN
    } else {
        ROOM_IN_NARROW_COLUMN
    };
    let mut column = field.queue;
    let mut area = column.cut_bottom(room * field.cell);
    let size = (WORDS_SIZE * field.cell).max(SMALLEST_WORDS);
    let answer_size = (ANSWER_SIZE * field.cell).max(size);
    let answer_height = 1.4 * answer_size;

    let caption = canvas.say(Text::LightCaption);
    let caption_room = area.with_height(area.h - answer_height);
    area.cut_top(draw_words(canvas, caption, caption_room, size));
    draw_answer(canvas, area.cut_top(answer_height), answer, answer_size);
    draw_words(canvas, &detail(answer, canvas.style.language), area, size);
}

/// Draws a paragraph if it fits, and returns the height that it took.
fn draw_words(canvas: &mut Canvas, words: &str, area: Rect, size: f32) -> f32 {
    let fits_across = words
        .split(' ')
        .all(|word| canvas.text_width(word, size) <= area.w);
    if !fits_across || canvas.paragraph_height(words, area.w, size) > area.h {
        return 0.0;
    }
    canvas.paragraph(words, area, pen(size, theme::QUIET))
}

fn draw_answer(canvas: &mut Canvas, mut row: Rect, answer: Answer, size: f32) {
    let (word, color): (&str, Color) = match answer {
        Answer::InSight(_) | Answer::WithUnseenPieces(_) => {
            (canvas.say(Text::LightYes), theme::GOOD)
        }
        Answer::No => (canvas.say(Text::LightNo), theme::FRAME),
        Answer::Thinking => ("...", theme::QUIET),
        Answer::GaveUp => ("?", theme::QUIET),
    };
    let radius = canvas.pixels.round(0.4 * size);
    let lamp = row.cut_left(2.0 * radius).center();
    canvas.dot(lamp, radius, color);
    if !matches!(answer, Answer::InSight(_) | Answer::No) {
        canvas.dot(lamp, 0.6 * radius, theme::WELL);
    }
    row.cut_left(0.3 * size);
    canvas.text(word, row, pen(size, color.mixed(theme::BRIGHT, 0.4)));
}

fn detail(answer: Answer, language: Language) -> String {
    match answer {
        Answer::Thinking => language.say(Text::LightThinking).to_string(),
        Answer::InSight(pieces) => language.fill(Text::LightInSight, &[&pieces]),
        Answer::WithUnseenPieces(pieces) => language.fill(Text::LightUnseen, &[&pieces]),
        Answer::No => language.fill(Text::LightNotWithin, &[&MOST_ROWS]),
        Answer::GaveUp => language.say(Text::LightGaveUp).to_string(),
    }
}
