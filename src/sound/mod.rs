//! Music and effects: commands in, samples out. It touches no device or clock, and knows no game.

mod command;
mod cue;
mod effects;
mod engine;
mod instruments;
mod key;
pub(crate) mod music;
#[cfg(test)]
mod tests;

pub(crate) use command::{Command, Mix, MusicState};
pub(crate) use cue::{Cue, Sound};
pub(crate) use engine::Engine;
