//! Support for tests, benchmarks and the tools in `scripts/tools`. It needs the `dev` feature, and isn't part of the
//! stable API.

pub mod bot;
pub mod dig;
pub mod foreign;
mod games;
pub mod network;
pub mod puzzles;
pub mod synthetic;

pub use games::bot_game;
