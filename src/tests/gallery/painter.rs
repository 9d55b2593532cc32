//! Paints a canvas into pixels as the graphics card would, so that pictures need no window.

use crate::dev::Rig;
use crate::ui::atlas::Atlas;
use crate::ui::theme::BACKGROUND;
use macroquad::math::{vec2, Vec2, Vec4};
use macroquad::models::Vertex;
use macroquad::texture::Image;
use std::path::Path;

/// In pixels, between the frames of a strip.
const GAP: usize = 8;
const WIDEST_STRIP: usize = 4000;

pub(super) struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    fn filled(width: usize, height: usize, color: [u8; 4]) -> Picture {
        Picture {
            width,
            height,
            pixels: vec![color; width * height],
        }
    }

    /// What the app shows now.
    pub fn of(rig: &mut Rig) -> Picture {
        // The rig has thrown away the glyphs that a window would have kept, so they are drawn again.
        rig.app.canvas.size = Default::default();
        rig.scene.draw(&mut rig.app);
        let canvas = &rig.app.canvas;
        let texture = Texture::of(&canvas.atlas);
        let mut picture = Picture::filled(
            rig.screen.width as usize,
            rig.screen.height as usize,
            BACKGROUND.0,
        );
        for quad in canvas.vertices.chunks(4) {
            picture.paint_quad(quad, &texture);
        }
        picture
    }

    /// Frames of one size, left to right, in as many rows as they need.
    pub fn strip(frames: &[Picture]) -> Picture {
        let step_x = frames[0].width + GAP;
        let step_y = frames[0].height + GAP;
        let rows = frames.len().div_ceil(WIDEST_STRIP / step_x);
        let columns = frames.len().div_ceil(rows);
        let mut strip =
            Picture::filled(columns * step_x - GAP, rows * step_y - GAP, [0, 0, 0, 255]);
        for (index, frame) in frames.iter().enumerate() {
            let left = index % columns * step_x;
            let top = index / columns * step_y;
            for (y, row) in frame.pixels.chunks(frame.width).enumerate() {
                let start = (top + y) * strip.width + left;
                strip.pixels[start..start + frame.width].copy_from_slice(row);
            }
        }
        strip
    }

    pub fn save(&self, path: &Path) {
        // macroquad writes the last row first.
        let rows: Vec<&[[u8; 4]]> = self.pixels.chunks(self.width).rev().collect();
        let image = Image {
            bytes: rows.concat().into_flattened(),
            width: self.width as u16,
            height: self.height as u16,
        };
        image.export_png(path.to_str().unwrap());
    }

    fn paint_quad(&mut self, quad: &[Vertex], texture: &Texture) {
        let places = [0, 1, 2, 3].map(|corner| quad[corner].position.truncate());
        let least = places.into_iter().reduce(Vec2::min).unwrap();
        let most = places.into_iter().reduce(Vec2::max).unwrap();
        let triangles =
            [[0, 1, 2], [0, 2, 3]].map(|corners| Triangle::new(corners.map(|corner| quad[corner])));
        for y in least.y as usize..self.height.min(most.y.ceil() as usize) {
            for x in least.x as usize..self.width.min(most.x.ceil() as usize) {
                // Just off the middle, so that an edge which two quads share belongs to one of them.
                let point = vec2(x as f32 + 0.501, y as f32 + 0.502);
                if let Some((color, texel)) =
                    triangles.iter().find_map(|triangle| triangle.at(point))
                {
                    let opacity = color.w / 255.0 * texture.opacity_at(texel);
                    let pixel = &mut self.pixels[y * self.width + x];
                    let mixed = as_vector(*pixel).lerp(color, opacity) + 0.5;
                    *pixel = [mixed.x as u8, mixed.y as u8, mixed.z as u8, 255];
                }
            }
        }
    }
}

struct Triangle {
    origin: Vec2,
    sides: [Vec2; 2],
    colors: [Vec4; 3],
    texels: [Vec2; 3],
}

impl Triangle {
    fn new(corners: [Vertex; 3]) -> Triangle {
        let places = corners.map(|corner| corner.position.truncate());
        Triangle {
            origin: places[0],
            sides: [places[1] - places[0], places[2] - places[0]],
            colors: corners.map(|corner| as_vector(corner.color)),
            texels: corners.map(|corner| corner.uv),
        }
    }

    /// The colour and the place in the texture at a point, if it is inside.
    fn at(&self, point: Vec2) -> Option<(Vec4, Vec2)> {
        let offset = point - self.origin;
        let area = self.sides[0].perp_dot(self.sides[1]);
        let second = offset.perp_dot(self.sides[1]) / area;
        let third = self.sides[0].perp_dot(offset) / area;
        let first = 1.0 - second - third;
        let is_inside = first >= 0.0 && second >= 0.0 && third >= 0.0;
        if !is_inside {
            return None;
        }
        let color = self.colors[0] * first + self.colors[1] * second + self.colors[2] * third;
        let texel = self.texels[0] * first + self.texels[1] * second + self.texels[2] * third;
        Some((color, texel))
    }
}

fn as_vector([red, green, blue, alpha]: [u8; 4]) -> Vec4 {
    Vec4::new(red as f32, green as f32, blue as f32, alpha as f32)
}

struct Texture {
    side: usize,
    opacities: Vec<u8>,
}

impl Texture {
    fn of(atlas: &Atlas) -> Texture {
        let side = atlas.size();
        let mut opacities = vec![0; side * side];
        for patch in &atlas.patches {
            for (y, row) in patch.opacities.chunks(patch.width).enumerate() {
                let start = (patch.y + y) * side + patch.x;
                opacities[start..start + patch.width].copy_from_slice(row);
            }
        }
        Texture { side, opacities }
    }

    /// A blend of the four nearest pixels.
    fn opacity_at(&self, texel: Vec2) -> f32 {
        let x = (texel.x * self.side as f32 - 0.5).max(0.0);
        let y = (texel.y * self.side as f32 - 0.5).max(0.0);
        let left = x as usize;
        let top = y as usize;
        let along_row = |row: usize| {
            let near = self.opacities[row * self.side + left] as f32;
            let far = self.opacities[row * self.side + left + 1] as f32;
            near + (far - near) * (x - left as f32)
        };
        let upper = along_row(top);
        let lower = along_row(top + 1);
        (upper + (lower - upper) * (y - top as f32)) / 255.0
    }
}
