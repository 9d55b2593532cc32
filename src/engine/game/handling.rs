//! A player's timing preferences.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// How long a direction is held before it repeats.
    pub das_ms: u32,
    /// The time between repeats. With 0, the piece slides all the way at once.
    pub arr_ms: u32,
    /// How long repeats wait after a piece appears or turns.
    pub dcd_ms: u32,
    /// How many times faster soft drop is than gravity. With 0 it is instant.
    pub soft_drop_factor: u32,
    /// How long hard drop is ignored after a lock.
    pub drop_guard_ms: u32,
}

impl Handling {
    pub const DEFAULT: Handling = Handling {
        das_ms: 167,
        arr_ms: 33,
        dcd_ms: 0,
        soft_drop_factor: 20,
        drop_guard_ms: 80,
    };

    pub const DAS_MS_RANGE: RangeInclusive<u32> = 0..=1000;
    pub const ARR_MS_RANGE: RangeInclusive<u32> = 0..=500;
    pub const DCD_MS_RANGE: RangeInclusive<u32> = 0..=500;
    pub const SOFT_DROP_FACTOR_RANGE: RangeInclusive<u32> = 0..=100;
    pub const DROP_GUARD_MS_RANGE: RangeInclusive<u32> = 0..=500;
}

impl Default for Handling {
    fn default() -> Handling {
        Handling::DEFAULT
    }
}
