//! The newest version that we read, and how large a replay may be.

use crate::game::version::RulesVersion;

pub(super) const VERSION: u32 = RulesVersion::LATEST.number();
pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_MS: u32 = 24 * 60 * 60 * 1000;
/// This allows over 40 inputs a second for 24 hours. There must be a limit because the app keeps copies of a replay,
/// and packed inputs grow eightfold when they are read.
pub(super) const MAX_INPUTS: usize = 4_000_000;
