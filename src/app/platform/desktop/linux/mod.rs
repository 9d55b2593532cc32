//! Linux. Every system library is loaded at run time, so building needs no headers.

mod alsa;
mod joystick;
mod x11;

use macroquad::miniquad::conf::{LinuxBackend, Platform};

use crate::app::platform::WindowError;
pub use alsa::SoundDevice;
pub use joystick::watch_pads;
pub use x11::{set_fullscreen, wait_for_event, wake};

pub const PICKERS: &[&[&str]] = &[
    &["zenity", "--file-selection"],
    &["kdialog", "--getopenfilename"],
];

pub fn window_platform() -> Result<Platform, WindowError> {
    let linux_backend = match x11::probe() {
        Ok(()) => LinuxBackend::X11Only,
        Err(_) if std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty()) => {
            LinuxBackend::WaylandOnly
        }
        Err(cause) => return Err(cause),
    };
    Ok(Platform {
        linux_backend,
        linux_wm_class: "stackwell",
        ..Default::default()
    })
}

/// Reads GTK's settings file, which KDE and Xfce write too.
pub fn prefers_reduced_motion() -> bool {
    let settings = dirs::config_dir()
        .and_then(|dir| std::fs::read_to_string(dir.join("gtk-3.0/settings.ini")).ok());
    let says_so = |(key, value): (&str, &str)| {
        key.trim() == "gtk-enable-animations" && matches!(value.trim(), "0" | "false")
    };
    settings.is_some_and(|text| {
        text.lines()
            .filter_map(|line| line.split_once('='))
            .any(says_so)
    })
}

/// Sleeps until one of `files` can be read or has gone.
fn wait_for_any(files: impl IntoIterator<Item = std::os::fd::RawFd>) {
    let mut watched: Vec<_> = files
        .into_iter()
        .map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        })
        .collect();
    // SAFETY: the pointer and length describe `watched`.
    unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as libc::nfds_t, -1) };
}
