//! The newest version that we read, and how large a replay may be.

pub(crate) const VERSION: u32 = 1;
pub(crate) const MAX_BYTES: usize = 16 << 20;
pub(crate) const MAX_MS: u32 = 24 * 60 * 60 * 1000;
