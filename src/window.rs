//! Joins the app, which is plain data, to the real window, speaker and clipboard.

use crate::context::{Context, Request, System};
use crate::language::{Language, Text};
use crate::platform::{self, Events, InputEvent, RelaySocket, SoundOut};
use crate::scene::{App, FrameInput};
use crate::sound::{Command, Mix};
use crate::ui::canvas::{Canvas, MAX_QUADS};
use crate::ui::theme::BACKGROUND;
use macroquad::camera::{set_camera, Camera2D};
use macroquad::material::{gl_use_material, load_material, Material, MaterialParams};
use macroquad::math::vec2;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::models::{draw_mesh, Mesh};
use macroquad::texture::Image;
use macroquad::window::clear_background;

/// A quad's four corners, as two triangles.
const QUAD_CORNERS: [u16; 6] = [0, 1, 2, 0, 2, 3];

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Projection;
varying highp vec2 atlas_point;
varying lowp vec4 tint;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    atlas_point = texcoord;
    tint = color0 / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
varying highp vec2 atlas_point;
#else
varying mediump vec2 atlas_point;
#endif
varying lowp vec4 tint;
uniform sampler2D Texture;
void main() {
    gl_FragColor = tint * texture2D(Texture, atlas_point);
}";

/// macroquad's own material has `lowp` texture coordinates, which on a phone are too coarse to pick out one
/// pixel of the atlas.
fn atlas_material() -> Material {
    let shaders = ShaderSource::Glsl {
        vertex: VERTEX_SHADER,
        fragment: FRAGMENT_SHADER,
    };
    let by_opacity = BlendState::new(
        Equation::Add,
        BlendFactor::Value(BlendValue::SourceAlpha),
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let params = MaterialParams {
        pipeline_params: PipelineParams {
            color_blend: Some(by_opacity),
            ..PipelineParams::default()
        },
        ..MaterialParams::default()
    };
    load_material(shaders, params).expect("the shaders are valid GLSL ES 1.00")
}

/// The open window.
pub struct Window {
    events: Events,
    polled: Vec<InputEvent>,
    socket: RelaySocket,
    speaker: SoundOut,
    /// The mix that was last sent to the speaker.
    mix: Mix,
    mesh: Mesh,
    material: Material,
    is_fullscreen: bool,
    keeps_screen_on: bool,
    /// The date of the latest frame, in seconds since 1970.
    date: i64,
    /// The time zone's offset at that date, in seconds.
    utc_offset: i32,
    /// The screen and the notice that were last announced to screen readers.
    announced_screen: &'static str,
    announced_notice: String,
}

impl Window {
    pub fn open() -> Window {
        Window {
            events: Events::new(),
            polled: Vec::new(),
            socket: platform::relay_socket(),
            speaker: SoundOut::new(),
            mix: Mix::default(),
            mesh: Mesh {
                vertices: Vec::new(),
                indices: Vec::with_capacity(QUAD_CORNERS.len() * MAX_QUADS),
                texture: None,
            },
            material: atlas_material(),
            is_fullscreen: false,
            keeps_screen_on: false,
            date: platform::unix_seconds(),
            utc_offset: platform::utc_offset_seconds(),
            announced_screen: "",
            announced_notice: String::new(),
        }
    }

    pub fn system(&self) -> System {
        System {
            language: Language::from_tag(&platform::system_language()).unwrap_or(Language::ENGLISH),
            reduced_motion: platform::prefers_reduced_motion(),
            utc_offset: self.utc_offset,
            entropy: platform::entropy(),
            page_url: platform::page_url(),
            kept_seat: platform::kept_seat(),
            can_share: platform::can_share(),
            is_touch_first: platform::is_touch_first(),
            thinking_ms: 2.0,
        }
    }

    /// What has happened since the last frame.
    pub fn poll(&mut self) -> FrameInput<'_> {
        self.events.poll(&mut self.polled);
        self.read_clock();
        FrameInput {
            now_ms: platform::now_ms(),
            date: self.date,
            utc_offset: self.utc_offset,
            screen: platform::screen(),
            events: &mut self.polled,
        }
    }

    /// Does what the app has asked for, and shows its frame in one draw call.
    pub fn present(&mut self, app: &mut App) {
        // The mix goes first, so that this frame's sound effects have the new volume and key.
        self.follow_mix(app.mix);
        self.carry_out_requests(&mut app.context);
        report_exports(&mut app.context);
        self.follow_fullscreen(&mut app.context);
        if self.keeps_screen_on != app.keeps_screen_on {
            self.keeps_screen_on = app.keeps_screen_on;
            platform::keep_screen_on(app.keeps_screen_on);
        }
        platform::catch_back_button(!app.is_at_title);
        platform::warn_before_leaving(app.context.store.has_unsaved());
        self.announce(app);
        self.upload_glyphs(&mut app.canvas);
        self.draw(&mut app.canvas);
        self.events.pace(app.is_moving(), app.context.todays_span());
    }

    /// The time zone's offset is read only once a second, because a browser allocates an object for each reading.
    fn read_clock(&mut self) {
        let date = platform::unix_seconds();
        if date != self.date {
            self.date = date;
            self.utc_offset = platform::utc_offset_seconds();
        }
    }

    fn follow_mix(&mut self, mix: Mix) {
        if mix != self.mix && self.speaker.send(Command::Set(mix)) {
            self.mix = mix;
        }
    }

    fn carry_out_requests(&mut self, context: &mut Context) {
        while let Some(request) = context.requests.pop_front() {
            match request {
                Request::Sound(cue) => {
                    if self.mix.effects_volume > 0 {
                        self.speaker.send(Command::Play(cue));
                    }
                }
                Request::Copy(text) => platform::copy_text(&text),
                Request::Share(link) => platform::share_text(&link),
                Request::Paste => platform::request_paste(),
                Request::PickFile => platform::request_file(),
                Request::Export { name, text } => platform::start_export(&name, text.as_bytes()),
                Request::Socket(order) => self.socket.obey(order),
                Request::KeepSeat(seat) => platform::keep_seat(seat.as_deref()),
                Request::Quit => {
                    self.socket.finish();
                    platform::quit();
                }
            }
        }
    }

    fn follow_fullscreen(&mut self, context: &mut Context) {
        // A browser can leave full screen by itself, for example when Escape is pressed.
        if self.is_fullscreen && platform::left_fullscreen() {
            context.change_options(|options| options.fullscreen = false);
            context.needs_another_frame = true;
        }
        let wants_fullscreen = platform::CAN_FULLSCREEN && context.options().fullscreen;
        if wants_fullscreen != self.is_fullscreen {
            self.is_fullscreen = wants_fullscreen;
            platform::set_fullscreen(wants_fullscreen);
        }
    }

    fn announce(&mut self, app: &App) {
        let notice = app.context.notices.current().unwrap_or_default();
        let screen = app.context.language().say(app.showing);
        if self.announced_screen == screen && self.announced_notice == notice {
            return;
        }
        self.announced_screen = screen;
        self.announced_notice = notice.into();
        platform::announce(format!("{screen}\n{notice}").trim_end());
    }

    fn upload_glyphs(&mut self, canvas: &mut Canvas) {
        let size = canvas.atlas.size();
        let texture = match self.mesh.texture.take() {
            Some(texture) if texture.width() as usize == size => texture,
            outgrown => platform::empty_texture(size, outgrown),
        };
        for patch in canvas.atlas.patches.drain(..) {
            let white_pixels = patch
                .opacities
                .iter()
                .flat_map(|&opacity| [255, 255, 255, opacity]);
            let image = Image {
                bytes: white_pixels.collect(),
                width: patch.width as u16,
                height: (patch.opacities.len() / patch.width) as u16,
            };
            texture.update_part(
                &image,
                patch.x as i32,
                patch.y as i32,
                image.width.into(),
                image.height.into(),
            );
        }
        self.mesh.texture = Some(texture);
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let width = canvas.pixels.count(canvas.size.w).max(1) as f32;
        let height = canvas.pixels.count(canvas.size.h).max(1) as f32;
        set_camera(&Camera2D {
            target: vec2(width, height) / 2.0,
            zoom: vec2(2.0 / width, 2.0 / height),
            ..Camera2D::default()
        });
        clear_background(BACKGROUND.0.into());
        gl_use_material(&self.material);
        self.mesh.indices.clear();
        for first_corner in (0..canvas.vertices.len() as u16).step_by(4) {
            self.mesh
                .indices
                .extend(QUAD_CORNERS.map(|corner| first_corner + corner));
        }
        // The mesh borrows the canvas's vertices, which saves copying them.
        std::mem::swap(&mut self.mesh.vertices, &mut canvas.vertices);
        draw_mesh(&self.mesh);
        std::mem::swap(&mut self.mesh.vertices, &mut canvas.vertices);
    }
}

fn report_exports(context: &mut Context) {
    while let Some(outcome) = platform::take_export_outcome() {
        match outcome {
            Ok(place) => context.notify(Text::Exported, &[&place]),
            Err(cause) => context.report(Text::CannotExport, &cause),
        }
    }
}
