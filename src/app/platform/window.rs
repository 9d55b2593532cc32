//! The window's set-up, which every host shares.

use std::future::Future;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{self as quad, Icon};
use macroquad::miniquad::{TextureAccess, TextureParams, TextureSource};
use macroquad::texture::Texture2D;
use macroquad::window::get_internal_gl;

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Screen {
    /// In physical pixels, like `height` and `insets`.
    pub width: f32,
    pub height: f32,
    /// Physical pixels to a logical pixel.
    pub scale: f32,
    /// What notches and system bars cover: left, top, right, bottom.
    pub insets: [f32; 4],
}

/// Runs `game`, a step to a frame. On desktop this returns when the window has closed; elsewhere at once.
pub(super) fn start(platform: quad::Platform, game: impl Future<Output = ()> + 'static) {
    let miniquad_conf = quad::Conf {
        window_title: "Stackwell".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        fullscreen: super::ANDROID,
        sample_count: 1,
        window_resizable: true,
        icon: super::HAS_COMMAND_LINE.then(|| Icon {
            small: icon(),
            medium: icon(),
            big: icon(),
        }),
        platform,
    };
    let conf = Conf {
        miniquad_conf,
        update_on: Some(UpdateTrigger {
            key_down: true,
            touch: true,
            ..Default::default()
        }),
        default_filter_mode: macroquad::texture::FilterMode::Linear,
        draw_call_vertex_capacity: 60_000,
        draw_call_index_capacity: 90_000,
    };
    macroquad::Window::from_config(conf, game);
}

/// A square texture with nothing written to it, in place of `old`. Filling one costs more than the rest of our start-up.
pub fn empty_texture(size: usize, old: Option<Texture2D>) -> Texture2D {
    // SAFETY: the context is let go before any other call into macroquad, and `old` is in no draw call of this frame.
    let (old, context) = (
        old.map(|old| old.raw_miniquad_id()),
        unsafe { get_internal_gl() }.quad_context,
    );
    old.into_iter().for_each(|old| context.delete_texture(old));
    let params = TextureParams {
        width: size as u32,
        height: size as u32,
        ..TextureParams::default()
    };
    Texture2D::from_miniquad_texture(context.new_texture(
        TextureAccess::Static,
        TextureSource::Empty,
        params,
    ))
}

/// A T over its slot, as square RGBA pixels. `assets/web/icon.svg` is the same picture.
fn icon<const BYTES: usize>() -> [u8; BYTES] {
    const BACK: [u8; 4] = [24, 26, 44, 255];
    const T: [u8; 4] = [170, 100, 230, 255];
    const CELLS: [[[u8; 4]; 3]; 3] = [
        [T, T, T],
        [BACK, T, BACK],
        [[80, 210, 230, 255], BACK, [240, 150, 60, 255]],
    ];
    let side = (BYTES / 4).isqrt();
    let (margin, cell, gap) = (side / 8, side / 4, side.div_ceil(32));
    let cell_at = |pixel: usize| {
        pixel
            .checked_sub(margin)
            .filter(|p| p % cell < cell - gap)
            .map(|p| p / cell)
    };
    let colour = |x, y| CELLS.get(cell_at(y)?)?.get(cell_at(x)?);
    std::array::from_fn(|byte| colour(byte / 4 % side, byte / 4 / side).unwrap_or(&BACK)[byte % 4])
}
