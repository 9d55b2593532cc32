//! Linux. Every system library is loaded at run time, so building needs no headers.

mod alsa;
mod joystick;
mod poll;
pub mod wayland_clipboard;
mod x11;

use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs};

use macroquad::miniquad::conf::{LinuxBackend, Platform};

use crate::platform::WindowError;

pub use alsa::SoundDevice;
pub use joystick::watch_pads;
pub use x11::{set_fullscreen, wait_for_event, wake, Workarounds};

static IS_WAYLAND: AtomicBool = AtomicBool::new(false);

/// Chooses X11, which XWayland serves too, and Wayland only where there is no X display.
pub fn window_platform() -> Result<Platform, WindowError> {
    let has_wayland = env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    let linux_backend = match x11::check_display() {
        Ok(()) => LinuxBackend::X11Only,
        Err(_) if has_wayland => {
            IS_WAYLAND.store(true, Ordering::Relaxed);
            LinuxBackend::WaylandOnly
        }
        Err(error) => return Err(error),
    };
    Ok(Platform {
        linux_backend,
        linux_wm_class: "stackwell",
        ..Default::default()
    })
}

/// Whether `window_platform` chose Wayland.
pub fn is_wayland() -> bool {
    IS_WAYLAND.load(Ordering::Relaxed)
}

/// Reads GTK's settings file, which KDE and Xfce write too.
pub fn prefers_reduced_motion() -> bool {
    let Some(config) = dirs::config_dir() else {
        return false;
    };
    let settings = fs::read_to_string(config.join("gtk-3.0/settings.ini")).unwrap_or_default();
    settings.lines().any(turns_animations_off)
}

fn turns_animations_off(line: &str) -> bool {
    let Some((key, value)) = line.split_once('=') else {
        return false;
    };
    key.trim() == "gtk-enable-animations" && matches!(value.trim(), "0" | "false")
}
