//! The size of a packed grid. `bit_grid.rs` shows its layout.

/// The number of 64-bit words in a packed grid.
pub(super) const PACKED_WORDS: usize = 4;
/// The number of rows that a packed grid holds, and so the bits that each column takes.
pub(super) const PACKED_ROWS: u32 = 21;
