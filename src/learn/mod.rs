//! Teaching: lessons, puzzles and their rating, medals, and the daily game.

pub(crate) mod daily;
pub(crate) mod demonstration;
mod exercise;
pub(crate) mod learning;
pub(crate) mod lessons;
pub(crate) mod medals;
pub(crate) mod mistakes;
pub(crate) mod past_game;
pub(crate) mod problem;
pub(crate) mod puzzles;
pub(crate) mod rating;
pub(crate) mod streak;
pub(crate) mod trend;

pub(crate) use exercise::Exercise;

#[cfg(test)]
mod tests;
