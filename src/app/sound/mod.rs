//! Sound effects, synthesised when first heard.

mod gain;
mod score;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use score::Sound;
pub use speaker::Speaker;
