//! Teaching and progress: lessons, puzzles, the puzzle rating, medals, the daily game, streaks and trends.

pub mod clear_try;
pub mod course;
pub mod daily;
pub mod demonstration;
pub mod digger;
mod exercise;
pub mod findings;
pub mod fumen_game;
pub mod learning;
pub mod lessons;
pub mod medals;
pub mod mistakes;
pub mod past_game;
pub mod plan;
pub mod problem;
pub mod puzzles;
pub mod rating;
pub mod rush;
pub mod streak;
pub mod tidiness;
pub mod trend;
pub mod weakness;

pub use exercise::Exercise;

#[cfg(test)]
mod tests;
