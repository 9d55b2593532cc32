//! A frame as one list of textured quads. Callers draw in points, and `Canvas::quad` turns those into pixels.

use super::atlas::{Atlas, SpriteShape};
use super::icons::Icon;
use super::shapes::Shape;
use super::theme::{Color, Palette, PALETTE};
use crate::geometry::{rect, Pixels, Point, Rect};
use crate::language::{Language, Text};
use crate::settings::Skin;
use macroquad::math::{vec2, vec3, Vec2, Vec4};
use macroquad::models::Vertex;

/// The most quads that fit in the window's single draw call.
pub(crate) const MAX_QUADS: usize = 14_000;
/// The side of the glow sprite, in pixels. A glow has no detail, so one small sprite is stretched to every size.
const GLOW_SIDE: u32 = 96;

/// The settings that drawing follows.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub language: Language,
    pub palette: &'static Palette,
    pub patterns: bool,
    pub grid: bool,
    pub keys_a_piece: bool,
    pub skin: Skin,
    /// The ghost piece's strength, from 0 for no ghost to 1.
    pub ghost: f32,
    pub previews: usize,
    /// The strength of decorative motion, from 0 to 1. The reduced-motion setting makes it 0.
    pub effects: f32,
}

/// A line of text as it was drawn. Tests use these to find clipped and overlapping text.
#[cfg(test)]
#[derive(Clone, Debug)]
pub(crate) struct DrawnText {
    pub text: String,
    pub ink: Rect,
    pub clip: Rect,
    pub size: f32,
}

pub(crate) struct Canvas {
    /// There are four vertices for each quad. Their positions are in pixels.
    pub vertices: Vec<Vertex>,
    pub atlas: Atlas,
    pub style: Style,
    pub size: Rect,
    pub pixels: Pixels,
    /// Text and unrotated shapes are clipped to this rectangle.
    pub clip: Rect,
    /// This multiplies the opacity of everything that is drawn.
    pub opacity: f32,
    #[cfg(test)]
    pub texts: Vec<DrawnText>,
}

impl Canvas {
    pub fn new() -> Canvas {
        Canvas {
            vertices: Vec::new(),
            atlas: Atlas::new(),
            style: Style {
                language: Language::ENGLISH,
                palette: &PALETTE,
                patterns: false,
                keys_a_piece: false,
                grid: true,
                skin: Skin::ByMode,
                ghost: 0.5,
                previews: 0,
                effects: 1.0,
            },
            size: Rect::default(),
            pixels: Pixels::default(),
            clip: Rect::default(),
            opacity: 1.0,
            #[cfg(test)]
            texts: Vec::new(),
        }
    }

    pub fn begin(&mut self, size: Rect, pixels: Pixels, style: Style) {
        // A new size brings new glyph sizes, and the old ones would only fill the texture.
        let is_resized = size != self.size || pixels != self.pixels;
        if self.atlas.is_full || is_resized {
            self.atlas.reset(texture_size(size, pixels));
        }
        self.size = size;
        self.clip = size;
        self.pixels = pixels;
        self.style = style;
        self.opacity = 1.0;
        self.vertices.clear();
        #[cfg(test)]
        self.texts.clear();
    }

    /// Whether something didn't fit in the atlas. The next frame empties the atlas and so has room for it.
    pub fn needs_redraw(&self) -> bool {
        self.atlas.is_full
    }

    pub fn say(&self, text: Text) -> &'static str {
        self.style.language.say(text)
    }

    /// The width of the thinnest line that looks right: one point, rounded down to whole pixels.
    pub fn hairline(&self) -> f32 {
        self.pixels.cell(1.0)
    }

    /// Draws with the clip narrowed to `area`.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.clip;
        self.clip = area.overlap(outer).unwrap_or_default();
        draw(self);
        self.clip = outer;
    }

    /// Draws, and then turns and scales what was drawn about a point. `angle` is clockwise, in radians.
    pub fn turned(&mut self, pivot: Point, angle: f32, scale: f32, draw: impl FnOnce(&mut Canvas)) {
        let first = self.vertices.len();
        draw(self);
        if angle == 0.0 && scale == 1.0 {
            return;
        }
        let pivot = Vec2::from(pivot) * self.pixels.per_point;
        let turn = Vec2::from_angle(angle) * scale;
        for vertex in &mut self.vertices[first..] {
            let offset = vertex.position.truncate() - pivot;
            vertex.position = (pivot + turn.rotate(offset)).extend(0.0);
        }
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.textured(area, self.atlas.solid(), color);
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        if let Some(seen) = area.overlap(self.clip) {
            self.solid_quad(corners(seen), [top, top, bottom, bottom]);
        }
    }

    pub fn gradient_across(&mut self, area: Rect, left: Color, right: Color) {
        if let Some(seen) = area.overlap(self.clip) {
            self.solid_quad(corners(seen), [left, right, right, left]);
        }
    }

    /// Draws a square sprite at its exact size, with a gradient from top to bottom.
    pub fn shape(&mut self, shape: Shape, square: Rect, top: Color, bottom: Color) {
        let side = self.pixels.count(square.w);
        let sprite = self.atlas.sprite(SpriteShape::Square(shape), side);
        let square = Rect {
            y: self.pixels.round(square.y),
            ..square
        };
        self.shaded(square, sprite.texels, [top, top, bottom, bottom]);
    }

    /// Draws a soft light that fades out towards the edges of `area`.
    pub fn glow(&mut self, area: Rect, color: Color) {
        let sprite = self
            .atlas
            .sprite(SpriteShape::Square(Shape::Glow), GLOW_SIDE);
        self.textured(area, sprite.texels, color);
    }

    /// Draws a frame just inside `area`.
    pub fn outline(&mut self, mut area: Rect, width: f32, color: Color) {
        self.fill(area.cut_top(width), color);
        self.fill(area.cut_bottom(width), color);
        self.fill(area.cut_left(width), color);
        self.fill(area.cut_right(width), color);
    }

    /// Draws a rounded rectangle. Its corners are the four quarters of a disc.
    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        let mut area = area.snapped(self.pixels);
        let radius = radius.min(area.w / 2.0).min(area.h / 2.0);
        let radius = self.pixels.floor(radius).max(0.0);
        let diameter = 2 * self.pixels.count(radius);
        let disc = self
            .atlas
            .sprite(SpriteShape::Square(Shape::Disc), diameter)
            .texels;
        let quarter = |index| disc.grid_cell(2, 2, index);

        let mut top = area.cut_top(radius);
        self.textured(top.cut_left(radius), quarter(0), color);
        self.textured(top.cut_right(radius), quarter(1), color);
        self.fill(top, color);

        let mut bottom = area.cut_bottom(radius);
        self.textured(bottom.cut_left(radius), quarter(2), color);
        self.textured(bottom.cut_right(radius), quarter(3), color);
        self.fill(bottom, color);

        self.fill(area, color);
    }

    pub fn dot(&mut self, (x, y): Point, radius: f32, color: Color) {
        let radius = self.pixels.round(radius);
        let diameter = 2.0 * radius;
        let left = self.pixels.round(x) - radius;
        let top = self.pixels.round(y) - radius;
        let area = rect(left, top, diameter, diameter);
        self.rounded(area, radius, color);
    }

    pub fn icon(&mut self, icon: Icon, area: Rect, size: f32, color: Color) {
        let side = self.pixels.count(self.pixels.floor(size));
        let sprite = self.atlas.sprite(SpriteShape::Icon(icon), side);
        let pixel = self.pixels.one();
        let place = area.centered(sprite.place.w * pixel, sprite.place.h * pixel);
        let place = Rect {
            x: self.pixels.round(place.x),
            y: self.pixels.round(place.y),
            ..place
        };
        self.textured(place, sprite.texels, color);
    }

    /// Draws an anti-aliased line. It is left out unless both ends are inside the clip.
    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let along_x = to.0 - from.0;
        let along_y = to.1 - from.1;
        let length = (along_x * along_x + along_y * along_y).sqrt();
        if length == 0.0 || !self.clip.contains(from) || !self.clip.contains(to) {
            return;
        }
        let beside =
            |(x, y): Point, by: f32| (x - along_y / length * by, y + along_x / length * by);
        // This gives the corners of a strip that runs along the line, between two distances from it.
        let strip = |near: f32, far: f32| {
            [
                beside(from, near),
                beside(to, near),
                beside(to, far),
                beside(from, far),
            ]
        };
        // The line has a solid core, with one pixel on each side that fades out.
        let pixel = self.pixels.one();
        let core = (width - pixel).max(0.0) / 2.0;
        let clear = color.faded(0.0);
        self.solid_quad(strip(-core - pixel, -core), [clear, clear, color, color]);
        self.solid_quad(strip(-core, core), [color; 4]);
        self.solid_quad(strip(core, core + pixel), [color, color, clear, clear]);
    }

    pub(super) fn textured(&mut self, area: Rect, texels: Rect, color: Color) {
        self.shaded(area, texels, [color; 4]);
    }

    /// Draws a part of the atlas. What the clip cuts from `area` is cut from `texels` too.
    fn shaded(&mut self, area: Rect, texels: Rect, colors: [Color; 4]) {
        let Some(seen) = area.overlap(self.clip) else {
            return;
        };
        let scale_x = texels.w / area.w;
        let scale_y = texels.h / area.h;
        let seen_texels = Rect {
            x: texels.x + (seen.x - area.x) * scale_x,
            y: texels.y + (seen.y - area.y) * scale_y,
            w: seen.w * scale_x,
            h: seen.h * scale_y,
        };
        self.quad(corners(seen), corners(seen_texels), colors);
    }

    fn solid_quad(&mut self, points: [Point; 4], colors: [Color; 4]) {
        self.quad(points, corners(self.atlas.solid()), colors);
    }

    fn quad(&mut self, points: [Point; 4], texels: [Point; 4], mut colors: [Color; 4]) {
        if self.vertices.len() >= 4 * MAX_QUADS {
            return;
        }
        if self.opacity < 1.0 {
            colors = colors.map(|color| color.faded(self.opacity));
        }
        let scale = self.pixels.per_point;
        self.vertices.extend((0..4).map(|corner| Vertex {
            position: vec3(points[corner].0, points[corner].1, 0.0) * scale,
            uv: vec2(texels[corner].0, texels[corner].1),
            color: colors[corner].0,
            normal: Vec4::ZERO,
        }));
    }
}

/// The side of the atlas, in pixels. A large or dense screen has larger glyphs.
fn texture_size(screen: Rect, pixels: Pixels) -> usize {
    let is_large = pixels.count(screen.w.min(screen.h)) > 1100;
    let is_dense = pixels.per_point > 1.6;
    if is_large || is_dense {
        2048
    } else {
        1024
    }
}

/// Returns the corners, clockwise from the top left.
fn corners(area: Rect) -> [Point; 4] {
    [
        (area.x, area.y),
        (area.right(), area.y),
        (area.right(), area.bottom()),
        (area.x, area.bottom()),
    ]
}
