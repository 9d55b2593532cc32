//! What the `tune_dig` tool needs from inside the crate. It is no part of the public promise.

mod least_squares;
mod race;
mod trainer;
mod weights_text;

pub use race::pieces_to_dig;
pub use trainer::DigTrainer;

#[cfg(test)]
mod tests;
