//! The period for which a screen that isn't moving stays correct, such as until midnight.

/// A still screen gets a frame when the system's clock leaves these dates, or its time zone's offset changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClockSpan {
    /// In seconds since 1970.
    pub start: i64,
    /// The first second after the period.
    pub end: i64,
    /// Local time minus UTC, in seconds.
    pub utc_offset: i32,
}

impl ClockSpan {
    pub fn contains(self, date: i64, utc_offset: i32) -> bool {
        (self.start..self.end).contains(&date) && utc_offset == self.utc_offset
    }
}
