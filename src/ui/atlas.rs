//! The texture atlas. Each glyph, icon and rounded corner is drawn into it at its exact pixel size when first needed.
//!
//! With everything in one texture, a whole frame is one draw call.

use super::icons::Icon;
use super::shapes::Shape;
use crate::geometry::{rect, Rect};
use fontdue::{Font, FontSettings};
use std::collections::BTreeMap;

const FONT: &[u8] = include_bytes!("../../assets/font/Oxanium-SemiBold.ttf");
/// This font has only the letters that the languages' own names need and the Latin font lacks.
const NAMES_FONT: &[u8] = include_bytes!("../../assets/font/language-names.otf");
/// The size in pixels for which the font's curves are flattened.
const FONT_DETAIL: f32 = 100.0;
/// Each sprite has a transparent border this many pixels wide, which hides whatever the texture held before.
const BORDER: usize = 1;
/// The side, in pixels, of the opaque square that plain shapes use as their texture.
const SOLID_SIDE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SpriteShape {
    Glyph(char),
    Icon(Icon),
    Square(Shape),
}

/// A picture in the atlas. The default sprite has no size and draws nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Sprite {
    /// Its place in the texture, in coordinates from 0 to 1.
    pub texels: Rect,
    /// Where to draw it, in pixels from the pen position. For a glyph the pen is on the baseline.
    pub place: Rect,
}

/// A block of white pixels with these opacities, waiting to be copied into the texture.
pub(crate) struct Patch {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub opacities: Vec<u8>,
}

/// Sprites go left to right on a shelf, and a new shelf starts under a full one.
#[derive(Default)]
struct Shelf {
    top: usize,
    height: usize,
    used_width: usize,
}

pub(crate) struct Atlas {
    font: Font,
    /// Fallback fonts, for the letters that the Latin font lacks.
    other_fonts: Vec<Font>,
    /// The side of the texture, in pixels.
    size: usize,
    /// The sprites, keyed by their size in pixels and their shape.
    sprites: BTreeMap<(u32, SpriteShape), Sprite>,
    shelf: Shelf,
    pub(super) is_full: bool,
    /// The patches that the window has not yet uploaded to the texture.
    pub patches: Vec<Patch>,
}

impl Atlas {
    pub fn new() -> Atlas {
        let built_in = |bytes| read_font(bytes).expect("the built-in fonts are valid");
        Atlas {
            font: built_in(FONT),
            other_fonts: vec![built_in(NAMES_FONT)],
            size: 0,
            sprites: BTreeMap::new(),
            shelf: Shelf::default(),
            is_full: false,
            patches: Vec::new(),
        }
    }

    /// Loads a language's own font, replacing any earlier one. Returns false if the bytes are not a font.
    pub fn set_own_font(&mut self, bytes: &[u8]) -> bool {
        let Some(font) = read_font(bytes) else {
            return false;
        };
        self.other_fonts.truncate(1);
        self.other_fonts.push(font);
        // The new font's letters may already be cached as empty boxes.
        self.sprites.clear();
        true
    }

    fn font_for(&self, letter: char) -> &Font {
        if letter.is_ascii() || self.font.has_glyph(letter) {
            return &self.font;
        }
        let mut others = self.other_fonts.iter();
        others
            .find(|font| font.has_glyph(letter))
            .unwrap_or(&self.font)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Empties the atlas, leaving only the solid square that plain shapes use.
    pub(super) fn reset(&mut self, size: usize) {
        self.size = size;
        self.shelf = Shelf::default();
        self.is_full = false;
        self.sprites.clear();
        self.patches.clear();
        self.add(SOLID_SIDE, &[u8::MAX; SOLID_SIDE * SOLID_SIDE]);
    }

    /// The texture coordinates of the middle of the solid square.
    pub(super) fn solid(&self) -> Rect {
        let middle = self.share_of_size(BORDER + SOLID_SIDE / 2);
        rect(middle, middle, 0.0, 0.0)
    }

    /// A letter's width at a font size of 1.
    pub(super) fn advance(&self, letter: char) -> f32 {
        self.font_for(letter).metrics(letter, 1.0).advance_width
    }

    #[cfg(test)]
    pub fn has_glyph(&self, letter: char) -> bool {
        self.font_for(letter).has_glyph(letter)
    }

    pub(super) fn sprite(&mut self, shape: SpriteShape, size: u32) -> Sprite {
        if let Some(&sprite) = self.sprites.get(&(size, shape)) {
            return sprite;
        }
        let side = size as f32;
        let added = match shape {
            SpriteShape::Glyph(letter) => self.add_glyph(letter, side),
            SpriteShape::Icon(icon) => self.add_square(size, |x, y| icon.coverage(x, y, side)),
            SpriteShape::Square(shape) => self.add_square(size, |x, y| shape.coverage(x, y, side)),
        };
        let sprite = added.unwrap_or_default();
        self.sprites.insert((size, shape), sprite);
        sprite
    }

    fn add_glyph(&mut self, letter: char, size: f32) -> Option<Sprite> {
        let (metrics, opacities) = self.font_for(letter).rasterize(letter, size);
        let texels = self.add(metrics.width, &opacities)?;
        let height = metrics.height as f32;
        // The font measures upwards from the baseline, and the screen downwards.
        let top = -metrics.ymin as f32 - height;
        let place = rect(metrics.xmin as f32, top, metrics.width as f32, height);
        Some(Sprite { texels, place })
    }

    /// `coverage` gives the opacity at a pixel's center, from 0 to 1.
    fn add_square(&mut self, side: u32, coverage: impl Fn(f32, f32) -> f32) -> Option<Sprite> {
        let side = side as usize;
        let mut opacities = Vec::with_capacity(side * side);
        for y in 0..side {
            for x in 0..side {
                let covered = coverage(x as f32 + 0.5, y as f32 + 0.5);
                opacities.push((covered * 255.0) as u8);
            }
        }
        let texels = self.add(side, &opacities)?;
        let place = rect(0.0, 0.0, side as f32, side as f32);
        Some(Sprite { texels, place })
    }

    /// Adds a picture and returns its place in the texture, or `None` if it is empty or doesn't fit.
    fn add(&mut self, width: usize, opacities: &[u8]) -> Option<Rect> {
        let height = opacities.len().checked_div(width)?;
        let outer_width = width + 2 * BORDER;
        let outer_height = height + 2 * BORDER;
        let (x, y) = self.reserve(outer_width, outer_height)?;

        let mut bordered = vec![0; outer_width * outer_height];
        for (y, row) in opacities.chunks(width).enumerate() {
            let start = (y + BORDER) * outer_width + BORDER;
            bordered[start..start + width].copy_from_slice(row);
        }
        self.patches.push(Patch {
            x,
            y,
            width: outer_width,
            opacities: bordered,
        });
        Some(Rect {
            x: self.share_of_size(x + BORDER),
            y: self.share_of_size(y + BORDER),
            w: self.share_of_size(width),
            h: self.share_of_size(height),
        })
    }

    /// Finds free room, and returns its top left corner.
    fn reserve(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        if self.shelf.used_width + width > self.size {
            self.shelf = Shelf {
                top: self.shelf.top + self.shelf.height,
                ..Shelf::default()
            };
        }
        let x = self.shelf.used_width;
        let y = self.shelf.top;
        if x + width > self.size || y + height > self.size {
            self.is_full = true;
            return None;
        }
        self.shelf.used_width += width;
        self.shelf.height = self.shelf.height.max(height);
        Some((x, y))
    }

    fn share_of_size(&self, pixels: usize) -> f32 {
        pixels as f32 / self.size as f32
    }
}

fn read_font(bytes: &[u8]) -> Option<Font> {
    let settings = FontSettings {
        scale: FONT_DETAIL,
        ..FontSettings::default()
    };
    Font::from_bytes(bytes, settings).ok()
}
