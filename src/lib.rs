//! Stackwell, a falling-block puzzle game. This page has what a program can rely on: its rules, with no window.
//!
//! A [`Game`] takes timed button presses. This plays one to its end:
//!
//! ```
//! use stackwell::{Button, Game, Mode, Outcome};
//!
//! let mut game = Game::new(Mode::Marathon, 42);
//! assert_eq!(game.active_piece().unwrap().1.len(), 4);
//! let mut ms = 0;
//! while game.outcome() == Outcome::Playing {
//!     ms += 250;
//!     game.press(ms, Button::HardDrop);
//!     game.release(ms, Button::HardDrop);
//! }
//! assert_eq!((game.outcome(), game.active_piece()), (Outcome::ToppedOut, None));
//! assert!(game.pieces() > 5 && game.score() > 0);
//! ```

#![deny(unsafe_code)]

// Each module uses only those above it. The blank lines keep rustfmt from sorting them.
mod sound;

#[doc(hidden)]
pub mod platform;

mod geometry;

mod calendar;

mod asset;

mod content;

mod language;

#[doc(hidden)]
pub mod launch;

mod input;

mod settings;

mod store;

mod autosave;

mod ui;

mod view;

mod causes;

mod notices;

mod online;

mod context;

mod links;

mod rooms;

mod today;

mod navigation;

mod pages;

mod scenes;

mod incoming;

mod language_loading;

mod scene;

mod window;

#[doc(hidden)]
pub mod cli;

#[cfg(feature = "dev")]
#[doc(hidden)]
pub mod dev;

#[cfg(test)]
mod tests;

#[doc(inline)]
pub use engine::{Button, Game, Mode, Outcome, Pentomino, Piece, Replay, ReplayError};

// These are public only for `main.rs`. They are not part of the supported API.
#[doc(hidden)]
pub use {launch::Launch, scene::App, scene::FrameInput, scene::Scene, window::Window};
