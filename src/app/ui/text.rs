//! Text on the canvas: one line fitted to a box, or a wrapped paragraph.

use super::atlas::SpriteShape;
use super::canvas::Canvas;
use super::line_breaks::may_break_between;
use super::theme::Color;
use crate::app::geometry::{rect, Point, Rect};

/// The font's capitals, as a share of its size.
const CAP_HEIGHT: f32 = 0.69;
const LINE_HEIGHT: f32 = 1.35;
/// Larger text is this size, magnified, so that it can't crowd the texture.
const LARGEST_GLYPH: f32 = 220.0;
/// Keeps a rounding error from shrinking a text whose box was measured to fit it exactly.
const FIT_TOLERANCE: f32 = 0.01;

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

/// A line as it came out, for tests of clipped and overlapping text.
#[cfg(test)]
#[derive(Clone, Debug)]
pub(crate) struct DrawnText {
    pub text: String,
    pub ink: Rect,
    pub clip: Rect,
    pub size: f32,
}

impl Canvas {
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        let ems: f32 = text.chars().map(|letter| self.atlas.advance(letter)).sum();
        ems * size.round()
    }

    /// One line in the middle of `area`'s height, made smaller if it is too wide. Returns its width.
    pub fn text(&mut self, text: &str, area: Rect, pen: Pen) -> f32 {
        let ems = self.text_width(text, 1.0);
        if ems == 0.0 {
            return 0.0;
        }
        let largest_that_fits = (area.w / ems + FIT_TOLERANCE).floor();
        let size = pen.size.round().min(largest_that_fits).max(1.0);
        let width = ems * size;
        let left = match pen.align {
            Align::Left => area.x,
            Align::Center => area.x + (area.w - width) / 2.0,
            Align::Right => area.x + (area.w - width),
        };
        let cap_height = size * CAP_HEIGHT;
        let baseline = (area.center().1 + cap_height / 2.0).round();
        let ink = rect(left, baseline - cap_height, width, cap_height);
        let with_accents_and_tails = ink.inset(0.0, -size / 2.0);
        if with_accents_and_tails.overlap(self.clip).is_some() {
            #[cfg(test)]
            self.texts.push(DrawnText {
                text: text.into(),
                ink,
                clip: self.clip,
                size,
            });
            self.glyphs(text, (left, baseline), size, pen.color);
        }
        width
    }

    fn glyphs(&mut self, text: &str, (mut x, baseline): Point, size: f32, color: Color) {
        let sprite_size = size.min(LARGEST_GLYPH) as u32;
        let zoom = (size / LARGEST_GLYPH).max(1.0);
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
            height += line_height(size);
        }
        height
    }

    /// Wrapped text from the top of `area` down. Returns its height.
    pub fn paragraph(&mut self, mut text: &str, area: Rect, pen: Pen) -> f32 {
        let mut line = area.with_height(line_height(pen.size));
        while !text.is_empty() {
            let (first, rest) = self.split_line(text, area.w, pen.size);
            self.text(first, line, pen);
            text = rest;
            line.y = line.bottom();
        }
        line.y - area.y
    }

    /// The first line and the rest. It also breaks inside a word that is wider than the line, as a path can be.
    fn split_line<'a>(&self, text: &'a str, width: f32, size: f32) -> (&'a str, &'a str) {
        let mut used = 0.0;
        let mut last_break = None;
        let mut before = None;
        for (index, letter) in text.char_indices() {
            if before.is_some_and(|before| may_break_between(before, letter)) {
                last_break = Some(index);
            }
            before = Some(letter);
            used += self.atlas.advance(letter) * size.round();
            if used > width && index > 0 {
                let (line, rest) = text.split_at(last_break.unwrap_or(index));
                return (line, rest.trim_start());
            }
        }
        (text, "")
    }
}

fn line_height(size: f32) -> f32 {
    (size * LINE_HEIGHT).round()
}
