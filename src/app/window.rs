//! Joins the app, which is plain data, to the real window, speaker and clipboard.

use super::language::{Language, Text};
use super::platform::{self, Events, InputEvent};
use super::scenes::{App, Request, System};
use super::sound::Speaker;
use super::ui::atlas::Patch;
use super::ui::canvas::{Canvas, MAX_QUADS};
use super::ui::theme::BACKGROUND;
use macroquad::camera::{set_camera, Camera2D};
use macroquad::math::vec2;
use macroquad::models::{draw_mesh, Mesh};
use macroquad::texture::Image;
use macroquad::window::clear_background;

/// The open window.
pub struct Window {
    events: Events,
    polled: Vec<InputEvent>,
    speaker: Speaker,
    mesh: Mesh,
    is_fullscreen: bool,
    /// The screen and the notice that screen readers were last told of.
    announced: (Option<Text>, String),
}

impl Window {
    pub fn open() -> Window {
        let mesh = Mesh {
            vertices: Vec::new(),
            indices: Vec::with_capacity(6 * MAX_QUADS),
            texture: None,
        };
        Window {
            events: Events::new(),
            polled: Vec::new(),
            speaker: Speaker::new(),
            mesh,
            is_fullscreen: false,
            announced: (None, String::new()),
        }
    }

    pub fn system(&self) -> System {
        System {
            language: Language::from_locale(&platform::system_language()),
            reduced_motion: platform::prefers_reduced_motion(),
            utc_offset: platform::utc_offset_seconds(),
            entropy: platform::entropy(),
            page_url: platform::page_url(),
            thinking_ms: 2.0,
        }
    }

    pub fn poll(&mut self, app: &mut App) {
        if self.is_fullscreen && platform::left_fullscreen() {
            app.context
                .change_options(&|options| options.fullscreen = false);
        }
        self.events.poll(&mut self.polled);
        app.begin_frame(
            platform::now_ms(),
            platform::unix_seconds(),
            platform::screen(),
            &mut self.polled,
        );
    }

    /// Draws the frame in one call, and does what the app has asked for.
    pub fn present(&mut self, app: &mut App) {
        self.speaker.set_volume(app.context.options().volume as u8);
        while let Some(request) = app.context.requests.pop_front() {
            match request {
                Request::Sound(sound) => self.speaker.play(sound),
                Request::Copy(text) => platform::copy_text(&text),
                Request::Paste => platform::request_paste(),
                Request::PickFile => platform::request_file(),
                Request::Export { name, text } => app
                    .context
                    .exported(platform::export_file(&name, text.as_bytes())),
                Request::Quit => platform::quit(),
            }
        }
        let wants_fullscreen = platform::CAN_FULLSCREEN && app.context.options().fullscreen;
        if std::mem::replace(&mut self.is_fullscreen, wants_fullscreen) != wants_fullscreen {
            platform::set_fullscreen(wants_fullscreen);
        }
        self.announce(app);
        self.upload_glyphs(&mut app.canvas);
        self.draw(&mut app.canvas);
        self.events.pace(app.is_moving());
    }

    fn announce(&mut self, app: &App) {
        let notice = app.notice().unwrap_or_default();
        if self.announced.0 != Some(app.showing) || self.announced.1 != notice {
            self.announced = (Some(app.showing), notice.into());
            platform::announce(
                format!("{}\n{notice}", app.context.language().say(app.showing)).trim_end(),
            );
        }
    }

    fn upload_glyphs(&mut self, canvas: &mut Canvas) {
        let size = canvas.atlas.size();
        let outgrown = self
            .mesh
            .texture
            .take_if(|texture| texture.width() as usize != size);
        let texture = self
            .mesh
            .texture
            .get_or_insert_with(|| platform::empty_texture(size, outgrown));
        for Patch {
            x,
            y,
            width,
            opacities,
        } in canvas.atlas.patches.drain(..)
        {
            let bytes = opacities
                .iter()
                .flat_map(|&opacity| [255, 255, 255, opacity])
                .collect();
            let image = Image {
                bytes,
                width: width as u16,
                height: (opacities.len() / width) as u16,
            };
            texture.update_part(
                &image,
                x as i32,
                y as i32,
                image.width.into(),
                image.height.into(),
            );
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (width, height) = (canvas.size.w.max(1.0), canvas.size.h.max(1.0));
        let (target, zoom) = (vec2(width, height) / 2.0, vec2(2.0 / width, 2.0 / height));
        set_camera(&Camera2D {
            target,
            zoom,
            ..Camera2D::default()
        });
        clear_background(BACKGROUND.0.into());
        let quads = (canvas.vertices.len() / 4) as u16;
        self.mesh.indices.clear();
        self.mesh
            .indices
            .extend((0..quads).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner)));
        std::mem::swap(&mut self.mesh.vertices, &mut canvas.vertices);
        draw_mesh(&self.mesh);
        std::mem::swap(&mut self.mesh.vertices, &mut canvas.vertices);
    }
}
