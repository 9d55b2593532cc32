//! The basic rules: the board, pieces, rotation, randomizers, scoring and garbage. Timing is left to
//! [`game`](crate::game).

pub mod attack;
pub mod board;
pub mod cascade;
pub mod garbage;
mod matrix;
mod mirror;
pub mod notation;
pub mod piece;
pub mod randomizer;
pub mod rotation;
pub mod scoring;
pub mod spin;
