//! Everything that differs between desktop, web and Android: the window, the clock, input events, storage,
//! the clipboard and sound output. Each host module gives the same names, and the rest of the app sees only those.
#![allow(unsafe_code)]

mod clock_span;
mod error;
mod event;
mod exports;
mod file_limit;
mod icon;
pub(crate) mod key_places;
#[cfg(not(target_os = "android"))]
mod pad;
mod storage;
mod window;

#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(
    not(any(target_arch = "wasm32", target_os = "android")),
    path = "desktop/mod.rs"
)]
mod host;

pub use clock_span::ClockSpan;
pub use error::{DownloadError, ExportError, IntakeError, IoCause, SocketError, WindowError};
pub use event::{BrowserNews, InputEvent, PadButton, PointerPhase, RawInput, SocketNews};
pub use exports::take_export_outcome;
pub use file_limit::{is_too_large, read_up_to_limit, starts_like_export};
#[cfg(target_arch = "wasm32")]
pub use host::decode_text;
pub(crate) use host::SoundOut;
pub use host::{
    announce, args, can_share, catch_back_button, copy_text, downloaded_file, entropy,
    is_touch_first, keep_screen_on, keep_seat, kept_seat, left_fullscreen, now_ms, open_window,
    page_url, prefers_reduced_motion, quit, relay_socket, request_file, request_paste, screen,
    set_fullscreen, share_text, start_export, storage, system_language, unix_seconds,
    utc_offset_seconds, warn_before_leaving, Events, RelaySocket,
};
pub use macroquad::input::KeyCode;
#[cfg(not(target_arch = "wasm32"))]
pub use native::decode_text;
pub use storage::{Replacement, Storage};
pub use window::{empty_texture, Screen};

const IS_WEB: bool = cfg!(target_arch = "wasm32");
const IS_ANDROID: bool = cfg!(target_os = "android");
const IS_DESKTOP: bool = !IS_WEB && !IS_ANDROID;

pub const CAN_QUIT: bool = !IS_WEB;
pub const CAN_FULLSCREEN: bool = !IS_ANDROID;
/// Whether a copy is answered by [`BrowserNews`].
pub const CAN_REFUSE_COPY: bool = IS_WEB;
/// Whether the saves are in a browser's storage, and not in a folder.
pub const SAVES_IN_BROWSER: bool = IS_WEB;
/// Whether the puzzles and the languages other than English are downloaded when they are needed, and not built in.
pub const DOWNLOADS_ASSETS: bool = IS_WEB;
