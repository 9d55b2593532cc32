//! Text on the canvas: one line fitted to a box, or a wrapped paragraph.

use super::atlas::SpriteShape;
use super::canvas::Canvas;
use super::line_breaks::may_break_between;
use super::theme::Color;
use crate::geometry::{rect, Point, Rect};

/// The height of the font's capitals, as a share of its size.
const CAP_HEIGHT: f32 = 0.69;
const LINE_HEIGHT: f32 = 1.35;
/// The largest glyph size, in pixels. Larger text magnifies these glyphs, so that it can't fill up the atlas.
const LARGEST_GLYPH: u32 = 220;
/// Keeps a rounding error from shrinking a text whose box was measured to fit it exactly.
const FIT_TOLERANCE: f32 = 0.01;
/// A long name shrinks to this size, and is then cut short.
const SMALLEST_NAME: f32 = 11.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub size: f32,
    pub color: Color,
    pub align: Align,
}

pub(crate) fn pen(size: f32, color: Color) -> Pen {
    Pen {
        size,
        color,
        align: Align::Left,
    }
}

impl Pen {
    pub fn centered(self) -> Pen {
        Pen {
            align: Align::Center,
            ..self
        }
    }

    pub fn right(self) -> Pen {
        Pen {
            align: Align::Right,
            ..self
        }
    }
}

impl Canvas {
    /// The width of a line, as a multiple of its size.
    pub fn text_ems(&self, text: &str) -> f32 {
        text.chars().map(|letter| self.atlas.advance(letter)).sum()
    }

    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        self.text_ems(text) * self.pixels.round(size)
    }

    /// Draws one line, centred vertically in `area` and shrunk if it is too wide. Returns its width.
    pub fn text(&mut self, text: &str, area: Rect, pen: Pen) -> f32 {
        let ems = self.text_ems(text);
        if ems == 0.0 {
            return 0.0;
        }
        let largest_that_fits = self.pixels.cell(area.w / ems + FIT_TOLERANCE);
        let size = self.pixels.line(pen.size).min(largest_that_fits);
        let width = ems * size;
        let left = match pen.align {
            Align::Left => area.x,
            Align::Center => area.x + (area.w - width) / 2.0,
            Align::Right => area.x + (area.w - width),
        };
        let cap_height = size * CAP_HEIGHT;
        let baseline = self.pixels.round(area.center().1 + cap_height / 2.0);
        let ink = rect(left, baseline - cap_height, width, cap_height);
        let with_accents_and_tails = ink.inset(0.0, -size / 2.0);
        if with_accents_and_tails.overlap(self.clip).is_some() {
            #[cfg(test)]
            self.texts.push(super::canvas::DrawnText {
                text: text.into(),
                ink,
                clip: self.clip,
                size,
            });
            self.glyphs(text, (left, baseline), size, pen.color);
        }
        width
    }

    /// Like `text`, for a line with a player's name in it, which may be too long to read if it is only shrunk.
    pub fn name(&mut self, text: &str, area: Rect, pen: Pen) {
        self.text(&self.cut_to_fit(text, area.w), area, pen);
    }

    /// Ends the text with an ellipsis where it would pass `width` at the smallest size for a name.
    pub fn cut_to_fit(&self, text: &str, width: f32) -> String {
        let mut kept = text.to_string();
        let mut shown = kept.clone();
        while self.text_width(&shown, SMALLEST_NAME) > width && kept.pop().is_some() {
            shown = format!("{kept}…");
        }
        shown
    }

    fn glyphs(&mut self, text: &str, (mut x, baseline): Point, size: f32, color: Color) {
        let sprite_size = self.pixels.count(size).min(LARGEST_GLYPH);
        let zoom = size / sprite_size as f32;
        for letter in text.chars() {
            let sprite = self.atlas.sprite(SpriteShape::Glyph(letter), sprite_size);
            let area = Rect {
                x: x + sprite.place.x * zoom,
                y: baseline + sprite.place.y * zoom,
                w: sprite.place.w * zoom,
                h: sprite.place.h * zoom,
            };
            self.textured(area, sprite.texels, color);
            x += self.atlas.advance(letter) * size;
        }
    }

    pub fn paragraph_height(&self, mut text: &str, width: f32, size: f32) -> f32 {
        let mut height = 0.0;
        while !text.is_empty() {
            let (_, rest) = self.split_line(text, width, size);
            text = rest;
            height += self.line_height(size);
        }
        height
    }

    /// Draws wrapped text from the top of `area` down. Returns its height.
    pub fn paragraph(&mut self, mut text: &str, area: Rect, pen: Pen) -> f32 {
        let mut line = area.with_height(self.line_height(pen.size));
        while !text.is_empty() {
            let (first, rest) = self.split_line(text, area.w, pen.size);
            self.text(first, line, pen);
            text = rest;
            line.y = line.bottom();
        }
        line.y - area.y
    }

    /// Draws wrapped text in the middle of `area`'s height, in smaller type if that is what it takes to fit.
    pub fn fitted_paragraph(&mut self, text: &str, area: Rect, mut pen: Pen) {
        const SMALLEST_SIZE: f32 = 10.0;
        while pen.size > SMALLEST_SIZE && self.paragraph_height(text, area.w, pen.size) > area.h {
            pen.size = (pen.size - 1.0).max(SMALLEST_SIZE);
        }
        let height = self.paragraph_height(text, area.w, pen.size);
        self.paragraph(text, area.centered(area.w, height), pen);
    }

    /// Splits off the first line. A word that is wider than the line, such as a path, is broken in the middle.
    fn split_line<'a>(&self, text: &'a str, width: f32, size: f32) -> (&'a str, &'a str) {
        let mut used = 0.0;
        let mut last_break = None;
        let mut before = None;
        for (index, letter) in text.char_indices() {
            if before.is_some_and(|before| may_break_between(before, letter)) {
                last_break = Some(index);
            }
            before = Some(letter);
            used += self.atlas.advance(letter) * self.pixels.round(size);
            if used > width && index > 0 {
                let (line, rest) = text.split_at(last_break.unwrap_or(index));
                return (line, rest.trim_start());
            }
        }
        (text, "")
    }

    fn line_height(&self, size: f32) -> f32 {
        self.pixels.round(size * LINE_HEIGHT)
    }
}
