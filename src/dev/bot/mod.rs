//! What the `referee`, `tune` and `ladder` examples need from inside the crate. It is no part of the public promise.

mod fit;
mod ladder;
mod seat;
mod trainer;
mod trial;

pub use ladder::{level_round, Round};
pub use seat::{Played, Seat};
pub use trainer::Trainer;
pub use trial::Contender;
