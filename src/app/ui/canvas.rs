//! A frame as one list of textured quads.

use super::atlas::{Atlas, SpriteShape};
use super::icons::Icon;
use super::shapes::Shape;
use super::theme::{Color, Palette, PALETTE};
use crate::app::geometry::{rect, Point, Rect};
use crate::app::language::{Language, Text};
use crate::app::settings::Skin;
use macroquad::math::{vec2, vec3, Vec2, Vec4};
use macroquad::models::Vertex;

/// What fits in the window's one batch.
pub(crate) const MAX_QUADS: usize = 14_000;
/// Room for this many is set aside at the start, so that play allocates nothing.
const USUAL_QUADS: usize = 4096;
/// In pixels. A glow has no detail, so one small picture is stretched to every size.
const GLOW_SIDE: u32 = 96;

/// The settings that drawing follows.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub language: Language,
    pub palette: &'static Palette,
    pub patterns: bool,
    pub grid: bool,
    pub skin: Skin,
    /// From 0, for no ghost, to 1.
    pub ghost: f32,
    pub previews: usize,
    /// The strength of whatever moves for show, from 0 to 1. Reduced motion makes it 0.
    pub effects: f32,
}

pub(crate) struct Canvas {
    /// Four for each quad.
    pub vertices: Vec<Vertex>,
    pub atlas: Atlas,
    pub style: Style,
    pub size: Rect,
    /// The pixels in one interface unit.
    pub unit: f32,
    /// Upright shapes and text are cut to this.
    pub clip: Rect,
    /// Multiplies the opacity of all that is drawn.
    pub opacity: f32,
    #[cfg(test)]
    pub texts: Vec<super::text::DrawnText>,
}

impl Canvas {
    pub fn new() -> Canvas {
        Canvas {
            vertices: Vec::with_capacity(4 * USUAL_QUADS),
            atlas: Atlas::new(),
            style: Style {
                language: Language::ENGLISH,
                palette: &PALETTE,
                patterns: false,
                grid: true,
                skin: Skin::ByMode,
                ghost: 0.5,
                previews: 0,
                effects: 1.0,
            },
            size: Rect::default(),
            unit: 1.0,
            clip: Rect::default(),
            opacity: 1.0,
            #[cfg(test)]
            texts: Vec::new(),
        }
    }

    pub fn begin(&mut self, size: Rect, unit: f32, style: Style) {
        // A new size brings new glyph sizes, and the old ones would only fill the texture.
        let is_resized = size != self.size || unit != self.unit;
        if self.atlas.is_full || is_resized {
            self.atlas.reset(texture_size(size, unit));
        }
        self.size = size;
        self.clip = size;
        self.unit = unit;
        self.style = style;
        self.opacity = 1.0;
        self.vertices.clear();
        #[cfg(test)]
        self.texts.clear();
    }

    /// Something did not fit in the texture, and the next frame will have room for it.
    pub fn needs_redraw(&self) -> bool {
        self.atlas.is_full
    }

    pub fn say(&self, text: Text) -> &'static str {
        self.style.language.say(text)
    }

    /// The thinnest line that looks right: one logical pixel, in whole physical ones.
    pub fn hairline(&self) -> f32 {
        self.unit.floor().max(1.0)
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
        let pivot = Vec2::from(pivot);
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

    /// A square shape at its exact size, coloured from the top down.
    pub fn shape(&mut self, shape: Shape, square: Rect, top: Color, bottom: Color) {
        let sprite = self
            .atlas
            .sprite(SpriteShape::Square(shape), square.w as u32);
        self.shaded(square, sprite.texels, [top, top, bottom, bottom]);
    }

    /// A soft light that fades out towards the edges of `area`.
    pub fn glow(&mut self, area: Rect, color: Color) {
        let sprite = self
            .atlas
            .sprite(SpriteShape::Square(Shape::Glow), GLOW_SIDE);
        self.textured(area, sprite.texels, color);
    }

    /// A frame just inside `area`.
    pub fn outline(&mut self, mut area: Rect, width: f32, color: Color) {
        self.fill(area.cut_top(width), color);
        self.fill(area.cut_bottom(width), color);
        self.fill(area.cut_left(width), color);
        self.fill(area.cut_right(width), color);
    }

    /// A rectangle whose corners are the four quarters of a disc.
    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        let mut area = area.snapped();
        let radius = radius.min(area.w / 2.0).min(area.h / 2.0).floor().max(0.0);
        let diameter = 2 * radius as u32;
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
        let radius = radius.round();
        let diameter = 2.0 * radius;
        let area = rect(x.round() - radius, y.round() - radius, diameter, diameter);
        self.rounded(area, radius, color);
    }

    pub fn icon(&mut self, icon: Icon, area: Rect, size: f32, color: Color) {
        let sprite = self.atlas.sprite(SpriteShape::Icon(icon), size as u32);
        let place = area.centered(sprite.place.w, sprite.place.h).snapped();
        self.textured(place, sprite.texels, color);
    }

    /// A line with soft edges. It is left out unless both ends are inside the clip.
    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let along_x = to.0 - from.0;
        let along_y = to.1 - from.1;
        let length = (along_x * along_x + along_y * along_y).sqrt();
        if length == 0.0 || !self.clip.contains(from) || !self.clip.contains(to) {
            return;
        }
        let beside =
            |(x, y): Point, by: f32| (x - along_y / length * by, y + along_x / length * by);
        // The corners of a strip that runs beside the line, between two distances from it.
        let strip = |near: f32, far: f32| {
            [
                beside(from, near),
                beside(to, near),
                beside(to, far),
                beside(from, far),
            ]
        };
        // A solid core, and on each side of it one pixel that fades out.
        let core = (width - 1.0).max(0.0) / 2.0;
        let clear = color.faded(0.0);
        self.solid_quad(strip(-core - 1.0, -core), [clear, clear, color, color]);
        self.solid_quad(strip(-core, core), [color; 4]);
        self.solid_quad(strip(core, core + 1.0), [color, color, clear, clear]);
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
        self.vertices.extend((0..4).map(|corner| Vertex {
            position: vec3(points[corner].0, points[corner].1, 0.0),
            uv: vec2(texels[corner].0, texels[corner].1),
            color: colors[corner].0,
            normal: Vec4::ZERO,
        }));
    }
}

/// The side of the atlas, in pixels. A large or dense screen has larger glyphs.
fn texture_size(screen: Rect, unit: f32) -> usize {
    let is_large = screen.w.min(screen.h) > 1100.0;
    let is_dense = unit > 1.6;
    if is_large || is_dense {
        2048
    } else {
        1024
    }
}

/// Clockwise from the top left.
fn corners(area: Rect) -> [Point; 4] {
    [
        (area.x, area.y),
        (area.right(), area.y),
        (area.right(), area.bottom()),
        (area.x, area.bottom()),
    ]
}
