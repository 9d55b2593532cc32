//! The program around the game: there for `main.rs`, and no part of the public promise.

// A module uses only those above it. The blank lines keep rustfmt from sorting them.
pub mod platform;

mod geometry;

pub(crate) mod language;

pub mod launch;

pub(crate) mod input;

pub(crate) mod settings;

pub(crate) mod store;

pub(crate) mod sound;

pub(crate) mod ui;

mod view;

pub(crate) mod scenes;

mod window;

pub mod cli;

pub use scenes::{App, Launch, Over, Playing, Stage, Title, Transition};
pub use window::Window;
