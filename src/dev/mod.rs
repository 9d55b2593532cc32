//! For tests, benchmarks and the tools in `scripts/tools`. A player's build leaves it out.

pub mod bot;
pub mod dig;
mod games;
mod memory;
pub mod parsers;
pub mod puzzles;
mod rig;
pub mod samples;
pub mod sound;
pub mod synthetic;

pub use games::bot_game;
pub use memory::Memory;
pub use rig::Rig;
