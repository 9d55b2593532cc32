//! The engine's part of the `referee`, `tune` and `ladder` tools.

mod contender;
mod fit;
mod front_end;
mod ladder;
mod rules_flag;
mod self_play;
mod sharing;
mod trainer;
mod turn_based;
mod weights_file;

pub use contender::Contender;
pub use front_end::NoLegalMove;
pub use ladder::{level_round, RoundResult};
pub use rules_flag::{read_rule_book, UnknownRuleBook};
pub use trainer::Trainer;
pub use turn_based::{MoveOutcome, TurnBasedWell};
pub use weights_file::{WeightsFile, WeightsFileError};
