//! Support code for tests, benchmarks and the tools in `scripts/tools`. A player's build leaves it out.

mod memory;
pub mod parsers;
mod rig;
pub mod samples;
pub(crate) mod saves;
pub mod sound;

pub use engine::dev::bot_game;
pub use memory::Memory;
pub use rig::Rig;
