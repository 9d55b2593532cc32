//! The bot: finding placements, evaluating stacks, searching ahead, solving perfect clears and pressing the keys.
//!
//! It plays tetrominoes under any variant of SRS, except for [`pairs`], which plays a colour well. Its work is measured
//! in *nodes*, each roughly the cost of evaluating one placement. Nothing here reads a clock, so the same number of
//! nodes always gives the same answer.
//!
//! The *reserve* is the piece that pressing hold would bring in. `cpu.rs` explains why the hot paths are marked
//! `#[inline(always)]`.

pub mod bag;
pub mod columns;
mod controller;
mod cpu;
pub mod dig;
pub mod evaluation;
mod levels;
pub mod move_rules;
mod outline;
pub mod pairs;
mod perft;
mod pilot;
pub mod placements;
pub mod position;
pub mod protocol;
pub mod routes;
pub mod search;
pub mod shape;
pub mod solver;
mod steering;
pub mod tables;
pub mod weights;

pub use controller::{bot_for, Bot};

pub use perft::perft;
pub use pilot::Pilot;

#[cfg(test)]
mod tests;
