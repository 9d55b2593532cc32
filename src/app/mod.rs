//! The program around the game: there for `main.rs`, and no part of the public promise.

// A module uses only those above it. The blank lines keep rustfmt from sorting them.
pub(crate) mod sound;

pub mod platform;

mod geometry;

pub(crate) mod language;

pub mod launch;

pub(crate) mod input;

pub(crate) mod settings;

pub(crate) mod store;

pub(crate) mod ui;

mod view;

mod causes;

mod notices;

pub(crate) mod context;

mod links;

mod today;

mod navigation;

mod pages;

mod scenes;

mod incoming;

mod fonts;
mod frame;

mod window;

pub mod cli;

#[cfg(test)]
mod tests;

pub use frame::{App, FrameInput};
pub use launch::Launch;
pub use window::Window;
