//! A player's timing preferences.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handling {
    /// How long a direction is held before it repeats.
    pub das_ms: u32,
    /// The time between repeats. 0 slides all the way.
    pub arr_ms: u32,
    /// How long repeats wait after a piece appears or turns.
    pub dcd_ms: u32,
    /// How many times faster soft drop is than gravity. 0 takes no time.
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

    // SHIM
    pub fn fields(&mut self) -> [(&'static str, &mut u32, RangeInclusive<u32>); 5] {
        [
            ("das_ms", &mut self.das_ms, Self::DAS_MS_RANGE),
            ("arr_ms", &mut self.arr_ms, Self::ARR_MS_RANGE),
            ("dcd_ms", &mut self.dcd_ms, Self::DCD_MS_RANGE),
            (
                "soft_drop_factor",
                &mut self.soft_drop_factor,
                Self::SOFT_DROP_FACTOR_RANGE,
            ),
            (
                "drop_guard_ms",
                &mut self.drop_guard_ms,
                Self::DROP_GUARD_MS_RANGE,
            ),
        ]
    }
}

impl Default for Handling {
    fn default() -> Handling {
        Handling::DEFAULT
    }
}
