//! The bot: where a piece can go, what a stack is worth, the search between the two, and the keys that carry it out.
//!
//! It plays tetrominoes under SRS; only `pairs` plays a colour well. Nothing here reads a clock, so a given number of nodes gives one answer.

pub(crate) mod bag;
pub(crate) mod columns;
mod controller;
mod cpu;
pub(crate) mod dig;
pub(crate) mod evaluation;
mod levels;
mod outline;
pub(crate) mod pairs;
mod perft;
mod pilot;
pub(crate) mod placements;
pub(crate) mod position;
pub(crate) mod protocol;
pub(crate) mod routes;
pub(crate) mod search;
pub(crate) mod shape;
pub(crate) mod solver;
mod steering;
pub(crate) mod tables;
pub(crate) mod weights;

pub(crate) use controller::{bot_for, Bot};

pub(crate) use perft::perft;
pub(crate) use pilot::Pilot;

#[cfg(test)]
mod tests;
