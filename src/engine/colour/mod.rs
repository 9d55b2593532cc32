//! The rules of the colour-matching modes: blocks fall, matches pop, and that repeats as a chain.
//!
//! Pairs, Jewels and Capsules share this code, and each is described by a [`Set`](set::Set). Timing is left to
//! [`game`](crate::game).

mod dealer;
pub mod grid;
pub mod matching;
pub mod notation;
pub mod piece;
mod scoring;
pub mod set;
mod targets;
pub mod well;

#[cfg(test)]
mod tests;
