//! A frame as one list of textured quads.

use super::atlas::{Atlas, Shape};
use super::icons::Icon;
use super::theme::{Color, Palette, PALETTE};
use crate::app::geometry::{rect, Rect};
use crate::app::language::{Language, Text};
use macroquad::math::{vec2, vec3, Vec4};
use macroquad::models::Vertex;

/// What fits in the window's one batch.
pub(crate) const MAX_QUADS: usize = 14_000;

/// The settings that drawing follows.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub language: Language,
    pub palette: &'static Palette,
    pub patterns: bool,
    pub grid: bool,
    pub ghost: bool,
    pub previews: usize,
    pub motion: bool,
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
    pub texts: Vec<super::text::Drawn>,
}

impl Canvas {
    pub fn new() -> Canvas {
        let (language, palette) = (Language::English, &PALETTE);
        Canvas {
            vertices: Vec::with_capacity(4 * 4096),
            atlas: Atlas::new(),
            style: Style {
                language,
                palette,
                patterns: false,
                grid: true,
                ghost: true,
                previews: 0,
                motion: true,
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
        if self.atlas.is_full || (size, unit) != (self.size, self.unit) {
            self.atlas
                .reset(if size.w.min(size.h) > 1100.0 || unit > 1.6 {
                    2048
                } else {
                    1024
                });
        }
        (self.size, self.clip, self.unit, self.style, self.opacity) =
            (size, size, unit, style, 1.0);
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

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.textured(area, self.atlas.solid(), color);
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let Some(area) = area.overlap(self.clip) else {
            return;
        };
        self.quad(
            corners(area),
            corners(self.atlas.solid()),
            [top, top, bottom, bottom],
        );
    }

    /// A frame just inside `area`.
    pub fn outline(&mut self, mut area: Rect, width: f32, color: Color) {
        for side in [
            area.cut_top(width),
            area.cut_bottom(width),
            area.cut_left(width),
            area.cut_right(width),
        ] {
            self.fill(side, color);
        }
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        let mut area = area.snapped();
        let radius = radius.min(area.w / 2.0).min(area.h / 2.0).floor().max(0.0);
        let disc = self.atlas.sprite(Shape::Disc, 2 * radius as u32).texels;
        for (first_corner, mut band) in [(0, area.cut_top(radius)), (2, area.cut_bottom(radius))] {
            self.textured(
                band.cut_left(radius),
                disc.grid_cell(2, 2, first_corner),
                color,
            );
            self.textured(
                band.cut_right(radius),
                disc.grid_cell(2, 2, first_corner + 1),
                color,
            );
            self.fill(band, color);
        }
        self.fill(area, color);
    }

    pub fn dot(&mut self, (x, y): (f32, f32), radius: f32, color: Color) {
        let radius = radius.round();
        self.rounded(
            rect(
                x.round() - radius,
                y.round() - radius,
                2.0 * radius,
                2.0 * radius,
            ),
            radius,
            color,
        );
    }

    pub fn icon(&mut self, icon: Icon, area: Rect, size: f32, color: Color) {
        let sprite = self.atlas.sprite(Shape::Icon(icon), size as u32);
        self.textured(
            area.centered(sprite.place.w, sprite.place.h).snapped(),
            sprite.texels,
            color,
        );
    }

    /// A line with soft edges. It is left out unless both ends are inside the clip.
    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), width: f32, color: Color) {
        let (along_x, along_y) = (to.0 - from.0, to.1 - from.1);
        let length = (along_x * along_x + along_y * along_y).sqrt();
        if length == 0.0 || !self.clip.contains(from) || !self.clip.contains(to) {
            return;
        }
        let beside =
            |(x, y): (f32, f32), by: f32| (x - along_y / length * by, y + along_x / length * by);
        let (core, clear) = ((width - 1.0).max(0.0) / 2.0, color.faded(0.0));
        for pair in [
            (-core - 1.0, clear),
            (-core, color),
            (core, color),
            (core + 1.0, clear),
        ]
        .windows(2)
        {
            let ((near, near_color), (far, far_color)) = (pair[0], pair[1]);
            let points = [
                beside(from, near),
                beside(to, near),
                beside(to, far),
                beside(from, far),
            ];
            self.quad(
                points,
                corners(self.atlas.solid()),
                [near_color, near_color, far_color, far_color],
            );
        }
    }

    pub(super) fn textured(&mut self, area: Rect, texels: Rect, color: Color) {
        let Some(seen) = area.overlap(self.clip) else {
            return;
        };
        let (across, down) = (texels.w / area.w, texels.h / area.h);
        let texels = rect(
            texels.x + (seen.x - area.x) * across,
            texels.y + (seen.y - area.y) * down,
            seen.w * across,
            seen.h * down,
        );
        self.quad(corners(seen), corners(texels), [color; 4]);
    }

    fn quad(&mut self, points: [(f32, f32); 4], texels: [(f32, f32); 4], colors: [Color; 4]) {
        if self.vertices.len() < 4 * MAX_QUADS {
            self.vertices.extend((0..4).map(|corner| Vertex {
                position: vec3(points[corner].0, points[corner].1, 0.0),
                uv: vec2(texels[corner].0, texels[corner].1),
                color: if self.opacity < 1.0 {
                    colors[corner].faded(self.opacity).0
                } else {
                    colors[corner].0
                },
                normal: Vec4::ZERO,
            }));
        }
    }
}

/// Clockwise from the top left.
fn corners(area: Rect) -> [(f32, f32); 4] {
    [
        (area.x, area.y),
        (area.right(), area.y),
        (area.right(), area.bottom()),
        (area.x, area.bottom()),
    ]
}
