//! The colour-matching well, with no time in it: blocks fall, matches pop, and that repeats.
//!
//! Pairs, Jewels and Capsules are three `Set`s of data over it.

mod dealer;
pub(crate) mod grid;
pub(crate) mod matching;
pub(crate) mod notation;
pub(crate) mod piece;
mod scoring;
pub(crate) mod set;
mod targets;
pub(crate) mod well;

#[cfg(test)]
mod tests;
