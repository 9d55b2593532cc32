//! Each screen and big moment at four sizes, checked for clipped, overlapping and tiny text.
//!
//! `scripts/gallery` runs these tests with `GALLERY` set to a folder, and they then also paint what they see.

mod coach;
mod colours;
mod foreign;
mod front;
mod league;
mod learn;
mod painter;
mod play;
mod progress;
mod race;
mod review;
mod rooms;
mod settings;
mod storage;
mod train;
mod workbench;

use super::text_fits::flaws_in_view;
use super::*;
use crate::input::InputDevice;
use crate::language::Language;
use crate::platform::Screen;
use painter::Picture;
use std::path::PathBuf;

/// In logical pixels, with the scale. A screen with small pixels is a phone's.
const SIZES: [(u32, u32, f32); 4] = [
    (1920, 1080, 1.0),
    (1280, 720, 1.0),
    (390, 844, 2.0),
    (320, 568, 2.0),
];

/// One of the four screens.
#[derive(Clone, Copy)]
struct Camera {
    screen: Screen,
}

/// All four, or those whose widths `GALLERY_WIDTHS` lists.
fn cameras() -> Vec<Camera> {
    let wanted = std::env::var("GALLERY_WIDTHS").unwrap_or_default();
    let mut cameras = Vec::new();
    for (width, height, scale) in SIZES {
        if wanted.is_empty() || wanted.split(',').any(|text| text == width.to_string()) {
            cameras.push(Camera {
                screen: screen(width, height, scale),
            });
        }
    }
    cameras
}

/// A large phone and a small one on their sides, for the screens that differ there.
fn sideways_cameras() -> [Camera; 2] {
    [screen(844, 390, 2.0), screen(568, 320, 2.0)].map(|screen| Camera { screen })
}

impl Camera {
    fn is_phone(self) -> bool {
        self.screen.scale > 1.0
    }

    /// Puts a rig on this screen. A phone is used by touch, and its player has chosen how.
    fn mount(self, mut rig: Rig) -> Rig {
        rig.screen = self.screen;
        if let Ok(code) = std::env::var("GALLERY_LANGUAGE") {
            rig.app.context.system.language = Language::from_tag(&code).unwrap();
        }
        rig.set(|options| options.touch_offered = true);
        self.take_in_hand(&mut rig);
        rig
    }

    /// A test that presses keys makes the keyboard the device in use, which on a phone it isn't.
    fn take_in_hand(self, rig: &mut Rig) {
        if self.is_phone() {
            rig.app.context.devices.last_used = InputDevice::Touch;
        }
        rig.frame(0.0);
    }

    #[track_caller]
    fn shoot(self, rig: &mut Rig, name: &str) {
        self.film(rig, name, &[0.0]);
    }

    /// A strip of frames, at these times from now.
    #[track_caller]
    fn film(self, rig: &mut Rig, name: &str, times_ms: &[f64]) {
        let start_ms = rig.now_ms;
        let path = self.path_for(name);
        let mut frames = Vec::new();
        let mut flaws = Vec::new();
        for time_ms in times_ms {
            while rig.now_ms < start_ms + time_ms {
                rig.frame((start_ms + time_ms - rig.now_ms).min(16.0));
            }
            self.take_in_hand(rig);
            flaws.extend(flaws_in_view(rig));
            if path.is_some() {
                frames.push(Picture::of(rig));
            }
        }
        if let Some(path) = path {
            Picture::strip(&frames).save(&path);
        }
        assert!(flaws.is_empty(), "{name} at {}: {flaws:#?}", self.size());
    }

    fn path_for(self, name: &str) -> Option<PathBuf> {
        let folder = PathBuf::from(std::env::var_os("GALLERY")?);
        Some(folder.join(format!("{name}-{}.png", self.size())))
    }

    fn size(self) -> String {
        let Screen {
            width,
            height,
            scale,
            ..
        } = self.screen;
        format!("{}x{}", width / scale, height / scale)
    }
}
