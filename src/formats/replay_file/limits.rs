//! The newest version that we read, and how large a replay may be.

pub(crate) const VERSION: u32 = 1;
pub(crate) const MAX_BYTES: usize = 16 << 20;
pub(crate) const MAX_MS: u32 = 24 * 60 * 60 * 1000;
/// Over 40 a second for 24 hours. The app keeps copies of a replay, and a packed input grows eightfold when read.
pub(super) const MAX_INPUTS: usize = 4_000_000;
