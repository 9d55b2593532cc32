//! Music and effects: commands in, samples out. It touches no device or clock, and knows no game.

mod command;
mod effects;
mod engine;
mod instruments;
mod key;
pub(crate) mod music;
mod synth;
#[cfg(test)]
mod tests;

pub(crate) use command::{Command, Cue, Mix, MusicState};
pub(crate) use effects::Sound;
pub(crate) use engine::Engine;
#[allow(unused_imports, reason = "on the web, the page sets the rate")]
pub(crate) use synth::SAMPLE_RATE;
