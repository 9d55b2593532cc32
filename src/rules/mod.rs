//! The rules that know no time: what fits, what turns, what is dealt and what it is worth.

pub(crate) mod board;
pub(crate) mod cascade;
pub(crate) mod garbage;
mod matrix;
mod mirror;
pub(crate) mod notation;
pub(crate) mod piece;
pub(crate) mod randomizer;
pub(crate) mod rotation;
pub(crate) mod scoring;
