//! Everything that differs between desktop, web and Android: the window, the clock, input events, storage,
//! the clipboard and sound output. Each host module gives the same names, and the rest of the app sees only those.
#![allow(unsafe_code)]

mod error;
mod event;
mod exports;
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

pub use error::{ExportError, IntakeError, IoCause, WindowError};
pub use event::{BrowserNews, InputEvent, PadButton, PointerPhase, RawInput, LARGEST_FILE};
pub use exports::{start_export, take_export_outcome};
#[cfg(target_arch = "wasm32")]
pub use host::decode_text;
pub(crate) use host::SoundOut;
pub use host::{
    announce, args, can_share, catch_back_button, copy_text, entropy, fetched_font, is_touch_first,
    left_fullscreen, now_ms, open_window, page_url, prefers_reduced_motion, quit, request_file,
    request_paste, screen, set_fullscreen, share_text, storage, system_language, unix_seconds,
    utc_offset_seconds, Events,
};
pub use macroquad::input::KeyCode;
#[cfg(not(target_arch = "wasm32"))]
pub use native::decode_text;
pub use storage::Storage;
pub use window::{empty_texture, Screen};

const IS_WEB: bool = cfg!(target_arch = "wasm32");
const IS_ANDROID: bool = cfg!(target_os = "android");
const IS_DESKTOP: bool = !IS_WEB && !IS_ANDROID;

/// Where this is false the linker drops the commands.
pub const HAS_COMMAND_LINE: bool = IS_DESKTOP;
pub const CAN_QUIT: bool = !IS_WEB;
pub const CAN_FULLSCREEN: bool = !IS_ANDROID;
/// Whether a copy is answered by [`BrowserNews`].
pub const CAN_REFUSE_COPY: bool = IS_WEB;
/// Whether the saves are in a browser's storage, and not in a folder.
pub const SAVES_IN_BROWSER: bool = IS_WEB;
/// Whether a language's own font is fetched when it is chosen, and not built in.
pub const FETCHES_FONTS: bool = IS_WEB;
/// Whether storage holds only a few megabytes.
pub const COMPACT_STORAGE: bool = IS_WEB;
