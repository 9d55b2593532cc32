//! The program around the game: there for `main.rs`, and no part of the public promise.

// A module uses only those above it.
pub mod platform;

mod strings;

mod layout;

mod input;

mod store;

mod sound;

mod view;

mod scenes;

mod window;

pub mod cli;

pub mod workshop;

pub use scenes::{App, Launch, Over, Playing, Stage, Title, Transition};
pub use window::Window;
