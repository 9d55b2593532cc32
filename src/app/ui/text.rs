//! Text on the canvas: one line fitted to a box, or a wrapped paragraph.

use super::atlas::Shape;
use super::canvas::Canvas;
use super::theme::Color;
use crate::app::geometry::{rect, Rect};

/// The font's capitals, as a share of its size.
const CAP_HEIGHT: f32 = 0.69;
const LINE_HEIGHT: f32 = 1.35;
/// Larger text is this size, magnified, so that it can't crowd the texture.
const LARGEST_GLYPH: f32 = 220.0;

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
pub(crate) struct Drawn {
    pub text: String,
    pub ink: Rect,
    pub clip: Rect,
    pub size: f32,
}

impl Canvas {
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        text.chars()
            .map(|letter| self.atlas.advance(letter))
            .sum::<f32>()
            * size.round()
    }

    /// One line in the middle of `area`'s height, made smaller if it is too wide. Returns its width.
    pub fn text(&mut self, text: &str, area: Rect, pen: Pen) -> f32 {
        let ems = self.text_width(text, 1.0);
        if ems == 0.0 {
            return 0.0;
        }
        let size = pen.size.round().min((area.w / ems + 0.01).floor()).max(1.0);
        let width = ems * size;
        let mut x = area.x + (area.w - width) * f32::from(pen.align as u8) / 2.0;
        let baseline = (area.center().1 + size * CAP_HEIGHT / 2.0).round();
        let ink = rect(x, baseline - size * CAP_HEIGHT, width, size * CAP_HEIGHT);
        if ink.inset(0.0, -size / 2.0).overlap(self.clip).is_none() {
            return width;
        }
        #[cfg(test)]
        self.texts.push(Drawn {
            text: text.into(),
            ink,
            clip: self.clip,
            size,
        });
        let zoom = (size / LARGEST_GLYPH).max(1.0);
        for letter in text.chars() {
            let sprite = self
                .atlas
                .sprite(Shape::Glyph(letter), size.min(LARGEST_GLYPH) as u32);
            let Rect { x: dx, y: dy, w, h } = sprite.place;
            self.textured(
                rect(x + dx * zoom, baseline + dy * zoom, w * zoom, h * zoom),
                sprite.texels,
                pen.color,
            );
            x += self.atlas.advance(letter) * size;
        }
        width
    }

    pub fn paragraph_height(&self, mut text: &str, width: f32, size: f32) -> f32 {
        let mut height = 0.0;
        while !text.is_empty() {
            text = self.split_line(text, width, size).1;
            height += (size * LINE_HEIGHT).round();
        }
        height
    }

    /// Wrapped text from the top of `area` down. Returns its height.
    pub fn paragraph(&mut self, mut text: &str, area: Rect, pen: Pen) -> f32 {
        let mut line = Rect {
            h: (pen.size * LINE_HEIGHT).round(),
            ..area
        };
        while !text.is_empty() {
            let (first, rest) = self.split_line(text, area.w, pen.size);
            self.text(first, line, pen);
            (text, line.y) = (rest, line.bottom());
        }
        line.y - area.y
    }

    /// Breaks at a space, or inside a word that is wider than the line, as a path can be.
    fn split_line<'a>(&self, text: &'a str, width: f32, size: f32) -> (&'a str, &'a str) {
        let (mut used, mut last_space) = (0.0, None);
        for (index, letter) in text.char_indices() {
            last_space = if letter == ' ' {
                Some(index)
            } else {
                last_space
            };
            used += self.atlas.advance(letter) * size.round();
            if used > width && index > 0 {
                let (line, rest) = text.split_at(last_space.unwrap_or(index));
                return (line, rest.trim_start());
            }
        }
        (text, "")
    }
}
