//! The engine's part of the `tune_dig` tool.

mod least_squares;
mod race;
mod trainer;
mod weights_text;

pub use race::pieces_to_dig;
pub use trainer::DigTrainer;

#[cfg(test)]
mod tests;
