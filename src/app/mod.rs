//! The program around the game: there for `main.rs`, and no part of the public promise.

pub mod platform;
pub mod sound;
