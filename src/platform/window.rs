//! The window's set-up, which every host shares.

use std::future::Future;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{self as quad};
use macroquad::miniquad::{TextureAccess, TextureParams, TextureSource};
use macroquad::texture::{FilterMode, Texture2D};
use macroquad::window::get_internal_gl;

use super::icon::window_icon;
use super::{IS_ANDROID, IS_DESKTOP};

/// Room for a whole frame, so that it is one draw call.
const QUADS_IN_A_DRAW_CALL: usize = 15_000;

/// A new window's width and height, in logical pixels.
pub(super) const USUAL_SIZE: [i32; 2] = [1280, 720];

/// The area that the game draws in.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Screen {
    /// In physical pixels, like `height` and `insets`.
    pub width: f32,
    pub height: f32,
    /// The number of physical pixels in a logical pixel.
    pub scale: f32,
    /// What notches and system bars cover: left, top, right, bottom.
    pub insets: [f32; 4],
}

/// Runs `game`, one step in each frame. On desktop this returns when the window has closed; elsewhere at once.
pub(super) fn start(
    platform: quad::Platform,
    [width, height]: [i32; 2],
    game: impl Future<Output = ()> + 'static,
) {
    let miniquad_conf = quad::Conf {
        window_title: "Stackwell".into(),
        window_width: width,
        window_height: height,
        high_dpi: true,
        fullscreen: IS_ANDROID,
        sample_count: 1,
        window_resizable: true,
        icon: IS_DESKTOP.then(window_icon),
        platform,
    };
    let conf = Conf {
        miniquad_conf,
        update_on: Some(UpdateTrigger {
            // On Android these would queue a frame for each event; see `android/frames.rs`.
            key_down: !IS_ANDROID,
            touch: !IS_ANDROID,
            ..Default::default()
        }),
        default_filter_mode: FilterMode::Linear,
        draw_call_vertex_capacity: 4 * QUADS_IN_A_DRAW_CALL,
        draw_call_index_capacity: 6 * QUADS_IN_A_DRAW_CALL,
    };
    macroquad::Window::from_config(conf, game);
}

/// A square texture with nothing written to it, in place of `old`, which must not have been drawn in this frame.
///
/// macroquad can only make a filled one, and filling it costs more than the rest of our start-up.
pub fn empty_texture(size: usize, old: Option<Texture2D>) -> Texture2D {
    let old_id = old.map(|old| old.raw_miniquad_id());
    // SAFETY: nothing else calls into macroquad until the last use of `context`.
    let context = unsafe { get_internal_gl() }.quad_context;
    if let Some(old_id) = old_id {
        context.delete_texture(old_id);
    }
    let params = TextureParams {
        width: size as u32,
        height: size as u32,
        ..TextureParams::default()
    };
    let id = context.new_texture(TextureAccess::Static, TextureSource::Empty, params);
    Texture2D::from_miniquad_texture(id)
}
