//! The one texture: glyphs, icons and round corners, each drawn at its exact size in pixels when first needed.

use super::icons::Icon;
use crate::app::geometry::{rect, Rect};
use fontdue::{Font, FontSettings};

const FONT: &[u8] = include_bytes!("../../../assets/font/Oxanium-SemiBold.ttf");

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Glyph(char),
    Icon(Icon),
    Disc,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Sprite {
    /// In the texture, from 0 to 1.
    pub texels: Rect,
    /// In pixels from the pen, which for a glyph is on the baseline.
    pub place: Rect,
}

/// White pixels with these opacities, to be copied into the texture.
pub(crate) struct Patch {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub opacities: Vec<u8>,
}

pub(crate) struct Atlas {
    font: Option<Font>,
    size: usize,
    /// Sorted by key.
    sprites: Vec<(u64, Sprite)>,
    /// Sprites go left to right on shelves.
    next: (usize, usize),
    shelf_height: usize,
    pub(super) is_full: bool,
    pub patches: Vec<Patch>,
}

impl Atlas {
    pub fn new() -> Atlas {
        let font = Font::from_bytes(
            FONT,
            FontSettings {
                scale: 100.0,
                ..FontSettings::default()
            },
        )
        .ok();
        Atlas {
            font,
            size: 0,
            sprites: Vec::new(),
            next: (0, 0),
            shelf_height: 0,
            is_full: false,
            patches: Vec::new(),
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Starts afresh, with only the solid patch that plain shapes use.
    pub(super) fn reset(&mut self, size: usize) {
        (self.size, self.next, self.shelf_height, self.is_full) = (size, (0, 0), 0, false);
        self.sprites.clear();
        self.patches.clear();
        self.add(4, &[255; 16]);
    }

    pub(super) fn solid(&self) -> Rect {
        rect(3.0 / self.size as f32, 3.0 / self.size as f32, 0.0, 0.0)
    }

    /// A letter's width at a font size of 1.
    pub(super) fn advance(&self, letter: char) -> f32 {
        self.font
            .as_ref()
            .map_or(0.0, |font| font.metrics(letter, 1.0).advance_width)
    }

    #[cfg(test)]
    pub fn has_glyph(&self, letter: char) -> bool {
        self.font
            .as_ref()
            .is_some_and(|font| font.has_glyph(letter))
    }

    pub(super) fn sprite(&mut self, shape: Shape, size: u32) -> Sprite {
        let key = u64::from(size) << 32
            | match shape {
                Shape::Glyph(letter) => letter as u64,
                Shape::Icon(icon) => 1 << 24 | icon as u64,
                Shape::Disc => 2 << 24,
            };
        match self.sprites.binary_search_by_key(&key, |&(key, _)| key) {
            Ok(index) => self.sprites[index].1,
            Err(index) => {
                let sprite = self.draw(shape, size as usize);
                self.sprites.insert(index, (key, sprite));
                sprite
            }
        }
    }

    fn draw(&mut self, shape: Shape, size: usize) -> Sprite {
        let side = size as f32;
        if let (Shape::Glyph(letter), Some(font)) = (shape, &self.font) {
            let (metrics, opacities) = font.rasterize(letter, side);
            let (width, height) = (metrics.width as f32, metrics.height as f32);
            let place = rect(
                metrics.xmin as f32,
                -metrics.ymin as f32 - height,
                width,
                height,
            );
            return self
                .add(metrics.width, &opacities)
                .map_or(Sprite::default(), |texels| Sprite { texels, place });
        }
        let opacity = |index: usize| {
            let (x, y, radius) = (
                (index % size) as f32 + 0.5,
                (index / size) as f32 + 0.5,
                side / 2.0,
            );
            let coverage = match shape {
                Shape::Icon(icon) => icon.coverage(x, y, side),
                _ => radius + 0.5 - ((x - radius).powi(2) + (y - radius).powi(2)).sqrt(),
            };
            (coverage * 255.0) as u8
        };
        let opacities: Vec<u8> = (0..size * size).map(opacity).collect();
        self.add(size, &opacities)
            .map_or(Sprite::default(), |texels| Sprite {
                texels,
                place: rect(0.0, 0.0, side, side),
            })
    }

    /// Adds pixels with a clear border, which hides whatever the texture held before.
    fn add(&mut self, width: usize, opacities: &[u8]) -> Option<Rect> {
        let height = opacities.len().checked_div(width)?;
        if self.next.0 + width + 2 > self.size {
            self.next = (0, self.next.1 + std::mem::take(&mut self.shelf_height));
        }
        let (x, y) = self.next;
        if x + width + 2 > self.size || y + height + 2 > self.size {
            self.is_full = true;
            return None;
        }
        let mut bordered = vec![0; (width + 2) * (height + 2)];
        for (from, to) in opacities
            .chunks(width)
            .zip(bordered.chunks_mut(width + 2).skip(1))
        {
            to[1..=width].copy_from_slice(from);
        }
        self.patches.push(Patch {
            x,
            y,
            width: width + 2,
            opacities: bordered,
        });
        (self.next.0, self.shelf_height) = (x + width + 2, self.shelf_height.max(height + 2));
        let share = |pixels: usize| pixels as f32 / self.size as f32;
        Some(rect(
            share(x + 1),
            share(y + 1),
            share(width),
            share(height),
        ))
    }
}
