//! Teaching and progress: lessons, puzzles, the puzzle rating, medals, the daily game, streaks and trends.

pub mod daily;
pub mod demonstration;
mod exercise;
pub mod findings;
pub mod fumen_game;
pub mod learning;
pub mod lessons;
pub mod medals;
pub mod mistakes;
pub mod past_game;
pub mod problem;
pub mod puzzles;
pub mod rating;
pub mod streak;
pub mod trend;
pub mod weakness;

pub use exercise::Exercise;

#[cfg(test)]
mod tests;
